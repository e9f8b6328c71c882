"""Black powder and bowstrings. A flint snaps just before each shot, but too briefly to make it feel late."""

from parts import cloth, courtyard, plate
from synth.dynamics import saturate
from synth.envelopes import decay, glide
from synth.impacts import blast, crack, creak, detonation, gunshot, knock, latch, rubble, scrape, thud
from synth.oscillators import sine
from synth.plucked import lute, string
from synth.samples import RATE, Signal, mix
from synth.struck import chime
from synth.textures import hiss, run, thump, whoosh


def flintlock(shot: Signal, smoke_seconds: float, seed: int) -> Signal:
    return mix((0, -11, latch(1900, seed)), (0.004, -15, hiss(0.05, 3000, 8000, seed)), (0.022, 0, shot),
               (0.06, -22, scrape(smoke_seconds, 2000, 6000, seed, 0.1)))


def pistol(take: int) -> Signal:
    return courtyard(flintlock(gunshot(0.3, 7000, 98 + 8 * take, 3.5, 100 + 10 * take), 0.3, take), 0.8, -12)


def repeater(take: int) -> Signal:
    return courtyard(mix((0, 0, gunshot(0.15, 5000, 125 + 9 * take, 3, 200 + 10 * take)),
                         (0.06, -11, latch(1250, take)),
                         (0.06, -14, knock(480, 0.05, take))), 0.5, -16)


def blunderbuss() -> Signal:
    shot = mix((0, 0, gunshot(0.7, 4400, 50, 5, 300)), (0.015, -5, blast(0.45, 7000, 310)),
               (0, -10, string(98, 0.4, ring=0.12, position=0.3, rolloff=0.7)))
    return courtyard(flintlock(shot, 0.6, 3), 1.2, -10)


def crossbow() -> Signal:
    twang = saturate(string(118, 0.4, ring=0.1, position=0.12, rolloff=0.8), 2)
    return courtyard(mix((0, -4, latch(1400, 4)), (0.012, 0, knock(230, 0.12, 4)), (0.012, -1, twang),
                         (0.02, -7, whoosh(0.26, (3400, 1500), 5, 4, crest=0.12))), 0.4, -20)


def bolt_stick() -> Signal:
    quiver = creak(0.36, (44, 36), knock(310, 0.04, 5), 5)
    return mix((0, 0, knock(260, 0.11, 6)), (0, -3, thud(130, 0.09, 5)),
               (0, -6, quiver * decay(len(quiver) / RATE) ** 0.4))


def lob() -> Signal:
    return courtyard(mix((0, 0, saturate(thump(0.3, 330, 72), 2)), (0, -5, blast(0.2, 2000, 400)),
                         (0.03, -9, whoosh(0.45, (450, 1400, 800), 3, 7)),
                         (0.03, -18, scrape(0.5, 3000, 7000, 7, 0.1))))


def explosion() -> Signal:
    return courtyard(detonation(1.6, 500), 1.4, -11)


def dry_fire() -> Signal:
    return mix((0, 0, latch(1500, 8)), (0.02, -12, hiss(0.16, 2500, 6500, 8, 0.02)), (0.045, -7, knock(520, 0.05, 8)))


def hit_wall(take: int) -> Signal:
    ricochet = sine(glide(0.2, 3000 - 500 * take, 1400)) * decay(0.2, 0.02)
    return mix((0, 0, crack(0.06, 800, 5000, 9 + take)), (0, -6, thud(165, 0.06, take)), (0.01, -19, ricochet),
               (0.03, -11, rubble(5, 0.17, take)))


def hit_armour(take: int) -> Signal:
    return plate(640 + 150 * take, 0.28, 11 + take)


def aim() -> Signal:
    return mix((0, -7, cloth(0.14, 14)), (0.05, -4, latch(1350, 14)), (0.12, 0, latch(1800, 15)))


def lock_on() -> Signal:
    return mix((0, -3, run(lute, "D5", 0, 0)), (0.05, 0, run(chime, "A5 A6", 0, 0.22, slope=-8)))


def lock_off() -> Signal:
    return run(lute, "A4 D4", 0.05, 0, slope=-2)


SINGLE = [blunderbuss, crossbow, bolt_stick, lob, explosion, dry_fire, aim, lock_on, lock_off]
VARIED = [(pistol, 2), (repeater, 2), (hit_wall, 2), (hit_armour, 2)]
