"""Empty armour, and the spirits that wear it. Every warning rises in pitch and every defeat falls."""

import numpy as np

from parts import courtyard, plate, spirit, steel
from synth.blown import horn
from synth.dynamics import saturate
from synth.impacts import blast, clang, clatter, creak, gunshot, latch, ratchet, rubble, thud
from synth.reverb import echo
from synth.samples import Signal, mix
from synth.struck import bell, chime
from synth.textures import hiss, run, thump, whoosh
from synth.voices import AH, OH, OO, call


def enemy_alert() -> Signal:
    """A visor snaps up, and something inside asks who goes there."""
    return courtyard(mix((0, -2, plate(560, 0.16, 1)), (0.05, 0, spirit(0.45, 277, 294, 466, crest=0.6))))


def enemy_shot(take: int) -> Signal:
    return courtyard(mix((0, 0, gunshot(0.2, 3000, 135, 2.5, 20 + 10 * take)),
                         (0, -4, spirit(0.3, 950 + 100 * take, 520, 330, crest=0.06))), 0.55, -14)


def enemy_windup() -> Signal:
    return mix((0, -5, latch(700, 2)), (0, -2, creak(0.4, (55, 210), clang(620, 0.04, 2), 2)),
               (0, -3, whoosh(0.42, (600, 1200, 3000), 7, 2, crest=0.8)), (0.36, -3, steel(3100, 0.22, 2)))


def enemy_down(take: int) -> Signal:
    return courtyard(mix((0, -2, plate(300, 0.3, 3 + take)), (0.02, -5, spirit(0.75, 660 - 70 * take, 520, 250)),
                         (0.2, -2, thud(85, 0.2, take)), (0.2, 0, clatter(9, 0.6, (260, 1300), 3 + take))), 0.4, -19)


def heavy_spin_up() -> Signal:
    return mix((0, -2, plate(180, 0.25, 5)), (0.03, 0, ratchet(0.95 * np.linspace(0, 1, 24) ** 0.6, 640, 5)),
               (0, -4, whoosh(1.05, (170, 420, 1100), 8, 5, crest=0.85)))


def heavy_shot(take: int) -> Signal:
    return courtyard(mix((0, 0, gunshot(0.17, 3400, 70 + 5 * take, 4, 40 + 10 * take)),
                         (0.035, -10, clang(330 + 30 * take, 0.1, take))), 0.45, -17)


def heavy_jam() -> Signal:
    return courtyard(mix((0, 0, plate(210, 0.35, 6)), (0.05, -5, ratchet(0.55 * np.linspace(0, 1, 7) ** 1.7, 560, 6)),
                         (0.1, -7, creak(0.45, (170, 35), clang(400, 0.05, 6), 6)), (0.62, -3, plate(150, 0.3, 7)),
                         (0.62, -11, hiss(0.6, 1800, 5500, 7, 0.03))))


def overwatch_call() -> Signal:
    """A horn from the wall, a sour tritone apart so that the music never hides it."""
    signal = mix((0, -2, run(horn, "D4", 0, 0.13)), (0.2, 0, run(horn, "G#4", 0, 0.42)),
                 (0.2, -10, spirit(0.55, 784, 831, 831)))
    return courtyard(echo(signal, 0.27, -13, 1), 0.8, -13)


def boss_roar() -> Signal:
    voice = call(1.6, (62, 92, 98, 86, 55), (OO, AH, AH, OH, OO), 8, growl=0.7, crest=0.25)
    helmet = echo(saturate(voice, 2.5), 1 / 147, -4, 5, cutoff=4000)
    return courtyard(mix((0, 0, helmet), (0.1, -9, run(horn, "D2 A2 Eb3", 0, 1.1)), (0, -7, plate(110, 0.7, 8)),
                         (0.2, -14, spirit(1.3, 294, 415, 277))), 1.3, -11)


def boss_slam() -> Signal:
    blow = mix((0, 0, thump(0.8, 150, 40)), (0, 2, blast(0.7, 3200, 60)), (0, -1, clang(98, 0.9, 9)))
    return courtyard(mix((0, 0, saturate(blow, 3.5)), (0.12, -12, rubble(18, 0.8, 9))), 1.1, -12)


def boss_down() -> Signal:
    """The armour falls piece by piece, and its spirit goes free."""
    return courtyard(mix(
        (0, -1, plate(120, 0.8, 10)), (0, -3, call(1.2, (105, 85, 48), (AH, OH, OO), 10, growl=0.6)),
        (0.5, -4, plate(175, 0.5, 11)), (1.05, 2, saturate(thud(48, 0.8, 12), 2.5)),
        (1.05, -1, clatter(13, 1.0, (130, 1000), 12)), (1.1, -6, bell(147, 2.0)),
        (1.6, -11, spirit(1.3, 294, 440, 880)), (2.1, -13, run(chime, "D5 A5 D6 F#6", 0.13, 0.7))), 1.2, -13)


SINGLE = [enemy_alert, enemy_windup, heavy_spin_up, heavy_jam, overwatch_call, boss_roar, boss_slam, boss_down]
VARIED = [(enemy_shot, 2), (enemy_down, 2), (heavy_shot, 2)]
