"""Arranges notation into a loop, one section after another."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from . import notation
from .filters import looped_band
from .pitch import key_hertz
from .reverb import reverberate_loop
from .samples import Signal, add_wrapped, gain, peak, silence

Instrument = Callable[[float, float], Signal]

LEGATO = 0.94
TIMING_SPREAD = 0.004


@lru_cache(maxsize=512)
def voiced(instrument: Instrument, key: int, held: float) -> Signal:
    sound = instrument(key_hertz(key), held)
    return sound / peak(sound)


class Song:
    """Call `section`, then add that section's parts. Levels are those of a note's peak."""

    def __init__(self, step_seconds: float, steps_per_bar: int, timing_spread: float = TIMING_SPREAD) -> None:
        self.timing_spread = timing_spread
        self.step_seconds = step_seconds
        self.steps_per_bar = steps_per_bar
        self.first_bar = 0
        self.bars = 0
        self.chords = ""
        self.sounds: list[tuple[float, float, Signal]] = []
        self.random = np.random.RandomState(1)

    def section(self, chords: str) -> None:
        self.first_bar += self.bars
        self.bars = len(chords.split("|"))
        self.chords = chords

    def melody(self, instrument: Instrument, decibels: float, text: str, octave: int = 0) -> None:
        if len(text.split("|")) != self.bars:
            raise ValueError(f"melody '{text}' does not fill a section of {self.bars} bars")
        self._play(instrument, decibels, notation.melody(text, self.steps_per_bar), octave)

    def accompany(self, instrument: Instrument, decibels: float, figure: str, lowest: str) -> None:
        self._play(instrument, decibels, notation.accompaniment(self.chords, figure, lowest, self.steps_per_bar), 0)

    def drum(self, sound: Signal, decibels: float, rhythm: str) -> None:
        """Repeats the rhythm, which may be several bars long, through the section."""
        bars = rhythm.split("|")
        for bar in range(self.bars):
            strokes = bars[bar % len(bars)]
            for index, stroke in enumerate(strokes):
                if stroke != ".":
                    step = (bar + index / len(strokes)) * self.steps_per_bar
                    self._place(step, decibels - (0 if stroke == "X" else 6), sound / peak(sound))

    def render(self, room_seconds: float, room_decibels: float) -> Signal:
        loop = silence((self.first_bar + self.bars) * self.steps_per_bar * self.step_seconds)
        for start, decibels, sound in self.sounds:
            add_wrapped(loop, start, sound * gain(decibels))
        return looped_band(reverberate_loop(loop, room_seconds, room_decibels), 40, 8000)

    def _play(self, instrument: Instrument, decibels: float, notes: list[notation.Note], octave: int) -> None:
        for note in notes:
            accent = 0 if note.step % self.steps_per_bar == 0 else -1.5
            sound = voiced(instrument, note.key + 12 * octave, note.length * self.step_seconds * LEGATO)
            self._place(note.step, decibels + accent, sound)

    def _place(self, step: float, decibels: float, sound: Signal) -> None:
        # Players are never exact. They are only ever late, so that no attack is split by the loop point.
        start = (self.first_bar * self.steps_per_bar + step) * self.step_seconds
        lateness = self.random.uniform(0, 2 * self.timing_spread)
        self.sounds.append((start + lateness, decibels + self.random.uniform(-1, 1), sound))
