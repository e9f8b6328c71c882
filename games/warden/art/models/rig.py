"""The skeleton that every figure shares, drawn 1.8 m tall and scaled last, and the words in which it is posed.

Hands are posed about their shoulders, in the chest's space. The sword arm goes by angles, so that it moves in arcs.
Those angles are channels of a pose that only `finished` understands.
"""
from collections.abc import Mapping, Sequence

from mathutils import Vector

from modelling.clip import Clip, ramp, smooth
from modelling.cloth import Cloth, trailing
from modelling.pose import ROOT, Pose, move, reach, turn
from modelling.shape import Point, angles, rotation
from modelling.skeleton import Skeleton

CLOAK = Cloth(("cloak_1", "cloak_2", "cloak_3"), (0, 0.48, -0.36), (420, 16, 12))
CLOAK_JOINTS: dict[str, tuple[str, Point]] = {
    "cloak_1": ("chest", (0, 1.46, -0.17)), "cloak_2": ("cloak_1", (0, 1.1, -0.25)),
    "cloak_3": ("cloak_2", (0, 0.78, -0.31))}
LOOPS = ("idle", "walk", "run", "sprint", "strafe", "back", "fall", "stunned", "sleep", "charge", "heal", "aim")


def skeleton(shoulder: float, hip: float, **more: tuple[str, Point]) -> Skeleton:
    """The legs hang from a pelvis of their own, which can twist without turning a gun that the upper body aims."""
    return Skeleton(hips=("root", (0, 0.95, 0)), pelvis=("hips", (0, 0.95, 0)), spine=("hips", (0, 1.03, 0)),
                    chest=("spine", (0, 1.2, 0)), head=("chest", (0, 1.5, 0)),
                    arm_l=("chest", (shoulder, 1.41, 0)), forearm_l=("arm_l", (shoulder + 0.03, 1.14, -0.04)),
                    hand_l=("forearm_l", (shoulder + 0.06, 0.83, 0)), thigh_l=("pelvis", (hip, 0.92, 0)),
                    shin_l=("thigh_l", (hip, 0.52, 0.04)), foot_l=("shin_l", (hip, 0.11, 0)), **more)


def grip(shoulder: float) -> Vector:
    """Where the right hand rests."""
    return Vector((-shoulder - 0.06, 0.83, 0))


def body(drop: float = 0, lean: float = 0, twist: float = 0, bank: float = 0, ahead: float = 0) -> Pose:
    """A positive twist brings the right shoulder forward. The head and the knees keep facing ahead."""
    return (move(hips=(0, -drop, ahead))
            + turn(pelvis=(lean * 0.2, twist * 0.35, 0), spine=(lean * 0.65, twist * 0.5, bank * 0.6),
                   chest=(lean * 0.35, twist * 0.5, bank * 0.4), head=(-lean * 0.6, -twist * 0.8, -bank * 0.5),
                   thigh_l=(0, -twist * 0.3, 0), thigh_r=(0, -twist * 0.3, 0)))


def wield(tilt: float, sweep: float, wrist: float, length: float, yaw: float = 0) -> Pose:
    """The right arm swings in a plane. At a tilt of 0 it is level and `sweep` goes left; at -90 `sweep` goes down.

    At a sweep of 0 the arm points ahead. The blade is `wrist` further round in the same plane, and `yaw` turns it all.
    """
    return Pose({("arc", "hand_r"): Vector((tilt, sweep, wrist)), ("span", "hand_r"): Vector((length, yaw, 0))})


def off_hand(x: float, y: float, z: float, facing: Point = (0, 80, 0)) -> Pose:
    """The left hand, from its shoulder. A shield in it faces outward unless told."""
    return Pose({("from_shoulder", "hand_l"): Vector((x, y, z))}) + turn(hand_l=facing)


def both_hands(along: float) -> Pose:
    """In place of `off_hand`: the left hand holds the weapon this far ahead of the right."""
    return Pose({("share", "hand_l"): Vector((1, along, 0))}) + off_hand(-0.1, -0.25, 0.3, (0, 40, 0))


def feet(left: Point, right: Point, toes: tuple[float, float] = (0, 0)) -> Pose:
    return reach(foot_l=left, foot_r=right) + turn(foot_l=(toes[0], 0, 0), foot_r=(toes[1], 0, 0))


# The feet go round with the hips, as in a somersault.
TUCKED = Pose({("share", "hips"): Vector((1, 0, 0))})
STANCE = (feet((0.07, 0, 0.14), (-0.08, 0, -0.14))
          + turn(foot_l=(0, 8, 0), foot_r=(0, -28, 0), thigh_l=(0, 14, 0), thigh_r=(0, -26, 0)))


def advance(distance: float, start: float, end: float) -> Clip:
    """Root motion in one fencer's step: the left foot leads and the right follows, each still while it is down."""
    span = end - start

    def at(time: float) -> Pose:
        gone = distance * smooth(ramp(time, start, end))

        def step(t: float) -> Point:
            return 0, 0.45 * t * (1 - t), distance * smooth(t) - gone

        return move(root=(0, 0, gone)) + feet(step(ramp(time, start, start + span * 0.66)),
                                              step(ramp(time, start + span * 0.36, end + span * 0.2)))

    return Clip(end, at)


def resolved(bones: Skeleton, clip: Clip) -> Clip:
    """Turn this module's channels into plain reaches and turns."""
    def at(time: float) -> Pose:
        pose = clip.at(time)
        (tilt, sweep, wrist), (length, yaw, _) = pose.get("arc", "hand_r"), pose.get("span", "hand_r")
        plane = rotation((0, yaw, tilt))
        arm = plane @ rotation((0, sweep, 0))
        blade = plane @ rotation((0, sweep + wrist, 90))
        right = bones["arm_r"] + arm @ Vector((0, 0, length))
        share, along, _ = pose.get("share", "hand_l")
        left = (bones["arm_l"] + pose.get("from_shoulder", "hand_l")).lerp(right + blade @ Vector((0, 0, along)),
                                                                           min(1.0, max(0.0, share)))
        elbow = arm @ rotation((0, 0, -tilt)) @ rotation((-90, 0, 0)) @ rotation((0, 18, 0))
        tuck = pose.get("share", "hips").x
        legs = {(foot, by): firm for foot in ("foot_l", "foot_r") for by, firm in ((ROOT, 1 - tuck), ("hips", tuck))}
        return (Pose(pose.values, legs) + bones.put("chest", hand_l=left, hand_r=right)
                + turn(hand_r=angles(blade), arm_r=angles(elbow), arm_l=(-45, -18, 0)))

    return Clip(clip.seconds, at)


def finished(bones: Skeleton, clips: Mapping[str, Clip], cloths: Sequence[Cloth] = (),
             winds: Mapping[str, Point] | None = None) -> dict[str, Clip]:
    """Resolve each clip and let the cloth follow it, in the wind that it has, if any."""
    done = {name: resolved(bones, clip) for name, clip in clips.items()}
    for cloth in cloths:
        done = {name: trailing(bones, clip, cloth, (winds or {}).get(name, (0, 0, 0)),
                               name in LOOPS or name.startswith("strafe")) for name, clip in done.items()}
    return done
