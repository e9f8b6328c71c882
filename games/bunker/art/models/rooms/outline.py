"""Convex outlines on the floor, as (x, z) corners that run anticlockwise seen from above."""
import math
from collections.abc import Iterator

Spot = tuple[float, float]
Outline = list[Spot]


def placed(outline: Outline, x: float, z: float, yaw: float = 0) -> Outline:
    sin, cos = math.sin(math.radians(yaw)), math.cos(math.radians(yaw))
    return [(x + a * cos + b * sin, z - a * sin + b * cos) for a, b in outline]


def rectangle(x: float, z: float, width: float, depth: float, yaw: float = 0) -> Outline:
    a, b = width / 2, depth / 2
    return placed([(a, b), (a, -b), (-a, -b), (-a, b)], x, z, yaw)


def oval(x: float, z: float, width: float, depth: float, sides: int = 8, yaw: float = 0) -> Outline:
    """Width and depth are measured across the flats."""
    reach = 0.5 / math.cos(math.pi / sides)
    angles = [math.tau * (i + 0.5) / sides for i in range(sides)]
    return placed([(width * reach * math.sin(a), depth * reach * math.cos(a)) for a in angles], x, z, yaw)


def edges(outline: Outline) -> Iterator[tuple[Spot, Spot]]:
    return zip(outline, outline[1:] + outline[:1])


def leftness(a: Spot, b: Spot, spot: Spot) -> float:
    """Positive on the inner side of an edge."""
    return (b[1] - a[1]) * (spot[0] - a[0]) - (b[0] - a[0]) * (spot[1] - a[1])


def area(outline: Outline) -> float:
    return sum(leftness(a, b, outline[0]) for a, b in edges(outline)) / 2


def holds(outline: Outline, spot: Spot) -> bool:
    return all(leftness(a, b, spot) >= -1e-6 for a, b in edges(outline))


def nearest(outline: Outline, spot: Spot) -> Spot:
    """The nearest point of the rim."""
    def on_edge(a: Spot, b: Spot) -> Spot:
        x, z = b[0] - a[0], b[1] - a[1]
        share = min(1.0, max(0.0, ((spot[0] - a[0]) * x + (spot[1] - a[1]) * z) / (x * x + z * z)))
        return a[0] + x * share, a[1] + z * share

    return min((on_edge(a, b) for a, b in edges(outline)), key=lambda point: math.dist(point, spot))


def distance(outline: Outline, spot: Spot) -> float:
    return 0 if holds(outline, spot) else math.dist(nearest(outline, spot), spot)


def boxes_apart(one: Outline, other: Outline, least: float) -> bool:
    """A quick test that never says yes wrongly."""
    return any(min(a) - max(b) > least or min(b) - max(a) > least for a, b in zip(zip(*one), zip(*other)))


def overlap(one: Outline, other: Outline) -> bool:
    return not any(all(leftness(a, b, spot) <= 1e-6 for spot in second)
                   for first, second in ((one, other), (other, one)) for a, b in edges(first))


def narrows(one: Outline, other: Outline) -> tuple[Spot, Spot]:
    """The ends of the shortest line between two outlines that do not overlap."""
    return min(((spot, nearest(second, spot)) for first, second in ((one, other), (other, one)) for spot in first),
               key=lambda ends: math.dist(*ends))


def gap(one: Outline, other: Outline) -> float:
    return 0 if overlap(one, other) else math.dist(*narrows(one, other))


def clipped(outline: Outline, a: Spot, b: Spot) -> Outline:
    """The part on the inner side of an edge, or nothing."""
    kept = []
    for start, end in edges(outline):
        first, second = leftness(a, b, start), leftness(a, b, end)
        if first >= -1e-9:
            kept.append(start)
        if min(first, second) < -1e-9 and max(first, second) > 1e-9:
            share = first / (first - second)
            kept.append((start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share))
    return kept if len(kept) > 2 and area(kept) > 1e-4 else []


def split(outline: Outline, cutter: Outline) -> tuple[Outline, list[Outline]]:
    """The part inside the cutter, and the pieces outside it."""
    if boxes_apart(outline, cutter, 0) or not overlap(outline, cutter):
        return [], [outline]
    outside = []
    for a, b in edges(cutter):
        outside.append(clipped(outline, b, a))
        outline = clipped(outline, a, b)
    return outline, [piece for piece in outside if piece]
