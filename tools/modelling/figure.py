"""A skinned model, and its clips reduced to few keys."""
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from .clip import Clip
from .shape import Point, Shape
from .skeleton import Skeleton

Row = tuple[float, ...]
SAMPLES_A_SECOND = 60
# Two millimetres, and about a third of a degree.
TOLERANCES = {"translation": 0.002, "rotation": 0.003, "scale": 0.004}


@dataclass(frozen=True)
class Figure:
    """Every face of the shape is tied to joints, by `bound`, `blended` or `weighted`."""
    skeleton: Skeleton
    shape: Shape
    clips: Mapping[str, Clip]
    socket_turns: Mapping[str, Point] = field(default_factory=dict)  # for sockets that no clip turns

    def scale(self, factor: float) -> "Figure":
        """Its clips keep their times, so its gaits cover `factor` times the ground."""
        def scaled(clip: Clip) -> Clip:
            return Clip(clip.seconds, lambda time: clip.at(time).scale(factor))

        bones = Skeleton(**{joint: (parent, self.skeleton[joint] * factor)
                            for joint, parent in self.skeleton.parents.items() if parent})
        return Figure(bones, self.shape.scale(factor), {name: scaled(clip) for name, clip in self.clips.items()},
                      self.socket_turns)


@dataclass(frozen=True)
class Track:
    joint: str
    path: str
    times: list[float]
    rows: list[Row]


def _needed(rows: Sequence[Row], first: int, last: int, tolerance: float) -> list[int]:
    """The samples between two keys that straight lines cannot do without."""
    def error(i: int) -> float:
        share = (i - first) / (last - first)
        return max(abs(a + (b - a) * share - c) for a, b, c in zip(rows[first], rows[last], rows[i]))

    worst = max(range(first + 1, last), key=error, default=None)
    if worst is None or error(worst) <= tolerance:
        return []
    return _needed(rows, first, worst, tolerance) + [worst] + _needed(rows, worst, last, tolerance)


def tracks(skeleton: Skeleton, clip: Clip) -> Iterator[Track]:
    """What stays at rest has no track, but for the root's place, which gives even a still clip its length."""
    steps = max(1, round(clip.seconds * SAMPLES_A_SECOND))
    times = [clip.seconds * i / steps for i in range(steps + 1)]
    frames = [skeleton.solve(clip.at(time)) for time in times]
    for joint, parent in skeleton.parents.items():
        turns = [frame[joint].rotation.normalized() for frame in frames]
        for before, after in zip(turns, turns[1:]):
            if before.dot(after) < 0:
                after.negate()
        paths: dict[str, tuple[Row, list[Row]]] = {
            "translation": (tuple(skeleton[joint] - skeleton[parent]), [tuple(f[joint].translation) for f in frames]),
            "rotation": ((0, 0, 0, 1), [(q.x, q.y, q.z, q.w) for q in turns]),
            "scale": ((1, 1, 1), [tuple(f[joint].scale) for f in frames]),
        }
        for path, (rest, rows) in paths.items():
            moves = any(abs(a - b) > 1e-4 for row in rows for a, b in zip(row, rest))
            if moves or (not parent and path == "translation"):
                keys = [0] + _needed(rows, 0, steps, TOLERANCES[path]) + [steps]
                yield Track(joint, path, [times[i] for i in keys], [rows[i] for i in keys])
