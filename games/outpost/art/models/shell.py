"""The outside of the station, which stands 7.5 m high, and its sliding door."""
import palette as c
from modelling.paint import Paint
from modelling.plates import block, patch, plate, profile
from modelling.shape import Node, Shape, join
from modelling.solids import box, lathe
from parts import chevron, disc, drum, flat, hazard, hoop, model, panel, pipe, slats
from station import DOOR_HEIGHT, DOOR_WIDTH, HALL, PASSAGE, growth, vine

TOP = HALL + 0.5


def facade(dressing: Shape) -> Shape:
    """The plinth and the cornice are mitred outward, so that they close round a corner."""
    def course(low: float, high: float, depth: float, paint: Paint) -> Shape:
        return flat(plate([(-2, 0), (2, 0), (2 + depth, -depth), (-2 - depth, -depth)], high - low, paint, 0),
                    (low + high) / 2)

    buttress = profile([(0, -2), (0.55, -2), (0.55, 0.9), (0.28, 2.2), (0.28, TOP - 0.5), (0, TOP - 0.5)], 0.22, c.PALE,
                       0.03).at(1.89, 0, 0)
    coping = box(4, 0.2, 0.7, c.ORANGE, 0.05).at(0, TOP, -0.35)
    sheets = join(panel(3.5, tall, 0.1, paint, 0.05).up(y) for y, tall, paint in (
        (2.05, 2.4, c.WHITE), (4.6, 2.6, c.WHITE), (6.42, 0.95, c.ORANGE)))
    return (patch(4, TOP + 2, c.SLATE).up(TOP / 2 - 1) + course(-2, 0.8, 0.2, c.SLATE) + buttress.pair() + sheets
            + course(TOP - 0.55, TOP + 0.3, 0.35, c.WHITE) + coping + dressing)


def window() -> Shape:
    glass = patch(1.15, 0.9, c.GLASS).fade(c.SKY_GLASS, 1, 0, 1.5).at(0.62, 0, 0.204)
    return (panel(2.7, 1.2, 0.2, c.DARK, 0.06) + glass.pair()).up(4.6)


def ducts() -> Shape:
    return (join(pipe([(x, -1, 0.4), (x, 5, 0.3), (x, 5.4, 0.05)], 0.16, paint)
                 for x, paint in ((0.7, c.STEEL), (1.2, c.AQUA)))
            + (panel(1.4, 1.2, 0.35, c.PALE, 0.08) + slats(1.1, 0.9, 5).at(0, 0, 0.354)).at(-0.7, 2.2, 0))


def porch() -> Shape:
    """The wall over an entrance, with an awning that shows from the air. It is laid at 4.5 times its height."""
    rise = TOP - PASSAGE
    awning = profile([(0, 0), (2.2, 0.1), (2.2, 0.35), (0, 0.9)], 4.6, c.ORANGE, 0.08)
    arrow = flat(chevron(1.3, c.WHITE)).rx(14).at(0, 0.64, 1.1)
    badge = (disc(1.15, c.DARK, 16) + disc(0.55, c.ORANGE, 12).at(0, 0, 0.01)
             + hoop([(1, 0), (1, 0.01), (0.85, 0.01)], 16, c.WHITE).rx(90).stretch(1, 0.36, 1).rz(22).at(0, 0, 0.02))
    wall = patch(4, rise, c.SLATE).up(rise / 2) + panel(3.9, 3, 0.1, c.WHITE, 0.05).up(2.4)
    cornice = box(4, 0.9, 0.5, c.WHITE).at(0, rise - 0.57, 0.25) + box(4, 0.2, 0.7, c.ORANGE, 0.05).at(0, rise, -0.35)
    return (wall + awning + arrow + badge.at(0, 2.45, 0.11) + cornice).stretch(1, 1 / rise, 1)


def cells() -> Shape:
    row = block(3.4, 1.4, 0.08, c.WHITE, 0.02) + join(
        patch(1, 1.2, c.NAVY).fade(c.BLUE, 1, 0, 2).at(1.08 * i, 0, 0.05) for i in (-1, 0, 1))
    return join(row.rx(-68).at(0, 0.4, z) + box(3, 0.5, 0.1, c.SLATE).at(0, 0, z - 0.5) for z in (-0.9, 0.9))


def roof(dressing: Shape) -> Shape:
    return flat(patch(4, 4, c.GREY) + panel(3.92, 3.92, 0.06, c.STEEL, 0.04)) + dressing


def cooler() -> Shape:
    blades = flat(disc(0.72, c.BLACK, 10), 0.96) + flat(patch(1.3, 0.2, c.STEEL), 0.97).around(3).ry(20)
    return box(2, 0.75, 2, c.WHITE, 0.12) + drum(0.85, 0.7, 0.95, c.ORANGE, 10) + blades + slats(1.4, 0.4, 3).at(
        0, 0.35, 1.004).around(4)


def skylight() -> Shape:
    return lathe([(2, 0), (2, 0.3), (1.8, 0.3), (0.7, 0.85), (0.6, 0.9)], 4, [c.WHITE, c.DARK, c.SKY_GLASS, c.WHITE])


def door() -> list[Node]:
    """Each leaf slides 0.9 m outward, into the frame."""
    half = DOOR_WIDTH / 2
    face = (panel(0.62, 0.9, 0.02, c.PALE, 0.015).at(0.52, 0.62, 0)
            + panel(0.3, 0.6, 0.02, c.GLASS, 0.015).at(0.45, 1.75, 0)
            + hazard(2.3, 0.14, 9).rz(90).at(0.1, 1.2, 0.003)
            + chevron(0.2, c.ORANGE).rz(-90).at(0.5, 1.25, 0.003)).at(0, 0, 0.07)
    leaf = block(half + 0.04, DOOR_HEIGHT + 0.08, 0.14, c.WHITE, 0.012).at(half / 2 + 0.008, DOOR_HEIGHT / 2, 0)
    leaf += face + face.stretch(1, 1, -1)
    return [Node("left", leaf), Node("right", leaf.flipped())]


PIECES = {
    "facade": lambda: facade(Shape()),
    "facade_window": lambda: facade(window()),
    "facade_ducts": lambda: facade(ducts()),
    "facade_overgrown": lambda: facade(window() + (vine(-0.6, 3.4, 5) + vine(0.5, 2.3, 6)).scale(1.5).at(0, 0, 0.05)
                                       + growth(2).scale(1.4).at(0, 0, 0.6)),
    "porch": porch,
    "roof_solar": lambda: roof(cells()),
    "roof": lambda: roof(Shape()),
    "roof_cooler": lambda: roof(cooler()),
    "roof_skylight": lambda: roof(skylight()),
    "roof_mossy": lambda: roof(growth(9).stretch(1.2, 1.5, 2.2).ry(30).up(0.06)),
}
RECIPES = {"door": model(door, 400), **{f"kit/{name}": model(make, 700) for name, make in PIECES.items()}}
