"""Which areas each part of the keep can be seen from, so that the view need draw only those of the hero's area."""
import math
from collections.abc import Sequence

from mathutils import Vector
from mathutils.bvhtree import BVHTree

from .plan import Plan, middle

EYE_HEIGHTS = 2.4, 4
# The camera trails the hero through a gate, and what stands this near may cast its shadow in.
BEYOND_THE_GATE, ALWAYS_NEAR = 5, 9
GRID = 3

Areas = frozenset[int]


class Sight:
    def __init__(self, plan: Plan, solid: BVHTree) -> None:
        self._solid = solid
        self._known: dict[tuple[float, ...], Areas] = {}
        self._eyes: dict[int, list[Vector]] = {floor.area: [] for floor in plan.floors.values()}
        gates = [m for m in plan.markers if m.kind == "gate"]
        for cell, floor in plan.floors.items():
            x, z = middle(cell)
            if cell[0] % 2 == cell[1] % 2 == 0 or cell[0] % 4 == cell[1] % 4 == 1:
                eye = Vector((x, floor.height(x, z) + EYE_HEIGHTS[cell[0] % 2], z))
                shared = (g.area + i for g in gates for i in (0, 1) if math.dist((g.x, g.z), (x, z)) < BEYOND_THE_GATE)
                for area in {floor.area, *shared}:
                    self._eyes[area].append(eye)
        self.everywhere = frozenset(self._eyes)

    def _sees(self, eye: Vector, spots: Sequence[Vector], reach: float) -> bool:
        distance = (eye - spots[0]).length
        return distance < ALWAYS_NEAR or distance < reach and any(
            self._solid.ray_cast(spot, eye - spot, (eye - spot).length)[0] is None for spot in spots)

    def areas(self, spots: Sequence[Vector], reach: float = math.inf) -> Areas:
        """Those with an eye that sees any of the spots, from within `reach`."""
        key = (reach, len(spots), *(round(c / GRID) for c in spots[0] + spots[-1]), round(spots[0].y))
        if key not in self._known:
            self._known[key] = frozenset(area for area, eyes in self._eyes.items()
                                         if any(self._sees(eye, spots, reach) for eye in eyes))
        return self._known[key]
