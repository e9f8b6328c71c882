"""Brings a sound to a set loudness, writes it, and checks what a player will hear by decoding it again."""

from pathlib import Path

import numpy as np
from scipy import signal

from . import ogg
from .envelopes import faded
from .filters import high_pass
from .loudness import average_loudness, burst_loudness
from .samples import RATE, Signal, gain, level, peak, silence
from .sequencer import BACKING, DESCANT, Score

PEAK_LIMIT = -1.0
OFFSET_LIMIT = -55.0
END_LIMIT = -50.0
TAIL_FLOOR = -46.0
# The codec smears an attack backwards; a moment of silence and a soft start keep that off the first sample.
LEAD_IN = 0.012
STEM_ENDINGS = ["", "_tune", "_descant"]


def export_effect(path: Path, sound: Signal, loudness: float, rate: int = 22050, quality: float = 2) -> None:
    sound = high_pass(sound, 45)
    sound = sound[:np.flatnonzero(np.abs(sound) > peak(sound) * gain(TAIL_FLOOR))[-1]]
    sound = np.concatenate([silence(LEAD_IN), faded(sound, 0.001, 0.02), silence(LEAD_IN)])
    sound = signal.resample_poly(sound, rate, RATE)
    ogg.encode(path, sound * gain(loudness - burst_loudness(sound, rate)), rate, quality)
    heard, _ = ogg.decode(path)
    ends = level(max(abs(heard[0]), abs(heard[-1])))
    report(path, heard, rate, burst_loudness(heard, rate), f"ends {ends:6.1f} dB")
    require(path, "an end", ends, END_LIMIT)


def export_loop(path: Path, loop: Signal, loudness: float, rate: int = 22050, quality: float = 0) -> None:
    # Fourier resampling treats the sound as a circle, so the ends still meet.
    loop = signal.resample(loop, round(len(loop) * rate / RATE))
    ogg.encode(path, loop * gain(loudness - average_loudness(loop, rate)), rate, quality)
    heard, _ = ogg.decode(path)
    seam = seam_step(heard, rate)
    report(path, heard, rate, average_loudness(heard, rate), f"seam {seam:6.1f} dB")
    require(path, "the step at the loop point", seam, 0)


def export_score(path: Path, score: Score, loudness: float, rate: int, tops: tuple[float, ...]) -> None:
    """Writes NAME.ogg, NAME_tune.ogg and NAME_descant.ogg, each up to its pitch in `tops`. The loudness is that of the
    first two together."""
    stems = [signal.resample_poly(stem, rate, RATE) for stem in score.stems]
    played_share = score.bar * sum(score.bars) / (len(stems[BACKING]) / rate)
    scale = gain(loudness - average_loudness(np.sum(stems[:DESCANT], axis=0), rate)) * played_share ** 0.5
    for stem, ending, top in zip(stems, STEM_ENDINGS, tops):
        file = path.with_stem(path.stem + ending)
        ogg.encode(file, stem * scale, rate, quality=-1, top=top)
        heard, _ = ogg.decode(file)
        report(file, heard, rate, average_loudness(heard, rate), "")
    print(f"{path.stem:16} bar: {score.bar:.6g}, sections and ending: {score.bars}, tail: {score.tail:g}")


def seam_step(loop: Signal, rate: int) -> float:
    """The step from the last sample to the first, in decibels over the largest step within 20 ms of it."""
    reach = rate // 50
    nearby = max(peak(np.diff(loop[:reach])), peak(np.diff(loop[-reach:])))
    return level(abs(loop[0] - loop[-1])) - level(nearby)


def report(path: Path, heard: Signal, rate: int, loudness: float, joint: str) -> None:
    top, offset = level(peak(heard)), level(abs(float(np.mean(heard))))
    print(f"{path.stem:16} {len(heard) / rate:6.2f} s {path.stat().st_size:7} bytes {loudness:6.1f} LUFS"
          f"  peak {top:5.1f} dB  offset {offset:6.1f} dB  {joint}")
    require(path, "the peak", top, PEAK_LIMIT)
    require(path, "the constant offset", offset, OFFSET_LIMIT)


def require(path: Path, what: str, decibels: float, limit: float) -> None:
    if decibels > limit:
        raise ValueError(f"{path}: {what} is at {decibels:.1f} dB, over the limit of {limit:g} dB")
