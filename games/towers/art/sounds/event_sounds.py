"""Building, waves, abilities and endings. Tunes keep to G and D, which sit well over every map's music."""

from combat_sounds import sparks
from synth.blown import flute, horn, reed, strings
from synth.drums import frame_drum, jingles
from synth.plucked import harp, pizzicato_bass
from synth.reverb import reverberate
from synth.samples import Signal, mix
from synth.struck import bell, chime, marimba, wood_block
from synth.textures import hiss, run, thump, wail, whoosh


def build() -> Signal:
    return mix((0, -2, run(wood_block, "D4 G4", 0.09, 0.11)), (0.19, 0, thump(0.22, 200, 98)),
               (0.19, -12, hiss(0.16, 250, 1400, 50)), (0.19, -4, run(marimba, "G4 D5", 0.012, 0)))


def upgrade() -> Signal:
    notes = mix((0, -5, wood_block(392)), (0.03, 0, run(marimba, "G4 B4 D5 G5", 0.06, 0)),
                (0.27, -4, run(chime, "D6 G6", 0.06, 0.45, slope=-3)))
    return reverberate(notes, 0.5, -18)


def sell() -> Signal:
    return mix((0, 0, run(wood_block, "G4 D4", 0.06, 0.12)), (0.11, -4, run(chime, "A6 E6 G6 D6", 0.05, 0.22, -1)))


def coin() -> Signal:
    return mix((0, -4, run(chime, "D6", 0, 0.09)), (0.05, 0, run(chime, "A6", 0, 0.24)))


def leak() -> Signal:
    return mix((0, 0, frame_drum(75, 0.35)), (0, -4, bell(392, 0.6)), (0.17, -3, bell(311, 0.8)))


def wave_start() -> Signal:
    call = mix((0, -2, run(horn, "D4 D4", 0.15, 0.07)), (0.3, 0, run(horn, "G4", 0, 0.2)),
               (0.56, 1, run(horn, "D5 G4", 0, 0.5, slope=-5)), (0.56, -5, frame_drum()))
    return reverberate(call, 0.9, -16)


def wave_clear() -> Signal:
    tune = mix((0, -3, run(harp, "G4 B4 D5", 0.08, 0)), (0.24, -4, run(flute, "E5", 0, 0.1)),
               (0.38, -2, run(flute, "G5", 0, 0.32)), (0.38, -3, run(chime, "B5 D6 G6", 0.03, 0.7, slope=-2)))
    return reverberate(tune, 0.7, -18)


def forecast() -> Signal:
    """A sly tiptoe that ends on a question."""
    steps = mix((0, -2, run(marimba, "G4 Bb4", 0.11, 0)), (0.22, -3, run(reed, "C#5", 0, 0.06)),
                (0.35, 0, run(chime, "D5 A5", 0.02, 0.6, slope=-4)))
    return reverberate(steps, 0.6, -17)


def boss() -> Signal:
    stomp = frame_drum(58, 0.6)
    arrival = mix((0, 0, stomp), (0.42, 0, stomp), (0.84, 1, stomp), (0, -3, run(horn, "D2 D3 A3", 0, 0.26)),
                  (0.42, -3, run(horn, "Eb2 Eb3 Bb3", 0, 0.26)), (0.84, 0, run(horn, "D2 D3 A3 F4", 0, 0.75)),
                  (0.84, -10, bell(294, 1.2)))
    return reverberate(arrival, 0.9, -15)


def flare() -> Signal:
    return mix((0, 0, whoosh(0.5, (220, 1300, 700, 300), 1.6, 51, crest=0.2)), (0.05, -3, thump(0.35, 190, 75)),
               (0.12, -11, sparks(9, 0.38, 52)))


def heal() -> Signal:
    return mix((0, 0, run(chime, "G5 B5 D6", 0.07, 0.36, slope=-1.5)), (0, -9, wail(0.38, (392, 494), 7, crest=0.4)))


def fade() -> Signal:
    return mix((0, 0, wail(0.45, (880, 740, 370), 9, crest=0.15)), (0, -9, whoosh(0.45, (2000, 500), 4, 53)))


def rally() -> Signal:
    return mix((0, -2, run(reed, "A4 A4", 0.09, 0.03)), (0.18, 0, run(reed, "D5", 0, 0.13)),
               (0, -4, frame_drum(165, 0.12)), (0.18, -3, frame_drum(147, 0.2)))


def gust() -> Signal:
    return mix((0, 0, whoosh(0.55, (380, 1100, 1300, 600), 4, 54)), (0.06, -7, whoosh(0.45, (800, 1700, 1100), 14, 55)))


def victory() -> Signal:
    fanfare = mix(
        (0, -3, run(horn, "D4 G4 B4", 0.14, 0.09)), (0.42, 0, run(horn, "D5 B4 G4", 0, 0.3, slope=-3)),
        (0.84, 0, run(horn, "Eb5 Bb4 G4", 0, 0.3, slope=-3)), (1.26, 0, run(horn, "F5 C5 A4", 0, 0.3, slope=-3)),
        (1.68, 2, run(horn, "G5 D5 B4 G4", 0, 0.85, slope=-1)),
        (0.42, -5, run(pizzicato_bass, "G2 Eb2 F2 G2", 0.42, 0.5)), (0.42, -7, frame_drum()), (1.68, -4, frame_drum()),
        (1.68, -16, jingles(0.5)), (1.68, -8, run(chime, "G5 B5 D6 G6 B6", 0.07, 0.8, slope=-1)))
    return reverberate(fanfare, 1.1, -16)


def defeat() -> Signal:
    """Rueful rather than grim: the player should want another go."""
    lament = mix(
        (0, -3, run(reed, "D5 C5 Bb4 A4", 0.34, 0.27, slope=-0.5)), (1.42, -4, run(reed, "G4", 0, 0.7)),
        (0, -6, run(harp, "G3 Bb3 D4", 0.04, 0)), (0.68, -6, run(harp, "C3 G3 Eb4", 0.04, 0)),
        (1.42, -4, run(harp, "G2 D3 Bb3 D4", 0.06, 0.4)), (1.3, -13, run(strings, "G3 Bb3", 0, 0.7)))
    return reverberate(lament, 1.1, -16)


RECIPES = [
    build, upgrade, sell, coin, leak, wave_start, wave_clear, forecast, boss, flare, heal, fade, rally, gust, victory,
    defeat,
]
