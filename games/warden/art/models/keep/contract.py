"""What the rules and the bots count on. The build fails if the plan breaks any of it."""
import math
from collections import Counter
from collections.abc import Iterator

from mathutils import Vector
from mathutils.bvhtree import BVHTree

from .plan import DOOR_HEIGHT, DOOR_WIDTH, GATE_HEIGHT, GATE_WIDTH, STEPS, Cell, Plan, Thing, beside, cell_at

LESSONS = ["move", "jump", "double_jump", "melee", "chest", "shoot", "roll", "fight", "lever"]
AREAS = {"start": [0], "leap": [0, 0], "dummy": [0, 0, 0], "target": [0], "checkpoint": [1, 2, 3, 4, 5, 6],
         "gate": [0, 1, 2, 3, 4, 5], "lever": [0, 2, 4], "door": [5], "boss": [6]}
EIGHT = list("abcdefgh")
POSTS = [["a"], EIGHT, EIGHT + ["high"], EIGHT, EIGHT + ["high"], EIGHT + ["high"], EIGHT[:4]]
ROOM = {"post": 0.8, "boss": 2, "checkpoint": 1.2, "dummy": 1, "start": 1, "chest": 0.5, "lever": 0.5, "lesson": 0.5,
        "coin_urn": 0.5, "bullet_urn": 0.5, "potion_urn": 0.5}
OPENINGS = {"gate": (GATE_WIDTH, GATE_HEIGHT), "door": (DOOR_WIDTH, DOOR_HEIGHT)}
FIRST_POST_DISTANCE, MOST_LIGHTS = 12, 64
UP = Vector((0, 1, 0))


def _at(thing: Thing, up: float) -> Vector:
    return Vector((thing.x, thing.y + up, thing.z))


def _reach(tree: BVHTree, start: Vector, direction: Vector) -> float:
    distance = tree.ray_cast(start, direction)[3]
    return math.inf if distance is None else float(distance)


def _of(plan: Plan, kind: str, area: int | None = None) -> list[Thing]:
    return [m for m in plan.markers if m.kind == kind and area in (None, m.area)]


def _counts(plan: Plan) -> Iterator[str]:
    for kind, areas in AREAS.items():
        if [m.area for m in _of(plan, kind)] != areas:
            yield f"the markers of kind {kind} must be in areas {areas}"
    if [m.properties["name"] for m in _of(plan, "lesson")] != LESSONS:
        yield f"the lessons must be {LESSONS}"
    for area, names in enumerate(POSTS):
        if [m.properties["name"] for m in _of(plan, "post", area)] != names:
            yield f"the posts of area {area} must be {names}"
    chests = Counter(m.properties["name"] for m in _of(plan, "chest"))
    yield from (f"two chests are named {name}" for name, count in chests.items() if count > 1)


def _fit(marker: Thing, tree: BVHTree) -> Iterator[str]:
    name = f"the {marker.kind} at {marker.x}, {marker.z}"
    if marker.kind != "target" and abs(_reach(tree, _at(marker, 2), -UP) - 2) > 0.01:
        yield f"{name} is not on the floor"
    if marker.kind in ROOM:
        if any(_reach(tree, _at(marker, 0.5), Vector((math.sin(a), 0, math.cos(a)))) < ROOM[marker.kind]
               for a in (math.tau * i / 16 for i in range(16))):
            yield f"{name} lacks room"
    if marker.kind in OPENINGS:
        x, z = beside(0, 0, marker.yaw, 1, 0)
        width = sum(_reach(tree, _at(marker, 1), Vector((x, 0, z)) * side) for side in (-1, 1))
        if math.dist((width, 1 + _reach(tree, _at(marker, 1), UP)), OPENINGS[marker.kind]) > 0.01:
            yield f"{name} must be {OPENINGS[marker.kind]} m wide and high"


def _safety(plan: Plan, tree: BVHTree) -> Iterator[str]:
    for checkpoint in _of(plan, "checkpoint"):
        area = checkpoint.area
        for post in _of(plan, "post", area) + _of(plan, "boss", area):
            sight = _at(checkpoint, 1.8) - _at(post, 1.8)
            if _reach(tree, _at(post, 1.8), sight.normalized()) > sight.length:
                yield f"the post at {post.x}, {post.z} sees its area's checkpoint"
        entrance = next(f for f in plan.fixtures if f.kind == "archway" and f.area == area)
        if any((_at(post, 0) - _at(entrance, 0)).length < FIRST_POST_DISTANCE for post in _of(plan, "post", area)):
            yield f"a post of area {area} is too near its entrance"


def _seals(plan: Plan) -> Iterator[str]:
    """With a gate shut, no floor leads from the start to the next checkpoint, however high one jumps."""
    start = _of(plan, "start")[0]
    for gate, checkpoint in zip(_of(plan, "gate"), _of(plan, "checkpoint")):
        seen: set[Cell] = {cell_at(*beside(gate.x, gate.z, gate.yaw, side, 0)) for side in (-1, 1)}
        edge = [cell_at(start.x, start.z)]
        while edge:
            i, j = cell = edge.pop()
            if cell in plan.floors and cell not in seen:
                seen.add(cell)
                edge += [(i + di, j + dj) for di, dj in STEPS.values()]
        if cell_at(checkpoint.x, checkpoint.z) in seen:
            yield f"there is a way round the gate of area {gate.area}"


def faults(plan: Plan, solid: BVHTree, lights: int) -> list[str]:
    return [*_counts(plan), *(fault for marker in plan.markers for fault in _fit(marker, solid)),
            *_safety(plan, solid), *_seals(plan), *([f"{lights} lights are too many"] if lights > MOST_LIGHTS else [])]
