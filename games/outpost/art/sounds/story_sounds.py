"""Finds, the singing stones, Biscuit, and rewards. The tunes are pieces of the theme."""

import numpy as np

from parts import beep, bowl, hall
from synth.blown import flute, horn, strings
from synth.electronic import glass_keys, motor, pad
from synth.impacts import clink, knock, latch, ratchet, scrape, thud
from synth.pitch import hertz
from synth.plucked import harp
from synth.reverb import echo
from synth.samples import Signal, mix
from synth.struck import celesta, chime, marimba
from synth.textures import run, squeak, whoosh


def ferrite() -> Signal:
    return mix((0, -5, knock(420, 0.07, 1)), (0, -8, clink(1900)), (0.02, 0, run(marimba, "D5 G5", 0.07, 0)))


def cobalt() -> Signal:
    return hall(mix((0, -9, clink(2500)), (0.01, 0, run(chime, "G5 B5 D6", 0.07, 0.6)),
                    (0, -6, run(marimba, "G4", 0, 0))), 0.7, -15)


def lumen() -> Signal:
    return hall(mix((0, 0, echo(run(chime, "G5 B5 D6 F#6 A6 D7", 0.065, 0.7, slope=-0.7), 0.26, -9, 2, 4000)),
                    (0, -6, run(strings, "G4 D5 B5", 0, 0.6))), 1.1)


def key_item() -> Signal:
    return hall(mix((0, -8, latch(1100, 2)), (0.03, 0, run(glass_keys, "B4 D5 A5", 0.13, 0)),
                    (0.29, -4, run(harp, "G3 D4 B4", 0.03, 0.3))))


def stone(name: str) -> Signal:
    return mix((0, -13, knock(hertz(name) / 2, 0.08, 3)), (0, 0, bowl(hertz(name), 2.0)))


def stone_1() -> Signal:
    return stone("G4")


def stone_2() -> Signal:
    return stone("A4")


def stone_3() -> Signal:
    return stone("B4")


def stone_4() -> Signal:
    return stone("D5")


def stone_5() -> Signal:
    return stone("E5")


def stone_wrong() -> Signal:
    return mix((0, -3, knock(130, 0.2, 4)), (0, 0, run(bowl, "G#3 A3", 0, 0.7)), (0.22, 0, run(bowl, "D3 Eb3", 0, 0.9)))


def chirps(*syllables: tuple[float, tuple[float, ...]]) -> Signal:
    """Biscuit's speech, from the length and the pitches of each syllable."""
    starts = [sum(seconds + 0.02 for seconds, _ in syllables[:index]) for index in range(len(syllables))]
    return mix(*[(start, 0, squeak(seconds, *pitches)) for start, (seconds, pitches) in zip(starts, syllables)])


def biscuit(take: int) -> Signal:
    """A question, a remark, and a little chatter."""
    return (chirps((0.09, (880, 990)), (0.2, (780, 900, 1570))),
            chirps((0.13, (990, 1480, 1320)), (0.17, (1170, 880, 990))),
            chirps((0.06, (1170, 1320)), (0.06, (880, 990)), (0.06, (1320, 1480)), (0.14, (990, 1320, 1170))))[take]


def biscuit_happy() -> Signal:
    trill = [(0.05, (pitch, 1.2 * pitch)) for pitch in (784, 988, 1175, 988, 1175, 1568)]
    return mix((0, 0, chirps(*trill, (0.14, (1175, 1980)), (0.3, (1320, 2100, 1760, 1980)))),
               (0, -17, motor(0.6, 330, 480, 400)))


def discovery() -> Signal:
    return hall(mix((0, -4, run(pad, "G3 D4 A4", 0, 0.9)), (0, -4, run(harp, "G3 D4 G4", 0.08, 0.2)),
                    (0.24, 0, run(celesta, "B4 D5 A5", 0.22, 0))), 1.2)


def hint() -> Signal:
    return hall(run(chime, "A5 C#6", 0.14, 0.6), 0.7)


def objective() -> Signal:
    return hall(mix((0, 0, run(glass_keys, "D5 G5", 0.13, 0)), (0.13, -5, run(harp, "G3 B4", 0, 0))), 0.7, -15)


def story_told() -> Signal:
    """The theme's last bars."""
    return hall(mix((0, -2, run(flute, "C5 E5 D5 A4", 0.24, 0.22)), (0.96, -1, run(flute, "G5", 0, 0.9)),
                    (0, -7, run(strings, "A3 E4", 0, 0.3)), (0.48, -7, run(strings, "D3 F#4", 0, 0.3)),
                    (0.96, -3, run(strings, "G2 D4 B4", 0, 0.9)),
                    (0.96, -2, run(harp, "G3 D4 G4 B4 D5 B5", 0.07, 0.3))), 1.3)


def upgrade() -> Signal:
    return hall(mix((0, -6, ratchet(np.linspace(0, 0.22, 5), 1100, 5)), (0.05, -9, motor(0.3, 220, 440)),
                    (0.33, -3, thud(110, 0.12, 5)), (0.36, -3, run(beep, "G4 B4 D5 G5", 0.06, 0.03)),
                    (0.6, 0, run(chime, "G5 D6 B6", 0.02, 0.8, slope=-3))), 0.7, -15)


def journal() -> Signal:
    return mix((0, -4, whoosh(0.16, (900, 2600), 2, 6)), (0, -9, scrape(0.14, 1800, 5000, 6)),
               (0.1, -3, run(beep, "B5", 0, 0)))


def victory() -> Signal:
    """The theme's opening, which climbs on to its own key note."""
    return hall(mix(
        (0, -3, run(horn, "B3 D4", 0.34, 0.3)), (0.68, -1, run(horn, "A4", 0, 0.48)),
        (1.19, -3, run(horn, "G4", 0, 0.14)),
        (1.36, -1, run(horn, "A4 C#5", 0.4, 0.36)), (2.16, 2, run(horn, "D5 B4 G4", 0, 1.4, slope=-2)),
        (0, -7, run(strings, "G2 D3 B3", 0, 1.1)), (1.3, -6, run(strings, "G2 E3 C#4", 0, 0.6)),
        (2.1, -3, run(strings, "G2 D3 B3 G5", 0, 1.5)), (2.16, -5, thud(49, 0.7, 7)),
        (2.16, -4, run(celesta, "G4 B4 D5 A5 B5 D6 G6", 0.09, 0))), 1.5)


SINGLE = [ferrite, cobalt, lumen, key_item, stone_1, stone_2, stone_3, stone_4, stone_5, stone_wrong, biscuit_happy,
          discovery, hint, objective, story_told, upgrade, journal, victory]
VARIED = [(biscuit, 3)]
