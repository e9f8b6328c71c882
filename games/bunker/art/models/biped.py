"""The skeleton, limbs and clips that all two-legged figures share."""
from collections.abc import Sequence

from modelling.clip import Clip, keyed, overshoot, slowing, speeding, wave
from modelling.paint import Paint
from modelling.pose import REST, Pose, move, reach, swell, turn
from modelling.shape import Point, Shape
from modelling.skeleton import Skeleton
from modelling.solids import loft

PLANTED = reach(foot_l=(0, 0, 0)).pair()
# Feet that are planted a little apart, one ahead of the other.
READY = reach(foot_l=(0.03, 0, 0.07), foot_r=(-0.03, 0, -0.07)) + turn(foot_l=(0, 10, 0), foot_r=(0, -18, 0))
LIGHTS_OUT = swell(eyes=(-0.98, -0.98, -0.98))
GLARE = swell(eyes=(0.25, 0.25, 0.25)) + move(eyes=(0, 0.005, 0.02))


def skeleton(hip: Point, neck: Point, eyes: Point, arm: Sequence[Point], **more: tuple[str, Point]) -> Skeleton:
    """From the left hip, and the left shoulder, elbow and hand."""
    x, y, _ = hip
    ankle = y * 0.18
    return Skeleton(hips=("root", (0, y, 0)), chest=("hips", (0, y * 1.2, 0)), head=("chest", neck),
                    eyes=("head", eyes), arm_l=("chest", arm[0]), forearm_l=("arm_l", arm[1]),
                    hand_l=("forearm_l", arm[2]), thigh_l=("hips", hip),
                    shin_l=("thigh_l", (x, (y + ankle) / 2, y * 0.09)), foot_l=("shin_l", (x, ankle, 0)), **more)


def boot(bones: Skeleton, width: float, length: float, paint: Paint, toe: Paint) -> Shape:
    x, ankle, _ = bones["foot_l"]
    sections = ((-0.3, 0.85, 1.7), (0.22, 1, 1.6), (0.7, 0.85, 0.85))
    rings = [[(x + side * width / 2 * wide * narrow, ankle * high * top, length * z)
              for side, top, narrow in ((1, 0, 1), (1, 1, 0.8), (-1, 1, 0.8), (-1, 0, 1))]
             for z, wide, high in sections]
    return loft(rings, [paint, toe]).bound("foot_l")


def idle(stance: Pose, seconds: float = 1.6, depth: float = 0.016) -> Clip:
    return (wave(seconds, move(hips=(0, depth, 0)), 2) + wave(seconds, turn(head=(2.5, 0, 0)), 2, 0.2)
            + wave(seconds, turn(head=(0, 12, 0)), 1, 0.25) + stance)


def sprawl(bones: Skeleton, lean: float, lift: float) -> Pose:
    """On the back with limbs thrown out, and the hips `lift` above the origin."""
    hip, shoulder = bones["hips"].y, bones["arm_l"]
    span = (bones["forearm_l"] - shoulder).length + (bones["hand_l"] - bones["forearm_l"]).length
    return (move(hips=(0, lift - hip, 0)) + turn(hips=(-lean, 0, 0), head=(0, 25, 0))
            + (reach(foot_l=(hip * 0.3, 0.02, hip * 0.74)) + turn(foot_l=(-70, 25, 0), thigh_l=(-lean / 4, 0, 0))
               + bones.put(hand_l=(shoulder.x + span * 0.8, 0.12, (hip - shoulder.y) * 0.9))).pair())


def fall(stance: Pose, down: Pose, out: Pose = LIGHTS_OUT) -> Clip:
    """Knocked off the feet, with one bounce."""
    flung = stance.mix(down, 0.55) + move(root=(0, 0.38, 0)) + turn(head=(-20, 0, 0))
    bounced = down + out + move(root=(0, 0.07, 0)) + reach(foot_l=(0, 0.2, -0.05)).pair() + turn(head=(16, 0, 0))
    return keyed((0, stance), (0.15, flung, slowing), (0.35, down + out, speeding), (0.45, bounced, slowing),
                 (0.6, down + out, speeding))


def rise(bones: Skeleton, stance: Pose, height: float, busy_hands: bool = False) -> Clip:
    """Heaves up on the rim of a hatch, hops clear and lands."""
    hip, shoulder = bones["hips"].y, bones["arm_l"]

    def hands(y: float) -> Pose:
        return stance if busy_hands else PLANTED + bones.put(hand_l=(shoulder.x + 0.22, y, 0.22)).pair()

    below = hands(shoulder.y + 0.3) + move(root=(0, -height - 0.15, 0)) + turn(head=(-25, 0, 0))
    heave = hands(hip + 0.1) + move(root=(0, -hip, 0)) + turn(chest=(22, 0, 0), head=(-25, 0, 0))
    hop = stance + move(root=(0, 0.2, 0)) + reach(foot_l=(0.05, hip * 0.25, 0)).pair()
    landed = stance + move(hips=(0, -hip * 0.2, 0)) + turn(chest=(14, 0, 0))
    return keyed((0, below), (0.2, heave, slowing), (0.333, hop), (0.417, landed, speeding), (0.5, stance))


def windup(stance: Pose, tell: Pose, dip: Pose = REST) -> Clip:
    """Reaches the tell early, so that it can be read before the blow."""
    return keyed((0, stance), (0.083, stance + dip), (0.367, tell + GLARE, overshoot), (0.5, tell + GLARE))


def strike(stance: Pose, tell: Pose, blow: Pose, after: Pose) -> Clip:
    """The blow lands at 0.083 s."""
    return keyed((0, tell + GLARE), (0.083, blow, speeding), (0.217, after, slowing), (0.4, stance))
