"""Tuned percussion. It rings for its own time, however long the note is held."""

from .oscillators import modes
from .samples import Signal


def marimba(pitch: float, held: float = 0) -> Signal:
    return modes(pitch, 0.6, [(1, 1, 0.16), (3.98, 0.3, 0.04), (9.2, 0.05, 0.012)], attack=0.003)


def music_box(pitch: float, held: float = 0) -> Signal:
    return modes(pitch, 1.6, [(1, 1, 0.5), (2, 0.16, 0.3), (3, 0.06, 0.15), (6.27, 0.08, 0.05)], attack=0.003)


def celesta(pitch: float, held: float = 0) -> Signal:
    partials = [(1, 1, 0.6), (1.002, 0.3, 0.8), (2, 0.1, 0.35), (2.76, 0.08, 0.08), (4, 0.1, 0.16)]
    return modes(pitch, 2.0, partials, attack=0.004)


def chime(pitch: float, seconds: float) -> Signal:
    """A small metal bar, damped so as to last `seconds`."""
    return modes(pitch, seconds, [(1, 1, seconds / 4), (2, 0.2, seconds / 6), (2.76, 0.15, seconds / 12)], attack=0.002)


def bell(pitch: float, seconds: float) -> Signal:
    """A tower bell, with its hum an octave down and its minor third."""
    shape = [(0.5, 0.5, 1.0), (1, 1, 0.8), (1.19, 0.45, 0.6), (1.5, 0.2, 0.4), (2, 0.5, 0.4), (3.01, 0.2, 0.2)]
    return modes(pitch, seconds, [(ratio, size, ring * seconds / 3.5) for ratio, size, ring in shape], attack=0.003)


def wood_block(pitch: float, seconds: float = 0.1) -> Signal:
    partials = [(1, 1, seconds / 5), (1.58, 0.4, seconds / 8), (2.71, 0.25, seconds / 14)]
    return modes(pitch, seconds, partials, attack=0.001)
