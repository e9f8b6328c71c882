"""The bunker's acoustics, which the mixer does not add."""

from synth.reverb import echo, reverberate
from synth.samples import Signal


def concrete(sound: Signal, seconds: float = 0.7, decibels: float = -12) -> Signal:
    """A slap between bare walls, then a tail."""
    return reverberate(echo(sound, 0.043, decibels - 3, 3, cutoff=3500), seconds, decibels)
