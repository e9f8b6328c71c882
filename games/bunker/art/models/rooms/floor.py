"""A floor is painted like a picture, each patch over the ones before it."""
import itertools
import math
import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from modelling.paint import Paint
from modelling.shape import Shape, join

from .outline import Outline, Spot, boxes_apart, distance, overlap, oval, placed, rectangle, split
from .palette import BLACK, IRON, OCHRE, SOOT, toned
from .parts import bays, lying, plant, stone
from .plan import EAST, SOUTH, Plan
from .stencil import arc, lettering, stripes, stroke

LAYER = 1 / 512
# The floor runs a little under the walls, whose faces are set back.
INSIDE = rectangle(0, 0, 2 * EAST + 0.375, 2 * SOUTH + 0.375)


def _cells(outline: Outline, size: int) -> Iterator[tuple[int, int]]:
    xs, zs = zip(*outline)
    return itertools.product(range(math.floor(min(xs) / size), math.ceil(max(xs) / size)),
                             range(math.floor(min(zs) / size), math.ceil(max(zs) / size)))


def _diced(outline: Outline, size: int) -> list[Outline]:
    """Light is worked out at corners, so a large patch needs some in its middle."""
    if max(max(axis) - min(axis) for axis in zip(*outline)) <= size * 1.01:
        return [outline]
    return [part for x, z in _cells(outline, size)
            if (part := split(outline, rectangle((x + 0.5) * size, (z + 0.5) * size, size, size))[0])]


class Floor:
    def __init__(self, name: str, plan: Plan, ground: Paint) -> None:
        self.dice = random.Random(name)
        self.plan = plan
        self.ground = ground
        self.flat: list[Shape] = []
        self.raised: list[Shape] = []
        self._holes = [fixture.outline for fixture in plan.fixtures if not fixture.height]
        self._bases = [fixture.outline for fixture in plan.fixtures if fixture.height]
        self._layers: dict[tuple[int, int], list[tuple[int, Outline]]] = defaultdict(list)

    def _lay(self, outline: Outline, paint: Paint, layer: int, size: int) -> None:
        outline = split(outline, INSIDE)[0]
        pieces = _diced(outline, size) if outline else []
        for hole in self._holes:
            pieces = [part for piece in pieces for part in split(piece, hole)[1]]
        if layer == 0:
            # Corners at the foot of the furniture hold its shade there.
            for base in self._bases:
                cuts = [split(piece, base) for piece in pieces]
                pieces = [part for under, around in cuts for part in (under, *around) if part]
        self.flat.append(lying(pieces, paint).up(layer * LAYER))

    def paint(self, outlines: Iterable[Outline], paint: Paint, x: float = 0, z: float = 0, yaw: float = 0,
              size: int = 2) -> None:
        patches = [placed(outline, x, z, yaw) for outline in outlines]
        layers = [1 + max((layer for cell in _cells(patch, 1) for layer, under in self._layers[cell]
                           if not boxes_apart(patch, under, 0) and overlap(patch, under)), default=0)
                  for patch in patches]
        for patch, layer in zip(patches, layers):
            self._lay(patch, paint, layer, size)
            for cell in _cells(patch, 1):
                self._layers[cell].append((layer, patch))

    def tiles(self, width: float, depth: float, variety: float = 0.12, stagger: float = 0, seams: float = 0.06,
              pattern: Callable[[float, float], Paint | None] = lambda x, z: None) -> None:
        """The bottom layer. `pattern` may choose another paint for the tile at a place."""
        joints = []
        for row in range(-math.ceil(9 / depth), math.ceil(9 / depth)):
            z = (row + 0.5) * depth
            joints.append(rectangle(0, row * depth, 24, seams))
            for place in range(-math.ceil(12 / width) - 1, math.ceil(12 / width)):
                x = (place + 0.5) * width + row * stagger % width
                tone = 1 + variety * self.dice.choice((-1, -0.5, 0, 0, 0.5, 1))
                self._lay(rectangle(x, z, width, depth), toned(pattern(x, z) or self.ground, tone), 0, 1)
                if stagger or row == 0:
                    joints.append(rectangle(x - width / 2, z, seams, depth if stagger else 20))
        if seams:
            self.paint(joints, toned(self.ground, 0.5), size=3)

    def rivets(self, width: float, depth: float) -> None:
        self.paint([rectangle(i * width, j * depth, 0.24, 0.24, 45) for i in range(-6, 7) for j in range(-4, 5)],
                   toned(self.ground, 1.45))

    def area(self, x: float, z: float, width: float, depth: float, paint: Paint, yaw: float = 0) -> None:
        self.paint([rectangle(x, z, width, depth, yaw)], paint, size=1 if min(width, depth) > 1.5 else 2)

    def line(self, path: Sequence[Spot], paint: Paint, width: float = 0.14) -> None:
        self.paint(stroke(path, width), paint)

    def frame(self, x: float, z: float, width: float, depth: float, paint: Paint, yaw: float = 0) -> None:
        corners = rectangle(x, z, width, depth, yaw)
        self.line(corners + corners[:1], paint, 0.12)

    def dashes(self, start: Spot, end: Spot, paint: Paint) -> None:
        length = math.dist(start, end)
        self.paint([rectangle(0, at, 0.14, size * 0.55) for at, size in bays(length, 1.3)], paint,
                   (start[0] + end[0]) / 2, (start[1] + end[1]) / 2,
                   math.degrees(math.atan2(end[0] - start[0], end[1] - start[1])))

    def ring(self, x: float, z: float, radius: float, width: float, paint: Paint, dashes: int = 0) -> None:
        spans = [(i * 360 / dashes, (i + 0.55) * 360 / dashes) for i in range(dashes)] or [(0, 360)]
        self.paint([part for span in spans for part in arc(radius, width, *span, 11.25)], paint, x, z)

    def hazard(self, x: float, z: float, width: float, depth: float = 0.35, yaw: float = 0) -> None:
        self.area(x, z, width, depth, SOOT, yaw)
        self.paint(stripes(width, depth, 0.7), toned(OCHRE, 0.7), x, z, yaw)

    def grate(self, x: float, z: float, width: float, depth: float, yaw: float = 0) -> None:
        self.area(x, z, width, depth, toned(IRON, 1.5), yaw)
        self.paint([rectangle(at, 0, size * 0.5, depth - 0.2) for at, size in bays(width - 0.1, 0.3)], BLACK, x, z, yaw)

    def text(self, text: str, x: float, z: float, height: float, paint: Paint, yaw: float = 0) -> None:
        self.paint(lettering(text, height), paint, x, z, yaw)

    def chevrons(self, x: float, z: float, yaw: float, paint: Paint, count: int = 2) -> None:
        """They point north before they are turned."""
        self.paint([part for i in range(count) for part in stroke(
            [(-0.7, i * 0.6 + 0.25), (0, i * 0.6 - 0.25), (0.7, i * 0.6 + 0.25)], 0.2)], paint, x, z, yaw)

    def cross(self, x: float, z: float, size: float, paint: Paint) -> None:
        self.paint([rectangle(a * size / 3, b * size / 3, size / 3, size / 3)
                    for a, b in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))], paint, x, z)

    def stain(self, x: float, z: float, size: float, paint: Paint) -> None:
        roll = self.dice.uniform
        self.paint([oval(at * size, roll(-0.2, 0.2) * size, size * share, size * share * roll(0.5, 0.75),
                         10 if share > 0.3 else 6, roll(-50, 50))
                    for at, share in ((0, 0.85), (0.35, 0.6), (-0.35, 0.5), (0.8, 0.17), (-0.75, 0.1))],
                   paint, x, z, roll(0, 180))

    def pothole(self, x: float, z: float) -> None:
        roll = self.dice.uniform
        shards = [oval(roll(-0.4, 0.4), roll(-0.3, 0.3), roll(0.5, 0.9), roll(0.4, 0.6), 5, roll(0, 360))
                  for _ in range(3)]
        self.paint(shards, toned(self.ground, 1.35), x, z + 0.06)
        self.paint(shards, toned(self.ground, 0.42), x, z)
        self.crack(x, z, roll(1.4, 2.2), roll(0, 360))
        self.raised += [stone(x + roll(-0.7, 0.7), 0.02, z + roll(-0.5, 0.5), roll(0.14, 0.3), toned(self.ground, 1.6),
                              self.dice, 6) for _ in range(4)]

    def crack(self, x: float, z: float, length: float, yaw: float) -> None:
        path = [(self.dice.uniform(-0.22, 0.22) * (i > 0), i * length / 5) for i in range(6)]
        fork = [path[2], (0.5, length * 0.55), (0.6, length * 0.75)]
        self.paint([part for i in range(5) for part in stroke(path[i:i + 2], 0.11 - i * 0.016)] + stroke(fork, 0.045),
                   toned(self.ground, 0.3), x, z, yaw)

    def cable(self, start: Spot, end: Spot, paint: Paint = SOOT) -> None:
        length, phase = math.dist(start, end), self.dice.uniform(0, 6)
        count = round(length / 0.45)
        path = [(0.45 * math.sin(i * 0.75 + phase) * math.sin(math.pi * i / count), length * i / count)
                for i in range(count + 1)]
        self.paint(stroke(path, 0.09), paint, *start, math.degrees(math.atan2(end[0] - start[0], end[1] - start[1])))

    def spots(self, count: int, within: float = 1.4) -> list[Spot]:
        """Places beside walls and furniture, where dirt gathers, but off the signs down the middle."""
        found: list[Spot] = []
        obstacles = self.plan.obstacles
        while len(found) < count:
            spot = self.dice.uniform(-EAST, EAST), self.dice.uniform(-SOUTH, SOUTH)
            if abs(spot[0]) > 2.5 and 0.2 < min(distance(obstacle, spot) for obstacle in obstacles) < within:
                found.append(spot)
        return found

    def litter(self, count: int, paints: Sequence[Paint], width: float = 0.26, depth: float = 0.34) -> None:
        roll = self.dice.uniform
        for x, z in self.spots(count // 3, 2):
            for _ in range(3):
                self.area(x + roll(-0.6, 0.6), z + roll(-0.6, 0.6), width, depth, self.dice.choice(paints),
                          roll(0, 180))

    def pebbles(self, count: int, paint: Paint) -> None:
        roll = self.dice.uniform
        self.raised += [stone(x + roll(-0.4, 0.4), 0.02, z + roll(-0.4, 0.4), size, paint, self.dice, 6)
                        for x, z in self.spots(count // 3, 0.9) for size in (roll(0.28, 0.42), 0.2, 0.15)]

    def weeds(self, count: int, paints: Sequence[Paint]) -> None:
        self.raised += [plant(x, 0.02, z, self.dice.uniform(0.25, 0.5), self.dice.choice(paints), self.dice, 4)
                        for x, z in self.spots(count, 0.6)]

    def age(self, stains: int = 6, cracks: int = 4, potholes: int = 3) -> None:
        for x, z in self.spots(stains, 2):
            self.stain(x, z, self.dice.uniform(0.9, 1.9), toned(self.ground, 0.68))
        for x, z in self.spots(potholes, 2.5):
            self.pothole(x, z)
        self.pebbles(15, toned(self.ground, 1.6))
        for x, z in self.spots(cracks):
            self.crack(x, z, self.dice.uniform(1.4, 2.6), self.dice.uniform(0, 360))

    def shapes(self) -> tuple[Shape, Shape]:
        """What lies flat, and the litter that stands on it."""
        return join(self.flat), join(self.raised)
