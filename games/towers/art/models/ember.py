"""Dressing for the ember map. Tops are pale or glowing, so that shapes hold against dark ground at night."""
import palette as c
from meadow import SMALL, TALL
from modelling.shape import Shape, join, still
from modelling.solids import box, frill, lathe, rock, tube
from parts import crystal, flame, shard


def tree_dead() -> Shape:
    shape = tube([(0, -0.02, 0), (0.03, 0.18, 0), (-0.05, 0.5, 0), (0.05, 0.82, -0.03), (-0.04, 1.15, 0)],
                 [0.16, 0.085, 0.07, 0.045, 0], 5, c.BASALT)
    bough = tube([(0, 0, 0), (0.22, 0.08, 0), (0.36, 0.24, 0.04), (0.32, 0.42, 0)], [0.055, 0.045, 0.03, 0], 3,
                 c.BASALT) + tube([(0.22, 0.08, 0), (0.42, 0.04, 0.08)], [0.03, 0], 3, c.BASALT)
    bough = bough.fade(c.ASH) + crystal(0.028, 0.08, c.GLOW_ORANGE, 3).at(0.32, 0.42, 0)
    return shape.fade(c.ASH) + join(bough.scale(size).ry(yaw).at(x, y, 0) for size, yaw, x, y in (
        (1, -20, -0.02, 0.38), (0.9, 195, -0.03, 0.52), (0.7, 80, 0.02, 0.7)))


def basalt_columns() -> Shape:
    return join(lathe([(0.15, 0), (0.15, h - 0.03), (0.12, h)], 6, [c.BASALT, c.ASH]).at(x, 0, z) for x, z, h in (
        (0, -0.14, 0.85), (-0.235, 0, 0.58), (0.235, 0, 0.44), (0, 0.135, 0.28))).mottled(0.25)


def lava_crystal() -> Shape:
    return (shard(0.1, 0.58, [c.GLOW_RED, c.GLOW_ORANGE], 4).rz(-6) + join(
        shard(0.075, h, [c.RED_DARK, c.GLOW_RED], 4).rx(30).at(0, 0, 0.07).ry(yaw)
        for h, yaw in ((0.38, 80), (0.3, -50)))
        + rock(0.44, 0.2, 0.4, c.BASALT, 4, 12).up(0.02))


def rock_ember() -> Shape:
    """Three crusts about a molten core that shows in the gaps."""
    return rock(0.4, 0.44, 0.4, c.GLOW_ORANGE, 1, 9).up(0.08) + join(
        rock(0.34, h, 0.32, c.BASALT, 3 + i, 10).topped(c.ASH, 0.75).at(0, 0.1, 0.16).ry(120 * i + 60)
        for i, h in enumerate((0.44, 0.6, 0.36)))


def vent() -> Shape:
    cone = frill([(0.3, 0, 0.06, 0), (0.15, 0.22, 0.01, 0.04), (0.1, 0.17, 0, 0)], 8,
                 [c.BASALT, c.GLOW_RED, c.GLOW_YELLOW]).mottled(0.3)
    return cone + tube([(0, 0.22, 0.14), (0.01, 0.1, 0.235), (-0.02, 0, 0.36)], [0.03, 0.026, 0.04], 3, c.GLOW_ORANGE)


def ruin_pillar() -> Shape:
    shaft = frill([(0.13, 0.14, 0.03, 0), (0.115, 0.74, 0.03, 0.03), (0, 0.72, 0, 0)], 12, c.STONE_PALE).warped(
        lambda p: (p.x, p.y + (p.x * 0.8 if p.y > 0.5 else 0), p.z))
    drum = lathe([(0.11, -0.1), (0.11, 0.1)], 6, c.STONE).rz(90).ry(35).at(0.27, 0.09, 0.3)
    return (box(0.46, 0.09, 0.46, c.ASH, 0.02) + lathe([(0.2, 0.09), (0.17, 0.16)], 8, c.STONE) + shaft + drum
            + rock(0.15, 0.13, 0.14, c.STONE, 2, 8).at(-0.27, 0.03, 0.29)).mottled()


def brazier() -> Shape:
    stand = lathe([(0.16, 0), (0.06, 0.1), (0.06, 0.28), (0.2, 0.4), (0.2, 0.45), (0.15, 0.44)], 6,
                  [c.ASH, c.BASALT, c.IRON, c.GOLD, c.GOLD, c.GLOW_RED])
    tongues = tube([(0, 0.43, 0.07), (0, 0.51, 0.09), (0, 0.62, 0.1)], [0.04, 0.05, 0], 3, c.GLOW_ORANGE).around(3)
    return stand + tongues + flame(0.09, 0.32, [c.GLOW_ORANGE, c.GLOW_YELLOW]).up(0.43)


RECIPES = {
    **{make.__name__: still(make, SMALL) for make in (lava_crystal, rock_ember, vent)},
    **{make.__name__: still(make, TALL) for make in (tree_dead, basalt_columns, ruin_pillar, brazier)},
}
