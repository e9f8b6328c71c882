"""Gathers the looks: surfaces that are lit where they lie, shared models, and flames with their lights."""
import math
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import replace
from random import Random

from mathutils import Vector
from mathutils.bvhtree import BVHTree

from modelling.bake import LIGHT, SHADE, baked, openness
from modelling.paint import linear
from modelling.shape import Face, Light, Node, Point, Shape

from .plan import Plan
from .sight import Areas, Sight

Maker = Callable[[Random], Shape]
# For an intensity of 1, at a level's default `light_scale`.
CANDELAS = 2146
CHUNK, SHADE_REACH, SHADE_GRID = 32, 2.6, 0.7
LANDMARK_WIDTH, DETAIL_REACH, FEWEST_FACES = 9, 16, 40
FURNITURE_REACH = 20
UNSOLID = {"collider": "none"}


def softly_lit(make: Maker) -> Maker:
    """Bake a model's own shade into it. Its underside on the ground goes, but not what is seen overhead."""
    def lit(dice: Random) -> Shape:
        return Shape([f for f in baked(make(dice), grounded=False).faces if f.normal.y > -0.9 or f.centre.y > 1])

    return lit


class Scene:
    def __init__(self, plan: Plan, solid: BVHTree) -> None:
        self.solid = solid
        self.sight = Sight(plan, solid)
        self.dice = Random("keep")
        self.flames: list[Point] = []
        self._surfaces: dict[tuple[int, bool, int, int], list[Face]] = defaultdict(list)
        self._models: dict[tuple[str, int], tuple[Shape, Vector, Vector]] = {}
        self._placed: dict[Areas, list[Node]] = defaultdict(list)
        self._count = 0
        self._lamps: list[Node] = []
        self._light: dict[tuple[int, ...], Vector] = {}

    def _shade(self, point: Vector, normal: Vector) -> Vector:
        key = (*(round(c / SHADE_GRID) for c in point), *(round(c) for c in normal))
        if key not in self._light:
            light = openness(point + normal * 0.12, normal, self.solid, SHADE_REACH, False)
            self._light[key] = SHADE.lerp(LIGHT, round(light ** 1.7 * 8) / 8)
        return self._light[key]

    def surface(self, area: int, shape: Shape, shaded: bool = True) -> None:
        for face in shape.faces:
            centre, normal = face.centre, face.normal
            if shaded:
                spots = [p + (centre - p).normalized() * 0.1 for p in face.points]
                face = replace(face, colours=[c * self._shade(p, normal) for p, c in zip(spots, face.colours)])
            part = area, normal.y > 0.5, math.floor(centre.x / CHUNK), math.floor(centre.z / CHUNK)
            self._surfaces[part].append(face)

    def _seen_from(self, low: Vector, high: Vector, at: Point, skyline: bool) -> Areas:
        width = max(-low.x, -low.z, high.x, high.z)
        if width > LANDMARK_WIDTH:
            return self.sight.everywhere
        top, out = Vector(at) + Vector((0, high.y + 0.3, 0)), width * 0.7 + 0.3
        if width < 1.3 and high.y < 0.7 and low.y > -0.5:
            return self.sight.areas([top], DETAIL_REACH)
        corners = [top + Vector((x, 0, z)) for x in (-out, out) for z in (-out, out)]
        return self.sight.areas(corners, FURNITURE_REACH if width < 2 and high.y < 5.2 and not skyline else math.inf)

    def place(self, name: str, make: Maker, at: Point, yaw: float = 0, size: float | Point = 1, kinds: int = 1) -> None:
        """A model is made once for each of its kinds, however often it is placed."""
        key = name, self.dice.randrange(kinds)
        if key not in self._models:
            made = make(Random(f"{name} {key[1]}"))
            self._models[key] = made, *made.bounds()
        model, low, high = self._models[key]
        sizes = Vector((size,) * 3 if isinstance(size, (int, float)) else size)
        self._count += 1
        self._placed[self._seen_from(low * sizes, high * sizes, at, name == "merlon")].append(Node(
            f"{name}_{self._count}", pivot=[round(c, 3) for c in at], turn=(0, round(yaw, 1), 0),
            size=[round(c, 2) for c in sizes], instance=model, extras=UNSOLID))

    def flame(self, area: int, at: Point, lamp: Point, intensity: float, reach: float) -> None:
        """The lamp stands clear of the flame, so that the stone beside it is not burnt out."""
        number = len(self.flames)
        self.flames.append(at)
        light = Light(linear("ff9a48"), round(intensity * CANDELAS), reach)
        self._lamps += [Node(f"torch_flame_{number}", pivot=at, extras={"marker": "flame", "area": area}),
                        Node(f"lamp_{number}", pivot=lamp, light=light)]

    def _parts(self, area: int, faces: list[Face]) -> dict[Areas, list[Face]]:
        """Split by who sees them, except where too few faces would share a draw call."""
        seen = [self.sight.areas([face.centre + face.normal * 0.4]) | {area} for face in faces]
        parts: dict[Areas, list[Face]] = defaultdict(list)
        union = frozenset().union(*seen)
        counts = Counter(seen)
        for face, areas in zip(faces, seen):
            parts[areas if counts[areas] >= FEWEST_FACES else union].append(face)
        return parts

    def nodes(self) -> list[Node]:
        groups = defaultdict(list, {areas: list(nodes) for areas, nodes in self._placed.items() if areas})
        for number, ((area, *_), faces) in enumerate(self._surfaces.items()):
            for areas, part in self._parts(area, faces).items():
                # Stones lie before their wide backing, and drawing them first spares shading what they hide.
                part.sort(key=lambda face: bool((face.points[0] - face.points[2]).length > 2.1))
                name = f"area_{area}_{number}_{sum(2 ** other for other in areas)}"
                groups[areas].append(Node(name, Shape(part), extras=UNSOLID))
        zones = {", ".join(map(str, sorted(areas))): nodes for areas, nodes in groups.items()}
        return self._lamps + [Node("seen_from_" + names.replace(", ", ""), children=nodes, extras={"zones": names})
                              for names, nodes in sorted(zones.items())]
