"""What the rules see of a room: its walls, and what stands in it. Metres and degrees; north is -Z."""
from dataclasses import dataclass

from .outline import Outline, Spot, oval, rectangle

WIDTH, DEPTH, WALL, DOOR = 24, 18, 0.5, 4
EAST, SOUTH = WIDTH / 2 - WALL, DEPTH / 2 - WALL
DOORS: list[Spot] = [(0, -DEPTH / 2), (WIDTH / 2, 0), (0, DEPTH / 2), (-WIDTH / 2, 0)]
APPROACHES = [rectangle(x, z, *((7, DOOR) if x else (DOOR, 7))) for x, z in DOORS]
WALLS = [wall for x in (-1, 1) for z in (-1, 1) for wall in (
    rectangle(x * (WIDTH + DOOR) / 4, z * (DEPTH - WALL) / 2, (WIDTH - DOOR) / 2, WALL),
    rectangle(x * (WIDTH - WALL) / 2, z * (DEPTH + DOOR) / 4, WALL, (DEPTH - DOOR) / 2))]


@dataclass(frozen=True)
class Fixture:
    """Its front is +Z before it is turned. One with no height is a pit, which stops feet but not shots."""
    kind: str
    x: float
    z: float
    width: float
    depth: float
    height: float
    yaw: float = 0
    sides: int = 4

    @property
    def outline(self) -> Outline:
        if self.sides == 4:
            return rectangle(self.x, self.z, self.width, self.depth, self.yaw)
        return oval(self.x, self.z, self.width, self.depth, self.sides, self.yaw)


@dataclass(frozen=True)
class Plan:
    """Vents, heaps of crates and barrels are wishes: each settles at the nearest place that suits it."""
    fixtures: list[Fixture]
    vents: list[Spot]
    heaps: list[Spot]
    barrels: list[Spot]

    @property
    def obstacles(self) -> list[Outline]:
        return WALLS + [fixture.outline for fixture in self.fixtures]


def column(kind: str, x: float, z: float, width: float, height: float) -> Fixture:
    return Fixture(kind, x, z, width, width, height, sides=8)


def north(kind: str, start: float, end: float, depth: float, height: float) -> Fixture:
    return Fixture(kind, (start + end) / 2, depth / 2 - SOUTH, end - start, depth, height)


def west(kind: str, start: float, end: float, depth: float, height: float) -> Fixture:
    return Fixture(kind, depth / 2 - EAST, (start + end) / 2, end - start, depth, height, 90)


def east(kind: str, start: float, end: float, depth: float, height: float) -> Fixture:
    return Fixture(kind, EAST - depth / 2, (start + end) / 2, end - start, depth, height, -90)
