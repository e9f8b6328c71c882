"""The two tall machines that are seen from all over the island."""
import palette as c
from modelling.plates import block, patch, profile
from modelling.shape import Node, Shape, join
from modelling.solids import ball, box, lathe
from parts import band, beam, chevron, drum, hazard, hoop, model, panel, pipe, slats, solid


def lattice() -> Shape:
    levels = [(0, 3.4), (6, 2.6), (11.5, 2), (16.5, 1.55), (21, 1.25), (25, 1.05), (29, 0.95)]
    side = Shape()
    for i, ((low, wide), (high, narrow)) in enumerate(zip(levels, levels[1:])):
        paint = c.WHITE if i % 2 else c.ORANGE
        side += (beam((wide, low, wide), (narrow, high, narrow), 0.36, paint)
                 + beam((-narrow, high, narrow), (narrow, high, narrow), 0.22, paint)
                 + beam((wide, low, wide), (-narrow, high, narrow), 0.13, c.SLATE, 3).pair())
    return (side + box(1.7, 2.9, 1.7, c.SLATE, 0.25).at(3.4, -2, 3.4)).around(4)


def relay() -> list[Node]:
    hut = (box(3.6, 5, 3.6, c.WHITE, 0.3).up(-2) + panel(1.2, 2.1, 0.08, c.ORANGE, 0.05).at(0, 1.1, 1.8)
           + hazard(3.2, 0.3, 7).at(0, 2.45, 1.81).around(4) + slats(1.6, 0.9, 4).at(0, 1.4, 1.81).ry(90).around(2))
    deck = lathe([(1.3, 28), (2.9, 29), (2.9, 29.4), (1, 29.4), (0.7, 31)], 8, [c.SLATE, c.ORANGE, c.PALE, c.DARK])
    aerials = block(0.8, 3.2, 0.4, c.WHITE, 0.12).at(0, 23, 1.6).around(4)
    spike = lathe([(0.45, 31), (0.3, 37), (0.2, 38.5), (0.6, 38.7), (0.6, 38.9)], 6, [c.WHITE, c.ORANGE, c.DARK])
    bowl = lathe([(0.6, 0), (2.6, 0.6), (4.2, 1.7), (4.2, 1.95), (3.6, 1.55), (2.4, 0.85), (0.9, 0.45), (0, 0.4)], 16,
                 [c.STEEL, c.PALE, c.ORANGE, c.ORANGE, c.WHITE, c.WHITE, c.SLATE]).smooth(30)
    feed = beam((0, 1.3, 3.2), (0, 4, 0), 0.08, c.SLATE).around(3) + drum(0.35, 3.7, 4.4, c.ORANGE)
    dish = ((bowl + feed).rx(68).at(0, 33.4, 1.2) + block(1.7, 2, 2.6, c.SLATE, 0.25).at(0, 33.2, 0.1)
            + block(1.3, 1.3, 1.4, c.ORANGE, 0.2).at(0, 33, -1.8))
    collision = (beam((3.5, -2, 3.5), (2, 11.5, 2), 0.6, c.GREY).around(4) + box(3.6, 5, 3.6, c.GREY).up(-2)
                 + box(5.2, 23, 5.2, c.GREY, taper=0.4).up(6) + lathe([(2.9, 29), (2.9, 35), (0, 40)], 6, c.GREY))
    return solid(collision, lattice() + hut + deck + aerials + spike + drum(0.25, 3, 28, c.DARK, 4),
                 Node("dish", dish, (0, 33.2, 0)), Node("beacon", ball(0.7, c.ALARM).up(39.4), (0, 39.4, 0)))


def weather_ring(radius: float, height: float) -> Shape:
    rim = hoop([(radius, -0.45), (radius + 0.45, 0), (radius, 0.45), (radius - 0.7, 0.3), (radius - 0.7, -0.3)], 18,
               [c.PALE, c.WHITE, c.WHITE, c.DARK, c.SLATE])
    coil = block(1.7, 1.4, 1.7, c.ORANGE, 0.25) + patch(0.9, 0.5, c.CYAN).at(0, 0, 0.86)
    spoke = beam((0, 0, 1), (0, 0, radius - 0.5), 0.18, c.SLATE)
    return (rim + (coil.at(0, 0, radius - 0.15) + spoke).around(3) + drum(1.55, -0.4, 0.4, c.DARK, 12)).up(height)


def weather_engine() -> list[Node]:
    outline = [(4.4, -2), (4.4, 0.8), (3.8, 1.2), (3.6, 3.4), (3.3, 4.4), (1.9, 8), (1.4, 11), (1.1, 25), (1.9, 26),
               (1.2, 26.6)]
    tower = lathe(outline, 12, [c.SLATE, c.DARK, c.WHITE, c.ORANGE, c.WHITE, c.PALE, c.WHITE, c.ORANGE, c.DARK])
    buttress = (profile([(1.2, 11), (3, 9), (6.8, 1.5), (7, -2), (3, -2)], 0.9, c.WHITE, 0.2)
                + block(1.3, 3.6, 1.8, c.ORANGE, 0.25).at(0, -0.2, 6.5)).around(3, 60)
    claws = pipe([(0, 25.6, 1.5), (0, 27, 2.5), (0, 28.8, 2.2), (0, 30, 1.1)], [0.35, 0.35, 0.25, 0.05], c.WHITE, 4)
    ducts = pipe([(0, -1, 4.8), (0, 2.6, 4.6), (0, 3.4, 3.3)], 0.35, c.STEEL).ry(22).pair().around(3)
    trim = (chevron(1.2, c.ORANGE).rx(-5).at(0, 2.3, 3.6).around(3)
            + join(band(1.45, y, y + 0.7, c.SLATE, 12) for y in (15, 20)))
    rings = [Node(f"ring_{i + 1}", weather_ring(radius, y), (0, y, 0))
             for i, (radius, y) in enumerate(((8, 13), (6.3, 18), (4.6, 23)))]
    collision = (lathe([(4.4, -2), (4.2, 2.5), (1.6, 9), (1.6, 29)], 8, c.GREY)
                 + profile([(1.2, 11), (7.3, 1.5), (7.3, -2), (3, -2)], 1.1, c.GREY).around(3, 60))
    return solid(collision, tower.smooth(25) + buttress + claws.around(3) + ducts + trim, *rings,
                 Node("core", ball(1.35, c.CYAN, 10, 6).up(28), (0, 28, 0)))


RECIPES = {"relay": model(relay, 2400), "weather_engine": model(weather_engine, 2800)}
