"""Untuned percussion."""

from .envelopes import decay, settle
from .filters import band_pass
from .oscillators import modes, noise
from .samples import Signal, mix
from .textures import hiss, thump


def frame_drum(pitch: float = 85, seconds: float = 0.35) -> Signal:
    skin = modes(pitch, seconds, [(1.59, 1, seconds / 7), (2.14, 0.7, seconds / 9), (2.65, 0.4, seconds / 12)], 0.002)
    return mix((0, 0, thump(seconds, pitch * 1.6, pitch)), (0, -7, skin), (0, -17, hiss(0.05, 300, 1500, seed=1)))


def shaker() -> Signal:
    return mix((0, 0, band_pass(noise(0.1, 2), 3000, 6000) * decay(0.1, attack=0.02)))


def jingles(seconds: float = 0.25) -> Signal:
    """A tambourine when short, sleigh bells when long."""
    partials = [(ratio, 1 / ratio, seconds / 5) for ratio in (1, 1.13, 1.31, 1.52, 1.69)]
    metal = modes(3400, seconds, partials, attack=0.004)
    rattle = metal * settle(seconds, 1, 0.3, 0.03)
    return mix((0, 0, metal), (0.017, -3, rattle), (0.039, -7, rattle), (0, -9, hiss(seconds / 2, 3500, 7000, seed=3)))
