"""A figure of rigid parts that falls to pieces."""
import math
import random
from collections.abc import Callable, Collection

from mathutils import Matrix, Quaternion, Vector

from .clip import Clip, ramp, smooth
from .pose import MODEL, REST, Pose, move, turn
from .shape import Shape, angles, rotation
from .skeleton import Skeleton


def _tumble(start: Matrix, points: list[Vector], leaves: float, spread: float,
            dice: random.Random) -> Callable[[float], Matrix]:
    """A part drops, bounces once and lies on its flattest side."""
    middle = sum(points, Vector()) / len(points)

    def clearance(facing: Quaternion) -> float:
        return -float(min((facing @ (point - middle)).y for point in points))

    first, origin = start.to_quaternion(), start @ middle
    yaw = dice.uniform(-70, 70)
    last = min((rotation((x, yaw, z)) for x in range(-90, 91, 15) for z in (0, 90, -90)), key=clearance)
    outward = Vector((origin.x * 1.5 + dice.uniform(-spread, spread), 0, dice.uniform(-spread, spread)))
    floor = clearance(last)
    drop = origin.y - floor
    lands = leaves + 0.12 + math.sqrt(max(0.0, drop) / 7)

    def at(time: float) -> Matrix:
        fall, bounce = ramp(time, leaves, lands), ramp(time, lands, lands + 0.24)
        place = origin + outward * (0.75 * fall + 0.25 * bounce * (2 - bounce))
        place.y = floor + drop * (1 - fall) * (1 + 1.4 * fall) + drop * 0.4 * bounce * (1 - bounce)
        facing = first.slerp(last, 0.85 * smooth(fall) + 0.15 * bounce)
        return Matrix.LocRotScale(place, facing, None) @ Matrix.Translation(-middle)

    return at


def scatter(skeleton: Skeleton, shape: Shape, before: Clip, attached: Collection[str], spread: float = 0.5) -> Clip:
    """After `before`, each joint's part falls by itself, the lowest first. Those in `attached` stay put."""
    dice = random.Random(len(shape.faces))
    parts: dict[str, list[Vector]] = {}
    for face in shape.faces:
        for point, weights in zip(face.points, face.weights):
            joint = weights[0][0]
            while joint in attached:
                joint = skeleton.parents[joint]
            parts.setdefault(joint, []).append(point - skeleton[joint])
    solved = skeleton.solve(before.at(before.seconds))
    starts = {joint: skeleton.matrix(solved, joint) for joint in skeleton.parents}
    paths = {joint: _tumble(starts[joint], points, before.seconds + 0.1 * skeleton[joint].y, spread, dice)
             for joint, points in parts.items()}

    def at(time: float) -> Pose:
        if time <= before.seconds:
            return before.at(time)
        places, pose = {MODEL: Matrix()}, REST
        for joint, parent in skeleton.parents.items():
            if joint not in attached:
                places[joint] = paths[joint](time) if joint in paths else starts[joint]
                local = places[parent].inverted() @ places[joint]
                pose += (move(**{joint: local.translation - skeleton[joint] + skeleton[parent]})
                         + turn(**{joint: angles(local.to_quaternion())}))
        return pose

    return Clip(before.seconds + 1.2, at)
