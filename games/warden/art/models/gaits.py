"""Standing, walking, running and side-stepping. Every gait lands its left foot at the start, and its right halfway."""
from mathutils import Vector

from modelling.clip import Clip, ramp, smooth, wave
from modelling.gait import TWO_FEET, Stride, gait
from modelling.pose import REST, Pose, move, reach, turn
from modelling.shape import rotation
from modelling.skeleton import Skeleton
from rig import STANCE, body, off_hand, wield

HEEL, TOE = Vector((0, -0.11, -0.08)), Vector((0, -0.11, 0.19))


def _heel_and_toe(stride: Stride, strike: float, push: float) -> Clip:
    """Each foot lands on its heel and leaves from its toe, turning about the part that touches."""
    def rolled(foot: str, phase: float) -> Pose:
        down = stride.planted
        pitch = (push * (ramp(phase, down * 0.5, down) ** 2 - smooth(ramp(phase, down, down + (1 - down) * 0.7)))
                 - strike * (1 - smooth(ramp(phase, 0, down * 0.25)) + smooth(ramp(phase, 0.8, 1))))
        pivot = TOE if pitch > 0 else HEEL
        return reach(**{foot: pivot - rotation((pitch, 0, 0)) @ pivot}) + turn(**{foot: (pitch, 0, 0)})

    return Clip(stride.seconds, lambda t: sum((rolled(foot, (t / stride.seconds - lands) % 1)
                                               for foot, lands in TWO_FEET.items()), REST))


def _riding(stride: Stride, rise: float, twist: float, sway: float) -> Clip:
    seconds, middle = stride.seconds, stride.planted / 2
    return (wave(seconds, move(hips=(0, rise, 0)), 2, middle * 2)
            + wave(seconds, turn(pelvis=(0, -9, 0), chest=(0, twist, 0), head=(0, -twist, 0)), 1, -0.04)
            + wave(seconds, move(hips=(sway * 0.006, 0, 0))
                   + turn(pelvis=(0, 0, sway), spine=(0, 0, -sway * 0.7), head=(0, 0, sway * 0.5)), 1, middle)
            + wave(seconds, turn(chest=(1.5, 0, 0), head=(-1, 0, 0)), 2, middle * 2 + 0.15))


def _arms(stride: Stride, right: float, left: float) -> Clip:
    swing = wield(0, -right, right * 0.55, 0) + off_hand(0.0006 * left, -0.0009 * left, -0.0075 * left,
                                                         (left / 2, 0, 0))
    return wave(stride.seconds, swing, 1, -0.03)


def idle(upper: Pose, seconds: float = 3.2) -> Clip:
    return (wave(seconds, move(hips=(0, 0.008, 0)), 2) + wave(seconds, move(hips=(0.015, 0, 0)), 1, 0.1)
            + wave(seconds, turn(chest=(-1.6, 0, 0), head=(1.2, 0, 0)), 2, 0.15)
            + wave(seconds, turn(head=(0, 9, 0)), 1, 0.25) + upper + STANCE)


def walk(bones: Skeleton, speed: float, upper: Pose, arms: tuple[float, float] = (0, 0), sway: float = 3) -> Clip:
    """`arms` are how far the right and the left swing."""
    sweep = min(0.78, 0.46 + 0.18 * speed)
    stride = Stride(speed, round(sweep / speed / 0.53 * 30) / 30, 0.53, lift=0.06, tip=8)
    return gait(bones, stride, _riding(stride, 0.018, 7, sway) + _heel_and_toe(stride, 16, 34) + _arms(stride, *arms)
                + body(0.04 * sweep + 0.007 * (sway - 3), 3, ahead=0.035) + upper)


def run(bones: Skeleton, speed: float, upper: Pose, arms: tuple[float, float] = (0, 0)) -> Clip:
    seconds = 0.5333 if speed > 6 else 0.6333 if speed > 4 else 0.6667
    stride = Stride(speed, seconds, min(0.38, 0.78 / speed / seconds), lift=0.1 + speed * 0.042, tip=30)
    return gait(bones, stride, _riding(stride, -0.036, 5 + arms[1] / 3, 2) + _heel_and_toe(stride, 6, 46)
                + _arms(stride, *arms) + body(0.06, speed * 3.4, ahead=0.11) + upper)


def strafe(bones: Skeleton, speed: float, heading: float, upper: Pose) -> Clip:
    """The pelvis turns part of the way toward a sideways heading, so that the feet pass each other."""
    stride = Stride(speed, 0.5667, 0.4, lift=0.13, heading=heading, tip=22)
    side = {90: 1, -90: -1}.get(round(heading), 0)
    legs = (turn(pelvis=(0, 42 * side, 0)) + reach(foot_l=(-0.02 * abs(side), 0, -0.12 * side),
                                                   foot_r=(0.02 * abs(side), 0, 0.12 * side))
            + turn(foot_l=(0, 42 * side, 0), foot_r=(0, 42 * side, 0)))
    return gait(bones, stride, _riding(stride, -0.018, 2, 1) + legs + body(0.085, bank=-4 * side) + upper)
