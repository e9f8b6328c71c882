"""The guardian is a bedsheet sort of ghost: it hums, wonders, says boo and sighs. It never growls or screams."""

import numpy as np

from synth.beds import air, placed
from synth.impacts import jingle, scrape
from synth.pitch import hertz
from synth.reverb import echo, reverberate_loop
from synth.samples import Signal, mix
from synth.struck import celesta, marimba
from synth.textures import run, thump, wail, whoosh
from synth.voices import AH, OH, OO, UH, breath, call


def guardian_drift() -> Signal:
    """The hum passes through walls. The beads and the linen are bright, which lets the ear tell where it is."""
    seconds = 7
    phrases = [(0, "A3 D4 Eb4 D4"), (2.3, "D4 F#4 Eb4 D4"), (4.6, "Eb4 D4 Bb3 A3")]
    hum = [(start, 0, wail(3.2, tuple(hertz(name) for name in names.split()), 5, 0.45)) for start, names in phrases]
    beads = [(0.4 + 1.4 * count, -12, jingle(6, 0.5, count)) for count in range(5)]
    linen = [(0.9 + 1.75 * count, -13, scrape(1.3, 1200, 5000, 2 * count)) for count in range(4)]
    wind = air(seconds, 250, 900, 0.3, 7)
    return reverberate_loop(placed(seconds, hum + beads + linen) + 0.05 * wind / np.std(wind), 1.2, -9)


def guardian_alert() -> Signal:
    """Ooh?"""
    return echo(mix((0, 0, call(0.6, (230, 215, 300, 470), (OO, OO, OH), 1, crest=0.5)),
                    (0.42, -6, run(celesta, "D6 Eb6", 0.08, 0)), (0, -14, jingle(7, 0.3, 9))),
                0.17, -12, 2)


def guardian_boo() -> Signal:
    pitches = (220, 370, 350, 310, 260, 200)
    return echo(mix((0, -7, thump(0.1, 220, 110)), (0.01, 0, call(0.95, pitches, (OH, OO, OO, OO), 2, crest=0.08)),
                    (0.01, -7, wail(0.95, pitches, 7, 0.12)), (0, -9, whoosh(0.6, (2600, 600), 1.5, 3, 0.12)),
                    (0.02, -13, jingle(10, 0.5, 4))), 0.19, -11, 2)


def guardian_lost() -> Signal:
    """Aww."""
    return echo(mix((0, 0, call(0.95, (310, 300, 230, 175), (AH, OH, OO), 5, crest=0.25)),
                    (0.5, -14, breath(0.8, UH, 6)), (0.55, -8, run(marimba, "Bb4 A4 D4", 0.16, 0))), 0.2, -14, 1)


SINGLE = [guardian_alert, guardian_boo, guardian_lost]
