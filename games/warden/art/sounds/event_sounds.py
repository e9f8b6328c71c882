"""The bag, the keep's mechanisms, and endings. Tunes keep to D, the key of all the music."""

import numpy as np

from parts import cloth, courtyard, plate, steel
from synth.blown import horn, strings
from synth.drums import war_drum
from synth.impacts import clang, clink, creak, jingle, knock, latch, ratchet, scrape, thud
from synth.plucked import harp, lute, psaltery
from synth.reverb import reverberate
from synth.samples import Signal, mix
from synth.struck import bell, chime
from synth.textures import bubble, run, scatter, whoosh
from synth.voices import choir


def spikes() -> Signal:
    return mix((0, -5, latch(600, 1)), (0.02, -3, whoosh(0.12, (1800, 5000), 4, 1, crest=0.7)),
               (0.1, 0, plate(240, 0.2, 1)),
               (0.1, -2, scatter(lambda pitch: steel(pitch, 0.4, round(pitch)), 4, 0.06, (1700, 3000), 1)))


def potion() -> Signal:
    return mix((0, 0, bubble(380, 0.05, 3)), (0, -10, clink(2400)), (0.15, -1, bubble(190, 0.13)),
               (0.31, -1, bubble(220, 0.13)), (0.47, -2, bubble(260, 0.13)),
               (0.55, -6, run(chime, "D5 F#5 A5 D6", 0.06, 0.45)))


def equip() -> Signal:
    return mix((0, -4, cloth(0.16, 2)), (0.03, -9, jingle(4, 0.1, 2)), (0.12, 0, latch(900, 2)),
               (0.12, -3, plate(430, 0.2, 2)))


def refuse() -> Signal:
    return mix((0, 0, run(lute, "Eb3 D3", 0.11, 0)), (0, -4, knock(190, 0.08, 3)), (0.11, -4, knock(170, 0.1, 3)))


def pickup() -> Signal:
    return mix((0, -9, cloth(0.1, 4)), (0.02, 0, run(lute, "A4 D5 A5", 0.055, 0.15)),
               (0.13, -11, run(chime, "A6", 0, 0.3)))


def coins(take: int) -> Signal:
    return scatter(lambda pitch: clink(pitch, 0.22), 7, 0.26, (2300, 3900), 5 + take)


def chest() -> Signal:
    return mix((0, -1, latch(750, 7)), (0.08, -3, creak(0.45, (45, 120, 170), knock(390, 0.04, 7), 7)),
               (0.52, 0, knock(135, 0.22, 7)), (0.45, -5, run(psaltery, "D4 A4 D5 F#5 A5", 0.06, 0)))


def lever() -> Signal:
    return courtyard(mix((0, -4, ratchet(np.linspace(0, 0.27, 5), 720, 8)), (0, -11, scrape(0.34, 500, 2500, 8)),
                         (0.36, 0, plate(190, 0.3, 8)), (0.36, -1, thud(80, 0.22, 8))))


def door() -> Signal:
    return courtyard(mix((0, -2, latch(520, 9)), (0.08, -1, creak(0.8, (30, 85, 60, 130), knock(250, 0.06, 9), 9)),
                         (0.86, 0, knock(95, 0.35, 10)), (0.86, -3, thud(62, 0.3, 10))))


def gate() -> Signal:
    """A portcullis on its chain."""
    return courtyard(mix((0, -3, plate(140, 0.4, 11)), (0.08, -6, ratchet(np.linspace(0, 1.1, 15), 480, 11)),
                         (0.05, -6, scrape(1.25, 90, 700, 11)), (0.1, -14, jingle(16, 1.1, 11)),
                         (1.25, 0, thud(55, 0.45, 12)), (1.25, -1, clang(112, 0.7, 12))), 0.8, -14)


def checkpoint() -> Signal:
    return reverberate(mix((0, -6, whoosh(0.5, (250, 900, 500), 1.5, 13, crest=0.2)), (0.05, -2, bell(587, 1.5)),
                           (0.05, 0, run(harp, "D4 A4 D5 E5 A5", 0.08, 0.2)), (0.2, -9, run(choir, "D4 A4", 0, 0.6))),
                       1.0, -15)


def encounter_cleared() -> Signal:
    return reverberate(mix((0, -2, run(horn, "A3 C4", 0.17, 0.12)), (0.34, 0, run(horn, "D4 A4", 0, 0.6, slope=-2)),
                           (0.34, -2, war_drum(73)), (0.34, -4, run(psaltery, "D4 A4 D5 F#5", 0.05, 0.2))), 1.1, -14)


def bag_open() -> Signal:
    return mix((0, -2, latch(1300, 14)), (0.03, 0, whoosh(0.24, (450, 1300), 1.2, 14)), (0.03, -3, cloth(0.26, 14)),
               (0.14, -13, jingle(3, 0.1, 14)))


def bag_close() -> Signal:
    return mix((0, -3, whoosh(0.17, (1200, 450), 1.2, 15)), (0, -6, cloth(0.16, 15)), (0.13, 0, thud(125, 0.1, 15)),
               (0.19, -4, latch(1100, 15)))


def victory() -> Signal:
    """The theme's opening, which at last ends in the major."""
    return reverberate(mix(
        (0, -3, run(horn, "D4", 0, 0.28)), (0.34, -1, run(horn, "A4 D4", 0, 0.44, -4)),
        (0.85, -3, run(horn, "G4", 0, 0.12)),
        (1.02, 0, run(horn, "Bb4 F4 Bb2", 0, 0.42, -3)), (1.53, 0, run(horn, "C5 G4 C3", 0, 0.42, -3)),
        (2.04, 3, run(horn, "D5 A4 F#4 D3", 0, 1.2, -1.5)), (0.34, -4, war_drum(73)), (1.53, -6, war_drum(65)),
        (2.04, -1, war_drum(73)), (2.04, -8, bell(587, 1.8)),
        (2.1, -6, run(psaltery, "D4 F#4 A4 D5 F#5 A5 D6", 0.07, 0.2))), 1.4, -14)


def defeat() -> Signal:
    """The theme's last phrase, alone."""
    return reverberate(mix((0, 0, run(horn, "G4 E4 C4", 0.42, 0.36)), (1.3, 0, run(horn, "D4", 0, 1.0)),
                           (0, -4, run(harp, "C3 G3 E4", 0.06, 0.3)), (1.3, -2, run(harp, "D2 A2 F3 A3", 0.08, 0.6)),
                           (1.2, -9, run(strings, "D3 F3 A3", 0, 1.0)), (1.3, -8, bell(294, 1.7))), 1.4, -14)


SINGLE = [spikes, potion, equip, refuse, pickup, chest, lever, door, gate, checkpoint, encounter_cleared, bag_open,
          bag_close, victory, defeat]
VARIED = [(coins, 2)]
