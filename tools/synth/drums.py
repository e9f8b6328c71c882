"""Untuned percussion."""

from .dynamics import saturate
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


def war_drum(pitch: float = 62) -> Signal:
    return saturate(mix((0, 0, frame_drum(pitch, 0.7)), (0, -7, hiss(0.22, 120, 1100, seed=4))), 1.8)


def field_drum() -> Signal:
    """A deep snare drum."""
    return saturate(mix((0, 0, frame_drum(170, 0.16)), (0.002, -1, hiss(0.2, 1000, 5000, seed=5))), 1.6)
