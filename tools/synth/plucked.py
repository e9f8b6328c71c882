"""Plucked strings."""

import math

from .oscillators import modes
from .samples import Signal


def string(pitch: float, seconds: float, ring: float, position: float, rolloff: float) -> Signal:
    """A string plucked at a fraction of its length. Higher partials are weaker, sharper and die sooner."""
    partials = [
        (number * math.sqrt(1 + 4e-5 * number ** 2),
         math.sin(math.pi * number * position) / math.sin(math.pi * position) / number ** rolloff,
         ring / (1 + 0.35 * (number - 1) + (pitch * number / 2500) ** 2))
        for number in range(1, 15)
    ]
    return modes(pitch, seconds, partials, attack=0.004)


def harp(pitch: float, held: float) -> Signal:
    return string(pitch, held + 0.7, ring=0.55, position=0.3, rolloff=1.9)


def lute(pitch: float, held: float) -> Signal:
    return string(pitch, held + 0.15, ring=0.35, position=0.18, rolloff=1.7)


def pizzicato_bass(pitch: float, held: float) -> Signal:
    # Strong second and third partials carry the line on speakers that have no bass.
    return string(pitch, held + 0.1, ring=0.5, position=0.2, rolloff=1.8)


def psaltery(pitch: float, held: float) -> Signal:
    """A pair of wire strings, not quite in tune, left to ring."""
    first, second = (string(pitch * detune, held + 0.8, ring=0.7, position=0.13, rolloff=1.5) for detune in (1, 1.002))
    return first + 0.5 * second
