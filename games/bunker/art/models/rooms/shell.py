"""What every room has: walls, doorways and hatches. Caps, posts and thresholds never differ, so that they meet."""
from modelling.paint import Paint, matte
from modelling.shape import Shape, join
from modelling.solids import box, lathe, loft

from .outline import rectangle
from .palette import ALARM, BLACK, BRICK, EMBER, IRON, LAMP, OCHRE, SILVER, SOOT, STEEL, toned
from .parts import SKIN, Dice, bays, block, blinkers, hazard, lid, lying, panel, pipe, plate, roller, screen, wheel
from .plan import DEPTH, DOOR, WALL, WIDTH
from .stencil import stripes

HEIGHT, POST = 1.7, 0.6
# The face is set back between ribs, which leaves room for pipes inside the wall's own thickness.
FACE = 0.34
CAP = matte("1d2129")


def _fitting(x: float, choice: int, dice: Dice) -> Shape:
    if choice == 0:
        return block(x, 1.3, FACE + 0.08, 0.8, 0.12, 0.22, SOOT) + block(x, 1.2, FACE + 0.14, 0.62, 0.26, 0.2, LAMP)
    if choice == 1:
        return (block(x, 0.85, FACE + 0.06, 0.8, 0.65, 0.14, IRON) + screen(x, 1.08, FACE + 0.13, 0.6, 0.34, dice)
                + blinkers(x, 0.92, FACE + 0.13, 0.6, dice))
    return panel(x, 0.98, FACE, 1, 0.5, SOOT) + join(panel(x, 1.04 + i * 0.14, FACE + SKIN, 0.86, 0.07, STEEL)
                                                     for i in range(3))


def _half(length: float, upper: Paint, lower: Paint, pipes: Paint, dice: Dice) -> Shape:
    """From the doorway to a corner along X, with its back at z = 0."""
    start, end = DOOR / 2 + POST, length / 2
    middle, span = (start + end) / 2, end - start
    parts = [lid(middle, HEIGHT - SKIN, (FACE - 0.06) / 2, span, FACE - 0.06, CAP),
             lid(middle - 0.14, HEIGHT - SKIN, FACE - 0.03, span - 0.28, 0.06, STEEL),
             panel(-middle, 0, -SKIN, span, HEIGHT, CAP).ry(180),
             pipe([(start, 0.62, FACE + 0.09), (middle, 0.62, FACE + 0.09), (end - FACE, 0.62, FACE + 0.09)], 0.09,
                  pipes)]
    for i, (at, size) in enumerate(bays(span - FACE, 2.1)):
        x, tone = middle - FACE / 2 + at, dice.uniform(0.85, 1.1)
        parts += [panel(x + side * size / 4, y, FACE - SKIN, size / 2, h, toned(paint, tone))
                  for side in (-1, 1) for y, h, paint in ((0, 0.85, lower), (0.85, HEIGHT - 0.85, upper))]
        parts += [block(x + size / 2 - 0.06, 0, WALL / 2 + 0.14, 0.26, HEIGHT - 0.04, 0.22, IRON, 0.06),
                  _fitting(x, 0 if i == 1 else dice.choice((1, 2, 2)), dice)]
    x = DOOR / 2 + POST / 2
    return join(parts) + _post().at(x, 0, 0)


def _post() -> Shape:
    """Half of one: the next room has the other half."""
    return (block(0, 0, WALL / 2, POST, 1.9, WALL, STEEL) + lid(0, 1.9, WALL / 2 - 0.04, POST - 0.14, WALL - 0.08, CAP)
            + hazard(0, 0.15, WALL, POST - 0.14, 1.1) + panel(0, 1.45, WALL, 0.3, 0.26, LAMP)
            + lid(0, 1.9 + SKIN, 0.13, 0.16, 0.26, LAMP)
            + panel(0, 0, 0, 0.3, 1.8, SOOT).ry(-90).at(-POST / 2, 0, 0.15))


def _threshold() -> Shape:
    plates = lying([rectangle(x, WALL / 2, size, WALL) for x, size in bays(DOOR, 1)], IRON).up(0.016)
    return (plates + lying([rectangle(0, 0.05, DOOR, 0.1)], BLACK).up(0.024)
            + lying(stripes(DOOR, 0.28), toned(OCHRE, 0.8)).at(0, 0.024, 0.32))


def walls(upper: Paint, lower: Paint, pipes: Paint, dice: Dice) -> Shape:
    return join((_half(length, upper, lower, pipes, dice) + _half(length, upper, lower, pipes, dice).flipped()
                 + _threshold()).at(0, 0, -across / 2).ry(yaw)
                for length, across, yaw in ((WIDTH, DEPTH, 0), (DEPTH, WIDTH, 90), (WIDTH, DEPTH, 180),
                                            (DEPTH, WIDTH, 270)))


def hatch() -> Shape:
    rim = lathe([(0.76, 0), (0.7, 0.05), (0.58, 0.05), (0.56, 0.024)], 8, [SOOT, toned(IRON, 1.4), BLACK, BLACK])
    slots = [rectangle(0, (i - 2) * 0.18, width, 0.075) for i, width in enumerate((0.56, 0.86, 0.92, 0.86, 0.56))]
    return rim + lying(slots, EMBER).up(0.04)


def seal() -> Shape:
    """Two leaves that have met, with a lock wheel on each face and a red bar along the top."""
    rings = [[(x, y, z) for x, z in rectangle(0, 0, DOOR, depth)]
             for y, depth in ((0, 1), (0.25, 1), (0.35, 0.76), (1.6, 0.76), (1.75, 0.9), (1.8, 0.9))]
    leaf = (block(1, 0.42, 0.38, 1.7, 1.1, 0.1, toned(BRICK, 0.9)) + hazard(1.1, 0.8, 0.43, 1.4, 0.36)
            + roller(0.6, 1.36, 0.45, 0.06, 1.2, SILVER, 6) + roller(0.6, 0.58, 0.45, 0.06, 1.2, SILVER, 6))
    face = (leaf.pair() + wheel(0, 0.97, 0.42, 0.42, 0.14, SILVER, SOOT) + panel(0, 0.92, 0.52, 0.36, 0.1, ALARM)
            + lying(stripes(DOOR, 0.24), OCHRE).at(0, 1.8 + SKIN, 0.31))
    return (loft(rings, [IRON, IRON, STEEL, IRON, SOOT]) + face.around(2)
            + box(1.5, 0.08, 0.22, ALARM).at(1.1, 1.8, 0).pair() + plate(0, 1.8, 0, 0.2, ALARM))
