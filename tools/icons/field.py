"""Shapes as signed distance fields on a 128-unit square, y down, negative inside."""
from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np
from numpy.typing import NDArray

SIZE = 128
Point = tuple[float, float]
Grid = NDArray[np.float64]
Y, X = np.indices((SIZE, SIZE), dtype=np.float64) + 0.5


@dataclass(frozen=True)
class Field:
    distance: Grid

    def __or__(self, other: Field) -> Field:
        return Field(np.minimum(self.distance, other.distance))

    def __and__(self, other: Field) -> Field:
        return Field(np.maximum(self.distance, other.distance))

    def __sub__(self, other: Field) -> Field:
        # A smooth maximum, so that cuts leave corners as soft as the drawn ones.
        a, b, blend = self.distance, -other.distance, 4.0
        return Field(np.maximum(a, b) + np.maximum(blend - np.abs(a - b), 0) ** 2 / (4 * blend))

    def grown(self, amount: float) -> Field:
        return Field(self.distance - amount)

    def outline(self, width: float) -> Field:
        return Field(np.abs(self.distance) - width / 2)

    def mirrored(self) -> Field:
        return self | Field(self.distance[:, ::-1])

    def over(self, below: Field, gap: float = 7) -> Field:
        return self | (below - self.grown(gap))

    def coverage(self) -> Grid:
        return np.clip(0.5 - self.distance / 1.2, 0, 1)


def union(fields: Iterable[Field]) -> Field:
    return reduce(Field.__or__, fields)


def disc(x: float, y: float, radius: float) -> Field:
    return Field(np.hypot(X - x, Y - y) - radius)


def _segment(a: Point, b: Point) -> Field:
    dx, dy = b[0] - a[0], b[1] - a[1]
    along = np.clip(((X - a[0]) * dx + (Y - a[1]) * dy) / max(dx * dx + dy * dy, 1e-9), 0, 1)
    return Field(np.hypot(X - a[0] - along * dx, Y - a[1] - along * dy))


def stroke(points: Sequence[Point], width: float) -> Field:
    return union(_segment(a, b) for a, b in zip(points, points[1:])).grown(width / 2)


def fill(points: Sequence[Point], rounding: float = 5) -> Field:
    """The rounding is added outside the outline."""
    ring = [*points, points[0]]
    inside = np.zeros((SIZE, SIZE), dtype=np.bool_)
    for (ax, ay), (bx, by) in zip(ring, ring[1:]):
        if ay != by:
            inside ^= ((ay > Y) != (by > Y)) & (X < ax + (Y - ay) * (bx - ax) / (by - ay))
    return Field(stroke(ring, 0).distance * np.where(inside, -1, 1) - rounding)


def rectangle(left: float, top: float, right: float, bottom: float, rounding: float = 5) -> Field:
    left, top, right, bottom = left + rounding, top + rounding, right - rounding, bottom - rounding
    return fill([(left, top), (right, top), (right, bottom), (left, bottom)], rounding)


def path(*steps: Sequence[float]) -> list[Point]:
    """Each step is a point to draw a line to, or the three further points of a cubic Bezier curve."""
    points: list[Point] = []
    for step in steps:
        if len(step) == 2:
            points.append((step[0], step[1]))
            continue
        controls = (*points[-1], *step)
        for t in (i / 16 for i in range(1, 17)):
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3)
            points.append((sum(w * c for w, c in zip(weights, controls[::2])),
                           sum(w * c for w, c in zip(weights, controls[1::2]))))
    return points


def symmetric(half: Sequence[Point]) -> list[Point]:
    return [*half, *((SIZE - x, y) for x, y in reversed(half))]


def polar(radius: float, degrees: float, centre: Point = (64, 64)) -> Point:
    """Clockwise from twelve o'clock."""
    return centre[0] + radius * math.sin(math.radians(degrees)), centre[1] - radius * math.cos(math.radians(degrees))


def arc(radius: float, start: float, end: float, centre: Point = (64, 64)) -> list[Point]:
    return [polar(radius, start + (end - start) * i / 24, centre) for i in range(25)]
