"""The faces and tops of the plan's walls, and what hangs on them."""
import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from random import Random

from mathutils import Vector

from modelling.shape import Point, Shape, join, polygon
from modelling.solids import box

from . import furniture, plants, stonework
from .collision import placed
from .dressing import HUNG, WALL_DRESSING
from .masonry import card, course, window
from .palette import MORTAR, MOSS, PALE, QUARRIES, SOOT, STONE, mixed, toned
from .plan import CELL, COURSE, Edge, Plan, beside, middle, patchy
from .scene import Scene, softly_lit

FOOTING = -9
TORCH_SPACING, TORCH_HEIGHT = 11.5, 2.7
BACKING_HEIGHT, SUNK = 2.5, 0.1
COVERING = {"house": 4, "gatehouse": 4.5, "archway": 3.5, "doorway": 3.5, "rack": 1.6, "statue": 2, "chapel_front": 6}


def _along(edge: Edge) -> float:
    return beside(0, 0, -edge.yaw, edge.x, edge.z)[0]


def _runs(edges: list[Edge]) -> Iterator[list[Edge]]:
    """Edges that continue one another, in order along their own X."""
    lines: dict[tuple[int, float], list[Edge]] = defaultdict(list)
    for edge in edges:
        lines[edge.yaw, edge.x if edge.yaw % 180 else edge.z].append(edge)
    for line in lines.values():
        ordered = enumerate(sorted(line, key=_along))
        for _, run in groupby(ordered, key=lambda pair: round(_along(pair[1]) - CELL * pair[0])):
            yield [edge for _, edge in run]


def _face(run: list[Edge], dice: Random, size: float) -> Shape:
    rise = COURSE * size
    parts = []
    for row in range(math.floor(min(min(e.low) for e in run) / rise), math.ceil(max(e.high[0] for e in run) / rise)):
        spans = [(round(max(row * rise, min(e.low)), 2), round(min((row + 1) * rise, *e.high), 2),
                  row * rise < min(e.low) + 0.5) for e in run]
        left = -CELL / 2
        for (low, high, damp), group in groupby(spans):
            right = left + CELL * len(list(group))
            if high - low > 0.1:
                parts.append(course(left, right, low, high, dice, size, 0.06 if size == 1 else 0, damp))
            left = right
    for i, edge in enumerate(run):
        low, high, left, right = min(edge.low) - SUNK, min(edge.high), CELL * (i - 0.5), CELL * (i + 0.5)
        count = math.ceil((high - low) / BACKING_HEIGHT / size)
        parts += [card(left, low + (high - low) * k / count, right, low + (high - low) * (k + 1) / count, MORTAR)
                  for k in range(count)]
        under_stairs = (left, high, 0), (right, high, 0), (right, edge.high[1], 0), (left, edge.high[0], 0)
        parts.append(Shape(polygon(under_stairs, toned(STONE, 0.8))))
    return placed(join(parts), run[0], 0)


def _build(scene: Scene, area: int, run: list[Edge], size: float, shaded: bool) -> None:
    quarry = Vector(QUARRIES[area])
    faces = [replace(face, colours=[c * quarry for c in face.colours]) for face in _face(run, scene.dice, size).faces]
    scene.surface(area, Shape(faces), shaded)


def _spot(edge: Edge, y: float, out: float = 0, left: float = 0) -> Point:
    x, z = beside(edge.x, edge.z, edge.yaw, left, out)
    return x, y, z


def _cornice(dice: Random) -> Shape:
    band = box(CELL + 0.01, 0.26, 0.5, toned(PALE, dice.uniform(0.72, 0.92))).at(0, -0.24, -0.11)
    return Shape([f for f in band.faces if f.normal.z > 0.5 or abs(f.normal.y) > 0.5])


def _slit(dice: Random) -> Shape:
    return window(0.5, 1.6, SOOT) + box(1, 0.14, 0.5, toned(PALE, 0.85)).up(-0.28)


def torch(scene: Scene, area: int, x: float, y: float, z: float, yaw: float) -> None:
    (fx, fz), (lx, lz) = beside(x, z, yaw, 0, 0.42), beside(x, z, yaw, 0, 1.1)
    scene.place("torch", furniture.torch, (x, y, z), yaw)
    scene.flame(area, (fx, y + 0.55, fz), (lx, y + 0.5, lz), 4, 8)


def _crown(scene: Scene, plan: Plan, edge: Edge) -> None:
    dice, top = scene.dice, edge.high[0]
    if edge.cell in plan.broken:
        if dice.random() < 0.75:
            scene.place("loose_stones", stonework.loose_stones, _spot(edge, top, -0.4), edge.yaw, kinds=4)
        else:
            scene.place("bush", plants.bush, _spot(edge, top, -0.4), edge.yaw, 1.3, 4)
        return
    scene.place("cornice", _cornice, _spot(edge, top + 0.004 * (edge.yaw % 180 > 0)), edge.yaw, kinds=2)
    if edge.cell in plan.walls and 3.3 < top - edge.low[0] < 8 and edge.cell not in plan.fixed:
        scene.place("merlon", stonework.merlon, _spot(edge, top, -0.25), edge.yaw, kinds=3)


def _dress(scene: Scene, plan: Plan, edge: Edge, bare: bool) -> None:
    """Things that hang need a bay that is still bare."""
    floor = plan.floors[edge.before]
    share, makers = WALL_DRESSING[floor.area]
    make = scene.dice.choice([make for make in makers if bare or make not in HUNG])
    crowded = any(math.dist((t.x, t.z), (edge.x, edge.z)) < 2.2 for t in plan.fixtures + plan.markers)
    if floor.cover not in ("stairs", "round") and not crowded and scene.dice.random() < share:
        scene.place(make.__name__, softly_lit(make), _spot(edge, floor.y), edge.yaw, kinds=2)


def _hang(scene: Scene, plan: Plan, edge: Edge, slot: int) -> None:
    dice, floor = scene.dice, plan.floors[edge.before]
    foot, top = max(edge.low), edge.high[0]
    height = top - foot
    if (any(math.dist((f.x, f.z), (edge.x, edge.z)) < COVERING.get(f.kind, 0) for f in plan.fixtures)
            or any(m.kind == "target" and math.dist((m.x, m.z), (edge.x, edge.z)) < 1.5 for m in plan.markers)):
        return
    if floor.cover != "stairs" and dice.random() < 0.12:
        name, make = dice.choice((("bush", plants.bush), ("pebbles", stonework.pebbles)))
        scene.place(name, make, _spot(edge, foot, 0.2), edge.yaw, 0.8, 4)
    lonely = all(math.dist(flame, (edge.x, foot + TORCH_HEIGHT, edge.z)) > TORCH_SPACING for flame in scene.flames)
    bare = False
    if height < 2.9:
        if height > 1.5 and dice.random() < 0.3:
            scene.place("ivy", plants.ivy, _spot(edge, top), edge.yaw, 0.6, 4)
    elif slot % 4 == 0 and floor.cover != "stairs":
        scene.place("buttress", stonework.buttress, _spot(edge, foot - 0.03), edge.yaw, (1, (height - 0.3) / 4, 1), 2)
        return
    elif lonely and height > 3.5:
        torch(scene, floor.area, edge.x, foot + TORCH_HEIGHT, edge.z, edge.yaw)
    elif patchy(edge.x, edge.z, 5, 9) > 0.19:
        scene.place("ivy", plants.ivy, _spot(edge, top), edge.yaw, min(1.5, height / 3.4), 4)
    elif height > 4 and slot % 2 == 1 and edge.cell not in plan.broken and dice.random() < 0.6:
        scene.place("banner", furniture.banner, _spot(edge, top - 0.5), edge.yaw, min(1.4, height / 4.6), 2)
    elif height > 4 and dice.random() < 0.3:
        scene.place("slit", _slit, _spot(edge, top - 2.4), edge.yaw)
    else:
        bare = True
    if edge.cell in plan.walls:
        _dress(scene, plan, edge, bare)


def _is_seen(scene: Scene, edge: Edge, depth: float, eyes: list[Vector]) -> bool:
    spot = Vector(_spot(edge, edge.high[0] - depth, 0.1))
    out = Vector(_spot(edge, spot.y, 1.1)) - spot
    return any((eye - spot).dot(out) > 1 and scene.solid.ray_cast(spot, eye - spot, (eye - spot).length)[0] is None
               for eye in eyes if (eye - spot).length < 60)


def raise_walls(scene: Scene, plan: Plan) -> None:
    edges = list(plan.edges(FOOTING))
    outer = [e for e in edges if e.before not in plan.floors and e.before not in plan.walls]
    for run in _runs([e for e in edges if e.before in plan.floors]):
        _build(scene, plan.floors[run[0].before].area, run, 1, shaded=True)
        for slot, edge in enumerate(run):
            if edge.high[0] == edge.high[1] and edge.high[0] - min(edge.low) > 0.7:
                _crown(scene, plan, edge)
                _hang(scene, plan, edge, slot + 2)
    for run in _runs([e for e in edges if e.before in plan.walls]):
        _build(scene, plan.area_near(run[0].cell), run, 1, shaded=False)

    # Outer faces are seen only from afar or not at all, but they all cast shadows.
    eyes = [Vector((middle(cell)[0], floor.y + 2.6, middle(cell)[1])) for cell, floor in plan.floors.items()
            if cell[0] % 2 == cell[1] % 2 == 0]
    plain, coursed = [], []
    for edge in outer:
        seen = (depth + 2.9 for depth in (5.5, 3.1, 0.7) if _is_seen(scene, edge, depth, eyes))
        split = edge.high[0] - next(seen, 0)
        plain.append(placed(card(-CELL / 2, FOOTING, CELL / 2, split, toned(STONE, 0.7)), edge, 0))
        if split < edge.high[0]:
            coursed.append(replace(edge, low=(split, split)))
    for run in _runs(coursed):
        _build(scene, plan.area_near(run[0].cell), run, 2, shaded=False)
    scene.place("footings", lambda _: join(plain), (0, 0, 0))
    for cell, top in plan.walls.items():
        x, z = middle(cell)
        lid = card(-CELL / 2, -CELL / 2, CELL / 2, CELL / 2, mixed(toned(STONE, 0.8), MOSS, 0.4 + 2 * patchy(x, z, 4)))
        scene.surface(plan.area_near(cell), lid.rx(-90).at(x, top, z), shaded=False)
