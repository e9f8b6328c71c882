"""What many of the keep's sounds share."""

from synth.envelopes import swell
from synth.impacts import clang, ringing, scrape
from synth.reverb import echo, reverberate
from synth.samples import Signal, mix
from synth.struck import chime
from synth.textures import thump, wail, whoosh


def courtyard(sound: Signal, seconds: float = 0.5, decibels: float = -17) -> Signal:
    """Open to the sky: a thin tail, and one answer from a far wall."""
    return reverberate(echo(sound, 0.115, decibels - 4, 1), seconds, decibels)


def steel(pitch: float, seconds: float, seed: int) -> Signal:
    """A ringing blade, with fewer and purer modes than a plate."""
    return mix((0, 0, ringing(pitch, seconds, seed, 6, 0.7, 0.4)), (0, -6, chime(pitch * 1.004, seconds)))


def plate(pitch: float, seconds: float, seed: int) -> Signal:
    """A blow on armour with nobody inside."""
    return mix((0, 0, clang(pitch, seconds, seed)), (0, -5, thump(seconds / 2, 0.7 * pitch, 0.45 * pitch)))


def cloth(seconds: float, seed: int) -> Signal:
    return scrape(seconds, 400, 2600, seed, crest=0.3)


def spirit(seconds: float, *pitches: float, crest: float = 0.3) -> Signal:
    """The voice of whatever haunts the armour: more owl than horror."""
    breath = whoosh(seconds, tuple(2 * pitch for pitch in pitches), 9, round(pitches[0]), crest)
    return mix((0, 0, wail(seconds, pitches, 6.5, crest)), (0, -5, breath * swell(seconds, crest) ** 0.5))
