"""Cloaks and plumes that trail behind a clip's motion, simulated once and kept in the clip."""
import math
from collections.abc import Sequence
from dataclasses import dataclass

from mathutils import Quaternion, Vector

from .clip import Clip
from .figure import SAMPLES_A_SECOND
from .pose import REST, Pose, turn
from .shape import Point, angles
from .skeleton import Skeleton


@dataclass(frozen=True)
class Cloth:
    """A chain of joints that hangs behind a figure. It never swings forward of where it rests."""
    joints: Sequence[str]
    tip: Point
    stiffness: Sequence[float]  # of each link, per second squared: 10 is limp and 500 a feather's quill
    drag: float = 3.2  # per second


def trailing(skeleton: Skeleton, clip: Clip, cloth: Cloth, wind: Point = (0, 0, 0), loop: bool = False) -> Clip:
    """The wind is the air's velocity past a figure that moves on the spot. A loop runs until it has settled."""
    count = max(1, round(clip.seconds * SAMPLES_A_SECOND))
    step = clip.seconds / count
    rests = [skeleton[joint] for joint in cloth.joints] + [Vector(cloth.tip)]
    links = [b - a for a, b in zip(rests, rests[1:])]
    frames = [skeleton.matrix(skeleton.solve(clip.at(i * step)), cloth.joints[0]) for i in range(count + 1)]
    points = [frames[0] @ (rest - rests[0]) for rest in rests[1:]]
    speeds = [Vector() for _ in links]
    air = Vector(wind)

    def advance(frame: int) -> Pose:
        anchor, body = frames[frame].translation, frames[frame].to_quaternion()
        above, pose = Quaternion(), REST
        for i, link in enumerate(links):
            gust = math.sin(math.tau * frame / count * max(1, round(clip.seconds * 4)) - 1.7 * i)
            pull = (Vector((0, -9.8, 0)) + (air + Vector((0, gust * air.length * 0.45, 0)) - speeds[i]) * cloth.drag
                    + (anchor + body @ above @ link - points[i]) * cloth.stiffness[i])
            free = points[i] + (speeds[i] + pull * step) * step
            free.y = max(free.y, 0.06)
            way = (body.inverted() @ (free - anchor)).normalized()
            way.z = min(way.z, link.normalized().z)
            bend = link.rotation_difference(above.inverted() @ way)
            # A heap of sharp folds would turn the skin inside out.
            bend = Quaternion().slerp(bend, min(1.0, 0.9 / max(bend.angle, 1e-6)))
            above = above @ bend
            anchor = anchor + body @ above @ link
            speeds[i] = speeds[i].lerp((anchor - points[i]) / step, 0.85)
            points[i] = anchor
            pose += turn(**{cloth.joints[i]: angles(bend)})
        return pose

    for frame in range(2 * SAMPLES_A_SECOND // count * count + count):
        advance(frame % count if loop else 0)
    poses = [advance(frame) for frame in range(count + 1)]

    def softened(time: float) -> Pose:
        """A running mean takes the crack out of the whip."""
        near = [(round(time / step) + i, (4 - abs(i)) / 16) for i in range(-3, 4)]
        return sum((poses[i % count if loop else min(count, max(0, i))] * share for i, share in near), REST)

    return clip + Clip(clip.seconds, softened)
