"""The player's feet, hands and gadgets."""

from instruments import finger_cymbal, gong, shimmer
from synth import impacts
from synth.envelopes import glide, swell
from synth.impacts import crack, jingle, latch, ringing, rubble, scrape, thud
from synth.pitch import hertz
from synth.plucked import harp
from synth.reverb import echo, reverberate
from synth.samples import Signal, mix
from synth.struck import celesta, chime, wood_block
from synth.textures import run, thump, whoosh


def step_stone(take: int) -> Signal:
    """The heel, then the sole, with grit under both."""
    return mix((0, 0, thud(105 + 9 * take, 0.08, take)), (0, -7, crack(0.03, 700, 3200, take)),
               (0.055, -8, thud(150 + 7 * take, 0.05, 5 + take)), (0.02, -15, scrape(0.13, 1400, 5500, 2 * take, 0.3)))


def step_sand(take: int) -> Signal:
    return mix((0, -5, thud(75 + 6 * take, 0.1, take)), (0, 0, scrape(0.26, 450, 3000, 10 + 2 * take, 0.22)),
               (0.08, -9, scrape(0.2, 2200, 6500, 20 + 2 * take)))


def step_marble(take: int) -> Signal:
    return mix((0, 0, ringing(720 + 55 * take, 0.08, take, 9, 0.5, 0.5)), (0, -2, thud(130, 0.1, take)),
               (0.07, -9, ringing(1050 + 40 * take, 0.035, 7 + take, 7, 0.5, 0.5)),
               (0, -8, crack(0.02, 1800, 6000, take)))


def grab() -> Signal:
    """A leather glove closes."""
    return mix((0, -4, scrape(0.09, 600, 3600, 31, 0.6)), (0.04, 0, thud(175, 0.07, 31)),
               (0.05, -13, scrape(0.1, 1500, 5000, 33, 0.2)))


def force_grab() -> Signal:
    return mix((0, 0, whoosh(0.4, (350, 900, 2400), 3, 34, 0.7)),
               (0, -3, shimmer(0.42, glide(0.42, hertz("D4"), hertz("D5"))) * swell(0.42, 0.7)))


def throw() -> Signal:
    return whoosh(0.3, (450, 1500, 600), 2, 35, 0.3)


def set_down() -> Signal:
    return mix((0, 0, thud(140, 0.09, 36)), (0.05, -9, thud(210, 0.05, 37)), (0.02, -16, scrape(0.12, 900, 3200, 38)))


def knock(take: int) -> Signal:
    """Round and with no crack in it, so that it is never taken for damage."""
    return mix((0, 0, wood_block(310 + 45 * take, 0.18)), (0, -4, thud(150, 0.13, take)),
               (0, -18, impacts.knock(700, 0.04, take)))


def banked() -> Signal:
    return mix((0, 0, run(celesta, "A5 D6", 0.09, 0)), (0, -4, run(harp, "D4 A4 F#5", 0.045, 0.3)),
               (0.08, -12, jingle(7, 0.3, 39)))


def scan() -> Signal:
    return mix((0, -8, shimmer(0.2, glide(0.2, 590, 880)) * swell(0.2)), (0.17, 0, chime(hertz("A5"), 0.12)),
               (0.25, 0, chime(hertz("D6"), 0.25)))


def tick() -> Signal:
    return mix((0, 0, wood_block(hertz("D6"), 0.14)), (0, -6, latch(1700, 40)))


def minute_gong() -> Signal:
    return gong(hertz("D3"), 3.5)


def time_travel() -> Signal:
    """A clock that spins faster and faster, a rush, and the landing at 1.5 s."""
    ticks = [(1.45 * (1 - 0.86 ** count), -15 + 0.3 * count, wood_block(900 + 45 * count, 0.05)) for count in range(20)]
    return reverberate(mix((0, -3, shimmer(1.6, glide(1.6, hertz("D2"), hertz("A2"), hertz("D5"))) * swell(1.6, 0.85)),
                           (0, -3, whoosh(1.7, (200, 600, 3600), 2, 41, 0.85)), *ticks, (1.5, -2, thump(0.7, 160, 55)),
                           (1.5, -3, run(celesta, "D6 A5 F#5 D5", 0.07, 0)), (1.5, -17, finger_cymbal())), 1.6, -10)


def teleport() -> Signal:
    """Heard hundreds of times in a raid, so it is a puff with hardly any pitch."""
    return mix((0, 0, whoosh(0.2, (1700, 500), 1.6, 42, 0.2)), (0.07, -4, thud(110, 0.09, 42)),
               (0.09, -20, rubble(3, 0.08, 42)))


def hint() -> Signal:
    return echo(run(harp, "A4 D5", 0.12, 0.1), 0.24, -14, 1)


SINGLE = [grab, force_grab, throw, set_down, banked, scan, tick, minute_gong, time_travel, teleport, hint]
VARIED = [(step_stone, 4), (step_sand, 3), (step_marble, 3), (knock, 2)]
