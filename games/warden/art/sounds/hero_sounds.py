"""The warden's feet, breath, sword and shield."""

from parts import cloth, courtyard, plate, steel
from synth.dynamics import saturate
from synth.impacts import clang, clatter, crack, jingle, knock, latch, rubble, scrape, splinters, thud
from synth.plucked import harp
from synth.samples import Signal, mix
from synth.struck import chime
from synth.textures import run, thump, wail, whoosh
from synth.voices import AH, EH, OH, OO, UH, breath, call


def step_stone(take: int) -> Signal:
    return mix((0, 0, thud(115 + 12 * take, 0.07, take)), (0, -5, crack(0.03, 1000, 4000, take)),
               (0.035, -13, scrape(0.08, 1000, 4500, take, 0.2)), (0.03, -20, jingle(3, 0.08, take)))


def step_grass(take: int) -> Signal:
    return mix((0, -1, thud(78 + 8 * take, 0.09, take)), (0, 0, scrape(0.17, 1200, 5000, 10 + 2 * take, 0.15)),
               (0.04, -19, jingle(2, 0.07, 5 + take)))


def jump() -> Signal:
    return mix((0, -2, thud(120, 0.08, 20)), (0, -6, scrape(0.07, 900, 4000, 20)), (0.03, -13, jingle(4, 0.13, 20)),
               (0.01, 0, whoosh(0.22, (350, 1200), 2, 20)), (0.01, -7, breath(0.13, UH, 20)))


def double_jump() -> Signal:
    return mix((0, -4, thump(0.12, 280, 150)), (0, 0, whoosh(0.32, (500, 1500, 2800), 3, 21, crest=0.2)),
               (0.03, -9, run(chime, "A5 D6 A6", 0.04, 0.28, slope=-2)))


def land() -> Signal:
    return mix((0, 0, thud(76, 0.18, 22)), (0.03, -3, thud(110, 0.1, 23)), (0, -7, crack(0.07, 700, 3500, 22)),
               (0.02, -11, jingle(6, 0.17, 22)))


def roll() -> Signal:
    return mix((0, -3, whoosh(0.25, (400, 1100, 450), 1.5, 24)), (0.1, 0, thud(85, 0.16, 24)),
               (0.08, -4, cloth(0.36, 24)),
               (0.12, -12, jingle(8, 0.34, 24)), (0.38, -4, thud(115, 0.09, 25)))


def draw_sword() -> Signal:
    return mix((0, -7, latch(1200, 26)), (0.01, -1, whoosh(0.26, (2000, 3300, 5200), 6, 26, crest=0.7)),
               (0, -10, scrape(0.24, 2000, 6000, 26)), (0.21, 0, steel(2350, 0.65, 26)))


def holster() -> Signal:
    return mix((0, -5, whoosh(0.24, (4200, 2600, 1500), 5, 27)), (0, -10, cloth(0.24, 27)), (0.22, 0, latch(950, 27)),
               (0.22, -4, thud(150, 0.08, 27)))


def swish(seconds: float, pitch: float, seed: int) -> Signal:
    """The broad rush of the arm, and the whistle of the edge."""
    return mix((0, 0, whoosh(seconds, (0.35 * pitch, pitch, 0.3 * pitch), 2.5, seed)),
               (0, -6, whoosh(seconds, (pitch, 2.1 * pitch, pitch), 12, seed + 1)))


def swing(take: int) -> Signal:
    return swish(0.22 + 0.02 * take, 1650 - 210 * take, 30 + 2 * take)


def swing_heavy() -> Signal:
    return mix((0, 0, swish(0.42, 780, 36)), (0.03, -4, whoosh(0.38, (110, 260, 90), 2, 38)),
               (0, -9, call(0.2, (175, 185, 140), (UH, AH), 36, 0.3)))


def spin() -> Signal:
    return mix((0, -3, swish(0.26, 1000, 40)), (0.17, -1, swish(0.26, 1300, 42)), (0.34, 0, swish(0.36, 1600, 44)),
               (0.42, -17, steel(2350, 0.45, 26)))


def blade_hit(take: int) -> Signal:
    blow = mix((0, 0, plate(390 + 65 * take, 0.34, 46 + take)), (0, -2, thud(95, 0.15, take)),
               (0, -3, crack(0.1, 2500, 8000, take)))
    return courtyard(mix((0, 0, saturate(blow, 2.5)), (0, -9, steel(1900 + 230 * take, 0.42, take))), 0.4, -20)


def blade_wall() -> Signal:
    return courtyard(mix((0, 0, crack(0.06, 1200, 7000, 50)), (0, -2, steel(2700, 0.45, 50)),
                         (0, -6, thud(190, 0.06, 50)),
                         (0.04, -12, rubble(5, 0.2, 50))), 0.4, -20)


def block(take: int) -> Signal:
    """Oak with an iron rim."""
    return saturate(mix((0, 0, knock(165 + 25 * take, 0.24, 51 + take)), (0, -3, thud(90, 0.15, take)),
                        (0, -7, clang(760 + 90 * take, 0.3, 51 + take))), 2)


def guard_break() -> Signal:
    return courtyard(mix((0, 0, saturate(knock(125, 0.35, 53), 3)), (0, -1, clang(290, 0.7, 53)),
                         (0.03, -5, splinters(6, 0.25, 53)), (0.05, -9, wail(0.45, (620, 410, 200), 15, crest=0.1))))


def stunned() -> Signal:
    """Stars that circle the head."""
    return mix((0, 0, run(chime, "A6 F6 D6 G#6 F6 D6 G6 E6", 0.1, 0.26, slope=-1.3)),
               (0, -5, wail(0.95, (587, 440), 5)))


def hurt(take: int) -> Signal:
    pitch = 205 + 35 * take
    return mix((0, 0, saturate(thud(85, 0.2, take), 2)), (0, -7, clang(620, 0.12, take)),
               (0.02, -14, jingle(4, 0.14, 7)),
               (0.02, 0, call(0.22, (pitch, 0.72 * pitch), ((UH, EH)[take], OH), 54 + take, 0.2)))


def out_of_breath() -> Signal:
    return mix((0, 0, breath(0.3, AH, 56, 0.2)), (0.32, -8, breath(0.2, EH, 59, 0.7)),
               (0.55, -2, breath(0.38, UH, 62, 0.2)))


def knocked_out() -> Signal:
    return courtyard(mix((0, 0, thud(65, 0.35, 65)), (0.02, -1, call(0.45, (220, 185, 115), (AH, OH, OO), 65)),
                         (0.42, 0, thud(72, 0.3, 66)), (0.43, -6, clatter(5, 0.4, (350, 1500), 66)),
                         (0.5, -9, run(harp, "A3 F3 D3", 0.16, 0.1))))


SINGLE = [jump, double_jump, land, roll, draw_sword, holster, swing_heavy, spin, blade_wall, guard_break, stunned,
          out_of_breath, knocked_out]
VARIED = [(step_stone, 3), (step_grass, 3), (swing, 3), (blade_hit, 3), (block, 2), (hurt, 2)]
