"""Dressing for the meadow map. Whatever floats has its waterline at y = 0."""
import palette as c
from modelling.paint import Paint
from modelling.shape import Shape, join, polygon, still
from modelling.solids import box, circle, decal, frill, lathe, loft, rock, sheet, slab, tube
from parts import crystal, opening

SMALL, TALL, BUILDING = 60, 130, 300


def trunk(height: float, radius: float, paint: Paint = c.WOOD_DARK) -> Shape:
    return tube([(0, -0.02, 0), (0.01, height * 0.25, 0), (-0.02, height, 0)], [radius * 1.7, radius, radius * 0.8], 5,
                paint)


def canopy(lumps: tuple[tuple[float, float, float, float, int], ...], shade: Paint, light: Paint) -> Shape:
    return join(rock(size, size * 0.85, size, shade, i + 2, corners).at(x, y, z)
                for i, (x, y, z, size, corners) in enumerate(lumps)).fade(light, 1, 0.2, 1)


def oak() -> Shape:
    return trunk(0.6, 0.075) + canopy(((0, 0.93, -0.04, 0.7, 24), (0.23, 0.68, 0.1, 0.48, 14),
                                       (-0.24, 0.7, 0.08, 0.5, 14), (0, 0.68, -0.24, 0.46, 10)), c.LEAF_DARK, c.LIME)


def poplar() -> Shape:
    crown = rock(0.5, 0.8, 0.5, c.LEAF, 3, 22).up(0.68) + rock(0.35, 0.72, 0.35, c.LEAF, 6, 18).at(0.02, 1.15, 0)
    return trunk(0.4, 0.05) + (crown + rock(0.27, 0.4, 0.27, c.LEAF, 1, 12).at(-0.15, 0.55, 0.12)).fade(c.STRAW, 1, 0.3)


def blossom() -> Shape:
    bough = tube([(0, 0.25, 0), (0.24, 0.6, 0.06)], [0.045, 0.03], 3, c.WOOD_DARK)
    petals = join(decal(circle(0.04, 3), c.PINK_PALE).rx(-90).ry(x * 300).at(x, 0.012, z)
                  for x, z in ((0.25, 0.3), (-0.18, 0.34), (0.05, 0.4), (-0.35, 0.15)))
    return trunk(0.65, 0.055) + bough + petals + canopy(
        ((-0.06, 0.87, -0.06, 0.62, 22), (0.26, 0.68, 0.08, 0.42, 14), (-0.24, 0.63, 0.14, 0.38, 14)), c.PINK,
        c.PINK_PALE)


def bush() -> Shape:
    leaves = canopy(((-0.07, 0.12, 0, 0.42, 16), (0.16, 0.08, 0.06, 0.3, 11)), c.LEAF_DARK, c.LEAF)
    return leaves + join(decal(circle(0.028, 5), c.RED).on(leaves, yaw, pitch, 0.015)
                         for yaw, pitch in ((-40, 35), (10, 60), (55, 25), (170, 45)))


def blade(height: float, width: float, paint: Paint) -> Shape:
    return tube([(0, 0, 0), (0, height, height * 0.35)], [width, 0], 3, paint)


def flowers() -> Shape:
    def flower(paint: Paint, height: float) -> Shape:
        rim = [(x, y, 0.015) for x, y in circle(0.072, 10)]
        petals = Shape([f for i in range(0, 10, 2) for f in polygon(((0, 0, 0), rim[i - 1], rim[i]), paint)])
        bloom = petals + decal(circle(0.045, 5), paint).at(0, 0, 0.006) + decal(circle(0.024, 4), c.YELLOW).at(
            0, 0, 0.014)
        return bloom.rx(-75).up(height) + lathe([(0.014, 0), (0, height)], 3, c.LEAF_DARK) + sheet(
            [(0, 0), (0.08, 0.04), (0.06, 0.085)], c.LEAF).rx(-30)

    return join(flower(paint, height).ry(x * 300).at(x, 0, z) for paint, height, x, z in (
        (c.WHITE, 0.17, -0.13, 0.05), (c.PINK, 0.21, 0.03, -0.11), (c.RED, 0.14, 0.15, 0.07),
        (c.LILAC, 0.11, -0.01, 0.18)))


def grass_tuft() -> Shape:
    return join(blade(0.15 + 0.03 * (i * 3 % 4), 0.036, c.LEAF).at(0, 0, 0.06).ry(i * 51) for i in range(7)).fade(
        c.LIME, 1, -0.3, 0.6)


def mushrooms() -> Shape:
    cap = lathe([(0.12, 0.11), (0.085, 0.18), (0, 0.205)], 6, c.RED).smooth()
    big = lathe([(0.045, 0), (0.03, 0.12)], 4, c.CREAM) + cap + join(
        decal(circle(0.021, 4), c.WHITE).on(cap, yaw, pitch, 0.004, (0, 0.07, 0))
        for yaw, pitch in ((0, 42), (120, 42), (240, 42), (60, 70), (-60, 66)))
    small = lathe([(0.03, 0), (0, 0.11)], 3, c.CREAM) + lathe([(0.07, 0.06), (0.045, 0.11)], 5, c.ORANGE)
    return big.at(-0.05, 0, -0.03) + small.rz(-10).at(0.11, 0, 0.08)


def rock_small() -> Shape:
    return rock(0.3, 0.24, 0.25, c.STONE, 2, 14).up(0.05) + rock(0.14, 0.12, 0.13, c.STONE, 5, 9).at(0.17, 0.02, 0.1)


def rock_large() -> Shape:
    return (rock(0.68, 0.76, 0.6, c.STONE, 8, 22).topped(c.LEAF, 0.85).at(-0.06, 0.16, -0.04)
            + rock(0.36, 0.34, 0.34, c.STONE, 3, 12).at(0.25, 0.06, 0.2))


def fence() -> Shape:
    post = lathe([(0.05, 0), (0.05, 0.31), (0, 0.36)], 4, [c.WOOD, c.WOOD_PALE])
    return (post.rz(3).at(-0.27, 0, 0) + post.rz(-4).at(0.27, 0, 0) + box(1, 0.05, 0.03, c.WOOD_PALE).rz(1.5).at(
        0, 0.21, 0.04) + box(1, 0.05, 0.03, c.WOOD_PALE).rz(-1.5).at(0, 0.09, 0.04)).mottled()


def gable_roof(half: float, eave: float, ridge: float, depth: float, rows: int, paint: Paint) -> Shape:
    """Overlapping rows, with the ridge along Z."""
    def row(i: int) -> Shape:
        x0, x1 = half * (1 - i / rows), half * (1 - (i + 1) / rows)
        y0, y1 = eave + (ridge - eave) * i / rows, eave + (ridge - eave) * (i + 1) / rows
        return slab([(x0, y0), (x0 + 0.02, y0 + 0.07), (x1, y1 + 0.045), (x1, y1)], depth - 0.012 * i, paint)

    return join(row(i) for i in range(rows)).pair().mottled(0.14)


def window(size: float) -> Shape:
    pane = decal([(0.008, 0.008), (size, 0.008), (size, size), (0.008, size)], c.GLOW_YELLOW).at(0, 0, 0.01)
    return decal(circle((size + 0.018) * 1.414, 4), c.WOOD_DARK).rz(45).at(0, 0, 0.004) + join(
        pane.rz(90 * i) for i in range(4))


def cottage() -> Shape:
    shape = slab([(-0.32, 0), (0.32, 0), (0.33, 0.44), (0, 0.78), (-0.33, 0.44)], 0.66, c.CREAM)
    shape += box(0.7, 0.08, 0.71, c.STONE) + gable_roof(0.43, 0.36, 0.8, 0.78, 4, c.BRICK)
    shape += box(0.07, 0.045, 0.8, c.RED_DARK).up(0.82)
    shape += box(0.05, 0.38, 0.05, c.WOOD_DARK).at(0.31, 0.06, 0.32).pair().around(2)
    shape += box(0.64, 0.035, 0.02, c.WOOD_DARK).at(0, 0.4, 0.335)
    shape += opening(0.15, 0.28, c.TEAL, c.WOOD_DARK).at(-0.12, 0.02, 0.355) + window(0.055).at(0.14, 0.27, 0.33)
    shape += window(0.04).at(0, 0.55, 0.33) + window(0.055).at(0, 0.24, 0.328).around(2, 90)
    shape += box(0.17, 0.04, 0.06, c.WOOD).topped(c.PINK).at(0.14, 0.15, 0.36)
    return shape + (box(0.12, 0.36, 0.12, c.STONE) + box(0.15, 0.05, 0.15, [c.STONE_PALE, c.STONE_PALE, c.INK], 0.025)
                    .up(0.36)).at(0.2, 0.55, -0.16)


def haystack() -> Shape:
    stack = join(frill([(r, y + 0.05, 0.07, -0.05), (0, y + h, 0, 0)], sides, c.OCHRE).fade(c.YELLOW, 1, -0.6, 0.6)
                 for r, y, h, sides in ((0.28, 0, 0.6, 18), (0.2, 0.2, 0.42, 16), (0.12, 0.4, 0.24, 12)))
    fork = tube([(0.16, 0.15, 0.14), (0.34, 0.6, 0.2)], 0.018, 3, c.WOOD_DARK)
    return stack.mottled(0.22) + fork


def lamp_post() -> Shape:
    post = lathe([(0.1, 0), (0.075, 0.08), (0.035, 0.11), (0.028, 0.62), (0.08, 0.67)], 4,
                 [c.STONE, c.STONE, c.WOOD_DARK, c.SLATE])
    lamp = lathe([(0.07, 0.67), (0.105, 0.83)], 4, c.GLOW_YELLOW)
    return post + lamp + lathe([(0.125, 0.83), (0.04, 0.89), (0, 0.97)], 4, c.SLATE)


def lily_pad() -> Shape:
    pad = decal(list(circle(0.17, 10)[1:]) + [(0, 0.02)], c.LEAF).rx(-90).up(0.012)
    bloom = frill([(0.025, 0.015, 0, 0), (0.04, 0.04, 0.05, 0.035), (0.02, 0.04, 0, 0)], 10, c.PINK).fade(c.PINK_PALE)
    bloom = Shape([f for f in bloom.faces if f.normal.y > -0.2]) + crystal(0.026, 0.05, c.YELLOW).up(0.045)
    return (pad.ry(140) + bloom).at(-0.07, 0, -0.03) + pad.scale(0.62).fade(c.LIME, 0).at(0.2, 0.004, 0.12)


def reeds() -> Shape:
    stalk = lathe([(0.014, 0), (0, 0.52)], 3, c.LEAF) + lathe([(0.027, 0.33), (0.027, 0.45)], 3, c.WOOD_DARK)
    return (join(stalk.scale(size).rx(8).at(0, 0, 0.05).ry(120 * i) for i, size in enumerate((1, 0.8, 1.1)))
            + join(blade(0.26 + 0.04 * (i % 3), 0.03, c.LEAF).at(0, 0, 0.07).ry(i * 60 + 20) for i in range(6))
            .fade(c.LIME))


def boat() -> Shape:
    plan = [(0, 0.44), (0.15, 0.24), (0.19, -0.04), (0.13, -0.36), (-0.13, -0.36), (-0.19, -0.04), (-0.15, 0.24)]
    hull = loft([[(x * k, y + max(0, z) ** 2 * lift, z * (0.5 + k / 2)) for x, z in plan]
                 for k, y, lift in ((0.65, -0.03, 0), (1, 0.12, 0.3), (0.82, 0.12, 0.3), (0.62, 0.03, 0))],
                [c.RED, c.CREAM, c.WOOD, c.WOOD_DARK])
    sail = sheet([(0.02, 0.2), (0.4, 0.22), (0.02, 0.7)], c.WHITE) + sheet([(0, 0.7), (0.13, 0.74), (0, 0.78)], c.RED)
    mast = tube([(0, 0, 0), (0, 0.78, 0)], 0.016, 3, c.WOOD_DARK) + sail.ry(50)
    return hull + box(0.3, 0.02, 0.09, c.WOOD_PALE).at(0, 0.08, -0.16) + mast.at(0, 0, 0.12)


RECIPES = {
    "tree_oak": still(oak, TALL), "tree_poplar": still(poplar, TALL), "tree_blossom": still(blossom, TALL),
    "cottage": still(cottage, BUILDING),
    **{make.__name__: still(make, SMALL) for make in (bush, flowers, grass_tuft, mushrooms, rock_small, rock_large,
                                                      fence, haystack, lamp_post, lily_pad, reeds)},
    "boat": still(boat, TALL),
}
