"""The forecourt at dusk. The maze lies behind z = MAZE and below y = MAZE_TOP, and nothing here reaches into it."""
import math
import random

from mathutils import Vector, noise

import palette as c
import walls
from furnishings import blocks, brazier, stores
from idols import sphinx
from kit import FLAGS, ceiling, flags
from masonry import aged, coat, courses, laid, plaster, rect, settled, shaded, steps, stone, tiers, tone
from modelling.paint import matte
from modelling.shape import Node, Recipe, Shape, join, polygon
from modelling.solids import box, puff, tube
from monuments import enthroned, needle
from murals import cartouche, inscription, winged_sun
from palms import date_palm
from staging import lamp, marker, placed, solid
from statuary import SUN, plinth

MAZE, MAZE_TOP = 7.0, 5.6
FOOT, HALF_BASE, COURSE, SETBACK, COURSES = 3.0, 17.0, 0.8, 0.52, 29
PORTAL, PORTAL_HALF = 2.4, 2.3
YARD = 6.5
FENCE = 16  # the unseen walls, which are higher than any throw
CASING = matte("e2c08c")
DUNE = matte("e0aa6c")


def face() -> Shape:
    """The pyramid's front, built facing +Z and turned round. Only its lower blocks have joints."""
    dice = random.Random(7)
    parts = []
    for row in range(COURSES):
        low, z, half = row * COURSE, -FOOT - row * SETBACK, HALF_BASE - row * SETBACK
        spans = [(-half, -PORTAL_HALF), (PORTAL_HALF, half)] if row < 6 else [(-half, half)]
        paint = c.LAPIS if row in (12, 26) else c.GOLD if row in (11, 13, 27, 28) else CASING
        for start, end in spans:
            cuts = [start] + [a + dice.uniform(-0.5, 0.5) for a, _ in steps(start, end, round((end - start) / 1.7))[1:]]
            for a, b in zip(cuts, cuts[1:] + [end]):
                shade = tone(paint, dice.uniform(0.68, 1.05))
                parts.append((stone(a, low, b, low + COURSE, shade, dice.uniform(0, 0.06), 0.05) if row < 9 else rect(
                    a, low, b, low + COURSE, shade).fade(tone(paint, 0.55), 1, 0.7, -0.5)).at(0, 0, z))
            parts.append(box(end - start, COURSE, SETBACK + 0.05, CASING).at((start + end) / 2, low,
                                                                             z - SETBACK / 2 - 0.05))
    cap = HALF_BASE - COURSES * SETBACK
    return join(parts).ry(180) + tiers([(cap, 0), (0, cap * COURSE / SETBACK)], c.STARLIGHT).at(
        0, COURSES * COURSE, FOOT + HALF_BASE)


def portal() -> Shape:
    """Built facing +Z with its front at 0, and turned round."""
    depth, top = MAZE - PORTAL - 0.03, 4.7
    jamb = (box(PORTAL_HALF - 1.03, top, depth, c.LIMESTONE).at((PORTAL_HALF + 1.03) / 2, 0, -depth / 2 - 0.03)
            + courses((0, 0.6, 1.2, 1.8, 2.4, 3), c.LIMESTONE, 2, 0.5).at(1.8, 0, 0)
            + box(0.3, 3, 0.7, c.LAPIS).at(1.15, 0, -0.25)
            + inscription(1.15, 1.55, 0.27, 10, [c.GOLD], 3).at(0, 0, 0.1)
            + cartouche(0.3, 2, c.GOLD, c.TERRACOTTA, [c.LINEN], 3).at(1.8, 2.5, 0.03)
            + tube([(PORTAL_HALF, 0, 0), (PORTAL_HALF, top, 0)], 0.08, 6, c.GOLD))
    lintel = (box(2.1, top - 3.03, depth, c.LIMESTONE).at(0, 3.03, -depth / 2 - 0.03)
              + box(2 * PORTAL_HALF, 0.42, 0.72, c.LAPIS).at(0, 3, -0.25)
              + inscription(0, 3.21, 0.36, 12, [c.GOLD], 5, False).at(0, 0, 0.11)
              + plaster(-PORTAL_HALF, 3.42, PORTAL_HALF, top, c.LIMESTONE) + winged_sun(4.3, SUN).up(4.27))
    cornice = walls.cavetto(top - 0.05, top + 0.85, [c.LIMESTONE, c.TURQUOISE, c.LIMESTONE, c.TERRACOTTA], c.GOLD, 21)
    cap = box(2 * PORTAL_HALF + 0.2, 0.88, depth, c.LIMESTONE).at(0, top - 0.04, -depth / 2 - 0.02)
    return aged(jamb.pair() + lintel + cornice.stretch(PORTAL_HALF + 0.1, 1, 1.6) + cap).ry(180).at(0, 0, PORTAL)


def tunnel() -> Shape:
    cells = join(aged(walls.passage(z)).at(0, 0, -1).around(2, 90).at(0, 0, z) + ceiling("passage").at(0, 3, z)
                 + laid(flags(walls.ROUGH, z)).at(0, 0, z) for z in (4, 6))
    return shaded(cells, lambda p: float((MAZE - p.z) / 5))


def paving() -> Shape:
    court = join(laid(flags(c.LIMESTONE if x == 0 else FLAGS, 100 + x * 9 + z)).at(x, 0, z)
                 for x in range(-6, 7, 2) for z in range(-6, 3, 2))
    way = join(laid(rect(1, a, 1.16, b - 0.03, (c.LAPIS, c.TURQUOISE)[i % 2], 1))
               for i, (a, b) in enumerate(steps(-PORTAL, YARD, 16)))
    drifts = join(walls.drift(DUNE).stretch(size, 1.3, size).ry(yaw).at(x, 0, z) for x, z, yaw, size in (
        (-6.5, -4.6, 90, 2), (6.5, -2, -90, 2.4), (3.6, -6.5, 0, 2.2), (-3, -6.5, 0, 1.5), (-6.5, 1.2, 90, 1.6)))
    return court + way.pair() + drifts


def parapet() -> Shape:
    """2 m of the wall round the court, with a post at one end."""
    post = tiers([(0.32, 0), (0.28, 1.25), (0.36, 1.36), (0.36, 1.44), (0, 1.7)], [CASING, c.TURQUOISE, CASING])
    return aged(courses((0, 0.5, 1), CASING, 3) + box(2, 1, 0.4, CASING).at(0, 0, -0.23)
                + box(2, 0.14, 0.56, c.LIMESTONE, 0.04).at(0, 1, -0.22) + post.at(1, 0, -0.28))


def wicket() -> Shape:
    """The barred gate to the desert."""
    pales = join(box(0.13, 1.6 - 0.3 * abs(x), 0.06, c.CEDAR, 0.02).at(x, 0, 0)
                 for x in ((a + b) / 2 for a, b in steps(-0.95, 0.95, 10)))
    return settled(pales + join(box(2, 0.1, 0.1, c.BRONZE, 0.01).at(0, y, 0.03) for y in (0.3, 1)))


def rampart() -> Shape:
    """8 m of the high wall that runs from the pyramid to either side, and hides the maze."""
    buttress = box(1.5, MAZE_TOP, 1.6, CASING, 0, 0.7)
    cornice = walls.cavetto(MAZE_TOP - 0.9, MAZE_TOP + 0.1, [CASING], c.TERRACOTTA, 1).stretch(4, 1, 2)
    return aged(plaster(-4, -1, 4, MAZE_TOP, tone(CASING, 0.8), 4) + buttress.at(2, 0, 0).pair() + cornice)


def ground(x: float, z: float) -> float:
    away = min(1.0, max(0.0, (math.hypot(x, z) - 11) / 30))
    ridge = 1 - abs(noise.noise(Vector((x / 34, z / 22, 3.3))))
    return float(-0.06 + away * ridge ** 2 * (2.5 + math.hypot(x, z) * 0.04))


def dunes() -> Shape:
    outward = [7, 10, 14, 18, 23, 29, 36, 44, 54, 66, 80, 92, 105]
    xs = [-d for d in outward[::-1]] + [0] + outward
    zs = [-d for d in outward[::-1]] + [0, MAZE - 0.9]
    return Shape([f for a, b in zip(xs, xs[1:]) for near, far in zip(zs, zs[1:])
                  for corners in (((a, near), (a, far), (b, far)), ((a, near), (b, far), (b, near)))
                  for f in polygon([(x, ground(x, z), z) for x, z in corners], DUNE)]).mottled(0.08)


def fire_bowl() -> Shape:
    tongue = puff([(-0.07, 0), (0.07, 0), (0.09, 0.14), (0.01, 0.4), (-0.08, 0.16)], 0.1, SUN)
    return settled(brazier() + tongue.at(0, 0.95, 0.1).around(5) + tongue.stretch(1.2, 1.5, 1.6).up(0.95))


def standard() -> Shape:
    """A mast with a pennant."""
    flag = coat([(0, 7), (1.1, 6.9), (2.2, 6.45), (1.1, 6.5), (0, 6.3)], c.TERRACOTTA)
    return tube([(0, 0, 0), (0, 7.2, 0)], [0.1, 0.04], 6, c.CEDAR) + flag + flag.stretch(1, 1, -1)


def porch() -> list[Node]:
    colossus = settled(plinth(1.9, 0.8, 2.2, c.GRANITE, c.NIGHT)
                       + enthroned(c.SANDSTONE, c.SANDSTONE, c.GOLD, c.LAPIS).scale(1.5).up(0.8))
    obelisk = settled(plinth(1.4, 0.9, 1.4, c.LIMESTONE, c.LAPIS) + needle(7, 0.52, c.GRANITE, c.GOLD, c.GOLD).up(0.9))
    guard, palm, fence, wall, fire, mast = settled(sphinx()), date_palm(), parapet(), rampart(), fire_bowl(), standard()
    far_pyramid = tiers([(1, 0), (0.12, 1.1), (0, 1.25)], [CASING, c.GOLD])
    nodes = [
        Node("face", face()), Node("portal", portal()), Node("tunnel", tunnel()), Node("paving", paving()),
        Node("dunes", dunes()), placed("wicket", wicket(), (0, 0, -YARD - 0.15)),
        placed("stores", settled(stores()), (5.4, 0, -6.05)), solid((5.4, 0, -6.05), (1.3, 0.6, 0.7)),
        placed("blocks", settled(blocks()), (-5.7, 0, 2.5), 180), solid((-5.7, 0, 2.5), (1.3, 0.7, 0.7)),
        solid((0, -1, 0), (15, 1, 2 * MAZE)), solid((0, 0, -YARD - 0.5), (15, FENCE, 1)),
        solid((0, 3, (PORTAL + MAZE) / 2), (2, FENCE - 3, MAZE - PORTAL)), marker("start", (0, 0, -4)),
    ]
    for side in (1, -1):
        nodes += [solid((side * (YARD + 0.5), 0, 0), (1, FENCE, 2 * MAZE)),
                  solid((side * 4.5, 0, (FOOT + MAZE) / 2), (7, FENCE, MAZE - FOOT)),
                  solid((side * (PORTAL_HALF + 1) / 2, 0, (PORTAL + MAZE) / 2),
                        (PORTAL_HALF - 1, FENCE, MAZE - PORTAL)),
                  marker("torch", (side * 1.8, 0, PORTAL - 0.02), 180), lamp((side * 2.1, 1.7, -0.4), "ffa050", 4, 8),
                  placed("mast", mast, (side * 7.4, 0, 2.4), 20)]
        for name, shape, x, z, yaw, size in (("colossus", colossus, 3.6, 1.8, 180, (1.9, 4, 2.2)),
                                             ("obelisk", obelisk, 5.7, -0.2, 0, (1.4, 6, 1.4)),
                                             ("sphinx", guard, 4.2, -2.2, -90 * side, (1.25, 2, 1.7)),
                                             ("sphinx", guard, 4.2, -4.6, -90 * side, (1.25, 2, 1.7)),
                                             ("fire", fire, 2.1, -0.4, 0, (0.55, 1, 0.55))):
            nodes += [placed(name, shape, (side * x, 0, z), yaw), solid((side * x, 0, z), size, yaw)]
        nodes += [placed("parapet", fence, (side * YARD, 0, z), -90 * side) for z in range(-6, 3, 2)]
        nodes += [placed("parapet", fence, (side * x, 0, -YARD)) for x in (2, 4, 6)]
        nodes += [placed("rampart", wall, (side * x, 0, MAZE - 0.9), 180) for x in range(16, 105, 8)]
    nodes += [placed("palm", palm, (x, ground(x, z), z), x * 47, size) for x, z, size in (
        (9.2, 0.6, 1.15), (11.5, -2.5, 0.9), (8.6, -6, 1), (-9, 1, 1.05), (-12, -0.5, 1.3), (-8.8, -8, 0.85),
        (4.5, -10, 1.1), (-15, -13, 1), (-17, -11, 0.8), (19, -9, 1.1))]
    nodes += [placed("far_pyramid", far_pyramid, (x, 0, z), yaw, size) for x, z, yaw, size in (
        (-42, -84, 20, 24), (-8, -92, 20, 15), (78, -42, 35, 21), (-88, -22, 10, 14))]
    return nodes


RECIPES = {"porch": Recipe(porch, 12000, baked=False)}
