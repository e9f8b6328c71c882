"""What the game relies on in every room."""
import itertools
import math
from collections import Counter
from collections.abc import Iterator

from .markers import VENT_FROM_DOOR, VENT_FROM_OBSTACLE, Marker
from .outline import Outline, Spot, area, distance, gap, holds, narrows, overlap
from .plan import APPROACHES, DEPTH, DOORS, EAST, SOUTH, WIDTH, Plan

COUNTS = {"vent": 6, "crate": 10, "barrel": 3, "junk": 4}
PASSAGE, LOWEST_COVER, OPEN_SHARE, BRUTE = 2.2, 1.05, 0.65, 0.6
CELLS_A_METRE = 5

Cell = tuple[int, int]


def _cell(spot: Spot) -> Cell:
    return round(spot[0] * CELLS_A_METRE), round(spot[1] * CELLS_A_METRE)


def _cells(low: Spot, high: Spot) -> Iterator[Cell]:
    (left, back), (right, front) = _cell(low), _cell(high)
    return itertools.product(range(left, right + 1), range(back, front + 1))


def _reached(obstacles: list[Outline], radius: float) -> set[Cell]:
    """Where a disc can go from the north door."""
    free = set(_cells((-WIDTH / 2, -DEPTH / 2), (WIDTH / 2, DEPTH / 2)))
    for obstacle in obstacles:
        xs, zs = zip(*obstacle)
        free -= {(x, z) for x, z in _cells((min(xs) - radius, min(zs) - radius), (max(xs) + radius, max(zs) + radius))
                 if distance(obstacle, (x / CELLS_A_METRE, z / CELLS_A_METRE)) < radius}
    reached, edge = set(), {_cell(DOORS[0])} & free
    while edge:
        reached |= edge
        free -= edge
        edge = {(x + a, z + b) for x, z in edge for a, b in ((1, 0), (-1, 0), (0, 1), (0, -1))} & free
    return reached


def _fixture_faults(plan: Plan) -> Iterator[str]:
    for fixture in plan.fixtures:
        if 0 < fixture.height < LOWEST_COVER:
            yield f"{fixture.kind} is too low to stop a shot"
        if any(overlap(fixture.outline, approach) for approach in APPROACHES):
            yield f"{fixture.kind} stands in front of a door"
    if sum(area(fixture.outline) for fixture in plan.fixtures) > (1 - OPEN_SHARE) * 4 * EAST * SOUTH:
        yield "too little of the floor is open"
    obstacles = plan.obstacles
    for one, other in itertools.combinations(obstacles, 2):
        if 0.01 < gap(one, other) < PASSAGE - 0.001:
            a, b = narrows(one, other)
            middle = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
            if not any(holds(third, middle) for third in obstacles):
                yield f"the passage at {middle[0]:.1f}, {middle[1]:.1f} is only {math.dist(a, b):.2f} m wide"


def _marker_faults(plan: Plan, markers: list[Marker]) -> Iterator[str]:
    if Counter(marker.kind for marker in markers) != COUNTS:
        yield f"the markers are not {COUNTS}"
    for i, marker in enumerate(markers):
        others = plan.obstacles + [other.outline for other in markers[:i]]
        if any(overlap(marker.outline, other) for other in others + ([] if marker.kind == "vent" else APPROACHES)):
            yield f"{marker} overlaps something"
    vents = [(marker.x, marker.z) for marker in markers if marker.kind == "vent"]
    filled = plan.obstacles + [marker.outline for marker in markers if marker.kind in ("crate", "barrel")]
    for vent in vents:
        if min(math.dist(vent, door) for door in DOORS) < VENT_FROM_DOOR:
            yield f"the vent at {vent} is too near a door"
        if min(distance(obstacle, vent) for obstacle in filled) < VENT_FROM_OBSTACLE:
            yield f"the vent at {vent} is too near an obstacle"
    reached = _reached(filled, BRUTE)
    yield from (f"the brute cannot reach {spot}" for spot in DOORS + vents if _cell(spot) not in reached)


def faults(plan: Plan, markers: list[Marker]) -> list[str]:
    return [*_fixture_faults(plan), *_marker_faults(plan, markers)]
