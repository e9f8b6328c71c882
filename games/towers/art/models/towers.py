"""The six towers in three tiers. Heads carry the element's colour, because the camera sees mostly their tops."""
from collections.abc import Callable
from functools import partial

import palette as c
from modelling.paint import Paint
from modelling.shape import Node, Point, Recipe, Shape, join
from modelling.solids import ball, box, circle, decal, lathe, puff, rock, sheet, slab, tube
from parts import banner, bat_wing, brow, crown, crystal, eye, fin, flame, leaf, masonry, opening, pennant, shard


def plinth(tier: int, paint: Paint, radius: float = 0.42) -> Shape:
    """The gold rim is the mark of the top tier on every tower."""
    profile = [(radius + 0.03, 0), (radius + 0.03, 0.05), (radius - 0.01, 0.085)]
    return lathe(profile, 8, [paint, c.GOLD if tier == 3 else paint, paint]).mottled(0.12)


def assemble(base: Shape, head: Shape, height: float, muzzle: Point, size: float = 1) -> list[Node]:
    """The head and the muzzle are given about the head's pivot, before scaling."""
    tip = Node("muzzle", pivot=(muzzle[0] * size, muzzle[1] * size + height, muzzle[2] * size))
    return [Node("base", base), Node("head", head.scale(size).up(height), (0, height, 0), [tip])]


def crossbow(tier: int) -> Shape:
    trim = (c.WOOD_DARK, c.STEEL, c.GOLD)[tier - 1]
    limb = tube([(0, 0, 0.2), (0.15, 0, 0.17), (0.28, 0, 0.08), (0.36, 0, -0.03)], [0.05, 0.047, 0.038, 0.022], 4,
                [c.RED, c.RED, trim])
    limb += tube([(0.34, 0.01, -0.02), (0, 0.04, -0.19)], 0.011, 3, c.WHITE)
    bow = box(0.12, 0.08, 0.54, c.WOOD, 0.018).up(-0.05) + limb.pair()
    if tier == 3:
        bow += tube([(0, 0, 0.18), (0.13, 0, 0.21), (0.25, 0, 0.31)], [0.04, 0.036, 0], 4, c.GOLD).pair()
    bolt = tube([(0, 0, -0.2), (0, 0, 0.28)], 0.022, 4, c.CREAM)
    bolt += puff([(0, 0.41), (0.065, 0.25), (0, 0.27), (-0.065, 0.25)], 0.06, c.STEEL, (0, 0.3)).rx(90)
    bolt += sheet([(0, -0.08), (0.065, -0.15), (0.065, -0.24), (0, -0.19)], c.RED).rx(90).rz(20).pair()
    bow += bolt.up(0.055)
    if tier > 1:
        bow += lathe([(0.065, 0), (0.065, 0.03)], 6, trim).rz(-90).at(0.06, -0.02, -0.21).pair()
    return lathe([(0.15, 0), (0.13, 0.04), (0.06, 0.05), (0.06, 0.18)], 6, c.WOOD_DARK) + bow.rx(-8).up(0.21)


def ballista(tier: int) -> list[Node]:
    deck = (0.5, 0.72, 0.95)[tier - 1]
    base = plinth(tier, c.STONE) + masonry(0.34, 0.27, 0.08, deck - 0.12, tier + 2, 8, c.STONE_PALE)
    base += lathe([(0.27, deck - 0.17), (0.39, deck - 0.06), (0.39, deck)], 8, [c.WOOD_DARK, c.WOOD]).mottled()
    base += join(decal([(x - 0.052, -z), (x + 0.052, -z), (x + 0.052, z), (x - 0.052, z)], c.WOOD_PALE)
                 for x, z in ((-0.24, 0.2), (-0.12, 0.3), (0, 0.33), (0.12, 0.3), (0.24, 0.2))
                 ).rx(-90).up(deck + 0.004).mottled()
    base += opening(0.13, 0.19, c.WOOD_DARK, c.STONE_DARK).rx(-6).at(0, 0.085, 0.34)
    base += tube([(0, 0.06, 0.39), (0, deck - 0.1, 0.32)], 0.036, 4, c.WOOD).around(4, 45)
    if tier == 1:
        base += box(0.07, 0.12, 0.07, c.WOOD, 0.018).at(0, deck - 0.02, 0.35).around(8, 22.5)
    else:
        base += box(0.17, 0.13, 0.08, c.STONE_PALE, 0.018).at(0, deck - 0.03, 0.335).around(4 if tier == 3 else 8)
        base += banner(0.17, 0.14 + 0.07 * tier, c.RED).at(0, deck - 0.04, 0.38).around(4)
    if tier == 3:
        turret = lathe([(0, -0.26), (0.085, -0.14), (0.085, 0.03), (0.115, 0.03), (0, 0.17)], 6,
                       [c.STONE, c.STONE_PALE, c.RED])
        base += turret.at(0, deck - 0.02, 0.39).around(4, 45)
    head = crossbow(tier) + pennant(0.28, 0.23, c.RED).at(0, 0.17, -0.26)
    return assemble(base, head, deck, (0, 0.32, 0.38), (0.95, 1.05, 1.17)[tier - 1])


def gale_mill(tier: int) -> list[Node]:
    top, reach, count = ((0.52, 0.38, 4), (0.74, 0.42, 5), (0.96, 0.445, 6))[tier - 1]
    trim = c.GOLD if tier == 3 else c.STRAW
    base = plinth(tier, c.STONE_PALE, 0.33 + 0.03 * tier)
    base += lathe([(0.26, 0.08), (0.24, 0.17), (0.215, 0.18), (0.175, top * 0.6), (0.17, top * 0.68),
                   (0.14, top - 0.04), (0.18, top)], 8, [c.TEAL_DARK, c.TEAL, c.WHITE, c.TEAL, c.SKY, trim])
    base += opening(0.1, 0.17, c.WOOD, c.STRAW).rx(-8).at(0, 0.085, 0.245)
    base += opening(0.05, 0.09, c.GLOW_YELLOW, c.TEAL_DARK).rx(-5).at(0, top * 0.71, 0.158).around(4)
    if tier > 1:
        y = 0.06 + tier * 0.11
        base += lathe([(0.19, y - 0.07), (0.3, y), (0.3, y + 0.05), (0.27, y + 0.05), (0.27, y + 0.01)], 8,
                      [c.WOOD, c.TEAL, trim, c.TEAL, c.WOOD_PALE])
    puffball = ball(0.085, c.WHITE, 6, 4).stretch(1.2, 0.85, 1)
    base += (puffball.at(0, 0.11, 0.29) + puffball.scale(0.7).at(0.11, 0.1, 0.27)).around(min(tier + 1, 3), 55)
    head = lathe([(0.17, 0), (0.215, 0.03), (0.195, 0.14), (0.09, 0.25), (0, 0.3 + 0.05 * tier)], 8, c.TEAL).mottled()
    head += crystal(0.035, 0.09, c.GOLD).up(0.3 + 0.05 * tier)
    head += tube([(0, 0.12, -0.3), (0, 0.12, 0.29)], 0.028, 4, c.WOOD)
    head += join(leaf(0.08, 0.2, paint).rz(angle).rx(-75).at(0, 0.14 + lift, -0.24)
                 for angle, paint, lift in ((-35, c.STRAW, 0), (0, c.WHITE, 0.008), (35, c.STRAW, 0)))
    if tier > 1:
        head += lathe([(0.222, 0.02), (0.216, 0.06), (0.2, 0.07)], 8, trim)
    if tier == 3:
        feather = puff([(0, 0), (0.05, 0.18), (0, 0.3), (-0.05, 0.18)], 0.035, c.WHITE).fade(c.STRAW, 1, 0.6)
        head += join(feather.scale(1 - 0.1 * i).rz(-25 - 27 * i).at(0, 0, 0.006 * i)
                     for i in range(3)).rx(-35).at(0.15, 0.17, -0.06).pair()
    sail = tube([(0, 0, 0.008), (0, 1, 0.008)], [0.045, 0.03], 3, c.YELLOW)
    sail += (sheet([(0, 0.16), (0.24, 0.24), (0.46, 0.7), (0, 0.74)], c.WHITE)
             + sheet([(0, 0.74), (0.46, 0.7), (0.46, 0.86), (0, 0.98)], c.TEAL)).ry(-20)
    wheel = join(sail.scale(reach).rz(45 + 360 * i / count) for i in range(count))
    wheel += lathe([(0.06, -0.02), (0.055, 0.03), (0, 0.08)], 6, c.GOLD).rx(90)
    nodes = assemble(base, head, top, (0, 0.12, 0.38))
    nodes[1].children.append(Node("spin", wheel.at(0, top + 0.12, 0.29), (0, top + 0.12, 0.29)))
    return nodes


def dragon(tier: int) -> Shape:
    horn = c.GOLD if tier == 3 else c.CREAM
    neck = tube([(0, -0.03, -0.02), (0, 0.1, -0.07), (0, 0.25, -0.04)], [0.135, 0.105, 0.09], 7, c.RED)
    skull = ball(0.135, c.RED, 8, 5).stretch(1.08, 0.9, 1.05).at(0, 0.3, -0.01).fade(c.ORANGE, 2, 0.5, 1.6)
    head = neck.where(lambda f: bool(f.normal.z > 0.7), c.YELLOW).smooth() + skull
    head += box(0.18, 0.075, 0.2, c.RED, 0.025).fade(c.ORANGE, 2).rx(-6).at(0, 0.26, 0.18)
    head += box(0.15, 0.04, 0.2, c.YELLOW).topped(c.GLOW_ORANGE).rx(18).at(0, 0.165, 0.14)
    head += flame(0.05, 0.27, [c.GLOW_ORANGE, c.GLOW_YELLOW], 4).rx(92).at(0, 0.235, 0.08)
    side = decal(circle(0.017, 4), c.INK).rx(-96).at(0.036, 0.346, 0.225)
    side += lathe([(0.02, 0), (0, 0.05)], 3, c.WHITE).rx(180).at(0.068, 0.27, 0.25)
    side += (eye(0.05) + brow(0.05, c.RED_DARK).at(0, 0.05, 0.026)).on(skull, 38, 36, 0.006)
    side += tube([(0.07, 0.37, -0.06), (0.125, 0.42, -0.13), (0.12, 0.46 + 0.02 * tier, -0.19)], [0.04, 0.03, 0], 4,
                 horn)
    if tier > 1:
        side += bat_wing(0.11 + 0.075 * tier, c.ORANGE, c.RED_DARK).rx(-35).rz(22).ry(12).at(0.07, 0.13, -0.1)
    spike = puff([(-0.05, 0), (0.05, 0), (0, 0.1)], 0.04, c.YELLOW).ry(90)
    return head + side.pair() + join(spike.rx(a).at(0, y, z) for a, y, z in ((-25, 0.39, -0.06), (-70, 0.3, -0.13),
                                                                             (-80, 0.16, -0.15)))


def dragon_furnace(tier: int) -> list[Node]:
    top = (0.46, 0.63, 0.84)[tier - 1]
    base = plinth(tier, c.BASALT) + masonry(0.37, 0.27, 0.08, top - 0.07, tier + 2, 10, c.BRICK)
    base += lathe([(0.27, top - 0.09), (0.32, top - 0.04), (0.31, top + 0.02), (0.26, top + 0.02), (0.25, top - 0.02)],
                  8, [c.BASALT, c.BASALT, c.GOLD if tier == 3 else c.BASALT, c.GLOW_RED, c.GLOW_ORANGE])
    base += crystal(0.05, 0.07, c.BASALT, 3).at(0, top - 0.015, 0.2).around(6, 20)
    mouth = slab([(-0.15, 0), (0.15, 0), (0.15, 0.17), (0.08, 0.27), (-0.08, 0.27), (-0.15, 0.17)], 0.16, c.BASALT)
    mouth += opening(0.16, 0.19, c.GLOW_YELLOW, c.GLOW_RED).at(0, 0.015, 0.08)
    mouth += decal([(0.018, 0), (0.04, 0), (0.04, 0.2), (0.018, 0.21)], c.INK).at(0, 0, 0.096).pair()
    base += mouth.scale(0.8 + tier * 0.1).rx(-8).at(0, 0.075, 0.31)
    if tier > 1:
        flue = lathe([(0.085, 0.08), (0.06, top * 0.62), (0.085, top * 0.66), (0.085, top * 0.72)], 5,
                     [c.BASALT, c.BASALT, c.GOLD if tier == 3 else c.IRON, c.GLOW_RED])
        flue += flame(0.058, 0.19, [c.GLOW_ORANGE, c.GLOW_ORANGE, c.GLOW_YELLOW], 4).up(top * 0.72)
        base += join(flue.at(0, 0, 0.38).ry(angle).pair() for angle in (60, 135)[:tier - 1])
    if tier == 3:
        base += opening(0.06, 0.12, c.GLOW_ORANGE, c.BASALT).rx(-8).at(0, 0.5, 0.315).around(5)
    return assemble(base, dragon(tier), top, (0, 0.235, 0.34), (1.0, 1.12, 1.25)[tier - 1])


def fish(tier: int) -> Shape:
    spine = [(0, 0.3, -0.25), (0, 0.19, -0.21), (0, 0.14, -0.1), (0, 0.16, 0.03), (0, 0.19, 0.14), (0, 0.22, 0.21)]
    body = tube(spine, [0.035, 0.075, 0.13, 0.155, 0.125, 0.06], 8, c.BLUE).fade(c.AZURE, 2, 0.2, 1.2).smooth()
    body = body.fade(c.SKY, 1, 0.4, 0)
    lips = lathe([(0.05, 0), (0.085, 0.03), (0.07, 0.06), (0.04, 0.045)], 6, [c.CORAL, c.CORAL, c.CORAL, c.GLOW_CYAN])
    tip = c.YELLOW if tier == 3 else c.PINK_PALE
    side = eye(0.058).on(body, 42, 38, 0.008, (0, 0.17, 0.05))
    side += fin(0.16 + 0.015 * tier, c.CORAL, tip).rx(-60).ry(-60).at(0.13, 0.13, 0.02)
    shape = body + lips.smooth().rx(68).at(0, 0.215, 0.195) + side.pair()
    shape += fin(0.2, c.CORAL, tip).stretch(1.3, 1, 1).rx(-28).at(0, 0.29, -0.245)
    if tier == 3:
        return shape + crown(0.065, 0.1, 5, c.CORAL).rx(-12).at(0, 0.295, -0.01)
    return shape + fin(0.14, c.CORAL, tip).ry(90).rx(-25).at(0, 0.26, -0.03)


def basin(radius: float, y: float, sides: int, rim: Paint) -> Shape:
    return lathe([(radius * 0.5, y - 0.12), (radius, y - 0.035), (radius, y), (radius - 0.04, y),
                  (radius - 0.05, y - 0.025)], sides, [c.STONE_PALE, c.WHITE, rim, c.WHITE, c.WATER])


def tide_well(tier: int) -> list[Node]:
    top = (0.46, 0.67, 0.92)[tier - 1]
    rim = c.GOLD if tier == 3 else c.WHITE
    base = lathe([(0.45, 0), (0.42, 0.06), (0.42, 0.15), (0.45, 0.17), (0.43, 0.21), (0.36, 0.21), (0.35, 0.15)], 10,
                 [c.STONE, c.BLUE, c.STONE_PALE, rim, c.STONE_PALE, c.NAVY, c.WATER]).mottled(0.12)
    base += lathe([(0.21, 0.155), (0.13, 0.17), (0.09, top * 0.6), (0.09, top - 0.08), (0.17, top), (0.1, top + 0.04)],
                  6, [c.FOAM, c.STONE_PALE, c.STONE_PALE, c.WATER, c.FOAM])
    bowls = ((), ((0.27, 0.46),), ((0.3, 0.44), (0.2, 0.73)))[tier - 1]
    below = 0.15
    for i, (radius, y) in enumerate(bowls):
        base += basin(radius, y, 8, rim)
        stream = tube([(0, y - 0.01, radius - 0.06), (0, y, radius + 0.02), (0, below, radius + 0.04)],
                      [0.025, 0.032, 0.024], 4, c.WATER).smooth(95).fade(c.FOAM, 1, 1.3, 0)
        splash = lathe([(0.055, below), (0, below + 0.04)], 5, c.FOAM).at(0, 0, radius + 0.035)
        base += (stream + splash).around(4, 45 * i)
        below = y - 0.03
    starfish = puff([circle(0.03 if i % 2 else 0.075, 10)[i] for i in range(10)], 0.05, c.CORAL)
    base += starfish.rx(-80).at(0, 0.222, 0.375).around(tier + 1, 40)
    nodes = assemble(base, fish(tier), top, (0, 0.24, 0.27), (1.02, 1.12, 1.22)[tier - 1])
    if tier == 3:
        pearls = ball(0.045, c.GLOW_CYAN, 5, 3).at(0, top - 0.02, 0.39).around(3)
        nodes.append(Node("orbit", pearls, (0, top, 0)))
    return nodes


def bombard(band: Paint) -> Shape:
    return lathe([(0, -0.22), (0.13, -0.18), (0.19, -0.06), (0.185, 0.03), (0.175, 0.08), (0.135, 0.25), (0.17, 0.28),
                  (0.165, 0.34), (0.115, 0.345), (0.1, 0.25)], 10,
                 [c.SLATE, c.SLATE, c.SLATE, band, c.SLATE, band, band, band, c.INK]).smooth(40)


def mortar(tier: int) -> list[Node]:
    top = (0.34, 0.52, 0.73)[tier - 1]
    band = c.GOLD if tier == 3 else c.OCHRE
    base = box(0.88, 0.08, 0.88, [c.STONE_DARK, c.GOLD if tier == 3 else c.STONE_DARK, c.STONE_DARK], 0.025)
    rise = (top - 0.08) / (tier + 1)
    for row in range(tier + 1):
        half = 0.37 - 0.018 * row
        split = half * (0.3 if row % 2 else -0.3)
        course = join(box(b - a - 0.008, rise, 0.16, c.OCHRE, 0.018).at((a + b) / 2, 0, half - 0.08)
                      for a, b in ((-half, split), (split, half - 0.15)))
        base += course.around(4).mottled(0.3).up(0.08 + rise * row)
    base += box(0.56, top - 0.02, 0.56, c.STONE_DARK)
    pier = box(0.2, top + 0.02 * tier - 0.1 * (tier == 1), 0.2, c.STONE, 0.035, 0.8)
    if tier == 3:
        pier += lathe([(0.085, 0), (0, 0.11)], 4, c.GOLD).up(top + 0.06)
    base += pier.at(0.325, 0.05, 0.325).around(4).mottled()
    if tier > 1:
        base += banner(0.18, top * 0.5, c.SLATE).rx(-7).at(0, top - 0.02, 0.385 - 0.018 * tier)
    if tier < 3:
        base += rock(0.15, 0.15, 0.15, c.STONE_PALE, 3, 12).at(0.325, top + 0.01 + 0.14 * (tier - 1), 0.325).pair()
    cheek = slab([(-0.17, 0.04), (0.17, 0.04), (0.07, 0.32), (-0.07, 0.32)], 0.055, c.WOOD).ry(90).at(0.19, 0, 0)
    cheek += lathe([(0.05, 0), (0.04, 0.03)], 5, band).rz(-90).at(0.215, 0.25, 0)
    guns = bombard(band) + tube([(0, -0.08, -0.16), (0, -0.1, -0.24), (0.03, -0.15, -0.27)], 0.016, 3, c.CREAM)
    guns += crystal(0.035, 0.08, c.GLOW_GOLD).at(0.03, -0.17, -0.28)
    if tier == 3:
        guns += lathe([(0, -0.1), (0.075, -0.05), (0.065, 0.17), (0.085, 0.19), (0.085, 0.24), (0.055, 0.24),
                       (0.05, 0.18)], 6, [c.SLATE, c.SLATE, band, band, band, c.INK]).at(0.24, 0.04, -0.08).pair()
    head = lathe([(0.26, -0.02), (0.25, 0.05)], 8, c.WOOD_PALE) + cheek.pair() + guns.rx(58).at(0, 0.27, 0)
    return assemble(base, head, top, (0, 0.45, 0.29), (0.98, 1.1, 1.22)[tier - 1])


def lantern(tier: int) -> Shape:
    trim = c.GOLD if tier == 3 else c.LILAC
    shape = lathe([(0, -0.05), (0.12, 0.03), (0.1, 0.05), (0.145, 0.24)], 6, [c.PLUM, trim, c.GLOW_MINT])
    shape += lathe([(0.152, 0.235), (0.148, 0.255), (0.125, 0.265), (0.085, 0.31), (0.09, 0.32), (0.04, 0.35),
                    (0, 0.42)], 6, [trim, trim, c.GLOW_MINT, c.PLUM, c.VIOLET])
    shape += join(tube([(0, 0.04, 0.105), (0, 0.24, 0.148)], 0.013, 3, c.PLUM).ry(a) for a in (90, 150, 210, 270))
    shape += tube([(0, 0.245, 0.135), (0, 0.25, 0.19), (0, 0.31, 0.205)], [0.022, 0.017, 0], 3, trim).around(6, 30)
    face = decal(circle(0.021, 6), c.INK).stretch(1, 1.5, 1).at(0.034, 0.02, 0).pair()
    face += decal(circle(0.015, 5), c.INK).up(-0.035)
    return shape + face.rx(11.6).at(0, 0.125, 0.107) + crystal(0.035, 0.09, c.GLOW_MINT).up(0.44)


def spirit_lantern(tier: int) -> list[Node]:
    top = (0.38, 0.56, 0.79)[tier - 1]
    base = plinth(tier, c.SLATE) + lathe([(0.33, 0.08), (0.31, 0.14), (0.27, 0.16)], 6, c.PLUM).mottled()
    rise = (top - 0.15) / (tier + 1)
    for row in range(tier + 1):
        width, lean = 0.25 + 0.02 * tier - 0.035 * row, (1 if row % 2 else -1)
        block = box(width, rise + 0.01, width, c.VIOLET, 0.022, 0.92).fade(c.LILAC, 1, 0.2, 3)
        rune = decal([(0, -0.045), (0.035, 0), (0, 0.045), (-0.035, 0), (0, 0.012), (0.012, 0)] if row % 2
                     else circle(0.035, 4), c.GLOW_MINT)
        block += rune.rx(-5).at(0, rise * 0.45, width * 0.48 + 0.005).around(4)
        base += block.ry(13 * lean).rz(5 * lean).at(0.015 * lean, 0.15 + rise * row, 0)
    claw = tube([(0, 0.06, 0.33), (0, top * 0.5, 0.395), (0, top * 0.9, 0.38), (0, top * 1.25, 0.27)],
                [0.075, 0.06, 0.04, 0], 4, c.PLUM).fade(c.LILAC, 1, 0.3)
    if tier > 1:
        base += join(claw.ry(angle).pair() for angle in ((100,), (62, 130))[tier - 2])
    else:
        base += shard(0.06, 0.26, c.LILAC, 4).rx(14).at(0, 0.08, 0.33).ry(105).pair()
    candle = lathe([(0.034, 0.08), (0.03, 0.19)], 5, c.CREAM) + crystal(0.026, 0.09, c.GLOW_MINT, 3).up(0.235)
    base += candle.at(0.18, 0, 0.32).pair()
    nodes = assemble(base, lantern(tier), top + 0.1, (0, 0.14, 0.14), (1.0, 1.12, 1.27)[tier - 1])
    wisp = flame(0.04, 0.16, c.GLOW_VIOLET, 4).rz(65).at(0.04, top * 1.25 + 0.1, 0.33)
    return nodes + [Node("orbit", wisp.around(tier + 1, 60), (0, top * 1.25 + 0.1, 0))]


MAKERS: dict[str, Callable[[int], list[Node]]] = {
    "normal": ballista, "flying": gale_mill, "fire": dragon_furnace,
    "water": tide_well, "rock": mortar, "ghost": spirit_lantern,
}
RECIPES = {f"tower_{element}_{tier}": Recipe(partial(make, tier), budget)
           for element, make in MAKERS.items() for tier, budget in ((1, 700), (2, 900), (3, 1200))}
