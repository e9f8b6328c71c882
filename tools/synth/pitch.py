"""Note names and chord symbols, in equal temperament with A4 at 440 Hz. Keys are MIDI numbers."""

import re
from dataclasses import dataclass

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES = {
    "": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11), "sus4": (0, 5, 7),
}


def pitch_class(name: str) -> int:
    return LETTERS[name[0]] + name.count("#") - name.count("b")


def key_number(name: str) -> int:
    """The key of a name such as "F#4"."""
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def key_hertz(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def hertz(name: str) -> float:
    return key_hertz(key_number(name))


@dataclass(frozen=True)
class Chord:
    bass: int
    classes: tuple[int, ...]

    def keys_from(self, lowest: int) -> list[int]:
        """Three octaves of chord tones upward; a fixed floor keeps successive voicings close together."""
        return [key for key in range(lowest, lowest + 36) if key % 12 in self.classes]

    def bass_from(self, lowest: int) -> int:
        return lowest + (self.bass - lowest) % 12

    def fifth_from(self, lowest: int) -> int:
        return lowest + (self.classes[2] - lowest) % 12


def chord(symbol: str) -> Chord:
    """The chord of a symbol such as "Bbm" or "F/C"."""
    match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", symbol)
    if not match or match[2] not in QUALITIES:
        raise ValueError(f"unknown chord '{symbol}'")
    root = pitch_class(match[1])
    return Chord(pitch_class(match[3] or match[1]), tuple((root + step) % 12 for step in QUALITIES[match[2]]))
