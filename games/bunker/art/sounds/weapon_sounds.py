"""The guns differ in length, depth and afterthought: a slide, a bolt, a pump, a ringing crack, a hollow tube."""

from rooms import concrete
from synth.dynamics import saturate
from synth.envelopes import decay, glide
from synth.impacts import blast, clink, crack, gunshot, latch, scrape
from synth.oscillators import harmonics
from synth.plucked import string
from synth.reverb import echo
from synth.samples import Signal, mix
from synth.textures import thump, whoosh


def pistol(take: int) -> Signal:
    shot = gunshot(0.2, 7000, 118 + 6 * take, 3, 100 + 10 * take)
    return concrete(mix((0, 0, shot), (0, -5, crack(0.08, 900, 2200, take)), (0.055, -13, latch(1900, take)),
                        (0.3 + 0.03 * take, -27, clink(3700 + 210 * take))))


def automatic(take: int) -> Signal:
    """Short and dry, so that a burst stays a row of separate blows."""
    shot = gunshot(0.13, 4200, 86 + 4 * take, 3.6, 200 + 10 * take)
    return concrete(mix((0, 0, shot), (0.028, -9, latch(1050 + 60 * take, take))), 0.5, -15)


def shotgun(take: int) -> Signal:
    shot = mix((0, 0, gunshot(0.55, 5200, 54, 5, 300 + 10 * take)), (0.012, -5, blast(0.35, 8000, 330 + 10 * take)))
    pump = mix((0, -3, latch(750, take)), (0.01, -9, scrape(0.09, 900, 3500, take)), (0.12, 0, latch(1100, take + 2)))
    return concrete(mix((0, 0, shot), (0.36, -11, pump)), 0.95, -10)


def rifle(take: int) -> Signal:
    zing = harmonics(glide(0.3, 3400, 1500, 1000, 800), [1, 0.3]) * decay(0.3)
    shot = mix((0, 0, gunshot(0.3, 12000, 72, 4, 400 + 10 * take)), (0, 0, crack(0.12, 2200, 9000, take)),
               (0.004, -11, zing))
    bolt = mix((0, -2, latch(1500, take)), (0.09, 0, latch(2100, take + 2)))
    return concrete(mix((0, 0, echo(shot, 0.135, -11, 3)), (0.5, -19, bolt)), 1.25, -10)


def launcher() -> Signal:
    tube = string(132, 0.3, ring=0.07, position=0.5, rolloff=0.8)
    shot = saturate(mix((0, 0, thump(0.36, 340, 58)), (0, -2, tube), (0, -5, blast(0.25, 1800, 500))), 2.5)
    return concrete(mix((0, -9, latch(900, 5)), (0.006, 0, shot),
                        (0.03, -10, whoosh(0.55, (700, 2300, 1300, 600), 2.5, 501, crest=0.15))), 0.9, -12)


def throw() -> Signal:
    return concrete(mix((0, -5, latch(2000, 6)), (0.015, -7, clink(2900, 0.25)), (0.03, -4, thump(0.14, 190, 110)),
                        (0.02, 0, whoosh(0.28, (350, 1300, 500), 2, 600))), 0.5, -17)


def dry_fire() -> Signal:
    return concrete(mix((0, 0, latch(1700, 7)), (0.05, -7, latch(1150, 8))), 0.25, -19)


def switch_weapon() -> Signal:
    return concrete(mix((0, -4, latch(800, 9)), (0.01, -10, scrape(0.13, 1200, 4500, 9)), (0.13, 0, latch(1300, 10)),
                        (0.13, -6, thump(0.09, 260, 150))), 0.3, -18)


def enemy_shot(take: int) -> Signal:
    """A home-made popgun with a falling whistle, never to be taken for the player's own."""
    whistle = harmonics(glide(0.2, 1250 + 90 * take, 480, 260), [1, 0.1, 0.4, 0, 0.15]) * decay(0.2)
    return concrete(mix((0, -2, gunshot(0.12, 2600, 150, 2, 700 + 10 * take)), (0, 0, whistle)), 0.55, -12)


SINGLE = [launcher, throw, dry_fire, switch_weapon]
VARIED = [(pistol, 3), (automatic, 3), (shotgun, 2), (rifle, 2), (enemy_shot, 2)]
