"""Crates, barrels, junk and debris. Each is centred on the origin and finished on all sides, since it may tumble."""
import palette as c
from modelling.paint import Paint
from modelling.plates import block, brick, gear, patch, plate, rod
from modelling.shape import Shape, join, still
from modelling.solids import box, circle, decal, lathe, slab, tube
from parts import upward

BOARD = 0.24
BOARDS = (-0.265, 0, 0.265)


def frame(beam: float) -> Shape:
    edge = 0.49 - beam / 2
    rails = brick(0.8, beam, beam, c.WOOD_DARK).at(0, edge, edge)
    rails = (rails + rails.up(-2 * edge)).around(4) + brick(beam, 0.8, beam, c.WOOD_DARK).at(edge, 0, edge).around(4)
    size = beam + 0.05
    cap = box(size, size, size, c.STEEL, 0.02).at(edge - 0.015, 0.45 - beam, edge - 0.015).around(4)
    return rails.where(lambda f: bool(f.normal.y > 0.5), c.WOOD) + cap + cap.stretch(1, -1, 1)


def board(paint: Paint = c.WOOD_PALE) -> Shape:
    return brick(0.8, BOARD, 0.04, paint)


def stump(length: float) -> Shape:
    """What is left of a board at the left of a side."""
    y, x = BOARD / 2, length - 0.4
    return slab([(-0.4, -y), (x - 0.06, -y), (x + 0.04, -y * 0.45), (x - 0.08, 0), (x, y * 0.5), (x - 0.12, y),
                 (-0.4, y)], 0.04, c.WOOD_PALE)


def sides(wall: Shape, lid: Shape) -> Shape:
    """From panels that face +Z at the origin. The floor is always whole."""
    floor = join(board(c.WOOD_DARK).up(y) for y in BOARDS).at(0, 0, 0.45).rx(90)
    return (wall.at(0, 0, 0.44).around(4) + upward(lid.at(0, 0, 0.44)) + floor).mottled(0.14)


def crate_1() -> Shape:
    panel = join(board().up(y) for y in BOARDS) + brick(1.02, 0.13, 0.03, c.WOOD).rz(45).at(0, 0, 0.03)
    return frame(0.12) + sides(panel, panel) + brick(0.86, 0.86, 0.86, c.INK)


def crate_2() -> Shape:
    crack = decal([(-0.3, 0.02), (-0.12, -0.03), (0, 0.03), (0.14, -0.04), (0.36, 0), (0.15, -0.005), (0, 0.075),
                   (-0.13, 0.01)], c.INK).at(0, 0, 0.024)
    wall = (board() + crack).up(BOARDS[0]) + board().rz(-9).at(0, -0.02, 0.03) + stump(0.45).up(BOARDS[2])
    lid = ((board() + crack).up(BOARDS[0]) + stump(0.36).ry(-14).at(0, 0, 0.07) + stump(0.26).rz(180)
           + (board() + crack.rz(180)).rz(11).ry(6).at(0, BOARDS[2], 0.06))
    return frame(0.12) + sides(wall, lid) + brick(0.86, 0.86, 0.86, c.INK)


def crate_3() -> Shape:
    return frame(0.085) + sides(stump(0.2).up(BOARDS[0]), Shape())


def plank() -> Shape:
    wood = slab([(-0.35, -0.08), (0.27, -0.08), (0.35, -0.04), (0.26, 0), (0.32, 0.04), (0.24, 0.08),
                 (-0.35, 0.08)], 0.045, c.WOOD_PALE).fade(c.WOOD, 0)
    return upward(wood + join(decal(circle(0.016, 4), c.IRON).at(-0.29, y, 0.025) for y in (-0.04, 0.04)))


def cog() -> Shape:
    hole = decal(circle(0.04, 6), c.INK).at(0, 0, 0.028)
    return upward(slab(gear(0.125, 6), 0.05, c.STEEL).fade(c.RUST, 0, 0.3, 1.2) + hole + hole.ry(180))


def flame(size: float) -> Shape:
    outer = [(0, -1), (0.5, -0.85), (0.75, -0.35), (0.62, 0.35), (0.36, 0.05), (0.05, 1.05), (-0.35, 0.4), (-0.4, 0.05),
             (-0.62, 0.25), (-0.75, -0.35), (-0.5, -0.85)]
    inner = [(0, -0.85), (0.3, -0.6), (0.25, -0.3), (0, 0.1), (-0.28, -0.35), (-0.28, -0.65)]
    return (decal(outer, c.RED) + decal(inner, c.BRASS).at(0, 0, 0.004 / size)).scale(size)


def barrel() -> Shape:
    half = [(0.335, 0.14), (0.335, 0.2), (0.36, 0.225), (0.335, 0.25), (0.335, 0.47), (0.36, 0.48), (0.36, 0.525),
            (0.32, 0.525), (0.315, 0.49)]
    paints = [c.RED, c.RED_DARK, c.RED_DARK, c.RED, c.RED_DARK, c.IRON, c.STEEL, c.RED_DARK]
    drum = lathe([(r, -y) for r, y in half[::-1]] + half, 12, paints[::-1] + [c.BONE] + paints + [c.RED]).smooth(40)
    lid = decal(circle(0.25, 12), c.BONE) + flame(0.19).at(0, 0, 0.004)
    return drum + flame(0.115).at(0, 0, 0.327).around(6) + upward(lid).up(0.494)


def tyre() -> Shape:
    half = [(0.35, 0.06), (0.3, 0.12), (0.25, 0.12), (0.21, 0.115), (0.17, 0.08), (0.15, 0.03), (0.06, 0.06)]
    paints = [c.RUBBER, c.RUBBER, c.BONE, c.RUBBER, c.IRON, c.RUST]
    wheel = lathe([(r, -y) for r, y in half[::-1]] + half, 12, paints[::-1] + [c.INK] + paints + [c.STEEL]).smooth(40)
    return wheel + brick(0.09, 0.17, 0.04, c.RUBBER).at(0, 0, 0.33).around(12)


def can() -> Shape:
    body = plate([(-0.2, -0.22), (-0.17, -0.25), (0.17, -0.25), (0.2, -0.22), (0.2, 0.08), (0.1, 0.17),
                  (-0.2, 0.17)], 0.19, c.OLIVE, 0.025)
    dent = join(patch(0.32, 0.035, c.OLIVE_DARK).rz(a) for a in (45, -45)) + patch(0.1, 0.1, c.BONE).at(0, 0, 0.002)
    grip = tube([(-0.17, 0.16, 0), (-0.15, 0.23, 0), (0.02, 0.23, 0), (0.06, 0.16, 0)], 0.028, 4, c.OLIVE_DARK)
    spout = rod([(0.04, 0), (0.04, 0.05), (0.052, 0.05), (0.052, 0.09)], 6, c.STEEL).rx(-90).rz(-40).at(0.13, 0.11, 0)
    return body + dent.at(0, -0.05, 0.098).around(2) + grip + spout


def cone() -> Shape:
    body = lathe([(0.155, -0.26), (0.118, -0.08), (0.09, 0.05), (0.073, 0.13), (0.06, 0.2), (0.04, 0.3),
                  (0.022, 0.3)], 10, [c.ORANGE, c.BONE, c.ORANGE, c.BONE, c.ORANGE, c.ORANGE, c.INK]).smooth(50)
    return body + upward(block(0.4, 0.4, 0.05, c.RUST, 0.02)).up(-0.275)


BUDGETS = {crate_1: 600, crate_2: 700, crate_3: 450, plank: 40, cog: 110, barrel: 560, tyre: 480, can: 150, cone: 200}
RECIPES = {make.__name__: still(make, budget, grounded=False) for make, budget in BUDGETS.items()}
