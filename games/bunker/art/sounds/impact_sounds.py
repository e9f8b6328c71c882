"""What bullets, boots and blasts do to the bunker, and the noises that it makes by itself."""

import numpy as np

from rooms import concrete
from synth.dynamics import saturate
from synth.electronic import filtered_saw, motor, steady
from synth.envelopes import faded, settle
from synth.filters import band_pass
from synth.impacts import (blast, clang, clatter, crack, creak, detonation, knock, latch, rubble, scrape, splinters,
                           thud)
from synth.oscillators import noise
from synth.samples import Signal, mix
from synth.textures import bubble, hiss, scatter, thump


def hit_wall(take: int) -> Signal:
    return concrete(mix((0, 0, crack(0.06, 700 + 200 * take, 5000, take)), (0, -6, thud(170, 0.06, take)),
                        (0.03, -11, rubble(4, 0.13, take))), 0.3, -17)


def hit_metal(take: int) -> Signal:
    return concrete(mix((0, 0, clang(620 + 130 * take, 0.24, 10 + take)), (0, -7, thud(160, 0.07, take))), 0.3, -17)


def hit_body(take: int) -> Signal:
    """A blow on a padded coat."""
    return saturate(mix((0, 0, thud(105 + 14 * take, 0.14, 20 + take)), (0, -6, crack(0.05, 700, 2400, take))), 1.8)


def crate_hit(take: int) -> Signal:
    return concrete(mix((0, 0, knock(205 + 35 * take, 0.2, 30 + take)), (0.06, -12, knock(330, 0.1, take))), 0.3, -17)


def crate_crack() -> Signal:
    split = creak(0.17, (220, 70), knock(700, 0.025, 33), 33)
    return concrete(mix((0, 0, knock(180, 0.22, 34)), (0.01, -2, split), (0.13, -2, crack(0.05, 1000, 5000, 35)),
                        (0.14, -8, splinters(3, 0.14, 35))), 0.4, -16)


def crate_break() -> Signal:
    return concrete(mix((0, 0, knock(140, 0.3, 36)), (0, -2, blast(0.25, 5000, 36)), (0, -4, thump(0.2, 190, 80)),
                        (0.04, -2, splinters(13, 0.55, 37))), 0.55, -14)


def explosion(take: int) -> Signal:
    scrap = clatter(4, 0.6, (500, 1500), take)
    return concrete(mix((0, 0, detonation(1.5, 40 + 30 * take)), (0.35, -22, scrap)), 1.4, -10)


def slam() -> Signal:
    blow = saturate(mix((0, 0, thump(0.7, 150, 42)), (0, 2, blast(0.55, 3000, 50)), (0, 0, clang(105, 0.8, 50))), 3)
    return concrete(mix((0, 0, blow), (0.12, -14, rubble(12, 0.6, 51))), 1.1, -11)


def bounce(take: int) -> Signal:
    return concrete(mix((0, 0, clang(880 + 110 * take, 0.11, 52 + take)), (0, -2, thump(0.08, 330, 210))), 0.35, -15)


def prop_knock(take: int) -> Signal:
    drum = clang(150 + 45 * take, 0.42, 55 + take)
    return concrete(mix((0, 0, drum), (0, -3, thud(110, 0.12, take)), (0.11, -11, drum)), 0.45, -15)


def step(take: int) -> Signal:
    return concrete(mix((0, 0, thud(100 + 9 * take, 0.08, 60 + take)), (0, -9, crack(0.03, 900, 3500, take)),
                        (0.03 + 0.006 * take, -13, scrape(0.08, 800, 3800, 60 + take, 0.2))), 0.35, -16)


def door() -> Signal:
    return concrete(mix((0, -2, latch(420, 70)), (0.02, -9, hiss(0.5, 2000, 6500, 70, 0.02)),
                        (0.08, -8, motor(0.7, 70, 115, 120, 90)), (0.1, -8, scrape(0.68, 120, 800, 71)),
                        (0.72, 0, thud(62, 0.35, 72)), (0.72, -5, clang(125, 0.55, 72))), 0.8, -12)


def steam() -> Signal:
    jet = faded(band_pass(noise(1.3, 73), 1700, 6000) * settle(1.3, 1, 0.45, 0.2), 0.03, 0.8)
    return concrete(mix((0, -8, thud(190, 0.07, 73)), (0, 0, jet), (0, -10, hiss(0.6, 350, 1300, 74, 0.02))), 0.5, -16)


def sparks(take: int) -> Signal:
    arc = np.diff(filtered_saw(steady(100, 0.22), 3000), prepend=0) * np.abs(scrape(0.22, 20, 70, 75 + take, 0.15))
    snaps = scatter(lambda pitch: crack(0.014, pitch, 2.5 * pitch, round(pitch)), 11, 0.36, (1500, 3600), 75 + take)
    return concrete(mix((0, 0, snaps), (0, -2, arc)), 0.3, -17)


def drip(take: int) -> Signal:
    return concrete(mix((0, 0, bubble(820 + 260 * take, 0.07, 1.9)), (0, -15, crack(0.008, 2000, 5000, take))), 0.9, -9)


SINGLE = [crate_crack, crate_break, slam, door, steam]
VARIED = [(hit_wall, 3), (hit_metal, 3), (hit_body, 3), (crate_hit, 2), (explosion, 2), (bounce, 2),
          (prop_knock, 2), (step, 4), (sparks, 2), (drip, 2)]
