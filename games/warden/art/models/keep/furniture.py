"""What the garrison left: things of wood, cloth and iron. Each fills its solid in collision.py."""
from random import Random

from modelling.paint import Paint
from modelling.shape import Shape, join, polygon
from modelling.solids import box, decal, frill, lathe, puff, rock, sheet, slab, tube

from .masonry import window
from .moving import flame
from .palette import (AUTUMN, BLUE, DARK_WOOD, EMBER, FLAME, GOLD, IRON, IVIES, LINEN, RED, SLATE, SOOT, STEEL, STRAW,
                      TEAL, TILE, WOOD, toned)


def _planks(width: float, height: float, depth: float, count: int, dice: Random) -> Shape:
    each = width / count
    return join(box(each - 0.02, height, depth, toned(WOOD, dice.uniform(0.7, 1.1)))
                .at((i + 0.5) * each - width / 2, 0, 0) for i in range(count))


def _barrel() -> Shape:
    profile = [(0.33, 0), (0.405, 0.26), (0.42, 0.34), (0.42, 0.71), (0.405, 0.79), (0.33, 1.05)]
    return lathe(profile, 8, [WOOD, IRON, WOOD, IRON, WOOD]).mottled(0.25)


def _crate(size: float, dice: Random) -> Shape:
    paint = toned(WOOD, dice.uniform(0.95, 1.3))
    face = decal([(-0.39, 0.11), (0.39, 0.11), (0.39, 0.89), (-0.39, 0.89)], toned(paint, 0.5)).at(0, 0, 0.505)
    brace = decal([(-0.39, 0.11), (-0.28, 0.11), (0.39, 0.78), (0.39, 0.89), (0.28, 0.89), (-0.39, 0.22)], paint)
    return (box(1, 1, 1, paint) + (face + brace.at(0, 0, 0.52)).around(4)).scale(size)


def _shield(paint: Paint) -> Shape:
    return puff([(-0.3, 0.35), (-0.3, -0.1), (0, -0.45), (0.3, -0.1), (0.3, 0.35)], 0.14, paint)


def barrels(dice: Random) -> Shape:
    return _barrel().at(-0.43, 0, -0.3) + _barrel().ry(20).at(0.43, 0, -0.3) + _barrel().scale(0.92).at(0, 0, 0.38)


def crates(dice: Random) -> Shape:
    low = join(_crate(1.06, dice).ry(dice.uniform(-5, 5)).at(x, 0, z) for x in (-0.55, 0.55) for z in (-0.55, 0.55))
    return low + _crate(0.92, dice).ry(14).at(0.45, 1.06, 0.45)


def cart(dice: Random) -> Shape:
    rim = lathe([(0.44, -0.05), (0.58, -0.05), (0.58, 0.05), (0.44, 0.05), (0.44, -0.05)], 10, [WOOD, IRON, WOOD])
    wheel = Shape(rim.faces[1:-1]) + box(0.07, 0.06, 0.95, DARK_WOOD).up(-0.03).around(3)
    rails = join(box(0.06, 0.17, 2.3, toned(WOOD, tone)).at(0.72, y, -0.2) for y, tone in ((0.72, 0.8), (0.95, 1)))
    side = rails + wheel.rz(90).at(0.88, 0.58, -0.3) + tube([(0.55, 0.6, 0.6), (0.5, 0.05, 1.55)], 0.06, 4, DARK_WOOD)
    side += join(box(0.09, 0.7, 0.09, DARK_WOOD).at(0.76, 0.55, z) for z in (-1.25, 0.85))
    load = rock(1.4, 0.9, 1.5, STRAW, 3).at(0, 0.95, -0.55) + _crate(0.6, dice).ry(20).at(0.1, 0.68, 0.55)
    return side.pair() + _planks(1.5, 0.1, 2.3, 4, dice).at(0, 0.58, -0.2) + load


def hay(dice: Random) -> Shape:
    bale = box(1.06, 0.8, 1.05, STRAW, 0.12).mottled() + box(0.05, 0.81, 1.07, DARK_WOOD, 0.02).at(0.27, 0, 0).pair()
    return bale.ry(5).at(-0.55, 0, 0) + bale.ry(86).at(0.55, 0, 0)


def rack(dice: Random) -> Shape:
    frame = box(0.12, 1.6, 0.4, DARK_WOOD).at(1.04, 0, 0).pair()
    frame += join(box(2.2, 0.1, 0.1, WOOD).up(y) for y in (0.4, 1.3))
    spear = lathe([(0.03, 0), (0.03, 1.9), (0.08, 2), (0, 2.35)], 3, [WOOD, STEEL]).rx(-9)
    return (frame + join(spear.rz(dice.uniform(-4, 4)).at(x, 0, 0.28) for x in (-0.8, -0.5, -0.2))
            + _shield(RED).at(0.2, 1.05, 0.12) + _shield(BLUE).rx(-15).at(0.65, 0.45, 0.22))


def _stripes(width: float, count: int, line: list[tuple[float, float]], paint: Paint) -> Shape:
    """Cloth along X, whose section is a line of (y, z)."""
    edges = [width * (i / count - 0.5) for i in range(count + 1)]
    cloth = Shape([face for i in range(count) for a, b in zip(line, line[1:]) for face in polygon(
        [(edges[i], *a), (edges[i], *b), (edges[i + 1], *b), (edges[i + 1], *a)], LINEN if i % 2 else paint)])
    return cloth + cloth.reversed().up(-0.01)


def tent(dice: Random) -> Shape:
    cloth = _stripes(3.2, 7, [(2.4, 0), (1.1, 0.8), (0, 1.7)], RED).around(2).ry(90)
    end = decal([(-1.7, 0), (1.7, 0), (0.8, 1.1), (0, 2.4), (-0.8, 1.1)], toned(LINEN, 0.85)).at(0, 0, 1.52)
    end += decal([(-0.6, 0), (0.6, 0), (0, 1.8)], SOOT).at(0, 0, 1.54) + box(0.08, 2.8, 0.08, DARK_WOOD).at(0, 0, 1.6)
    return cloth + end.around(2)


def stall(dice: Random) -> Shape:
    posts = join(box(0.11, 2.6 - z * 0.2, 0.11, DARK_WOOD).at(1.45, 0, z) for z in (-0.85, 0.85)).pair()
    line = [(2.55, -1.15), (2.9, -0.95), (2.58, 0), (2.45, 1.15), (2.18, 1.2)]
    goods = join(box(0.8, 0.12, 1.1, DARK_WOOD).at(x, 0.95, 0) + join(
        rock(0.36, 0.3, 0.36, paint, i, 6).at(x + dice.uniform(-0.2, 0.2), 1.17, 0.33 * i) for i in (-1, 0, 1))
        for x, paint in zip((-0.95, 0, 0.95), dice.sample(AUTUMN + IVIES[3:], 3)))
    return posts + _planks(2.9, 0.95, 1.7, 6, dice) + _stripes(3.3, 7, line, dice.choice((RED, TEAL, BLUE))) + goods


def table(dice: Random) -> Shape:
    legs = slab([(-0.55, 0), (0.55, 0), (0.2, 0.4), (0.55, 0.83), (-0.55, 0.83), (-0.2, 0.4)], 0.16, DARK_WOOD)
    cup = lathe([(0.07, 0), (0.02, 0.08), (0.09, 0.24)], 4, GOLD)
    plate = lathe([(0.14, 0), (0.2, 0.04)], 6, STEEL)
    laid = join(dice.choice((cup, plate)).at(dice.choice((-0.45, 0.45)), 0.95, z * 0.65) for z in range(-2, 3))
    runner = box(0.5, 0.4, 4.04, RED).up(0.56)
    return legs.at(0, 0, 1.5).around(2) + _planks(1.4, 0.12, 4, 3, dice).up(0.83) + laid + runner


def pew(dice: Random) -> Shape:
    end = slab([(-0.3, 0), (0.3, 0), (0.3, 1), (0.1, 0.9), (-0.3, 0.6)], 0.1, DARK_WOOD).ry(90).at(1.45, 0, 0)
    return end.pair() + box(2.9, 0.08, 0.55, WOOD).up(0.4) + box(2.9, 0.32, 0.07, WOOD).at(0, 0.58, -0.26)


def ballista(dice: Random) -> Shape:
    arm = tube([(0, 0, 0.7), (0.7, 0, 0.6), (1.25, 0, 0.15)], [0.11, 0.09, 0.05], 4, DARK_WOOD)
    bow = (arm + tube([(1.25, 0, 0.15), (0, 0.1, -0.8)], 0.018, 3, LINEN)).pair() + box(0.28, 0.2, 2.3, WOOD).up(-0.12)
    bow += lathe([(0.04, -0.8), (0.04, 1.2), (0.12, 1.25), (0, 1.6)], 4, [STRAW, STEEL]).rx(90).up(0.13)
    leg = tube([(0.7, 0, 0.8), (0, 1.1, 0)], 0.1, 4, WOOD).pair().around(2)
    return bow.rx(-14).up(1.25) + leg + box(0.2, 0.18, 2.1, DARK_WOOD).at(0.7, 0, 0).pair()


def hoard(dice: Random) -> Shape:
    heap = frill([(1.3, 0, 0.2, 0), (0.8, 0.28, -0.1, 0.08), (0.35, 0.62, 0.08, -0.05), (0, 0.78, 0, 0)], 12, GOLD)
    gems = join(rock(0.25, 0.25, 0.25, paint, 1, 6).at(0.75, 0.4, 0).ry(i * 100)
                for i, paint in enumerate((RED, TEAL, BLUE, RED)))
    return heap.mottled(0.4) + gems + _shield(RED).rx(-40).at(0.3, 0.5, -0.8)


def brazier(dice: Random) -> Shape:
    legs = tube([(0.38, 0, 0), (0.14, 0.5, 0), (0.42, 1.05, 0), (0.46, 1.35, 0)], [0.05, 0.05, 0.05, 0.01], 3, IRON)
    bowl = lathe([(0.12, 0.75), (0.42, 1.05), (0.42, 1.15), (0.34, 1.15)], 6, [IRON, GOLD, IRON, EMBER])
    return legs.around(3) + bowl + flame(0.7).up(1.12)


def torch(dice: Random) -> Shape:
    """Its flame starts at (0, 0.45, 0.4)."""
    stick = tube([(0, -0.35, 0.12), (0, 0.25, 0.36), (0, 0.45, 0.42)], [0.035, 0.055, 0.13], 4, [DARK_WOOD, IRON])
    return stick + box(0.16, 0.5, 0.26, IRON).up(-0.4) + flame(0.42).at(0, 0.43, 0.42)


def banner(dice: Random) -> Shape:
    """Hangs 2.8 m from the origin, torn at its foot."""
    faces = []
    xs, folds = (-0.6, -0.48, -0.16, 0.16, 0.48, 0.6), (0.2, 0.22, 0.15, 0.22, 0.15, 0.19)
    ends = [-2.7 + dice.uniform(0, 0.35) + 0.45 * (i % 2) for i in range(6)]
    for i in range(5):
        faces += polygon([(xs[i], ends[i], folds[i]), (xs[i + 1], ends[i + 1], folds[i + 1]),
                          (xs[i + 1], 0, folds[i + 1]), (xs[i], 0, folds[i])], GOLD if i in (0, 4) else RED)
    tower = [(-0.26, -0.4), (0.26, -0.4), (0.17, 0.12), (0.28, 0.2), (0.28, 0.42), (0.14, 0.3), (0, 0.46), (-0.14, 0.3),
             (-0.28, 0.42), (-0.28, 0.2), (-0.17, 0.12)]
    rod = tube([(-0.8, 0, 0.2), (0.8, 0, 0.2)], 0.05, 3, IRON)
    return Shape(faces) + decal(tower, GOLD).at(0, -1, 0.23) + rod


def bunting(dice: Random) -> Shape:
    """Hangs overhead from two poles 28 m apart along X."""
    line = [(x, 4.6 + (x / 14) ** 2 * 1.6, 0) for x in (i - 14.0 for i in range(29))]
    flags = join(sheet([(-0.3, 0), (0.3, 0), (0, -0.65)], (RED, GOLD, TEAL, LINEN)[i % 4])
                 .rx(dice.uniform(-20, 20)).at(*spot) for i, spot in enumerate(line[1:-1]) if dice.random() < 0.85)
    return tube(line[::4], 0.025, 3, DARK_WOOD) + flags + box(0.16, 4, 0.16, DARK_WOOD).at(14.1, 2.5, 0).pair()


def pennant(dice: Random) -> Shape:
    flag = sheet([(0, 3.9), (0, 3), (1, 3.05), (2.3, 3.2), (1.4, 3.45), (2.1, 3.75), (1, 3.75)], RED)
    return tube([(0, 0, 0), (0, 4.2, 0)], 0.06, 3, IRON) + flag


def house(dice: Random) -> Shape:
    """A timbered storey that rides on the wall, whose face is at z = 1.9."""
    body = slab([(-3, 3.6), (3, 3.6), (3, 6.6), (0, 9.6), (-3, 6.6)], 5, LINEN).at(0, 0, -0.3)
    beams = join(box(6.2, 0.24, 5.2, DARK_WOOD).at(0, y, -0.3) for y in (3.5, 6.4))
    beams += join(box(0.22, 2.8, 0.22, DARK_WOOD).at(x, 3.7, z)
                  for x, z in ((2.95, 2.16), (1, 2.16), (2.95, -0.3))).pair()
    beams += tube([(2.9, 3.7, 2.2), (1.1, 6.4, 2.2)], 0.11, 4, DARK_WOOD).pair()
    beams += box(0.2, 3, 0.2, DARK_WOOD).at(0, 6.5, 2.16)
    paint = dice.choice((TILE, SLATE))
    roof = join(box(0.95, 0.14, 1.45, paint).rz(-39).at(0.3 + 0.62 * i, 9.42 - 0.62 * i, z * 1.42 - 2.42)
                for i in range(6) for z in range(4)).mottled(0.3).pair()
    door = window(1.3, 2.6, DARK_WOOD).at(-1.2, 0.05, 1.9) + window(0.8, 1.2, SOOT).at(1.3, 1.3, 1.9)
    light = decal([(-0.5, 4.6), (0.5, 4.6), (0.5, 5.8), (-0.5, 5.8)], dice.choice((FLAME, EMBER))).at(0, 0, 2.22)
    bars = box(0.08, 1.2, 0.08, DARK_WOOD).at(0, 4.6, 2.22) + box(1.2, 0.08, 0.08, DARK_WOOD).at(0, 5.2, 2.22)
    return body + beams + roof + door + light + bars + box(0.4, 1.3, 0.1, TEAL).at(0.7, 4.55, 2.24).pair()
