"""The crashed rover, and the pieces that it shed on its way."""
import palette as c
from modelling.plates import block, gear, patch, plate
from modelling.shape import Node, Shape, join
from modelling.solids import box, lathe, slab
from parts import beam, chevron, disc, flat, hazard, hull, model, panel, pipe, slats, solid
from plants import stone


def wheel() -> Shape:
    """Its axle lies along X."""
    tyre = slab([(x, y) for x, y in gear(1.3, 10)], 0.8, c.DARK)
    hub = lathe([(1.12, -0.46), (1.12, 0.46), (0.75, 0.5), (0.6, 0.38), (0.3, 0.38), (0.22, 0.6)], 10,
                [c.DARK, c.DARK, c.ORANGE, c.PALE, c.SLATE]).rx(90)
    return (tyre + hub).ry(90)


def tipped(shape: Shape) -> Shape:
    return shape.rz(-14).rx(8).up(-0.35)


def wreck() -> list[Node]:
    cab = hull([(1.6, 1.9, 1.2, 4.2), (3.9, 1.9, 1.2, 4.2), (5.4, 1.7, 1.3, 2.9), (6, 1.4, 1.6, 2.5)],
               [c.WHITE, c.WHITE, c.ORANGE])
    cab = cab.where(lambda f: bool(3.9 < f.centre.z < 5.4 and f.normal.y > 0.3), c.GLASS)
    hold = hull([(-6, 1.6, 1.6, 3.9), (-5.5, 2, 1.2, 4.3), (-4.3, 2, 1.2, 4.3), (-3.3, 2, 1.2, 4.3), (0.7, 2, 1.2, 4.3),
                 (0.9, 1.5, 1.5, 3.8), (1.7, 1.5, 1.5, 3.8)], [c.SLATE, c.WHITE, c.ORANGE, c.WHITE, c.DARK])
    flank = (join(disc(0.42, c.DARK).at(z, 3.05, 0) + disc(0.32, c.SKY_GLASS).at(z, 3.05, 0.01)
                  for z in (0.2, 1.3, 2.4))
             + hazard(3.8, 0.3, 8).at(1.3, 2.3, 0)).ry(90).at(2.01, 0, 0)
    flank += patch(1.5, 0.8, c.GLASS).ry(90).at(1.91, 3, 2.8)
    axles = join(beam((-2.3, 1.1, z), (2.3, 1.1, z), 0.22, c.STEEL, 6) for z in (-4.2, -1.2, 3.4))
    wheels = join(wheel().at(2.5, 1.1, z) for z in (-4.2, -1.2, 3.4)) + join(
        wheel().flipped().rz(lean).at(-2.5, 1.1, z) for z, lean in ((-4.2, 0), (3.4, 20)))
    roof = (flat(chevron(1.7, c.ORANGE).rz(180), 4.31).at(0, 0, -0.5) + flat(slats(1.8, 1.2, 4), 4.21).at(0, 0, 2.8)
            + (block(2.6, 1.8, 0.1, c.PALE, 0.03) + panel(2.3, 1.5, 0.07, c.NAVY)).rx(-55).rz(18).at(0, 5, -2.4)
            + pipe([(-1, 4.2, -5), (-1, 6.4, -5), (-0.2, 7.4, -5.4)], 0.07, c.STEEL, 4)
            + beam((0, 4.2, -2.4), (0, 5, -2.4), 0.12, c.SLATE))
    back = (panel(1.7, 1.8, 0.03, c.BLACK).ry(180).at(0, 2.7, -6)
            + block(1.7, 2.9, 0.14, c.ORANGE, 0.05).rx(38).at(0, 0.75, -6.9))
    rubble = join(stone(size * 1.4, size, size * 1.2, i).at(x, 0, z) for i, (x, z, size) in enumerate(
        ((0.5, 6.3, 2.4), (2.8, 5.4, 2), (-1.8, 6, 1.5), (3.9, 1.2, 1.4), (-2.2, -4.2, 2))))
    body = (cab + hold).fade(c.RUST, 1, 0.35, -0.3) + flank.pair() + axles + wheels + roof + back
    collision = tipped(hull([(-6, 2.1, -2, 4.3), (3.9, 2.1, -2, 4.3), (6, 1.6, -2, 2.5)], c.GREY)
                       + box(5.8, 4.3, 10, c.GREY).at(0, -2, -0.4))
    return solid(collision, tipped(body) + rubble,
                 Node("light", tipped(box(0.5, 0.3, 0.3, c.AMBER, 0.08).at(0, 4.2, 3.7)), (1, 3.2, 4.2)))


def debris_1() -> Shape:
    return (wheel().rz(68).up(0.45) + beam((0, 0.6, 0), (0.75, 2, 0.1), 0.16, c.STEEL, 6)
            + stone(1, 0.8, 1, 2, 9).at(1, 0, 0))


def debris_2() -> Shape:
    torn = plate([(-1.4, -0.6), (1.3, -0.6), (1.5, 1), (0.8, 1.4), (0.6, 2.1), (-0.2, 1.7), (-1.2, 2.3)], 0.16, c.WHITE,
                 0.04) + hazard(2.4, 0.5, 5).at(0, 0.8, 0.085).around(2)
    spars = join(beam((x, -0.5, -0.15), (x, 2.5, -0.15), 0.07, c.SLATE) for x in (-0.7, 0.4))
    return (torn + spars).rx(-48).rz(10) + block(0.9, 0.7, 0.8, c.ORANGE, 0.08).rz(20).ry(30).at(1.8, 0.2, 0.7)


RECIPES = {"wreck": model(wreck, 2600), "debris_1": model(debris_1, 400), "debris_2": model(debris_2, 250)}
