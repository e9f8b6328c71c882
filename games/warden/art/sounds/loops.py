"""Sounds that last: flames, a healer's beam, and the dusk."""

from synth.beds import air, crackle, drone, placed
from synth.filters import looped_band
from synth.impacts import crack
from synth.pitch import hertz
from synth.reverb import reverberate_loop
from synth.samples import Signal, mix
from synth.struck import bell, chime
from synth.voices import AH, EH, call


def fire() -> Signal:
    seconds = 3.2
    snaps = crackle(seconds, [crack(0.01 + 0.003 * seed, 700 + 200 * seed, 5000, seed) for seed in range(9)], 55, 22, 1)
    return mix((0, -3, air(seconds, 70, 420, 0.2, 1)), (0, -16, air(seconds, 700, 3000, 0.25, 2)), (0, 0, snaps))


def heal_beam() -> Signal:
    seconds = 2.0
    glints = crackle(seconds, [chime(hertz(name), 0.4) for name in ("D6", "A6", "E6", "D7", "G6")], 13, 8, 3)
    chord = mix(*[(0, -3 * number, drone(seconds, hertz(name), [1, 0.3, 0.12], 10 * number))
                  for number, name in enumerate(("D4", "A4", "E5"))])
    return mix((0, 0, chord * (1 + 0.25 * drone(seconds, 7, [1], 4))), (0, -5, glints),
               (0, -17, air(seconds, 2000, 4000, 0.2, 5)))


def crow(caws: int, pitch: float, seed: int) -> Signal:
    return mix(*[(0.42 * number, -1.5 * number,
                  call(0.27, (0.85 * pitch, pitch, 0.97 * pitch, 0.75 * pitch), (EH, AH, AH), seed + number, growl=0.9))
                 for number in range(caws)])


def ambience() -> Signal:
    seconds = 26.0
    crows = placed(seconds, [(2.6, 0, crow(3, 520, 1)), (5.1, -8, crow(2, 590, 5)), (23.6, -4, crow(2, 480, 8))])
    tolls = placed(seconds, [(16.6, 0, bell(hertz("D4"), 5)), (19.8, -2, bell(hertz("D4"), 5))])
    return mix((0, 0, air(seconds, 100, 520, 0.28, 6)), (0, -10, air(seconds, 425, 455, 0.55, 7, order=20)),
               (0, -18, air(seconds, 1000, 2600, 0.45, 8)),
               (0, -1, looped_band(reverberate_loop(crows, 1.5, -7), 600, 3000)),
               (0, -4, looped_band(reverberate_loop(tolls, 2.5, -4), 120, 1300)))
