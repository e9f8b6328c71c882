"""The brute: a loader robot that slams the floor with both fists."""
import biped
import palette as c
from modelling.clip import Clip, keyed, slowing, speeding, steady, wave
from modelling.figure import Figure
from modelling.gait import Stride, carriage, gait
from modelling.plates import block, brick, patch, profile, rod
from modelling.pose import move, reach, swell, turn
from modelling.shape import Recipe, Shape, join
from modelling.solids import ball, circle, decal, lathe, tube
from parts import stripes, upward

BONES = biped.skeleton((0.27, 0.85, 0), (0, 1.78, 0.26), (0, 1.94, 0.62),
                       [(0.6, 1.76, 0), (0.7, 1.26, -0.14), (0.66, 0.76, 0.2)],
                       stacks=("chest", (0, 1.8, -0.46)), beacon=("chest", (0, 2.06, -0.11)),
                       furnace=("chest", (0, 1.4, 0)))


def head() -> Shape:
    cab = block(0.54, 0.4, 0.48, c.BONE, 0.05) + patch(0.43, 0.2, c.INK).at(0, 0.02, 0.244)
    cab += brick(0.6, 0.14, 0.2, c.IRON, 0.03).at(0, -0.18, 0.19)
    cab += join(patch(0.05, 0.09, c.INK).at(x, -0.195, 0.294) for x in (-0.18, -0.06, 0.06, 0.18))
    eye = decal([(0.03, -0.05), (0.18, -0.05), (0.19, 0.1), (0.03, 0.03)], c.GLOW_RED).at(0, 0, 0.25)
    return (cab.bound("head") + eye.pair().bound("eyes")).rx(-20).at(0, 1.86, 0.38)


def torso() -> Shape:
    hull = profile([(-0.3, 1.12), (0.26, 1.12), (0.44, 1.45), (0.36, 1.8), (0.12, 2.04), (-0.34, 2.04), (-0.46, 1.8)],
                   0.92, c.RUST, 0.07)
    grille = patch(0.5, 0.24, c.INK).bound("chest")
    grille += join(patch(0.06, 0.18, c.GLOW_RED).at(x, 0, 0.005) for x in (-0.15, 0, 0.15)).bound("furnace")
    beacon = lathe([(0.15, 0), (0.14, 0.05), (0.11, 0.05), (0.1, 0.18), (0, 0.22)], 6, [c.RUBBER, c.RUBBER, c.GLOW_RED])
    stack = lathe([(0.12, 1.4), (0.12, 2.05), (0.085, 2.1), (0.085, 2.28), (0.12, 2.3), (0.12, 2.4), (0.075, 2.4),
                   (0.07, 2.3)], 6, [c.IRON, c.IRON, c.STEEL, c.STEEL, c.STEEL, c.CHROME, c.INK]).smooth(65)
    waist = lathe([(0.24, 0.9), (0.24, 1.2)], 8, c.RUBBER) + block(0.5, 0.28, 0.46, c.RUST_DARK, 0.05).up(0.86)
    return ((hull + upward(patch(0.74, 0.4, c.RUST_DARK)).at(0, 2.044, -0.11)).bound("chest")
            + grille.rx(27).at(0, 1.29, 0.358) + grille.ry(180).rx(-13).at(0, 1.42, -0.378)
            + beacon.at(0, 2.04, -0.11).bound("beacon") + stack.at(0.27, 0, -0.5).pair().bound("stacks")
            + waist.bound("hips"))


def limbs() -> Shape:
    shoulder, elbow, hand = BONES["arm_l"], BONES["forearm_l"], BONES["hand_l"]
    hip, knee, ankle = BONES["thigh_l"], BONES["shin_l"], BONES["foot_l"]
    pad = block(0.42, 0.34, 0.62, c.RED, 0.06) + upward(stripes(0.46, 0.22, 5, c.BONE)).ry(90).up(0.174)
    axle = rod([(0.15, -0.14), (0.15, 0.14)], 6, c.RUBBER) + decal(circle(0.07, 6), c.STEEL).at(0, 0, 0.144)
    fist = block(0.46, 0.44, 0.5, c.IRON, 0.06).up(-0.12)
    fist += join(brick(0.11, 0.34, 0.14, c.BONE, 0.035).at(x, -0.17, 0.27) for x in (-0.14, 0, 0.14))
    piston = tube([shoulder, elbow], 0.11, 6, c.STEEL).smooth() + ball(0.19, c.RUBBER, 6, 3).at(*shoulder)
    return (piston.bound("arm_l") + pad.rz(-16).at(0.61, 1.95, -0.02).bound("chest")
            + (axle.ry(90).at(*elbow) + tube([elbow, elbow.lerp(hand, 0.3), hand], [0.14, 0.23, 0.26], 6,
                                             [c.RUST_DARK, c.RUST])).bound("forearm_l")
            + fist.at(*hand).bound("hand_l") + tube([hip, knee], 0.12, 6, c.STEEL).smooth().bound("thigh_l")
            + (axle.ry(90).at(*knee) + tube([knee, ankle], [0.17, 0.22], 4, c.RUST)).bound("shin_l")
            + biped.boot(BONES, 0.42, 0.66, c.IRON, c.BONE)).pair()


def clips() -> dict[str, Clip]:
    carry = (reach("chest", hand_l=(0.04, 0.1, 0.14)) + turn(hand_l=(-35, 0, 0))).pair() + turn(chest=(6, 0, 0))
    wide = (reach(foot_l=(0.07, 0, 0)) + turn(foot_l=(0, 12, 0))).pair()
    stance = wide + move(hips=(0, -0.05, 0)) + carry
    stomp = Stride(2, 0.8, planted=0.5, lift=0.22, tip=14)
    stomping = (carriage(stomp, 0.14, 0.04, waddle=4) + carry + wave(0.8, turn(chest=(0, 6, -4)), 1, 0.1)
                + wave(0.8, reach(hand_l=(0, 0, -0.2), hand_r=(0, 0, 0.2))))
    tell = (wide + move(hips=(0, 0, -0.08)) + turn(chest=(-20, 0, 0), head=(14, 0, 0))
            + swell(stacks=(0.2, 0.2, 0.2), beacon=(0.7, 0.7, 0.7))
            + (BONES.put(hand_l=(0.85, 2.75, -0.3)) + turn(hand_l=(-185, 0, -12), arm_l=(-150, 0, 0))).pair())
    slam = (wide + move(hips=(0, -0.28, 0.1)) + turn(hips=(14, 0, 0), chest=(36, 0, 0), head=(-32, 0, 0))
            + (BONES.put(hand_l=(0.3, 0.33, 1.25)) + turn(hand_l=(-45, 0, 0), arm_l=(-70, 0, 0))).pair())
    over = tell.mix(slam, 0.5) + reach(hand_l=(0, 0.4, 0.8)).pair()
    wreck = (biped.sprawl(BONES, 62, 0.34) + turn(chest=(-8, 0, 9), head=(35, 30, 40), stacks=(-28, 0, 14))
             + move(head=(0.1, 0.25, 0.15)) + (reach(hand_l=(-0.1, 0.15, 0.4)) + turn(hand_l=(-50, 50, 0))).pair())
    dark = biped.LIGHTS_OUT + swell(beacon=(-0.98, -0.98, -0.98), furnace=(-0.5, -0.5, -0.5))
    return {
        "idle": biped.idle(stance, 2, 0.025) + wave(2, swell(stacks=(0, 0.05, 0)), 8),
        "walk": gait(BONES, stomp, stomping),
        "windup": biped.windup(stance, tell, move(hips=(0, -0.08, 0))),
        "strike": keyed((0, tell + biped.GLARE), (0.05, over, speeding), (0.083, slam, steady),
                        (0.133, slam + move(hips=(0, -0.06, 0)), slowing), (0.233, slam), (0.4, stance)),
        "fall": biped.fall(stance, wreck, dark),
        "rise": biped.rise(BONES, stance, 2.4),
    }


RECIPES = {"brute": Recipe(lambda: Figure(BONES, head() + torso() + limbs(), clips()), 1600)}
