"""Sets notation to sound: as one loop, or as sections and stems for the engine to shuffle."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from . import notation
from .envelopes import faded
from .filters import looped_band
from .pitch import key_hertz
from .reverb import reverberate, reverberate_loop
from .samples import Signal, add_wrapped, frames, gain, peak, silence

Instrument = Callable[[float, float], Signal]

LEGATO = 0.94
TIMING_SPREAD = 0.004
# The codec smears an attack backwards, so a section begins with this much silence.
SECTION_LEAD_IN = 0.06

# The stems. The descant is written to be heard with the tune, and in place of it.
BACKING, TUNE, DESCANT = range(3)


@dataclass(frozen=True)
class Stroke:
    start: float
    decibels: float
    sound: Signal
    section: int
    stem: int


@dataclass(frozen=True)
class Score:
    """Each stem holds the sections one after another, each followed by its tail."""
    stems: list[Signal]
    bar: float
    bars: list[int]
    tail: float

    def mixed_down(self) -> "Score":
        """As one stem, for a piece that is not heard for long enough to be worth more bytes."""
        return Score([np.sum(self.stems, axis=0)], self.bar, self.bars, self.tail)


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
        self.section_bars: list[int] = []
        self.strokes: list[Stroke] = []
        self.random = np.random.RandomState(1)

    def section(self, chords: str) -> None:
        self.first_bar += self.bars
        self.bars = len(chords.split("|"))
        self.section_bars.append(self.bars)
        self.chords = chords

    def melody(self, instrument: Instrument, decibels: float, text: str, octave: int = 0, stem: int = TUNE) -> None:
        if len(text.split("|")) != self.bars:
            raise ValueError(f"melody '{text}' does not fill a section of {self.bars} bars")
        self._play(instrument, decibels, notation.melody(text, self.steps_per_bar), octave, stem)

    def descant(self, instrument: Instrument, decibels: float, text: str, octave: int = 0) -> None:
        self.melody(instrument, decibels, text, octave, DESCANT)

    def accompany(self, instrument: Instrument, decibels: float, figure: str, lowest: str, stem: int = BACKING) -> None:
        notes = notation.accompaniment(self.chords, figure, lowest, self.steps_per_bar)
        self._play(instrument, decibels, notes, 0, stem)

    def drum(self, sound: Signal, decibels: float, rhythm: str) -> None:
        """Repeats the rhythm, which may be several bars long, through the section."""
        bars = rhythm.split("|")
        for bar in range(self.bars):
            strokes = bars[bar % len(bars)]
            for index, stroke in enumerate(strokes):
                if stroke != ".":
                    step = (bar + index / len(strokes)) * self.steps_per_bar
                    self._place(step, decibels - (0 if stroke == "X" else 6), sound / peak(sound), BACKING)

    def render(self, room_seconds: float, room_decibels: float) -> Signal:
        loop = silence((self.first_bar + self.bars) * self.steps_per_bar * self.step_seconds)
        for stroke in self.strokes:
            add_wrapped(loop, stroke.start, stroke.sound * gain(stroke.decibels))
        return looped_band(reverberate_loop(loop, room_seconds, room_decibels), 40, 8000)

    def score(self, room_seconds: float, room_decibels: float, tail: float, drive: float = 0.5) -> Score:
        """`drive` rounds off the peaks of each stem as much as `saturate` would those of the whole."""
        bar = self.steps_per_bar * self.step_seconds
        stems = []
        for stem in range(1 + max(stroke.stem for stroke in self.strokes)):
            whole = silence(sum(self.section_bars) * bar + len(self.section_bars) * tail)
            for section, bars in enumerate(self.section_bars):
                begins = sum(self.section_bars[:section]) * bar
                part = self._dry(section, stem, begins, bars * bar + tail)
                part = reverberate(looped_band(part, 40, 8000), room_seconds, room_decibels)[:frames(bars * bar + tail)]
                add_wrapped(whole, begins + section * tail, faded(part, SECTION_LEAD_IN, 0.7 * tail))
            stems.append(whole)
        top = peak(stems[BACKING] + stems[TUNE])
        return Score([np.tanh(stem * drive / top) for stem in stems], bar, self.section_bars, tail)

    def _dry(self, section: int, stem: int, begins: float, seconds: float) -> Signal:
        strokes = [stroke for stroke in self.strokes if (stroke.section, stroke.stem) == (section, stem)]
        part = np.zeros(frames(seconds) + max((len(stroke.sound) for stroke in strokes), default=0))
        for stroke in strokes:
            add_wrapped(part, stroke.start - begins + SECTION_LEAD_IN, stroke.sound * gain(stroke.decibels))
        return part

    def _play(self, instrument: Instrument, decibels: float, notes: list[notation.Note], octave: int,
              stem: int) -> None:
        for note in notes:
            accent = 0 if note.step % self.steps_per_bar == 0 else -1.5
            sound = voiced(instrument, note.key + 12 * octave, note.length * self.step_seconds * LEGATO)
            self._place(note.step, decibels + accent, sound, stem)

    def _place(self, step: float, decibels: float, sound: Signal, stem: int) -> None:
        # Players are never exact. They are only ever late, so that no attack is split by the loop point.
        start = (self.first_bar * self.steps_per_bar + step) * self.step_seconds
        lateness = self.random.uniform(0, 2 * self.timing_spread)
        decibels += self.random.uniform(-1, 1)
        self.strokes.append(Stroke(start + lateness, decibels, sound, len(self.section_bars) - 1, stem))
