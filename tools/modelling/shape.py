"""Painted polygons and the tree of named nodes. All in glTF's axes: Y is up and models face +Z."""
from __future__ import annotations

import math
import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from mathutils import Euler, Matrix, Quaternion, Vector, geometry
from mathutils.bvhtree import BVHTree

from .paint import Material, Paint, Rgb

if TYPE_CHECKING:
    from .figure import Figure

Point = Sequence[float]
Weights = tuple[tuple[str, float], ...]  # up to four joints and their shares, the largest first


def other_side(joint: str) -> str:
    return joint[:-2] + {"_l": "_r", "_r": "_l"}.get(joint[-2:], joint[-2:])


def _weights(shares: Mapping[str, float]) -> Weights:
    total = sum(shares.values())
    kept = sorted(((joint, share) for joint, share in shares.items() if share > total / 100), key=lambda s: -s[1])[:4]
    return tuple((joint, round(share / sum(s for _, s in kept), 2)) for joint, share in kept)


@dataclass(frozen=True)
class Face:
    points: list[Vector]
    normals: list[Vector]
    colours: list[Vector]
    material: Material
    weights: Sequence[Weights] = ()  # one to a point, in a figure

    @property
    def normal(self) -> Vector:
        return geometry.normal(self.points)

    @property
    def centre(self) -> Vector:
        return sum(self.points, Vector()) / len(self.points)

    def painted(self, paint: Paint) -> Face:
        return replace(self, colours=[Vector(paint.rgb)] * len(self.points), material=paint.material)


def polygon(points: Iterable[Point], paint: Paint) -> list[Face]:
    """Make one face, or none where it collapses, as quads do at the pole of a lathe."""
    ring = [Vector(p) for p in points]
    ring = [p for i, p in enumerate(ring) if (p - ring[i - 1]).length > 1e-5]
    if len(ring) < 3:
        return []
    return [Face(ring, [geometry.normal(ring)] * len(ring), [Vector(paint.rgb)] * len(ring), paint.material)]


def tree_of(faces: Sequence[Face]) -> BVHTree:
    points: list[Vector] = []
    indices = []
    for face in faces:
        indices.append(list(range(len(points), len(points) + len(face.points))))
        points += face.points
    return BVHTree.FromPolygons(points, indices)


@dataclass(frozen=True)
class Shape:
    """Every method returns a new shape, so a part can be reused freely. Angles are in degrees."""
    faces: list[Face] = field(default_factory=list)

    def __add__(self, other: Shape) -> Shape:
        return Shape(self.faces + other.faces)

    def transformed(self, matrix: Any) -> Shape:
        turn = matrix.to_3x3().inverted().transposed()
        step = -1 if matrix.determinant() < 0 else 1
        return Shape([Face([matrix @ p for p in f.points][::step], [(turn @ n).normalized() for n in f.normals][::step],
                           f.colours[::step], f.material, f.weights[::step]) for f in self.faces])

    def at(self, x: float, y: float, z: float) -> Shape:
        return self.transformed(Matrix.Translation((x, y, z)))

    def up(self, y: float) -> Shape:
        return self.at(0, y, 0)

    def rx(self, angle: float) -> Shape:
        return self.transformed(Matrix.Rotation(math.radians(angle), 4, "X"))

    def ry(self, angle: float) -> Shape:
        return self.transformed(Matrix.Rotation(math.radians(angle), 4, "Y"))

    def rz(self, angle: float) -> Shape:
        return self.transformed(Matrix.Rotation(math.radians(angle), 4, "Z"))

    def stretch(self, x: float, y: float, z: float) -> Shape:
        return self.transformed(Matrix.Diagonal((x, y, z, 1)))

    def scale(self, factor: float) -> Shape:
        return self.stretch(factor, factor, factor)

    def flipped(self) -> Shape:
        """What followed a left joint follows the right one."""
        return Shape([replace(f, weights=[tuple((other_side(joint), share) for joint, share in w) for w in f.weights])
                      for f in self.stretch(-1, 1, 1).faces])

    def reversed(self) -> Shape:
        return Shape([Face(f.points[::-1], [-n for n in f.normals][::-1], f.colours[::-1], f.material, f.weights[::-1])
                      for f in self.faces])

    def pair(self) -> Shape:
        return self + self.flipped()

    def around(self, count: int, start: float = 0) -> Shape:
        return join(self.ry(start + 360 * i / count) for i in range(count))

    def on(self, host: Shape, yaw: float, pitch: float, lift: float = 0.004, centre: Point | None = None) -> Shape:
        """Set a part that faces +Z on the host's surface, in the given direction from the host's middle."""
        aim = Matrix.Rotation(math.radians(yaw), 4, "Y") @ Matrix.Rotation(math.radians(-pitch), 4, "X")
        out = aim @ Vector((0, 0, 1))
        middle = host.middle() if centre is None else Vector(centre)
        hit = tree_of(host.faces).ray_cast(middle + out * 5, -out)[0]
        return self.transformed(Matrix.Translation(hit + out * lift) @ aim)

    def bounds(self) -> tuple[Vector, Vector]:
        axes = list(zip(*(p for f in self.faces for p in f.points)))
        return Vector([min(a) for a in axes]), Vector([max(a) for a in axes])

    def middle(self) -> Vector:
        low, high = self.bounds()
        return (low + high) / 2

    def smooth(self, crease: float = 70) -> Shape:
        def key(point: Vector) -> tuple[int, ...]:
            return tuple(round(c * 9973) for c in point)

        meeting: dict[tuple[int, ...], list[Vector]] = {}
        for face in self.faces:
            for point in face.points:
                meeting.setdefault(key(point), []).append(face.normal)
        limit = math.cos(math.radians(crease))
        return Shape([replace(f, normals=[sum((n for n in meeting[key(p)] if n.dot(f.normal) > limit), Vector())
                                          .normalized() for p in f.points]) for f in self.faces])

    def warped(self, move: Callable[[Vector], Point]) -> Shape:
        """Move every point. The result is flat shaded."""
        moved = [replace(f, points=[Vector(move(p)) for p in f.points]) for f in self.faces]
        return Shape([replace(f, normals=[f.normal] * len(f.points)) for f in moved])

    def where(self, test: Callable[[Face], bool], paint: Paint) -> Shape:
        return Shape([f.painted(paint) if test(f) else f for f in self.faces])

    def topped(self, paint: Paint, steepest: float = 0.6) -> Shape:
        """Paint the faces on which moss or snow would settle."""
        return self.where(lambda f: bool(f.normal.y > steepest), paint)

    def fade(self, paint: Paint, axis: int = 1, start: float = 0, end: float = 1) -> Shape:
        """Blend towards a paint between two fractions of the shape's extent."""
        low, high = self.bounds()

        def share(point: Vector) -> float:
            along = float((point[axis] - low[axis]) / (high[axis] - low[axis]))
            return min(1.0, max(0.0, (along - start) / (end - start)))

        return Shape([replace(f, colours=[c.lerp(Vector(paint.rgb), share(p)) for p, c in zip(f.points, f.colours)])
                      for f in self.faces])

    def weighted(self, shares: Callable[[Vector], Mapping[str, float]]) -> Shape:
        """Tie each point to joints. The shares need not add up to 1."""
        return Shape([replace(f, weights=[_weights(shares(p)) for p in f.points]) for f in self.faces])

    def bound(self, joint: str) -> Shape:
        """Make it a rigid part."""
        return self.weighted(lambda _: {joint: 1})

    def blended(self, *stops: tuple[str, float], axis: int = 1) -> Shape:
        """Make it bend, as a sleeve or a cloak: each (joint, place on the axis) gives way smoothly to the next."""
        ordered = sorted(stops, key=lambda stop: stop[1])

        def shares(point: Vector) -> Mapping[str, float]:
            for (first, start), (second, end) in zip(ordered, ordered[1:]):
                if point[axis] < end:
                    share = max(0.0, (point[axis] - start) / (end - start))
                    return {first: 1 - share, second: share} if first != second else {first: 1}
            return {ordered[-1][0]: 1}

        return self.weighted(shares)

    def mottled(self, amount: float = 0.16) -> Shape:
        """Vary each face's tone, which reads as masonry, shingles or leaves for no triangles."""
        dice = random.Random(len(self.faces))
        tones = [1 + dice.uniform(-amount, amount * 0.6) for _ in self.faces]
        return Shape([replace(f, colours=[c * t for c in f.colours]) for f, t in zip(self.faces, tones)])


def join(shapes: Iterable[Shape]) -> Shape:
    return Shape([face for shape in shapes for face in shape.faces])


@dataclass(frozen=True)
class Light:
    """A point light, or with a cone's (inner, outer) half angles a spot that shines along its node's -Z."""
    colour: Rgb
    candela: float
    reach: float
    cone: tuple[float, float] | None = None


@dataclass
class Node:
    """The shape and the pivot are both in model space; the writer makes them local.

    `turn` (about Z, then X, then Y) and `size` then act about the pivot, on the children too. `instance` is a shape
    about its own origin, written once however many nodes hold that same object; it takes the place of `shape`, and
    `bake` leaves it alone. `extras` are the node's custom properties.
    """
    name: str
    shape: Shape = field(default_factory=Shape)
    pivot: Point = (0, 0, 0)
    children: list[Node] = field(default_factory=list)
    turn: Point = (0, 0, 0)
    size: Point = (1, 1, 1)
    instance: Shape | None = None
    extras: dict[str, Any] = field(default_factory=dict)
    light: Light | None = None

    def walk(self) -> list[Node]:
        return [self] + [node for child in self.children for node in child.walk()]

    def scale(self, factor: float) -> Node:
        return replace(self, shape=self.shape.scale(factor), pivot=[c * factor for c in self.pivot],
                       children=[child.scale(factor) for child in self.children],
                       size=[c * factor for c in self.size] if self.instance else self.size)


def rotation(turn: Point) -> Quaternion:
    """Roll about Z, then pitch about X, then yaw about Y, each given at its axis's place."""
    return Euler([math.radians(angle) for angle in turn], "ZXY").to_quaternion()


def angles(turn: Quaternion) -> Vector:
    """The reverse of `rotation`."""
    return Vector([math.degrees(angle) for angle in turn.to_euler("ZXY")])


@dataclass(frozen=True)
class Recipe:
    """The budget is in triangles. A grounded model stands on y = 0, and loses the faces seen only from below."""
    make: Callable[[], list[Node] | Figure]
    budget: int
    grounded: bool = True
    baked: bool = True
    welded: bool = True  # Blender 3.4 exports vertex colours again correctly only if no triangles share a vertex


def still(make: Callable[[], Shape], budget: int, grounded: bool = True) -> Recipe:
    return Recipe(lambda: [Node("base", make())], budget, grounded)
