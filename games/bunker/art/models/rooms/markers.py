"""Settle a plan's vents, crates, barrels and junk near where it wishes them."""
import math
import random
from collections.abc import Callable
from dataclasses import dataclass

from .outline import Outline, Spot, boxes_apart, distance, gap, oval, placed, rectangle
from .plan import APPROACHES, DOORS, EAST, SOUTH, Plan

SIZES = {"vent": 1.4, "crate": 1.0, "barrel": 0.72, "junk": 0.6}
VENT_FROM_DOOR, VENT_FROM_OBSTACLE = 5, 1.2
# A thing either stands close against an obstacle or leaves room for the brute.
TUCKED, ROOMY = 0.4, 1.7
HEAPS: list[list[Spot]] = [[(0, 0), (1.2, 0), (0.05, 1.2), (1.25, 1.2)], [(0, 0), (1.2, 0), (0.55, 1.2)],
                           [(-1.2, 0), (0, 0), (1.2, 0)]]
STEPS = sorted(((x / 5, z / 5) for x in range(-50, 51) for z in range(-50, 51)), key=lambda step: math.hypot(*step))


@dataclass(frozen=True)
class Marker:
    kind: str
    x: float
    z: float
    yaw: float = 0

    @property
    def outline(self) -> Outline:
        size = SIZES[self.kind]
        if self.kind == "crate":
            return rectangle(self.x, self.z, size, size, self.yaw)
        return oval(self.x, self.z, size, size)


def _gap(outlines: list[Outline], other: Outline) -> float:
    return min(math.inf if boxes_apart(outline, other, ROOMY) else gap(outline, other) for outline in outlines)


def _vent_fits(vent: Marker, plan: Plan, others: list[Marker]) -> bool:
    spot = vent.x, vent.z
    return (all(math.dist(spot, door) >= VENT_FROM_DOOR for door in DOORS)
            and all(math.dist(spot, (other.x, other.z)) >= 3.5 for other in others)
            and all(distance(obstacle, spot) >= VENT_FROM_OBSTACLE for obstacle in plan.obstacles))


def _group_fits(group: list[Marker], obstacles: list[Outline], others: list[Marker]) -> bool:
    outlines = [marker.outline for marker in group]
    if any(_gap(outlines, approach) == 0 for approach in APPROACHES):
        return False
    light = group[0].kind == "junk"
    for other in others:
        if _gap(outlines, other.outline) < (0.55 if light or other.kind == "vent" else ROOMY):
            return False
    against: list[Outline] = []
    for obstacle in obstacles:
        room = _gap(outlines, obstacle)
        if room < 0.05 or not light and TUCKED < room < ROOMY:
            return False
        if room <= TUCKED:
            against.append(obstacle)
    return all(gap(one, other) < 0.01 for one in against for other in against)


def _settle(wish: Spot, choices: list[list[Marker]], fits: Callable[[list[Marker]], bool]) -> list[Marker]:
    for x, z in STEPS:
        for choice in choices:
            group = [Marker(m.kind, round(wish[0] + x + m.x, 2), round(wish[1] + z + m.z, 2), m.yaw) for m in choice]
            if all(abs(m.x) < EAST - 0.4 and abs(m.z) < SOUTH - 0.4 for m in group) and fits(group):
                return group
    raise ValueError(f"no room for a {choices[0][0].kind} near {wish}")


def settle(name: str, plan: Plan) -> list[Marker]:
    dice = random.Random(name)
    obstacles = plan.obstacles
    markers: list[Marker] = []

    def fits(group: list[Marker]) -> bool:
        return _group_fits(group, obstacles, markers)

    for wish in plan.vents:
        markers += _settle(wish, [[Marker("vent", 0, 0)]], lambda group: _vent_fits(group[0], plan, markers))
    for wish, heap in zip(plan.heaps, HEAPS):
        yaws = [dice.randint(-9, 9) for _ in heap]
        markers += _settle(wish, [[Marker("crate", x, z, yaw) for (x, z), yaw in zip(placed(heap, 0, 0, turn), yaws)]
                                  for turn in (0, 90, 180, 270)], fits)
    for wish in plan.barrels:
        markers += _settle(wish, [[Marker("barrel", 0, 0)]], fits)
    for x, z in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
        wish = x * dice.uniform(2.5, 9), z * dice.uniform(2, 7)
        markers += _settle(wish, [[Marker("junk", 0, 0, dice.randrange(360))]], fits)
    return markers
