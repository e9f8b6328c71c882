"""The explorer's boots, suit, lamp and scanner."""

from parts import beep, hall, sparks, sweep
from synth.dynamics import saturate
from synth.electronic import glass_keys
from synth.impacts import clang, crack, latch, rubble, scrape, thud
from synth.reverb import echo
from synth.samples import Signal, mix
from synth.struck import chime
from synth.textures import run, whoosh
from synth.voices import OH, UH, breath, call


def on_soil(pitch: float, seed: int) -> Signal:
    """The heel, then the sole."""
    return mix((0, 0, thud(pitch, 0.1, seed)), (0.045, -7, thud(1.4 * pitch, 0.07, seed + 1)),
               (0, -7, scrape(0.17, 700, 3600, seed, 0.2)), (0.02, -17, rubble(3, 0.09, seed)))


def on_deck(pitch: float, seed: int) -> Signal:
    return hall(mix((0, 0, thud(pitch / 2, 0.09, seed)), (0, -5, clang(pitch, 0.22, seed)),
                    (0.05, -12, clang(1.7 * pitch, 0.12, seed + 1))), 0.45, -14)


def step_left() -> Signal:
    return on_soil(82, 1)


def step_right() -> Signal:
    return on_soil(93, 4)


def step_metal_left() -> Signal:
    return on_deck(185, 7)


def step_metal_right() -> Signal:
    return on_deck(210, 9)


def jump() -> Signal:
    return mix((0, -1, thud(115, 0.08, 11)), (0.01, 0, whoosh(0.24, (330, 1100), 2, 11)),
               (0.01, -6, breath(0.14, UH, 11)))


def land() -> Signal:
    return mix((0, 0, thud(68, 0.2, 12)), (0.035, -3, thud(100, 0.11, 13)), (0, -9, crack(0.08, 600, 3000, 12)),
               (0.03, -12, scrape(0.2, 400, 2400, 12, 0.2)))


def hurt() -> Signal:
    return mix((0, 0, saturate(thud(85, 0.2, 14), 2)), (0.02, -2, call(0.2, (250, 185), (UH, OH), 14)),
               (0, -12, sparks(4, 0.12, 14)), (0.12, -11, run(beep, "Bb5", 0, 0.05)))


def knocked_out() -> Signal:
    """The suit shuts down."""
    return hall(mix((0, 0, thud(62, 0.35, 15)), (0.02, -6, sweep(1.2, 620, 260, 80, crest=0.08)),
                    (0.3, -5, run(glass_keys, "A4 G4 Eb4 D4", 0.2, 0, slope=-1))))


def respawn() -> Signal:
    return hall(mix((0, -7, sweep(0.7, 98, 290, 392, crest=0.75)), (0, -12, whoosh(0.8, (400, 3000), 3, 16, 0.7)),
                    (0.5, 0, run(glass_keys, "G4 B4 D5", 0.1, 0))))


def lamp_on() -> Signal:
    return mix((0, -4, latch(1300, 17)), (0.035, 0, latch(1700, 18)), (0.03, -17, sweep(0.2, 900, 1570, crest=0.3)))


def lamp_off() -> Signal:
    return mix((0, 0, latch(1400, 18)), (0.035, -4, latch(1000, 17)), (0.02, -19, sweep(0.14, 1100, 500, crest=0.2)))


def scan() -> Signal:
    pulse = mix((0, -2, sweep(0.16, 196, 784, crest=0.8)), (0.13, 0, run(chime, "G5 D6", 0, 0.6, slope=-7)))
    return mix((0, 0, echo(pulse, 0.24, -8, 3)), (0.1, -10, whoosh(1.3, (2600, 1200, 450), 5, 19, crest=0.12)))


def scan_ping() -> Signal:
    return echo(run(chime, "D6", 0, 0.25), 0.12, -11, 2)


SINGLE = [step_left, step_right, step_metal_left, step_metal_right, jump, land, hurt, knocked_out, respawn, lamp_on,
          lamp_off, scan, scan_ping]
