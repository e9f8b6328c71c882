"""The heavy: a walking furnace, round as a barrel, with a rotary organ gun."""
from mathutils import Vector

import armour
import gaits
import hollow
import palette as c
import rig
from armour import shell
from gunplay import shooting
from modelling.clip import Clip, flowing, keyed, ramp, speeding, steady, wave
from modelling.figure import Figure
from modelling.plates import brick, rod
from modelling.pose import REST, Pose, move, swell, turn
from modelling.shape import Recipe, Shape, join
from modelling.solids import ball, circle, lathe
from rig import STANCE, body, off_hand, wield
from swordplay import flinch

SIZE = 1.4
AXLE = rig.grip(0.46) + Vector((0, -0.02, 0))
PUFFS = ("smoke_1", "smoke_2", "smoke_3")
BONES = hollow.skeleton(0.46, 0.2, (0, 1.62, 0.19), barrels=("hand_r", AXLE),
                        muzzle=("hand_r", AXLE + Vector((0, 0, 0.82))),
                        **{puff: ("hand_r", AXLE + Vector((0, 0, 0.14))) for puff in PUFFS})
HIP_FIRE = body(0.1, 0, -14) + wield(-90, 62, -62, 0.46, 14) + off_hand(0.06, -0.36, 0.3)


def gun() -> Shape:
    drum = rod([(0.1, -0.16), (0.175, -0.08), (0.175, 0.2), (0.19, 0.2), (0.19, 0.27)], 8, [c.IRON, c.IRON, c.BRASS])
    pipe = rod([(0.04, 0.27), (0.04, 0.72), (0.056, 0.82), (0, 0.82)], 5, [c.BRASS, c.BRASS, c.HOLLOW])
    pipes = join(pipe.at(x, y, 0) for x, y in circle(0.105, 6))
    band = rod([(0.16, 0.56), (0.16, 0.62)], 6, c.BLACK_IRON).rz(30)
    # The smoke waits inside the drum, and comes out only in a jam.
    smoke = join(ball(0.07, c.SMOKE, 6, 3).at(0, 0, 0.14).bound(puff) for puff in PUFFS)
    return (drum.bound("hand_r") + (pipes + band).bound("barrels") + smoke).at(*AXLE)


def shape() -> Shape:
    barrel = shell([(0.27, 0.84), (0.385, 0.97), (0.405, 0.975), (0.425, 1.04), (0.435, 1.2), (0.41, 1.35),
                    (0.385, 1.42),
                    (0.2, 1.55)], [c.COPPER, c.BLACK_IRON, c.BLACK_IRON, c.COPPER, c.COPPER, c.BLACK_IRON, c.COPPER],
                   0.88, 12)
    door = rod([(0.19, 0.3), (0.18, 0.405), (0.145, 0.405), (0.14, 0.385)], 8, [c.BRASS, c.BRASS, c.HOLLOW]).up(1.19)
    bars = join(brick(0.028, 0.28, 0.02, c.BLACK_IRON).at(x, 1.19, 0.405) for x in (-0.075, 0, 0.075))
    coals = rod([(0.138, 0.386), (0, 0.4)], 8, c.ORANGE_GLOW).up(1.19)
    flue = lathe([(0.07, 1.25), (0.06, 1.68), (0.095, 1.72), (0.095, 1.78)], 6, c.BLACK_IRON).at(0.19, 0, -0.3)
    ember = lathe([(0.07, 1.78), (0, 1.9)], 5, c.ORANGE_GLOW).at(0.19, 0, -0.3)
    helm = shell([(0.19, 1.48), (0.185, 1.585), (0.165, 1.585), (0.165, 1.66), (0.19, 1.66), (0.13, 1.75), (0, 1.79)],
                 [c.IRON, c.IRON, c.HOLLOW, c.IRON]).at(0, 0, 0.04)
    return (helm.bound("head") + hollow.eyes(BONES, c.ORANGE_GLOW, 1.25) + (coals + ember.pair()).bound("heart")
            + (barrel + door + bars + flue.pair()).bound("chest")
            + shell([(0.43, 0.68), (0.42, 0.72), (0.31, 0.93)], [c.BRASS, c.IRON], 0.8).bound("pelvis")
            + armour.pauldron(BONES, 0.2, c.IRON, c.BRASS, 1, 8).pair()
            + armour.hollow_limbs(BONES, 1.75, c.IRON, c.COPPER, c.BLACK_IRON) + gun())


def _spinning(seconds: float, degrees: float, winding_up: bool = False) -> Clip:
    return keyed((0, REST), (seconds, turn(barrels=(0, 0, degrees)), speeding if winding_up else steady))


def _smoke(time: float) -> Pose:
    def puff(joint: str, start: float) -> Pose:
        t = ramp(time, start, start + 1.8) * 2 % 1
        # It shrinks to nothing before it goes back for another turn.
        size = -0.98 if t > 0.94 else 0 if t == 0 else 10 * t * (0.94 - t) - 0.98
        return move(**{joint: (-0.5 * t, 0.85 * t, 0)}) + swell(**{joint: (size, size, size)})

    return sum((puff(joint, 0.05 + 0.3 * i) for i, joint in enumerate(PUFFS)), REST)


def _jam(standing: Pose) -> Clip:
    puzzled = body(0.08, 10, 8) + wield(-90, 16, -30, 0.58, 40) + turn(head=(16, -8, 14))
    raised = puzzled + body(-0.04, -14, 6, 6) + off_hand(0.02, 0.42, 0.28)
    thump = puzzled + body(0.08, 10, -14, -3) + wield(0, 2, 4, 0) + off_hand(-0.34, 0.06, 0.47)
    thumps = [key for start in (0.75, 1.25, 1.75) for key in ((start, raised), (start + 0.13, thump),
                                                              (start + 0.24, thump))]
    return (flowing((0, HIP_FIRE), (0.1, HIP_FIRE + body(0, -12) + wield(0, -14, -14, 0)),
                    (0.42, puzzled + off_hand(0.1, -0.3, 0.25)), *thumps, (2.5, standing))
            + STANCE + Clip(2.5, _smoke))


def heavy() -> Figure:
    carry = wield(-104, 66, -50, 0.5, -4) + off_hand(0.17, -0.5, 0.1)
    standing = carry + body(0.04)
    rattle = wave(0.4, body(0.004, 1) + wield(0, 1, -1, 0.018), 4)
    return hollow.figure(BONES, shape(), standing, {
        "idle": gaits.idle(standing), "walk": gaits.walk(BONES, 1.2 / SIZE, carry, (5, 16), 7),
        "run": gaits.walk(BONES, 2 / SIZE, carry + body(0.02, 9), (9, 26), 7), "hit": flinch(standing, force=0.45),
        **shooting(HIP_FIRE),
        "spin_up": (flowing((0, standing), (0.3, HIP_FIRE + body(0.04, -5) + wield(0, -10, -6, 0)), (0.55, HIP_FIRE),
                            (0.8, HIP_FIRE)) + STANCE + _spinning(0.8, 360, True) + hollow.glare(0.6)),
        "fire": rattle + HIP_FIRE + STANCE + _spinning(0.4, 360), "jam": _jam(standing)}, SIZE)


RECIPES = {"heavy": Recipe(heavy, 1500)}
