"""The scrapper: a masked brawler with a red crest and a big wrench."""
import biped
import palette as c
from modelling.clip import Clip, wave
from modelling.figure import Figure
from modelling.gait import Stride, carriage, gait
from modelling.limbs import sleeve, trouser
from modelling.plates import gear, patch
from modelling.pose import move, reach, turn
from modelling.shape import Recipe, Shape
from modelling.solids import ball, circle, decal, lathe, puff, slab, tube
from parts import upward

BONES = biped.skeleton((0.14, 0.56, 0), (0, 1.02, 0.04), (0, 1.32, 0.3),
                       [(0.31, 0.96, 0), (0.44, 0.76, -0.06), (0.48, 0.56, 0.08)])


def head() -> Shape:
    skull = ball(0.26, [c.RUST_DARK, c.RUST_DARK, c.INK, c.RUST_PALE], 8, 5).at(0, 1.23, 0.04)
    crest = puff([(0.2, 0.12), (0.25, 0.33), (0.1, 0.26), (0.05, 0.42), (-0.06, 0.28), (-0.19, 0.38), (-0.2, 0.2),
                  (-0.38, 0.2), (-0.22, 0)], 0.3, c.RED, (-0.03, 0.18)).ry(-90).at(0, 1.22, 0)
    mask = slab([(0.1, -0.21), (0.2, -0.06), (0.22, 0.1), (0.13, 0.19), (-0.13, 0.19), (-0.22, 0.1), (-0.2, -0.06),
                 (-0.1, -0.21)], 0.16, c.BONE)
    mask += (decal([(0, -0.03), (0.17, -0.03), (0.195, 0.125), (0, 0.06)], c.INK).pair()
             + patch(0.03, 0.09, c.INK).at(0.055, -0.125, 0).pair()
             + patch(0.03, 0.1, c.INK).up(-0.13)).at(0, 0, 0.084)
    eye = decal([(0.035, -0.005), (0.145, -0.005), (0.165, 0.09), (0.035, 0.045)], c.GLOW_AMBER).at(0, 0, 0.09)
    return ((skull + crest + mask.scale(1.12).rx(-24).at(0, 1.24, 0.23)).bound("head")
            + eye.pair().scale(1.12).rx(-24).at(0, 1.24, 0.23).bound("eyes"))


def wrench() -> Shape:
    """Points along +Z from the hand, with its flat side up."""
    jaw = [(0.05, 0.6), (0.19, 0.7), (0.21, 0.88), (0.11, 1.04), (0.085, 0.84), (0, 0.79)]
    jaws = slab(jaw + [(-x, y) for x, y in jaw[-2::-1]], 0.1, c.CHROME)
    handle = tube([(0, -0.16, 0), (0, 0.3, 0), (0, 0.66, 0)], [0.06, 0.055, 0.075], 4, [c.RED, c.STEEL])
    return upward(jaws + handle).ry(180).at(*BONES["hand_r"]).bound("hand_r")


def body() -> Shape:
    vest = lathe([(0.17, 0.48), (0.22, 0.6), (0.215, 0.68), (0.31, 0.94), (0.17, 1.07)], 8,
                 [c.VIOLET_DARK, c.INK, c.RUST]).stretch(1, 1, 0.78).smooth(50).blended(("hips", 0.6), ("chest", 0.85))
    pad = lathe([(0.18, -0.06), (0.17, 0.06), (0.06, 0.11), (0, 0.27)], 6, [c.RED_DARK, c.RED, c.BONE])
    limbs = (sleeve(BONES, (0.1, 0.095, 0.105), 6, [c.RUST, c.BONE])
             + ball(0.11, c.RUBBER, 5, 3).at(*BONES["hand_l"]).bound("hand_l")
             + pad.rz(-32).at(0.34, 0.98, 0).bound("chest")
             + trouser(BONES, (0.125, 0.11, 0.085), 6, c.VIOLET_DARK)
             + biped.boot(BONES, 0.2, 0.32, c.RUBBER, c.RUST))
    plate = upward(slab(gear(0.2, 5), 0.06, c.STEEL) + decal(circle(0.07, 5), c.INK).at(0, 0, 0.034))
    belt = patch(0.12, 0.1, c.BONE).at(0, 0.64, 0.166).bound("hips")
    return vest + plate.rx(-70).at(0, 0.88, -0.24).bound("chest") + belt + limbs.pair()


def clips() -> dict[str, Clip]:
    carry = (BONES.put("chest", hand_r=(-0.5, 0.72, 0.22), hand_l=(0.48, 0.68, 0.18))
             + turn(hand_r=(-24, -24, 0), chest=(10, 0, 0), head=(-12, 0, 0)))
    stance = biped.READY + move(hips=(0, -0.04, 0)) + carry
    run = Stride(3.4, 0.5, planted=0.3, lift=0.18)
    running = (carriage(run, 0.07, waddle=4) + carry
               + wave(run.seconds, reach(hand_l=(0, 0, -0.16), hand_r=(0, 0, 0.07)))
               + wave(run.seconds, turn(hand_r=(7, 0, 0)), 2, 0.5))
    tell = (biped.READY + move(hips=(0, -0.06, -0.08)) + turn(hips=(0, -25, 0), chest=(-14, -30, 8), head=(0, 48, 0))
            + BONES.put(hand_r=(-0.5, 1.2, -0.42), hand_l=(0.3, 0.95, 0.5)) + turn(hand_r=(-32, -122, 0)))
    blow = (biped.READY + move(hips=(0, -0.12, 0.14)) + turn(hips=(0, 10, 0), chest=(24, 18, 0), head=(-24, -24, 0))
            + BONES.put(hand_r=(-0.1, 0.68, 0.72), hand_l=(0.56, 0.8, -0.15)) + turn(hand_r=(4, 8, 0)))
    after = blow + turn(chest=(4, 20, 0), hand_r=(10, 58, 0)) + reach(hand_r=(0.3, -0.08, -0.08))
    return {
        "idle": biped.idle(stance) + wave(1.6, turn(hand_r=(6, 0, 0)), 2, 0.25),
        "walk": gait(BONES, run, running),
        "windup": biped.windup(stance, tell, move(hips=(0, -0.05, 0.03))),
        "strike": biped.strike(stance, tell, blow, after),
        "fall": biped.fall(stance, biped.sprawl(BONES, 84, 0.19) + turn(hand_r=(0, -35, 0))),
        "rise": biped.rise(BONES, stance, 1.65),
    }


RECIPES = {"scrapper": Recipe(lambda: Figure(BONES, head() + body() + wrench(), clips()), 700)}
