"""Details that several models share, and the recipe that gives a model its collision mesh."""
import math
from collections.abc import Callable, Sequence

import palette as c
from modelling.paint import Paint
from modelling.plates import patch
from modelling.shape import Node, Point, Recipe, Shape, join
from modelling.solids import Outline, Paints, box, circle, decal, lathe, loft, tube


def model(make: Callable[[], Shape | list[Node]], budget: int) -> Recipe:
    """Anything here may be seen from below, on foot or on a slope."""
    def nodes() -> list[Node]:
        made = make()
        return [Node("base", made)] if isinstance(made, Shape) else made

    return Recipe(nodes, budget, grounded=False)


def solid(collision: Shape, shape: Shape, *parts: Node) -> list[Node]:
    """A model that also loads as a level, where only its hidden node `solid` collides."""
    shown = [Node("base", shape), *parts]
    for node in (node for root in shown for node in root.walk()):
        node.extras["collider"] = "none"
    plain = collision.where(lambda _: True, c.UNSEEN).smooth(89)
    return shown + [Node("solid", instance=plain, extras={"hidden": 1, "collider": "mesh"})]


def boxed(shape: Shape, *parts: Node) -> list[Node]:
    """Solid throughout its bounds."""
    low, high = shape.bounds()
    size, middle = high - low, shape.middle()
    return solid(box(size.x, size.y, size.z, c.GREY).at(middle.x, low.y, middle.z), shape, *parts)


def beam(start: Point, end: Point, radius: float, paint: Paint, sides: int = 4) -> Shape:
    return tube([start, end], radius, sides, paint)


def pipe(path: Sequence[Point], radius: float | Sequence[float], paint: Paints, sides: int = 6) -> Shape:
    return tube(path, radius, sides, paint).smooth(65)


def drum(radius: float, low: float, high: float, paint: Paint, sides: int = 8) -> Shape:
    return lathe([(radius, low), (radius, high)], sides, paint)


def uncapped(shape: Shape) -> Shape:
    return Shape(shape.faces[1:-1])


def hoop(section: Outline, sides: int, paints: Paints) -> Shape:
    """A closed section of (radius, height), running up its outer side, turned about Y."""
    return uncapped(lathe([*section, section[0]], sides, paints))


def band(radius: float, low: float, high: float, paint: Paint, sides: int = 8) -> Shape:
    return uncapped(drum(radius, low, high, paint, sides))


def panel(width: float, height: float, depth: float, paint: Paints, bevel: float = 0) -> Shape:
    """Stands out from z = 0 toward +Z, and has no back."""
    return Shape(box(width, depth, height, paint, bevel).faces[1:]).rx(90)


def disc(radius: float, paint: Paint, sides: int = 8) -> Shape:
    return decal(circle(radius, sides), paint).rz(180 / sides)


def flat(part: Shape, height: float = 0) -> Shape:
    """Lay what faces +Z on its back."""
    return part.rx(-90).up(height)


def hull(sections: Sequence[tuple[float, float, float, float]], paints: Paints, corner: float = 0.45) -> Shape:
    """A chamfered body through sections of (z, half width, bottom, top), from the tail to the nose."""
    def ring(z: float, x: float, low: float, high: float) -> list[Point]:
        cut = corner * min(x, (high - low) / 2)
        side = [(x - cut, low), (x, low + cut), (x, high - cut), (x - cut, high)]
        return [(px, py, z) for px, py in side + [(-px, py) for px, py in side[::-1]]]

    return loft([ring(*section) for section in sections], paints)


def hazard(width: float, height: float, count: int) -> Shape:
    step = width / (count + 0.5)
    bar = decal([(0, -height / 2), (step / 2, -height / 2), (step, height / 2), (step / 2, height / 2)], c.ORANGE)
    return patch(width, height, c.DARK) + join(bar.at(step * (i + 0.25) - width / 2, 0, 0.004) for i in range(count))


def chevron(size: float, paint: Paint) -> Shape:
    return decal([(0, 0.5), (0, 0.05), (0.6, -0.5), (0.6, -0.05)], paint).pair().scale(size)


def slats(width: float, height: float, count: int, paint: Paint = c.DARK) -> Shape:
    return join(patch(width, height / count * 0.55, paint).up(height * ((i + 0.5) / count - 0.5)) for i in range(count))


def readout(width: float, height: float, paint: Paint) -> Shape:
    """Lines of text beside a bar chart."""
    lines = join(patch(length, 0.09, paint).at(length / 2 - 0.45, 0.36 - 0.18 * i, 0)
                 for i, length in enumerate((0.9, 0.42, 0.3, 0.46, 0.22)))
    bars = join(patch(0.08, tall, paint).at(0.15 + 0.13 * i, tall / 2 - 0.4, 0)
                for i, tall in enumerate((0.25, 0.55, 0.4)))
    return (lines + bars).stretch(width, height, 1)


def crystal(radius: float, length: float, paint: Paints, sides: int = 5) -> Shape:
    return lathe([(radius * 0.65, 0), (radius, length * 0.72), (0, length)], sides, paint)


def leaf(length: float, width: float, droop: float, paint: Paint, tip: Paint) -> Shape:
    """Arches from the origin toward +Z, in six triangles, and is seen from both sides."""
    root, end = (0, 0, 0), (0, length * math.cos(math.radians(droop)), length * math.sin(math.radians(droop)))
    y, z = (length * 0.68 * turn(math.radians(droop * 0.6)) for turn in (math.cos, math.sin))
    blade = loft([[root] * 3, [(0, y - width * 0.2, z + width * 0.2), (width / 2, y, z), (-width / 2, y, z)],
                  [end] * 3],
                 paint)
    return blade.fade(tip, 2 if droop > 45 else 1, 0.3)
