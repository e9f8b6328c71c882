"""The ground as square cells, and what stands on it. North is -Z, and a yaw of 0 faces south.

Every cell that touches a floor and is none itself becomes wall, so the level is closed whatever is drawn.
"""
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from mathutils import noise

CELL = 2
COURSE = 0.6
SOUTH, EAST, NORTH, WEST = 0, 90, 180, 270
STEPS = {SOUTH: (0, 1), EAST: (1, 0), NORTH: (0, -1), WEST: (-1, 0)}
GATE_WIDTH, GATE_HEIGHT, GATEHOUSE_HEIGHT = 4, 4.5, 9.3
DOOR_WIDTH, DOOR_HEIGHT = 2.4, 3.2
OPENING_HEIGHTS = {"archway": 6.6, "doorway": 7.2, "gatehouse": GATEHOUSE_HEIGHT}
ARENA_X, ARENA_Z, ARENA_RADIUS = -4, -18, 15

Cell = tuple[int, int]
Rect = tuple[float, float, float, float]  # west, north, east, south


def cell_at(x: float, z: float) -> Cell:
    return math.floor(x / CELL), math.floor(z / CELL)


def middle(cell: Cell) -> tuple[float, float]:
    return (cell[0] + 0.5) * CELL, (cell[1] + 0.5) * CELL


def cells_in(rect: Rect) -> list[Cell]:
    (west, north), (east, south) = cell_at(*rect[:2]), cell_at(*rect[2:])
    return [(i, j) for i in range(west, east) for j in range(north, south)]


def beside(x: float, z: float, yaw: float, left: float, ahead: float) -> tuple[float, float]:
    sine, cosine = math.sin(math.radians(yaw)), math.cos(math.radians(yaw))
    return round(x + left * cosine + ahead * sine, 3), round(z - left * sine + ahead * cosine, 3)


def patchy(x: float, z: float, size: float, layer: float = 0) -> float:
    """Smooth noise from about -0.7 to 0.7, with patches `size` metres across."""
    return float(noise.noise((x / size + 0.37, layer + 0.21, z / size + 0.59)))


@dataclass(frozen=True)
class Floor:
    area: int
    rect: Rect
    y: float
    cover: str  # grass, worn, paved, tiled, round, stairs or carpet
    wall_top: float
    rise: float = 0
    climbs: int = NORTH

    def height(self, x: float, z: float) -> float:
        west, north, east, south = self.rect
        along = {SOUTH: (z - north) / (south - north), NORTH: (south - z) / (south - north),
                 EAST: (x - west) / (east - west), WEST: (east - x) / (east - west)}[self.climbs]
        return self.y + self.rise * along


@dataclass(frozen=True)
class Thing:
    """A fixture or a marker."""
    kind: str
    area: int
    x: float
    y: float
    z: float
    yaw: float
    properties: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Edge:
    """A side of a cell that stands above its neighbour. It faces `yaw`; `low` and `high` go from its -X to its +X."""
    cell: Cell
    before: Cell
    x: float
    z: float
    yaw: int
    low: tuple[float, float]
    high: tuple[float, float]


@dataclass(frozen=True)
class Roundel:
    """Paving laid in rings."""
    area: int
    x: float
    y: float
    z: float
    radius: float


class Plan:
    def __init__(self) -> None:
        self.floors: dict[Cell, Floor] = {}
        self.walls: dict[Cell, float] = {}
        self.fixtures: list[Thing] = []
        self.markers: list[Thing] = []
        self.fixed: dict[Cell, float] = {}  # walls whose height was chosen
        self.broken: set[Cell] = set()
        self.roundels: list[Roundel] = []
        self.carpets: list[Floor] = []
        self._area, self._y, self._wall = 0, 0.0, 0.0

    def begin(self, area: int, y: float, wall: float = 4.8) -> None:
        """What follows belongs to that area, at that height, within walls so high."""
        self._area, self._y, self._wall = area, y, wall

    def floor(self, rect: Rect, cover: str, up: float = 0) -> None:
        floor = Floor(self._area, rect, self._y + up, cover, self._y + max(self._wall, up + 2.4))
        self.floors.update(dict.fromkeys(cells_in(rect), floor))

    def stairs(self, rect: Rect, climbs: int, rise: float) -> None:
        floor = Floor(self._area, rect, self._y, "stairs", self._y + self._wall, rise, climbs)
        self.floors.update(dict.fromkeys(cells_in(rect), floor))

    def disc(self, x: float, z: float, radius: float) -> None:
        """A round floor. Its own walls stay at its level, so fixtures must ring it."""
        rect = x - radius - 3, z - radius - 3, x + radius + 3, z + radius + 3
        floor = Floor(self._area, rect, self._y, "round", self._y)
        self.floors.update({c: floor for c in cells_in(rect) if math.dist(middle(c), (x, z)) < radius + 1.4})

    def roundel(self, x: float, z: float, radius: float) -> None:
        self.roundels.append(Roundel(self._area, x, self._y, z, radius))

    def carpet(self, rect: Rect) -> None:
        """It runs north and south."""
        self.carpets.append(Floor(self._area, rect, self._y, "carpet", self._y))

    def is_covered(self, x: float, z: float, margin: float) -> bool:
        """Whether a point lies that far within a roundel or a carpet."""
        return (any(math.dist((r.x, r.z), (x, z)) < r.radius - margin for r in self.roundels)
                or any(min(x - west, z - north, east - x, south - z) > margin
                       for west, north, east, south in (carpet.rect for carpet in self.carpets)))

    def wall_height(self, rect: Rect, height: float) -> None:
        self.fixed.update(dict.fromkeys(cells_in(rect), self._y + height))

    def ground(self, x: float, z: float) -> float:
        floor = self.floors.get(cell_at(x, z))
        return round(floor.height(x, z), 3) if floor else self._y

    def put(self, kind: str, *places: tuple[float, ...]) -> None:
        """Each place is x, z and perhaps a yaw."""
        for x, z, *yaw in places:
            self.fixtures.append(Thing(kind, self._area, x, self.ground(x, z), z, yaw[0] if yaw else 0))

    def mark(self, kind: str, x: float, z: float, yaw: float = 0, up: float = 0, **properties: Any) -> None:
        self.markers.append(Thing(kind, self._area, x, self.ground(x, z) + up, z, yaw, properties))

    def posts(self, yaw: float, *spots: tuple[float, float]) -> None:
        for name, (x, z) in zip("abcdefgh", spots):
            self.mark("post", x, z, yaw, name=name)

    def urns(self, *spots: tuple[float, float], potion: bool = False) -> None:
        """They hold coins and bullets by turns."""
        for i, (x, z) in enumerate(spots):
            self.mark("potion_urn" if potion and i == 0 else ("coin_urn", "bullet_urn")[i % 2], x, z, 50 * i)

    def opening(self, kind: str, x: float, z: float, yaw: int) -> None:
        """Cut through a wall, and frame the cut with a fixture."""
        across, along = (2, 1) if yaw in (NORTH, SOUTH) else (1, 2)
        self.floor((x - across, z - along, x + across, z + along), "paved")
        self.put(kind, (x, z, yaw))
        for side in (-3, 3):
            self.fixed[cell_at(*beside(x, z, yaw, side, 0))] = self._y + OPENING_HEIGHTS[kind]

    def gate(self, x: float, z: float, yaw: int, lever: bool = False) -> None:
        self.opening("gatehouse", x, z, yaw)
        self.mark("gate", x, z, yaw)
        if lever:
            self.mark("lever", *beside(x, z, yaw, -3.2, -2.2), (yaw + 180) % 360)

    def close(self) -> None:
        for (i, j), floor in self.floors.items():
            for cell in ((i + di, j + dj) for di in (-1, 0, 1) for dj in (-1, 0, 1)):
                if cell not in self.floors:
                    self.walls[cell] = max(self.walls.get(cell, 0), floor.wall_top)
        self.walls = {cell: round(self.fixed.get(cell, top), 3) for cell, top in self.walls.items()}
        for cell in self.walls:
            self._weather(cell)

    def _around(self, cell: Cell) -> list[Floor]:
        near = ((cell[0] + di, cell[1] + dj) for di in (-1, 0, 1) for dj in (-1, 0, 1))
        return [self.floors[other] for other in near if other in self.floors]

    def _weather(self, cell: Cell) -> None:
        """Give a parapet its merlon, or take courses off a high wall, but never so many that one sees over it."""
        floor = max(self._around(cell), key=lambda f: f.y + f.rise)
        height, (x, z) = self.walls[cell] - floor.y - floor.rise, middle(cell)
        if cell in self.fixed:
            for yaw, (di, dj) in STEPS.items():
                outside = cell[0] + di, cell[1] + dj
                if height < 1.3 and outside not in self.walls and outside not in self.floors and sum(cell) % 2:
                    mx, mz = beside(x, z, yaw, 0, 0.7)
                    self.fixtures.append(Thing("merlon", floor.area, mx, self.walls[cell], mz, yaw))
        elif (lost := min(round(patchy(x, z, 7, 5) * 7), math.floor((height - 2.99) / COURSE))) > 0:
            self.walls[cell] = round(self.walls[cell] - lost * COURSE, 3)
            self.broken.add(cell)

    def area_near(self, cell: Cell) -> int:
        return self._around(cell)[0].area

    def top(self, cell: Cell, x: float, z: float, outside: float) -> float:
        return self.floors[cell].height(x, z) if cell in self.floors else self.walls.get(cell, outside)

    def edges(self, outside: float) -> Iterator[Edge]:
        for cell in [*self.floors, *self.walls]:
            for yaw, (di, dj) in STEPS.items():
                before = cell[0] + di, cell[1] + dj
                x, z = beside(*middle(cell), yaw, 0, CELL / 2)
                ends = [beside(x, z, yaw, side * CELL / 2, 0) for side in (-1, 1)]
                low, high = ([self.top(c, *end, outside) for end in ends] for c in (before, cell))
                if sum(high) > sum(low) + 0.01:
                    yield Edge(cell, before, x, z, yaw, (low[0], low[1]), (high[0], high[1]))
