"""The hero: a scavenger in a hazard suit, with both hands on the weapon at `grip`."""
import biped
import palette as c
from modelling.clip import Clip, keyed, overshoot, slowing, speeding, wave
from modelling.figure import Figure
from modelling.gait import Stride, carriage, gait
from modelling.limbs import sleeve, trouser
from modelling.plates import block, brick, patch, rectangle, rod
from modelling.pose import REST, move, reach, swell, turn
from modelling.shape import Recipe, Shape
from modelling.solids import ball, decal, lathe, tube
from parts import pupil

BONES = biped.skeleton((0.14, 0.62, 0), (0, 1.1, 0), (0, 1.425, 0.33),
                       [(0.27, 1.02, 0), (0.32, 0.85, 0.2), (0.075, 0.88, 0.44)],
                       grip=("hand_r", (0, 0.9, 0.46)), pack=("chest", (0, 1.05, -0.2)),
                       aerial=("pack", (-0.22, 1.1, -0.42)))


def helmet() -> Shape:
    shell = ball(0.31, c.YELLOW, 12, 8).stretch(1.04, 0.95, 1)
    crest = tube([(0, 0.2, 0.2), (0, 0.275, 0.07), (0, 0.272, -0.08), (0, 0.2, -0.205), (0, 0.06, -0.28)], 0.05, 4,
                 c.WHITE).stretch(2, 1, 1)
    rim = rod([(0.225, -0.14), (0.225, 0.01), (0.19, 0.035), (0.18, 0.015)], 12, [c.WHITE, c.WHITE, c.INK])
    glass = rod([(0.185, 0.015), (0.13, 0.062), (0, 0.075)], 12, c.VISOR).smooth(80)
    visor = (rim + glass).stretch(1.14, 0.8, 1).at(0, 0, 0.26).rx(-8)
    lamp = rod([(0.06, -0.12), (0.085, -0.02), (0.085, 0.03)], 8, c.RUBBER) + pupil(0.068, c.LAMP, 8)
    ear = rod([(0.105, 0), (0.105, 0.05), (0.06, 0.075)], 8, [c.RUBBER, c.WHITE]).ry(90).at(0.295, 0, -0.01)
    canister = rod([(0.062, -0.03), (0.062, 0.08), (0.04, 0.09)], 6, [c.STEEL, c.RUBBER]).rx(15).ry(35)
    head = (shell + crest + visor + lamp.rx(-12).at(0, 0.26, 0.22) + ear.pair()
            + canister.at(0.13, -0.17, 0.21).pair()).up(1.38)
    eye = decal(rectangle(0.058, 0.11, 0.018), c.LAMP).ry(8).at(0.068, 0, 0.337).rx(-8).up(1.38)
    return head.bound("head") + eye.pair().bound("eyes")


def torso() -> Shape:
    suit = lathe([(0.13, 0.52), (0.25, 0.6), (0.265, 0.68), (0.275, 0.68), (0.275, 0.76), (0.26, 0.76), (0.28, 0.96),
                  (0.2, 1.1)], 10, [c.AMBER, c.AMBER, c.RUBBER, c.RUBBER, c.RUBBER, c.YELLOW])
    suit = suit.smooth(50).stretch(1, 1, 0.8).blended(("hips", 0.66), ("chest", 0.92))
    collar = lathe([(0.2, 1.06), (0.245, 1.11), (0.2, 1.17)], 10, c.RUBBER).smooth()
    strap = tube([(0.15, 1.07, 0.1), (0.14, 0.97, 0.2), (0.13, 0.8, 0.19)], 0.035, 4, c.LEATHER)
    pouch = brick(0.09, 0.14, 0.15, c.LEATHER, 0.02).at(0.29, 0.68, 0)
    buckle = brick(0.11, 0.09, 0.03, c.CHROME).at(0, 0.72, 0.215)
    return suit + (collar + strap.pair()).bound("chest") + (pouch.pair() + buckle).bound("hips")


def backpack() -> Shape:
    bag = block(0.46, 0.46, 0.24, c.BLUE_DARK, 0.035).at(0, 0.92, -0.31)
    tank = lathe([(0.06, 0.68), (0.1, 0.73), (0.1, 0.93), (0.1, 1), (0.1, 1.07), (0.04, 1.13), (0.04, 1.17)], 8,
                 [c.WHITE, c.WHITE, c.ORANGE, c.WHITE, c.WHITE, c.IRON]).smooth(50).at(0.105, 0, -0.47)
    gauge = patch(0.05, 0.16, c.LAMP).ry(90).at(0.233, 0.95, -0.31)
    aerial = tube([(-0.22, 1.05, -0.38), (-0.25, 1.56, -0.46)], 0.012, 3, c.RUBBER)
    aerial += ball(0.042, c.ORANGE, 6, 3).at(-0.25, 1.58, -0.46)
    return (bag + (tank + gauge).pair()).bound("pack") + aerial.bound("aerial")


def limbs() -> Shape:
    hand, wrist = BONES["hand_l"], BONES["forearm_l"].lerp(BONES["hand_l"], 0.62)
    cuff = tube([wrist, wrist.lerp(hand, 0.6)], [0.105, 0.09], 8, c.WHITE).smooth(50)
    pad = ball(0.135, [c.AMBER, c.AMBER, c.WHITE], 8, 5).at(0.295, 1.02, 0)
    knee = ball(0.075, c.RUBBER, 6, 3).stretch(1.1, 1.1, 0.7).at(0.14, 0.35, 0.145)
    return (sleeve(BONES, (0.1, 0.095, 0.07), 8, c.YELLOW) + pad.bound("arm_l") + cuff.bound("forearm_l")
            + ball(0.085, c.RUBBER, 7, 4).at(*hand).bound("hand_l")
            + trouser(BONES, (0.125, 0.11, 0.095), 8, c.YELLOW) + knee.bound("shin_l")
            + biped.boot(BONES, 0.22, 0.34, c.RUBBER, c.WHITE)).pair()


def clips() -> dict[str, Clip]:
    stance = biped.READY + move(hips=(0, -0.03, 0))
    shut = swell(eyes=(0.1, -0.85, 0)) + move(eyes=(0, 0, 0.008))
    blink = keyed((1.6, REST), (1.667, shut), (1.767, REST))
    jog = Stride(6, 0.467, planted=0.19, lift=0.24, tip=45)
    jogging = (carriage(jog, 0.07, bounce=0.045, twist=10, waddle=2) + turn(head=(4, 0, 0))
               + wave(jog.seconds, turn(head=(3, 0, 0), pack=(6, 0, 0)), 2, 0.4)
               + wave(jog.seconds, turn(aerial=(14, 0, 0)), 2, 0.6) + turn(aerial=(-15, 0, 0)))
    level_gun = BONES.put(hand_l=(0.075, 0.76, 0.64)).pair()
    # The lean is in the hips. The chest stays nearly upright, since the game turns it to aim.
    dive = (move(hips=(0, -0.08, 0.08), head=(0, -0.02, 0.05))
            + turn(hips=(42, 0, 0), chest=(-30, 0, 0), pack=(26, 0, 0), aerial=(-75, 0, 0))
            + reach(foot_l=(0, 0.14, 0.3), foot_r=(0, 0.3, -0.42)) + turn(foot_l=(20, 0, 0), foot_r=(95, 0, 0))
            + level_gun + swell(eyes=(0.1, -0.4, 0)))
    held = stance + reach(hand_l=(0, -0.03, 0)).pair()
    skid = held + move(hips=(0, -0.1, 0)) + reach(foot_l=(0, 0, 0.15), hand_l=(0, -0.08, 0), hand_r=(0, -0.08, 0))
    squat = held + move(hips=(0, -0.14, 0)) + reach(hand_l=(0.2, 0, -0.05)).pair() + turn(head=(8, 0, 0))
    leap = (move(root=(0, 0.4, 0)) + turn(head=(-18, 0, 0), hand_r=(-30, -20, 0), aerial=(-20, 0, 0)) + shut * 0.6
            + (reach(foot_l=(0.1, 0.14, -0.08)) + BONES.put(hand_l=(0.68, 1.4, 0.2))).pair())
    return {
        "idle": biped.idle(stance, 2.4) + blink + wave(2.4, turn(aerial=(5, 0, 4)), 2, 0.3),
        "walk": gait(BONES, jog, jogging),
        "dash": keyed((0, held), (0.067, dive, slowing), (0.25, dive + move(hips=(0, 0.03, 0))),
                      (0.333, skid), (0.4, held)),
        "fall": biped.fall(held, biped.sprawl(BONES, 52, 0.24) + turn(head=(10, 0, 12), hand_r=(0, -50, 80)), shut),
        "cheer": keyed((0, squat), (0.333, leap, overshoot), (0.45, leap), (0.667, squat, speeding), (0.8, squat)),
    }


RECIPES = {"hero": Recipe(lambda: Figure(BONES, helmet() + torso() + backpack() + limbs(), clips()), 2200)}
