"""Picture writing, as flat drawings about one unit high."""
from collections.abc import Callable

from craft import line, oval
from modelling.paint import Paint
from modelling.shape import Shape, join
from modelling.solids import decal


def ankh(ink: Paint) -> Shape:
    loop = [(0, 0), (0.17, 0.28), (0.1, 0.45), (-0.1, 0.45), (-0.17, 0.28), (0, 0)]
    return (line(loop, 0.1, ink) + line([(-0.32, -0.03), (0.32, -0.03)], 0.12, ink)
            + decal([(-0.05, 0), (0.05, 0), (0.1, -0.5), (-0.1, -0.5)], ink))


def water(ink: Paint) -> Shape:
    return join(line([(-0.4 + 0.2 * i, y + 0.16 * (i % 2)) for i in range(5)], 0.15, ink) for y in (-0.28, 0.1))


def bird(ink: Paint) -> Shape:
    return (decal([(-0.45, -0.3), (0.15, -0.2), (0.26, 0.05), (0.24, 0.26), (0.42, 0.32), (0.2, 0.48), (0.04, 0.4),
                   (0, 0.18)], ink) + line([(0.04, -0.2), (0.04, -0.45), (0.28, -0.47)], 0.09, ink))


def reed(ink: Paint) -> Shape:
    return decal([(-0.14, -0.5), (-0.04, -0.5), (-0.04, -0.28), (0.2, -0.15), (0.16, 0.3), (-0.14, 0.5)], ink)


def sun(ink: Paint) -> Shape:
    return decal(oval(0.26, 0.26, 8, 0, 0.14), ink) + line([(-0.4, -0.33), (0.4, -0.33)], 0.14, ink)


def watcher(ink: Paint) -> Shape:
    return (line([(-0.45, 0.1), (-0.1, 0.33), (0.2, 0.3), (0.48, 0.1)], 0.1, ink)
            + line([(-0.45, 0.1), (0, -0.08), (0.48, 0.1)], 0.08, ink) + decal(oval(0.13, 0.15, 6, 0, 0.13), ink)
            + line([(-0.1, -0.08), (-0.12, -0.42)], 0.1, ink) + line([(0, -0.1), (0.28, -0.38), (0.42, -0.24)], 0.08,
                                                                     ink))


SIGNS: tuple[Callable[[Paint], Shape], ...] = (ankh, bird, water, reed, watcher, sun)


def column(ink: Paint, size: float, count: int, first: int = 0) -> Shape:
    """It reads downward from the origin."""
    return join(SIGNS[(first + i) % len(SIGNS)](ink).scale(size).up(-size * 1.15 * i) for i in range(count))
