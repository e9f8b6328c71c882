"""The gunner: a hooded figure in a ragged violet cloak, with a long rifle made of pipe."""
import biped
import palette as c
from modelling.clip import Clip, wave
from modelling.figure import Figure
from modelling.gait import Stride, carriage, gait
from modelling.limbs import sleeve, trouser
from modelling.plates import brick, rod
from modelling.pose import move, reach, swell, turn
from modelling.shape import Recipe, Shape, join
from modelling.solids import ball, frill, tube
from parts import lens, pupil, spark

HAND = (0.4, 0.66, 0.14)
BONES = biped.skeleton((0.12, 0.62, 0), (0, 1.12, 0), (0, 1.41, 0.25), [(0.24, 1.04, 0), (0.38, 0.84, -0.08), HAND],
                       tip=("head", (0, 1.45, -0.2)), hem=("hips", (0, 0.85, 0)),
                       muzzle=("hand_r", (-HAND[0], HAND[1] + 0.09, HAND[2] + 1.1)))


def head() -> Shape:
    cowl = rod([(0.27, -0.1), (0.26, 0.09), (0.205, 0.1), (0.18, 0.03)], 7, [c.VIOLET, c.VIOLET_PALE, c.INK])
    hood = tube([(0, 1.36, 0.06), (0, 1.4, -0.06), (0, 1.46, -0.24), (0.05, 1.42, -0.42), (0.16, 1.26, -0.53)],
                [0.29, 0.315, 0.23, 0.11, 0.03], 7, [c.VIOLET, c.VIOLET, c.VIOLET_DARK, c.VIOLET]).smooth(60)
    hood += ball(0.07, c.BONE, 5, 3).at(0.18, 1.22, -0.54)
    hood = hood.blended(("head", -0.15), ("tip", -0.45), axis=2)
    cowl = rod([(0.29, -0.1), (0.28, 0.09), (0.215, 0.1), (0.19, 0.03)], 7, [c.VIOLET_PALE, c.VIOLET_PALE, c.INK])
    beak = rod([(0.085, 0), (0.06, 0.1), (0, 0.22)], 4, c.BONE).rx(28).at(0, -0.075, 0.02)
    face = (cowl + beak + lens(0.06, c.RUBBER).at(0.085, 0.04, 0.07).pair()).bound("head")
    face += pupil(0.062, c.GLOW_PINK).at(0.085, 0.04, 0.07).pair().bound("eyes")
    return hood + face.rx(-22).at(0, 1.39, 0.16)


def rifle() -> Shape:
    pipe = rod([(0.06, 0), (0.06, 0.36), (0.045, 0.36), (0.045, 0.92), (0.085, 0.96), (0.085, 1.1)], 6,
               [c.RUST, c.RUST, c.CHROME, c.RUST_PALE, c.RUST_PALE, c.INK]).up(0.09)
    stock = brick(0.08, 0.15, 0.3, c.LEATHER).at(0, 0.04, -0.1)
    sight = rod([(0.04, 0.08), (0.05, 0.32)], 4, c.BONE).up(0.19)
    sight += join(rod([(0.065, z), (0.065, z + 0.06)], 5, c.LEATHER) for z in (0.5, 0.68)).up(0.09)
    charge = spark(0.045, c.GLOW_PINK).at(*BONES["muzzle"]).bound("muzzle")
    return (pipe + stock + sight).at(*BONES["hand_r"]).bound("hand_r") + charge


def body() -> Shape:
    cloak = frill([(0.31, 0.5, 0.05, -0.13), (0.24, 0.8, 0.01, 0), (0.2, 1.05, 0, 0)], 12, c.VIOLET_DARK)
    cape = frill([(0.33, 0.99, 0.08, -0.1), (0.27, 1.1, 0.02, 0), (0.12, 1.2, 0, 0)], 12, [c.BONE, c.VIOLET])
    limbs = (sleeve(BONES, (0.08, 0.075, 0.08), 4, c.VIOLET) + ball(0.08, c.BONE, 5, 3).at(*HAND).bound("hand_l")
             + trouser(BONES, (0.08, 0.07, 0.06), 4, c.RUBBER) + biped.boot(BONES, 0.16, 0.3, c.LEATHER, c.BONE))
    return (cloak.stretch(1, 1, 0.9).blended(("hem", 0.5), ("hips", 0.8), ("chest", 1))
            + cape.stretch(1, 1, 0.8).bound("chest") + limbs.pair())


def clips() -> dict[str, Clip]:
    both_hands = BONES.put("hand_r", hand_l=(0.03 - HAND[0], HAND[1], HAND[2] + 0.22))
    carry = both_hands + BONES.put("chest", hand_r=(-0.2, 0.8, 0.27)) + turn(hand_r=(-24, 58, 0), chest=(5, 0, 0))
    stance = biped.READY + move(hips=(0, -0.03, 0)) + carry
    prowl = Stride(2.6, 0.567, planted=0.36, lift=0.14)
    prowling = (carriage(prowl, 0.08) + carry + turn(hem=(10, 0, 0)) + wave(prowl.seconds, turn(hem=(0, 10, 6)), 1, 0.2)
                + wave(prowl.seconds, turn(tip=(14, 0, 0), hand_r=(3, 0, 0)), 2, 0.6))
    aim = (reach(foot_l=(0.1, 0, 0.24), foot_r=(-0.14, 0, -0.24)) + turn(foot_r=(0, -60, 0))
           + move(hips=(0, -0.14, 0)) + swell(hem=(0.25, 0, 0.25)) + both_hands
           + turn(hips=(0, -25, 0), chest=(10, -15, 0), head=(-10, 40, 0), tip=(25, 0, 0))
           + BONES.put(hand_r=(-0.02, 0.81, 0.36)))
    tell = aim + swell(muzzle=(4.5, 4.5, 4.5))
    kick = (aim + move(hips=(0, 0, -0.1)) + turn(chest=(-22, 0, 0), hand_r=(-20, 0, 0), tip=(-45, 0, 0))
            + reach(hand_r=(0, 0.08, -0.22)))
    down = biped.sprawl(BONES, 82, 0.22) + turn(hand_r=(0, -15, 80), tip=(50, 0, 0)) + swell(hem=(0.1, 0, -0.3))
    return {
        "idle": biped.idle(stance, 2) + wave(2, turn(tip=(0, 14, 0)), 1, 0.45),
        "walk": gait(BONES, prowl, prowling),
        "windup": biped.windup(stance, tell),
        "strike": biped.strike(stance, tell, kick, aim.mix(kick, 0.4)),
        "fall": biped.fall(stance, down, biped.LIGHTS_OUT + swell(muzzle=(-0.9, -0.9, -0.9))),
        "rise": biped.rise(BONES, stance, 1.7, busy_hands=True),
    }


RECIPES = {"gunner": Recipe(lambda: Figure(BONES, head() + body() + rifle(), clips()), 800)}
