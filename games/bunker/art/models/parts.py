"""Details that several models share, which keeps them looking like one set."""
import palette as c
from modelling.paint import Paint
from modelling.plates import rod
from modelling.shape import Shape, join, polygon
from modelling.solids import Paints, ball, circle, decal, lathe, tube


def upward(part: Shape) -> Shape:
    """Lay what faces +Z on its back, upright as the game's camera sees it."""
    return part.rx(-90)


def stripes(width: float, height: float, count: int, light: Paint, dark: Paint = c.INK) -> Shape:
    def edge(i: int, side: int) -> tuple[float, float, float]:
        lean = side * 0.45 if 0 < i < count else 0
        return width * ((i + lean) / count - 0.5), side * height / 2, 0

    return Shape([face for i in range(count) for face in polygon(
        (edge(i, -1), edge(i + 1, -1), edge(i + 1, 1), edge(i, 1)), dark if i % 2 else light)])


def spark(size: float, paint: Paint) -> Shape:
    spike = lathe([(0, -size), (size * 0.4, 0), (0, size)], 3, paint)
    return join((spike, spike.rx(90), spike.rz(90)))


def lens(radius: float, rim: Paint, sides: int = 6) -> Shape:
    """The housing of an eye, whose light `pupil` gives."""
    return rod([(radius * 1.3, -radius), (radius * 1.3, radius * 0.4)], sides, rim)


def pupil(radius: float, light: Paint, sides: int = 6) -> Shape:
    return decal(circle(radius, sides), light).rz(180 / sides).at(0, 0, radius * 0.4 + 0.006)


def bomb(radius: float, sides: int, bands: int, paints: Paints = c.SLATE) -> Shape:
    shell = ball(radius, paints, sides, bands)
    return shell + tube([(0, radius * 0.8, 0), (0, radius * 1.35, 0)], radius * 0.3, sides // 2, c.RED)
