"""The lobber: round, in a pot helmet and gas mask, under a tub of bombs."""
import biped
import palette as c
from modelling.clip import Clip, keyed, overshoot, slowing, speeding, wave
from modelling.figure import Figure
from modelling.gait import Stride, carriage, gait
from modelling.limbs import sleeve, trouser
from modelling.plates import rod
from modelling.pose import move, reach, swell, turn
from modelling.shape import Recipe, Shape, join
from modelling.solids import ball, lathe, tube
from parts import bomb, lens, pupil, spark

BONES = biped.skeleton((0.19, 0.42, 0), (0, 0.98, 0.1), (0, 1.21, 0.39),
                       [(0.38, 0.88, 0.04), (0.57, 0.7, -0.02), (0.62, 0.48, 0.12)],
                       pack=("chest", (0, 0.8, -0.3)), bomb=("hand_r", (-0.62, 0.56, 0.24)))


def head() -> Shape:
    pot = lathe([(0.17, -0.16), (0.22, 0.08), (0.27, 0.09), (0.2, 0.14), (0.16, 0.26), (0, 0.29)], 7,
                [c.RUBBER, c.RUST_DARK, c.BONE]).smooth(40)
    snout = rod([(0.06, 0.15), (0.085, 0.3)], 5, [c.STEEL, c.RUST_PALE]).rx(18).up(-0.04)
    face = (pot + snout + lens(0.062, c.INK, 5).ry(14).at(0.095, 0, 0.215).pair()).bound("head")
    face += pupil(0.064, c.GLOW_LIME, 5).ry(14).at(0.095, 0, 0.215).pair().bound("eyes")
    return face.scale(1.15).rx(-26).at(0, 1.1, 0.15)


def pack() -> Shape:
    fuse = lathe([(0.05, -0.05), (0, 0.07)], 3, c.GLOW_LIME)
    tub = lathe([(0.28, -0.32), (0.37, 0), (0.39, 0.08), (0.42, 0.2), (0.46, 0.3), (0.4, 0.3)], 7,
                [c.RUST, c.LEATHER, c.RUST, c.RUST_PALE, c.RUST_PALE, c.BONE])
    load = join((bomb(0.19, 7, 4) + fuse.up(0.3)).rx(tilt).at(0, 0.42 + lift, 0.225).ry(yaw)
                for yaw, tilt, lift in ((62, 30, 0), (182, 30, 0.02), (300, 22, 0.04)))
    return (tub + load).rx(-10).at(0, 0.86, -0.5).bound("pack")


def body() -> Shape:
    belly = ball(0.43, [c.VIOLET_DARK, c.VIOLET_DARK, c.PLUM], 8, 5).stretch(1, 0.88, 0.92).up(0.67)
    limbs = (sleeve(BONES, (0.11, 0.085, 0.075), 4, [c.PLUM, c.BONE])
             + ball(0.1, c.RUBBER, 5, 3).at(*BONES["hand_l"]).bound("hand_l")
             + trouser(BONES, (0.12, 0.1, 0.08), 4, c.VIOLET_DARK) + biped.boot(BONES, 0.22, 0.32, c.RUBBER, c.BONE))
    strap = tube([(0.24, 1.02, -0.2), (0.25, 0.95, 0.14), (0.2, 0.76, 0.31), (0.17, 0.55, 0.31)], 0.05, 3, c.LEATHER)
    held = bomb(0.15, 7, 4, [c.SLATE, c.SLATE, c.RED, c.SLATE]) + spark(0.09, c.GLOW_LIME).up(0.26)
    return ((belly + strap.pair()).blended(("hips", 0.4), ("chest", 0.75)) + limbs.pair()
            + held.at(*BONES["bomb"]).bound("bomb"))


def clips() -> dict[str, Clip]:
    carry = BONES.put("chest", hand_r=(-0.56, 0.66, 0.3), hand_l=(0.6, 0.56, 0.14))
    stance = biped.READY + move(hips=(0, -0.03, 0)) + carry
    waddle = Stride(2.4, 0.467, planted=0.34, lift=0.12)
    waddling = (carriage(waddle, 0.055, 0.025) + carry + wave(waddle.seconds, turn(chest=(0, 0, -7)), 1, 0.2)
                + wave(waddle.seconds, turn(pack=(5, 0, 0)), 2, 0.55)
                + wave(waddle.seconds, reach(hand_l=(0, 0, -0.15))))
    tell = (biped.READY + reach(foot_l=(0.04, 0.18, 0.14)) + move(hips=(-0.06, -0.02, -0.05))
            + turn(hips=(-8, -12, 0), chest=(-10, -8, -14), head=(0, 22, 10), foot_l=(-35, 0, 0), hand_r=(-50, -30, 20))
            + BONES.put(hand_r=(-0.85, 1.4, -0.1), hand_l=(0.42, 0.95, 0.5)) + swell(bomb=(0.9, 0.9, 0.9)))
    thrown = (biped.READY + move(hips=(0, -0.06, 0.08)) + turn(chest=(22, 25, 0), head=(-18, -20, 0), pack=(8, 0, 0))
              + BONES.put(hand_r=(-0.26, 1.1, 0.74), hand_l=(0.62, 0.6, -0.15)))
    empty = swell(bomb=(-0.98, -0.98, -0.98))
    after = thrown + empty + reach(hand_r=(0.1, -0.55, 0)) + turn(chest=(8, 6, 0), pack=(8, 0, 0))
    down = biped.sprawl(BONES, 32, 0.2) + turn(head=(22, 0, 18), pack=(8, 0, 14)) + move(pack=(0, 0.14, 0))
    return {
        "idle": biped.idle(stance) + wave(1.6, move(bomb=(0, 0.05, 0)), 2, 0.2) + move(bomb=(0, 0.05, 0)),
        "walk": gait(BONES, waddle, waddling),
        "windup": biped.windup(stance, tell, move(hips=(0, -0.05, 0))),
        "strike": keyed((0, tell + biped.GLARE), (0.083, thrown, speeding), (0.1, thrown + empty),
                        (0.25, after, slowing), (0.4, stance, overshoot)),
        "fall": biped.fall(stance, down, biped.LIGHTS_OUT + empty),
        "rise": biped.rise(BONES, stance, 1.5),
    }


RECIPES = {"lobber": Recipe(lambda: Figure(BONES, head() + pack() + body(), clips()), 800)}
