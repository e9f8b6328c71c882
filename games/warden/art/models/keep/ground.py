"""The floors: turf, flagstones, tiles and stairs, and what grows or lies on them."""
import math
from random import Random

from mathutils import Vector, geometry

from modelling.paint import Paint
from modelling.shape import Shape, join, polygon
from modelling.solids import box

from . import plants
from .masonry import blend, lengths
from .palette import BLUE, EARTH, FLAGS, GOLD, GRASSES, MOSS, PALE, PAVINGS, RED, SAND, SLATE, TEAL, mixed, toned
from .plan import (ARENA_RADIUS, ARENA_X, ARENA_Z, CELL, NORTH, SOUTH, STEPS, Cell, Floor, Plan, Roundel, cell_at,
                   middle, patchy)
from .scene import Scene

TRAIL = [(-24, 88), (-25.5, 79), (-24.6, 72), (-25, 57), (-21, 54), (-15, 52.5), (0, 52), (3.5, 50), (4, 45)]
RING_PAINTS = dict.fromkeys(range(5), mixed(SLATE, FLAGS[3], 0.2)) | {5: toned(GOLD, 0.6), 12: SLATE}
SOIL_DEPTH, STEP_RISE, GAP = 0.025, 0.2, 0.035
RING_WIDTH, INLAY_HEIGHT = 0.8, 0.014
INLAYS = [PALE, mixed(BLUE, PALE, 0.15), mixed(TEAL, PALE, 0.12), BLUE, mixed(TEAL, PALE, 0.05),
          mixed(SLATE, PALE, 0.1)]


def _from_trail(x: float, z: float) -> float:
    def distance(start: Vector, end: Vector) -> float:
        share = geometry.intersect_point_line(Vector((x, z)), start, end)[1]
        return math.dist(start.lerp(end, min(1, max(0, share))), (x, z))

    return min(distance(Vector(a), Vector(b)) for a, b in zip(TRAIL, TRAIL[1:]))


def _overgrowth(floor: Floor, x: float, z: float) -> float:
    """Above 0.5 the paving has given way to grass."""
    if floor.cover == "grass":
        return min(1, _from_trail(x, z) / 2.4)
    if floor.cover == "round":
        return (math.dist((x, z), (ARENA_X, ARENA_Z)) - 12) / 5
    west, north, east, south = floor.rect
    near_wall = max(0, 1 - min(x - west, east - x, z - north, south - z) / 3)
    wear = {"worn": 0.25 + 0.3 * near_wall, "tiled": 0.06 + 0.25 * near_wall}.get(floor.cover, 0.05)
    return wear + patchy(x, z, 5.5)


def _soil(floor: Floor, x: float, z: float) -> Paint:
    shade = 0.5 + 1.3 * patchy(x, z, 4, 3)
    grass = mixed(GRASSES[0], GRASSES[2], shade)
    return mixed(SAND if floor.cover == "grass" else EARTH, grass, (_overgrowth(floor, x, z) - 0.15) * 2.6)


def _turf(cell: Cell, floor: Floor) -> Shape:
    x, z = middle(cell)
    corners = [(x - 1, z - 1), (x - 1, z + 1), (x + 1, z + 1), (x + 1, z - 1)]
    rings = [[corners[i - 1], corners[i], (x, z)] for i in range(4)] if floor.cover == "grass" else [corners]
    return Shape([face for ring in rings for face in blend([(px, floor.y - SOIL_DEPTH, pz) for px, pz in ring],
                                                           [_soil(floor, *p) for p in ring])])


def _flag(ring: list[tuple[float, float]], y: float, paint: Paint, dice: Random, mossy: float = 0) -> Shape:
    paints = [mixed(toned(paint, dice.choice((0.88, 1))), MOSS, mossy * dice.choice((0, 0.5, 1))) for _ in ring]
    return Shape(blend([(x, y, z) for x, z in ring], paints, (dice.choice((-0.06, 0, 0.06)), 1, 0)))


def _paving(plan: Plan, floor: Floor, dice: Random) -> Shape:
    west, north, east, south = floor.rect
    tiled = floor.cover == "tiled"
    tiles = [(float(x), x + 1.0) for x in range(int(west), int(east))]
    stones = []
    for z in range(int(north), int(south)):
        for start, end in tiles if tiled else lengths(west, east, 1.35, dice):
            growth = _overgrowth(floor, (start + end) / 2, z + 0.5) + dice.uniform(-0.1, 0.1)
            if growth > 0.5 or all(plan.floors[cell_at(x, z + 0.5)] is not floor for x in (start + 0.1, end - 0.1)):
                continue
            if plan.is_covered(start, z + 0.5, 0.5) and plan.is_covered(end, z + 0.5, 0.5):
                continue
            paint = dice.choice(PAVINGS[floor.area])
            if tiled:
                paint = (toned(PALE, 0.8), mixed(SLATE, paint, 0.3))[int(start + z) % 2]
            loose = 0.02 if tiled else 0.05 + 0.25 * max(0, growth - 0.15)
            corners = (start, z, 1, 1), (start, z + 1, 1, -1), (end, z + 1, -1, -1), (end, z, -1, 1)
            ring = [(x + dx * (GAP / 2 + dice.uniform(0, loose)), row_z + dz * (GAP / 2 + dice.uniform(0, loose)))
                    for x, row_z, dx, dz in corners]
            paint = toned(paint, dice.choice((0.85, 1, 1.05)))
            stones.append(_flag(ring, floor.y, paint, dice, max(0, growth - 0.2) * 2))
    return join(stones)


def _stepping_stones(plan: Plan, floor: Floor, dice: Random) -> Shape:
    west, north, east, south = floor.rect
    stones = []
    for i in range(int(west), int(east)):
        for j in range(int(north), int(south)):
            x, z = i + dice.uniform(0.35, 0.65), j + dice.uniform(0.35, 0.65)
            if _from_trail(x, z) < dice.uniform(0.3, 1.5) and not plan.is_covered(x, z, -0.3):
                start, size = dice.uniform(0, 6), dice.uniform(0.3, 0.5)
                ring = [(x + size * math.sin(a), z + size * math.cos(a))
                        for a in (start + math.tau * k / 6 + dice.uniform(-0.3, 0.3) for k in range(6))]
                stones.append(_flag(ring, floor.y + dice.uniform(0, 0.01), dice.choice(FLAGS), dice, 0.3))
    return join(stones)


def _rings(floor: Floor, dice: Random) -> Shape:
    """The throne court's pavement, with a sun at its heart."""
    def at(radius: float, angle: float) -> tuple[float, float]:
        return ARENA_X + radius * math.sin(angle), ARENA_Z + radius * math.cos(angle)

    stones = []
    for ring in range(ARENA_RADIUS + 1):
        count = 16 * max(1, round((ring + 0.5) * 0.28))
        for i in range(count):
            start, end = (math.tau * (i + ring % 2 / 2 + k) / count for k in (0, 1))
            inner, outer, gap = ring + GAP, ring + 1 - GAP, GAP / (ring + 0.5)
            paint = RING_PAINTS.get(ring, dice.choice(PAVINGS[floor.area]))
            if ring < 13 or patchy(*at(ring, start), 3) < 0.25:
                stones.append(_flag([at(inner, start + gap), at(outer, start + gap), at(outer, end - gap),
                                     at(inner, end - gap)], floor.y + 0.005 * (ring % 2),
                                    toned(paint, dice.uniform(0.85, 1.1)), dice, 0.5 * (ring > 12)))
    for i in range(16):
        angle, half = math.tau * i / 16, math.tau / 32
        left, right, tip = at(1.6, angle - half), at(1.6, angle + half), at(3.2 if i % 2 else 4.8, angle)
        stones += [_flag(part, floor.y + 0.012, mixed(GOLD, PALE, 0.3) if i % 2 == 0 else RED, dice)
                   for part in ([at(0, 0), left, right], [left, tip, right])]
    return join(stones)


def _roundel(it: Roundel, dice: Random) -> Shape:
    """Pale stones, with a chequered ring within the rim and a coloured heart."""
    def at(radius: float, angle: float) -> tuple[float, float]:
        return it.x + radius * math.sin(angle), it.z + radius * math.cos(angle)

    rings, stones = round(it.radius / RING_WIDTH), []
    for ring in range(rings):
        count, inner, outer = 6 * (ring + 1), ring * RING_WIDTH, (ring + 1) * RING_WIDTH
        for i in range(count):
            start, end, gap = math.tau * i / count, math.tau * (i + 1) / count, GAP / (inner + 0.5)
            inlaid = ring < rings / 3 or ring == rings - 2 and i % 2 == 0
            paint = INLAYS[it.area] if inlaid else toned(PALE, 0.5 if ring == rings - 1 else 0.75)
            stones.append(_flag([at(inner + GAP, start + gap), at(outer - GAP, start + gap), at(outer - GAP, end - gap),
                                 at(inner + GAP, end - gap)], it.y + INLAY_HEIGHT,
                                toned(paint, dice.uniform(0.85, 1.1)), dice))
    return join(stones)


def _carpet(floor: Floor) -> Shape:
    """Teal, which no mark of an attack is, with gold borders and lozenges."""
    west, north, east, south = floor.rect
    x, y, faces = (west + east) / 2, floor.y + INLAY_HEIGHT / 4, []
    edges = [west, west + 0.2, west + 0.4, x, east - 0.4, east - 0.2, east]
    for z in range(int(north), int(south)):
        for left, right, paint in zip(edges, edges[1:], (BLUE, GOLD, TEAL, TEAL, GOLD, BLUE)):
            faces += polygon([(left, y, z), (left, y, z + 1), (right, y, z + 1), (right, y, z)], toned(paint, 0.8))
        if (z - north) % 2 == 1:
            faces += polygon([(x + dx, y + 0.003, z + dz) for dx, dz in ((0, -0.6), (-0.45, 0), (0, 0.6), (0.45, 0))],
                             toned(GOLD, 0.8))
    return Shape(faces)


def _stairs(floor: Floor, dice: Random) -> Shape:
    """The ramp that is walked on runs through the middle of each riser."""
    west, north, east, south = floor.rect
    width, length = (east - west, south - north)[::1 if floor.climbs in (NORTH, SOUTH) else -1]
    count = round(floor.rise / STEP_RISE)
    going = length / count
    steps = [box(width, 0.1, going, FLAGS[0]).at(0, -0.1, (going - length) / 2)]
    for i in range(count):
        depth = going if i < count - 1 else going / 2
        steps += [box(end - start - 0.03, STEP_RISE, depth + 0.04, toned(PALE, dice.uniform(0.58, 0.8)), 0.04)
                  .at((start + end) / 2, STEP_RISE * i, going * (i + 0.5) + depth / 2 - length / 2)
                  for start, end in lengths(-width / 2, width / 2, 1.5, dice)]
    seen = [f for f in join(steps).faces if f.normal.y > 0.1 or f.normal.z < -0.5 or abs(f.centre.x) > width / 2 - 0.1]
    under = polygon([(x * width / 2, y, z * length / 2) for x, y, z in (
        (-1, -0.12, -1), (-1, floor.rise - 0.12, 1), (1, floor.rise - 0.12, 1), (1, -0.12, -1))], EARTH)
    return Shape(seen + under).ry(floor.climbs).at((west + east) / 2, floor.y, (north + south) / 2)


def _scatter(scene: Scene, plan: Plan, cell: Cell, floor: Floor) -> None:
    dice = scene.dice
    x, z = (c + dice.uniform(-0.5, 0.5) * (CELL - 1) for c in middle(cell))
    by_wall = any((cell[0] + di, cell[1] + dj) in plan.walls for di, dj in STEPS.values())
    if any(m.kind in ("spikes", "fire") and math.dist((m.x, m.z), (x, z)) < 2.6 for m in plan.markers):
        return
    if plan.is_covered(x, z, -0.5):
        return
    if _overgrowth(floor, x, z) > 0.5 and dice.random() < 0.75 or by_wall and dice.random() < 0.15:
        scene.place("tufts", plants.tufts, (x, floor.y, z), dice.randrange(0, 360, 15), dice.choice((0.8, 1, 1.25)), 4)
    trees = (math.dist((f.x, f.z), (x, z)) for f in plan.fixtures if f.kind.endswith("tree"))
    if dice.random() < max(0.1 if by_wall else 0.04, 1.5 - min(trees) / 5):
        scene.place("leaves", plants.fallen_leaves, (x, floor.y, z), dice.randrange(0, 360, 15), kinds=2)


def lay(scene: Scene, plan: Plan) -> None:
    for floor in dict.fromkeys(plan.floors.values()):
        cover = {"stairs": _stairs, "round": _rings}.get(floor.cover)
        pave = _stepping_stones if floor.cover == "grass" else _paving
        scene.surface(floor.area, cover(floor, scene.dice) if cover else pave(plan, floor, scene.dice))
    for roundel in plan.roundels:
        scene.surface(roundel.area, _roundel(roundel, scene.dice))
    for carpet in plan.carpets:
        scene.surface(carpet.area, _carpet(carpet))
    for cell, floor in plan.floors.items():
        if floor.cover != "stairs":
            scene.surface(floor.area, _turf(cell, floor))
            _scatter(scene, plan, cell, floor)
