"""Named joints, and where a pose puts them."""
import math
from collections.abc import Mapping
from dataclasses import dataclass

from mathutils import Matrix, Quaternion, Vector

from .pose import MODEL, ROOT, Pose, reach
from .shape import Node, Point, other_side, rotation


@dataclass
class Local:
    """A joint's transform within its parent."""
    translation: Vector
    rotation: Quaternion
    scale: Vector


class Skeleton:
    """Joints as name=(parent, place in the model), parents first, under a given "root" at the origin.

    A name that ends in _l also makes its mirror image in _r. A joint that no vertex follows is a socket.
    """

    def __init__(self, **joints: tuple[str, Point]) -> None:
        self.parents = {ROOT: MODEL}
        self.rest = {MODEL: Vector(), ROOT: Vector()}
        for name, (parent, (x, y, z)) in joints.items():
            if parent not in self.parents:
                raise ValueError(f"the joint {name} comes before its parent {parent}")
            self.parents[name], self.rest[name] = parent, Vector((x, y, z))
            if name.endswith("_l") and other_side(name) not in joints:
                self.parents[other_side(name)], self.rest[other_side(name)] = other_side(parent), Vector((-x, y, z))

    def __getitem__(self, joint: str) -> Vector:
        return self.rest[joint].copy()

    def put(self, within: str = ROOT, /, **ends: Point) -> Pose:
        """As `reach`, but to places in the resting model instead of by offsets."""
        return reach(within, **{end: Vector(place) - self.rest[end] for end, place in ends.items()})

    def tree(self, joint: str = ROOT) -> Node:
        return Node(joint, pivot=self.rest[joint],
                    children=[self.tree(child) for child, parent in self.parents.items() if parent == joint])

    def solve(self, pose: Pose) -> dict[str, Local]:
        unknown = {joint for _, joint in pose.values} - self.parents.keys()
        if unknown:
            raise ValueError(f"a pose names joints that the skeleton lacks: {', '.join(sorted(unknown))}")
        joints = {name: Local(self.rest[name] - self.rest[parent] + pose.get("move", name),
                              rotation(pose.get("turn", name)), Vector((1, 1, 1)) + pose.get("swell", name))
                  for name, parent in self.parents.items()}
        pinned = {end for (end, _), firm in pose.pins.items() if firm > 0}
        # A hand that rides on the other hand's weapon has to wait for it.
        waiting = {end for end, by in pose.pins if pinned.intersection(self._ancestry(by))}
        for end in sorted(pinned, key=lambda end: (end in waiting, end)):
            self._hold(joints, pose, end)
        return joints

    def matrix(self, joints: Mapping[str, Local], joint: str) -> Matrix:
        """From a solved joint's space to the model's."""
        matrix = Matrix()
        for name in self._ancestry(joint):
            matrix = Matrix.LocRotScale(joints[name].translation, joints[name].rotation, joints[name].scale) @ matrix
        return matrix

    def _ancestry(self, joint: str) -> list[str]:
        return [joint] + self._ancestry(self.parents[joint]) if joint != MODEL else []

    def _hold(self, joints: dict[str, Local], pose: Pose, end: str) -> None:
        goal, facing, firmness = Vector(), Quaternion(), 0.0
        for (joint, by), firm in pose.pins.items():
            if joint == end and firm > 0:
                carrier = self.matrix(joints, by)
                firmness += firm
                goal = goal.lerp(carrier @ (self.rest[end] + pose.get("reach", end) - self.rest[by]), firm / firmness)
                facing = facing.slerp(carrier.to_quaternion() @ joints[end].rotation, firm / firmness)
        lower = self.parents[end]
        upper = self.parents[lower]
        base = self.matrix(joints, self.parents[upper])
        first, second = joints[lower].translation, joints[end].translation
        hinge = first.cross(second)
        if hinge.length < 1e-5:
            raise ValueError(f"the limb of {end} is straight at rest, so it has no way to bend")
        span = base.inverted() @ goal - joints[upper].translation
        cosine = (span.dot(span) - first.dot(first) - second.dot(second)) / (2 * first.length * second.length)
        bend = Quaternion(hinge, math.acos(min(1.0, max(-0.99, cosine))) - first.angle(second))
        start = joints[upper].rotation
        swing = (start @ (first + bend @ second)).rotation_difference(span) @ start
        held = (base.to_quaternion() @ swing @ bend).inverted() @ facing
        for name, solved in ((upper, swing), (lower, bend), (end, held)):
            joints[name].rotation = joints[name].rotation.slerp(solved, min(1.0, firmness))
