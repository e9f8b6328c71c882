"""What is held. The grip is at the origin, and a weapon points along +Z with its edges or its sights along Y."""
from collections.abc import Callable

import palette as c
from modelling.paint import Paint
from modelling.plates import block, brick, gear, plate, profile, rod
from modelling.shape import Node, Point, Recipe, Shape, join, still
from modelling.solids import Outline, ball, circle, decal, dome, loft, puff, slab, tube

KITE = [(0, 0.33), (-0.24, 0.27), (-0.25, 0.02), (-0.15, -0.23), (0, -0.39), (0.15, -0.23), (0.25, 0.02), (0.24, 0.27)]
BORE = 0.075


def blade(widths: Outline, flat: Paint, edge: Paint, thickness: float = 0.014) -> Shape:
    """From (z, half width), with a bright bevel along each edge."""
    rings = [[(x * min(thickness, half), y * half, z)
              for x, y in ((0, 1), (-1, 0.4), (-1, -0.4), (0, -1), (1, -0.4), (1, 0.4))] for z, half in widths]
    return loft(rings, edge).where(lambda face: bool(abs(face.normal.x) > 0.985), flat)


def hilt(span: float, curl: float, metal: Paint, wrap: Paint, back: float = 0.1) -> Shape:
    guard = tube([(0, -span, 0.09 + curl), (0, -span * 0.6, 0.09), (0, 0, 0.085), (0, span * 0.6, 0.09),
                  (0, span, 0.09 + curl)], [0.026, 0.02, 0.036, 0.02, 0.026], 4, metal)
    return guard + rod([(0.021, -back), (0.023, 0.08)], 5, wrap) + ball(0.038, metal, 5, 3).at(0, 0, -back - 0.015)


def sword_worn() -> Shape:
    widths = [(0.1, 0.046), (0.42, 0.046), (0.45, 0.034), (0.48, 0.046), (0.76, 0.044), (0.87, 0)]
    return blade(widths, c.IRON, c.STEEL) + hilt(0.1, 0, c.COPPER, c.LEATHER_DARK)


def sword_knight() -> Shape:
    return blade([(0.1, 0.054), (0.78, 0.046), (0.93, 0)], c.STEEL, c.SILVER) + hilt(0.135, 0.04, c.GOLD, c.BLUE)


def sword_sun() -> Shape:
    disc = slab(gear(0.085, 8), 0.05, c.GOLD) + ball(0.042, c.SUN_GLOW, 6, 3)
    return (blade([(0.1, 0.048), (0.3, 0.044), (0.74, 0.072), (0.97, 0)], c.SUN_GLOW, c.SILVER)
            + hilt(0.16, 0.08, c.GOLD, c.CRIMSON) + disc.ry(90).at(0, 0, 0.12))


def shield_wood() -> Shape:
    rim = rod([(0.29, 0.05), (0.3, 0.09), (0.285, 0.105), (0.255, 0.105), (0.25, 0.085)], 12, [c.IRON] * 3
              + [c.WOOD_DARK])
    edges = [(-0.25, 0.05), (-0.16, 0.2), (-0.055, 0.255), (0.055, 0.255), (0.16, 0.2), (0.25, 0.05)]
    planks = join(slab([(a + 0.004, -p), (b - 0.004, -q), (b - 0.004, q), (a + 0.004, p)], 0.05, paint)
                  for (a, p), (b, q), paint in zip(edges, edges[1:], (c.WOOD, c.TEAL, c.WOOD, c.TEAL, c.WOOD)))
    studs = join(dome(0.016, 0.014, 4, c.SILVER).at(x, y, 0.105) for x, y in circle(0.265, 6))
    return rim + planks.at(0, 0, 0.07) + rod([(0.085, 0.09), (0.07, 0.13), (0, 0.155)], 8, c.STEEL) + studs


def kite_shield(field: Paint, rim: Paint, charge: Shape) -> Shape:
    face = decal([(x * 0.84, y * 0.86) for x, y in KITE], field) + charge.at(0, 0, 0.004)
    return plate(KITE, 0.05, [c.WOOD_DARK, rim], 0.015).at(0, 0, 0.085) + face.at(0, 0, 0.113)


def shield_crest() -> Shape:
    return kite_shield(c.TEAL, c.GOLD, (puff(gear(0.15, 8), 0.03, c.GOLD) + dome(0.065, 0.045, 8, c.CREAM)).up(0.02))


def stock(front: float, paint: Paint = c.WOOD, butt: float = 0.3) -> Shape:
    return profile([(-butt, 0.075), (-0.08, 0.045), (0, 0.07), (front, 0.06), (front, 0.015), (0.05, -0.005),
                    (-0.06, -0.025), (-butt, -0.07)], 0.06, paint)


def pistol() -> Shape:
    handle = profile([(-0.04, 0.085), (0.26, 0.065), (0.26, 0.025), (0.04, 0.01), (0.0, -0.09), (-0.08, -0.075)], 0.055,
                     c.WOOD)
    barrel = rod([(0.036, 0), (0.03, 0.33), (0.042, 0.34), (0.042, 0.38), (0.022, 0.38)], 8,
                 [c.STEEL, c.BRASS, c.BRASS, c.BRASS, c.HOLLOW])
    cock = tube([(0, 0.08, -0.01), (0, 0.13, -0.045), (0, 0.15, -0.01)], 0.014, 4, c.BRASS)
    return handle + barrel.up(BORE) + cock + ball(0.046, c.BRASS, 6, 4).at(0, -0.09, -0.04)


def repeater() -> Shape:
    barrels = join(rod([(0.019, 0.15), (0.019, 0.62)], 5, c.STEEL).at(x, y, 0) for x, y in circle(0.024, 3))
    drum = rod([(0.05, 0.03), (0.075, 0.05), (0.075, 0.16), (0.05, 0.18)], 8, c.BRASS)
    band = rod([(0.052, 0.52), (0.052, 0.56)], 6, c.BRASS)
    winder = slab(gear(0.055, 6), 0.02, c.COPPER).ry(90).at(-0.045, 0.04, -0.03)
    return stock(0.4, c.WOOD_DARK) + (barrels + drum + band).up(BORE) + winder


def blunderbuss() -> Shape:
    horn = rod([(0.042, 0), (0.04, 0.36), (0.058, 0.5), (0.105, 0.6), (0.085, 0.6), (0.03, 0.5)], 8,
               [c.BRASS] * 3 + [c.GOLD, c.HOLLOW])
    band = rod([(0.052, 0), (0.052, 0.035)], 8, c.IRON)
    return stock(0.36) + (horn + band.at(0, 0, 0.08) + band.at(0, 0, 0.28)).up(BORE)


def bow_on_stock(length: float, span: float, wood: Paint, metal: Paint) -> Shape:
    tip = (span, BORE, length - 0.2)
    arm = tube([(0, BORE - 0.02, length - 0.05), (span * 0.55, BORE - 0.01, length - 0.08), tip], [0.032, 0.026, 0.014],
               4, metal)
    string = tube([tip, (0, BORE + 0.005, 0.1)], 0.006, 3, c.CREAM)
    return stock(length, wood) + (arm + string).pair() + brick(0.08, 0.075, 0.06, metal).at(0, 0.04, length - 0.05)


def bolt() -> Shape:
    """Its origin is just behind the head, which is the part that sinks in."""
    vane = slab([(0, 0), (0.04, -0.025), (0.04, 0.05), (0, 0.1)], 0.005, c.CRIMSON).rx(90).at(0, 0, -0.37)
    return (rod([(0.011, -0.38), (0.011, 0), (0.028, 0), (0, 0.08)], 4, [c.WOOD, c.SILVER])
            + join(vane.rz(angle) for angle in (90, 210, 330)))


def crossbow() -> Shape:
    return bow_on_stock(0.55, 0.33, c.WOOD, c.STEEL) + bolt().at(0, BORE + 0.01, 0.5)


def mortar() -> Shape:
    cup = rod([(0.04, 0.05), (0.09, 0.13), (0.095, 0.18), (0.095, 0.33), (0.115, 0.34), (0.115, 0.4), (0.08, 0.4),
               (0.07, 0.28)], 10, [c.COPPER, c.BRASS, c.COPPER, c.BRASS, c.BRASS, c.BRASS, c.HOLLOW])
    return stock(0.28, c.WOOD_DARK) + cup.up(BORE + 0.03) + block(0.07, 0.06, 0.1, c.BRASS, 0.01).at(0, 0.07, 0.02)


def grenade() -> Shape:
    fuse = tube([(0, 0.08, 0), (0, 0.125, 0), (0, 0.13, 0), (0.025, 0.17, 0)], [0.03, 0.03, 0.009, 0.009], 5,
                [c.BRASS, c.BRASS, c.CREAM])
    return ball(0.095, c.BLACK_IRON, 10, 6) + fuse + ball(0.024, c.ORANGE_GLOW, 5, 3).at(0.03, 0.18, 0)


def _gun(make: Callable[[], Shape], muzzle: Point) -> Recipe:
    return Recipe(lambda: [Node("base", make(), children=[Node("muzzle", pivot=muzzle)])], 500, grounded=False)


RECIPES = {
    **{make.__name__: still(make, 500, grounded=False)
       for make in (sword_worn, sword_knight, sword_sun, shield_wood, shield_crest, bolt, grenade)},
    "pistol": _gun(pistol, (0, BORE, 0.38)), "repeater": _gun(repeater, (0, BORE, 0.62)),
    "blunderbuss": _gun(blunderbuss, (0, BORE, 0.6)), "crossbow": _gun(crossbow, (0, BORE, 0.58)),
    "mortar": _gun(mortar, (0, BORE + 0.03, 0.4)),
}
