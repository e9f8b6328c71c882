"""Music as text. Time is counted in steps, and bars are separated by "|".

melody   "C5:2 E5 -:1 | G5:4"   note or rest, and its length in steps (1 if left out)
chords   "C | Am G7"            the chords of a bar share it equally
figure   "B:2 0+1+2 F"          a bar of accompaniment: B is the bass, F the fifth, digits count chord tones upward
rhythm   "X.x.x."               a bar of strong and weak strokes
"""

from dataclasses import dataclass

from .pitch import chord, key_number


@dataclass(frozen=True)
class Note:
    step: float
    length: float
    key: int


def timed_words(bar: str, steps_per_bar: int) -> list[tuple[float, float, str]]:
    """The (step, length, word) of everything but the rests."""
    words = []
    step = 0.0
    for token in bar.split():
        word, _, written_length = token.partition(":")
        length = float(written_length or 1)
        if word != "-":
            words.append((step, length, word))
        step += length
    if step != steps_per_bar:
        raise ValueError(f"bar '{bar.strip()}' has {step:g} steps, not {steps_per_bar}")
    return words


def melody(text: str, steps_per_bar: int) -> list[Note]:
    return [Note(index * steps_per_bar + step, length, key_number(word))
            for index, bar in enumerate(text.split("|")) for step, length, word in timed_words(bar, steps_per_bar)]


def figure_key(word: str, symbol: str, lowest: int) -> int:
    harmony = chord(symbol)
    if word == "B":
        return harmony.bass_from(lowest)
    if word == "F":
        return harmony.fifth_from(lowest)
    return harmony.keys_from(lowest)[int(word)]


def accompaniment(chords: str, figure: str, lowest: str, steps_per_bar: int) -> list[Note]:
    """Plays the figure in each bar. A note held across a change of chord is struck again on the new one."""
    notes = []
    for index, bar in enumerate(chords.split("|")):
        symbols = bar.split()
        share = steps_per_bar / len(symbols)
        for position, symbol in enumerate(symbols):
            for step, length, words in timed_words(figure, steps_per_bar):
                start, end = max(step, position * share), min(step + length, (position + 1) * share)
                if start < end:
                    notes += [Note(index * steps_per_bar + start, end - start,
                                   figure_key(word, symbol, key_number(lowest))) for word in words.split("+")]
    return notes


def once(bars: int, first: str = "X", last: str = ".") -> str:
    """A rhythm that is silent but for its first and last bars."""
    return "|".join([first, *["."] * (bars - 2), last])
