"""What people have put up out of doors: the pad, the lander and the station's yard."""
import palette as c
from modelling.plates import block, patch, profile
from modelling.shape import Node, Shape, join
from modelling.solids import ball, box, lathe, puff, slab
from parts import band, beam, boxed, chevron, disc, drum, flat, hazard, hoop, model, panel, pipe, slats, solid


def pad() -> list[Node]:
    deck = lathe([(8.2, -2), (8.2, -0.1), (7, 0.3), (6.6, 0.3)], 16, [c.SLATE, c.PALE, c.WHITE, c.SLATE])
    deck = deck.where(lambda f: bool(0 < f.centre.y < 0.2 and min(abs(f.centre.x), abs(f.centre.z)) < 3.5), c.ORANGE)
    circle = hoop([(4.5, 0.3), (4.5, 0.32), (3.9, 0.32)], 24, c.ORANGE)
    letter = patch(0.7, 4, c.WHITE).at(1.2, 0, 0).pair() + patch(1.7, 0.7, c.WHITE)
    arrows = flat(chevron(1.1, c.WHITE), 0.32).at(0, 0, 5.5).around(4)
    seams = flat(patch(0.06, 1.9, c.DARK), 0.31).at(0, 0, 5.5).around(8, 22.5)
    lamps = box(1.3, 0.08, 0.3, c.CYAN, 0.04).at(0, 0.28, 6.66).around(8, 22.5)
    return solid(lathe([(9.4, -2), (9.4, -0.1), (7, 0.3)], 16, c.GREY),
                 deck + circle + flat(letter, 0.32) + arrows + seams, Node("light", lamps, (0, 0.3, 0)))


def lander() -> list[Node]:
    outline = [(1.9, 2.2), (2.7, 3), (2.9, 4), (2.95, 4.5), (2.95, 7.4), (2.85, 8.2), (2.8, 8.4), (2.3, 10.4),
               (1.6, 11.8), (0.7, 12.9), (0, 13.2)]
    body = lathe(outline, 16, [c.DARK, c.SLATE, c.ORANGE, c.WHITE, c.ORANGE, c.DARK, c.WHITE, c.WHITE, c.ORANGE])
    bell = lathe([(0.5, 1.6), (1.3, 0.8), (1.4, 0.85), (1.1, 1.7), (0.7, 2.3)], 12, [c.DARK, c.STEEL, c.GREY])
    fin = profile([(2.6, 7), (4.6, 4.4), (5.2, 1.6), (4.5, 1.6), (2.4, 3.2)], 0.45, c.WHITE, 0.15)
    pod = lathe([(0.3, 1), (0.55, 1.5), (0.55, 3.6), (0.45, 4.3), (0, 5.2)], 8, [c.DARK, c.ORANGE, c.ORANGE, c.WHITE])
    foot = drum(0.2, 0.2, 1.1, c.STEEL) + lathe([(0.95, -2), (0.95, 0.12), (0.4, 0.4)], 8, c.SLATE)
    legs = (fin + (pod.smooth(50) + foot).at(0, 0, 4.9)).around(4, 45)
    port = hoop([(0.68, -0.2), (0.62, 0.14), (0.48, 0.14), (0.48, 0)], 10, c.DARK).rx(90) + disc(
        0.5, c.SKY_GLASS, 10).at(0, 0, 0.08)
    hatch = (block(1.6, 2.4, 0.4, c.SLATE, 0.14) + panel(1.2, 2, 0.26, c.PALE, 0.05)
             + patch(0.6, 0.4, c.GLASS).at(0, 0.5, 0.27) + patch(0.7, 0.1, c.CYAN).at(0, 1.08, 0.21)).at(0, 5.8, 2.8)
    ladder = beam((0.45, -1, 4.2), (0.45, 4.7, 3), 0.06, c.ORANGE).pair() + join(
        beam((-0.45, y, 3.99 - y * 0.21), (0.45, y, 3.99 - y * 0.21), 0.04, c.STEEL)
        for y in (0.3 + 0.45 * i for i in range(10)))
    badges = join(chevron(1.1, c.ORANGE).at(0, y, 2.91) for y in (5.5, 6.3))
    shape = (body.smooth(30) + bell.smooth(40) + legs + port.rx(-14).at(0, 9.4, 2.5).around(4) + hatch + ladder
             + badges.ry(90).around(2) + badges.ry(180) + drum(0.05, 13, 13.9, c.STEEL, 4)
             + ball(0.14, c.ALARM).up(13.9))
    struts = profile([(2.6, 7), (5.4, 4.4), (5.4, -2), (4.4, -2), (4.4, 1.6), (2.4, 3.2)], 0.9, c.GREY).around(4, 45)
    return solid(lathe([(1.3, 0.8), (2.95, 4), (2.9, 8.2), (1.6, 11.8), (0, 13.2)], 8, c.GREY) + struts, shape)


def flag() -> Shape:
    pole = lathe([(0.07, -2), (0.07, 1), (0.06, 1.5), (0.06, 2), (0.05, 2.5), (0.04, 4.85)], 6,
                 [c.WHITE, c.ORANGE, c.WHITE, c.ORANGE, c.WHITE])
    cloth = join(slab([(x, -half), (x + 0.5, 0.14 - half), (x + 0.5, half - 0.14), (x, half)], 0.02,
                      c.WHITE if i == 1 else c.ORANGE) for i, (x, half) in enumerate(
                          ((0, 0.6), (0.5, 0.46), (1, 0.32), (1.5, 0.18))))
    cloth = cloth.warped(lambda p: (p.x, p.y - p.x * 0.08, p.z + 0.16 * (round(p.x * 2) % 2)))
    return (pole + cloth.up(4.15) + ball(0.13, c.AMBER, 6, 4).up(4.9)
            + lathe([(0.4, -0.5), (0.35, 0.1), (0.12, 0.35)], 6, c.SLATE))


def dome() -> list[Node]:
    outline = [(4, -2), (4, 0.6), (3.85, 0.7), (3.85, 1.1), (3.55, 2.3), (2.7, 3.5), (1.4, 4.25), (1.3, 4.45), (0, 4.6)]
    shell = lathe(outline, 12, [c.SLATE, c.DARK, c.ORANGE, c.WHITE, c.SKY_GLASS, c.WHITE, c.DARK, c.ORANGE])
    frame = pipe([(0, y, r + 0.02) for r, y in outline[2:7]], 0.1, c.PALE, 4).around(12, 15)
    porch = block(2, 4.4, 1.6, c.WHITE, 0.25).at(0, 0.2, 3.7)
    door = panel(1.2, 1.9, 0.06, c.ORANGE, 0.04).at(0, 1.05, 4.5) + disc(0.25, c.GLASS).at(0, 1.5, 4.57)
    return solid(lathe([(4, -2), (3.9, 1.2), (2.7, 3.5), (0, 4.6)], 8, c.GREY) + porch, shell + frame + porch + door)


def tank() -> list[Node]:
    vessel = lathe([(0.6, 0.6), (1.5, 1.1), (1.6, 1.5), (1.6, 2.8), (1.6, 3.4), (1.6, 3.9), (1.3, 4.5), (0.5, 4.8),
                    (0.5, 5)], 12, [c.PALE, c.WHITE, c.WHITE, c.ORANGE, c.WHITE, c.WHITE, c.WHITE, c.SLATE]).smooth(40)
    legs = beam((0, -2, 1.9), (0, 1.8, 1.55), 0.16, c.SLATE).around(4, 45) + band(1.65, 1.5, 1.75, c.DARK, 12)
    feed = pipe([(0, 4.7, 0.4), (0, 4.7, 1.6), (0, 4.4, 1.85), (0, -1, 1.85)], 0.12, c.STEEL)
    wheel = hoop([(0.3, 0), (0.3, 0.06), (0.22, 0.03)], 8, c.RED).rx(90).at(0, 1.2, 2)
    return solid(drum(1.75, -2, 4.7, c.GREY), vessel + legs + feed + wheel)


def mast() -> list[Node]:
    pole = lathe([(0.6, -2), (0.6, 0.3), (0.2, 0.6), (0.16, 3), (0.14, 4.5), (0.12, 6), (0.1, 7.5), (0.03, 9)], 6,
                 [c.SLATE, c.SLATE, c.WHITE, c.ORANGE, c.WHITE, c.ORANGE, c.STEEL])
    aerials = (block(0.3, 1.3, 0.14, c.WHITE, 0.04).at(0, 6.6, 0.55) + beam((0, 6.6, 0), (0, 6.6, 0.5), 0.04, c.DARK))
    bowl = lathe([(0.1, 0), (0.55, 0.15), (0.75, 0.35), (0, 0.15)], 10, c.WHITE).rx(70).at(0, 4.6, 0.1)
    vane = puff([(0, 0), (0.9, -0.25), (0.9, 0.25)], 0.05, c.ORANGE).up(8.2)
    cabinet = block(0.6, 0.8, 0.35, c.PALE, 0.05) + slats(0.35, 0.4, 4).at(0, 0, 0.18)
    return solid(drum(0.3, -2, 8, c.GREY, 4),
                 pole + aerials.around(3, 60) + bowl + vane + cabinet.at(0, 1.3, 0.3) + ball(0.12, c.ALARM, 6, 4).up(9))


def solar() -> list[Node]:
    cells = join(patch(0.86, 0.72, c.NAVY).fade(c.BLUE, 1, 0, 2).at(0.93 * (x - 1.5), 0.79 * (y - 1), 0.06)
                 for x in range(4) for y in range(3))
    board = (block(3.95, 2.6, 0.1, c.WHITE, 0.03) + cells).rx(-58).up(1.45)
    stand = (box(0.2, 3.4, 0.2, c.SLATE).at(1.2, -2, 0) + beam((1.2, 0.3, 0), (1.2, 1.75, -0.7), 0.05, c.ORANGE)).pair()
    cabinet = box(0.9, 1.5, 0.5, c.PALE, 0.06).up(-1) + hazard(0.7, 0.15, 3).at(0, 0.25, 0.255)
    return boxed(board + stand + cabinet)


def dish() -> list[Node]:
    """The station's big ear, which stands on its roof."""
    tower = (lathe([(3, 0), (3, 0.8), (2.2, 1.2), (1.6, 4.2), (1.55, 5), (1.9, 5.3), (1.9, 5.8)], 8,
                   [c.SLATE, c.PALE, c.WHITE, c.ORANGE, c.SLATE]) + band(1.93, 5.45, 5.62, c.CYAN))
    bowl = lathe([(1, 0), (3.6, 0.7), (6, 2.1), (6.1, 2.5), (5.2, 1.95), (3.4, 1.1), (1.2, 0.65), (0, 0.6)], 16,
                 [c.SLATE, c.PALE, c.ORANGE, c.ORANGE, c.WHITE, c.WHITE, c.PALE])
    feed = beam((0, 1.7, 4.6), (0, 6, 0.2), 0.1, c.SLATE).around(3) + drum(0.45, 5.5, 6.5, c.ORANGE) + ball(
        0.3, c.ALARM, 6, 4).up(6.7)
    head = (bowl + feed).rx(52).at(0, 8.4, 0.6) + block(2.2, 3.2, 2, c.SLATE, 0.3).up(7.3)
    return solid(drum(2.4, 0, 12, c.GREY), tower, Node("dish", head, (0, 6, 0)))


def lamp_post() -> Shape:
    pole = lathe([(0.22, -0.5), (0.22, 0.5), (0.09, 0.7), (0.08, 1.5), (0.08, 2), (0.07, 3.4)], 6,
                 [c.SLATE, c.SLATE, c.WHITE, c.ORANGE, c.WHITE])
    return pole + lathe([(0.1, 3.3), (0.24, 3.45), (0.24, 3.85), (0.42, 3.88), (0, 4.1)], 6,
                        [c.SLATE, c.AMBER, c.ORANGE])


def survey_hoop() -> list[Node]:
    """It faces along Z, and the game turns it."""
    ring = hoop([(8.3, -0.35), (8.7, 0), (8.3, 0.35), (7.7, 0)], 24, [c.WHITE, c.WHITE, c.CYAN])
    pod = block(2.2, 1.2, 1.2, c.ORANGE, 0.3).up(8.3) + puff([(-0.9, 0), (0.9, 0), (0, -1.1)], 0.4, c.AMBER).up(7.7)
    return [Node("ring", ring.rx(90) + join(pod.rz(90 * i) for i in range(4)))]


def walkway() -> Shape:
    """Four metres of it, along Z."""
    deck = box(3.2, 0.36, 3.85, c.GREY, 0.05).up(-0.3) + box(0.3, 0.42, 3.85, c.ORANGE, 0.05).at(1.7, -0.3, 0).pair()
    return (deck + flat(chevron(1.1, c.WHITE), 0.07) + flat(slats(2.6, 0.8, 3, c.SLATE), 0.07).at(0, 0, 1.3).around(2)
            + box(0.16, 0.05, 0.6, c.CYAN).at(1.7, 0.11, 0).pair())


RECIPES = {"hoop": model(survey_hoop, 500), "dish": model(dish, 900), "lamp_post": model(lamp_post, 140),
           "walkway": model(walkway, 140),
           "pad": model(pad, 700), "lander": model(lander, 2400), "flag": model(flag, 250), "dome": model(dome, 900),
           "tank": model(tank, 500), "mast": model(mast, 500), "solar": model(solar, 250)}
