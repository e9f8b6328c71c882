"""What flies over the island by itself. The game beats the nodes `wing_l`, `wing_r` and `tail`."""
import palette as c
from modelling.shape import Node, Shape, join
from modelling.solids import ball, lathe, puff, sheet, tube
from parts import hull, model


def winged(body: Shape, wing: Shape, root: tuple[float, float, float], *more: Node) -> list[Node]:
    x, y, z = root
    return [Node("base", body), Node("wing_l", wing.at(*root), root),
            Node("wing_r", wing.at(*root).flipped(), (-x, y, z)), *more]


def glider() -> list[Node]:
    body = tube([(0, 0, -1.7), (0, 0, -0.5), (0, 0, 0.3), (0, 0, 0.8)], [0, 0.07, 0.2, 0], 3, [c.PINK, c.BONE, c.GOLD])
    wing = (sheet([(0, -0.5), (0.8, -0.15), (0.8, 0.45), (0, 0.5)], c.BONE).rx(90)
            + sheet([(0.8, -0.15), (1.7, -0.55), (0.8, 0.45)], c.PINK).rx(90))
    return winged(body, wing, (0, 0, 0))


def singer() -> list[Node]:
    """The owner of the ribs, 42 m long."""
    def skin(shape: Shape) -> Shape:
        return shape.fade(c.AZURE, 1, 0.55, 1.2).where(lambda f: bool(f.normal.y < -0.25), c.BONE).smooth(40)

    sections = [(-7, 2.9, -2.6, 3), (-2, 4.3, -4.3, 4), (4, 5.1, -5.2, 4.4), (10, 4.9, -4.8, 3.9), (14, 4.2, -3.6, 3),
                (17, 2.9, -2.2, 1.7), (18.4, 1.4, -1.2, 0.5)]
    eye = ball(0.75, c.BONE, 8, 4).at(4.15, 0.5, 12.6) + ball(0.5, c.BASALT, 8, 4).at(4.55, 0.5, 12.8)
    horn = tube([(1.8, 3, 12), (3.6, 5.6, 10), (4.2, 7.6, 7), (3.6, 8.8, 3.5)], [0.9, 0.7, 0.45, 0], 5, c.BONE)
    spots = join(ball(size, c.CYAN, 6, 3).stretch(0.5, 1, 1).at(x, y, z) for x, y, z, size in (
        (4.95, 0.8, 8.5, 0.5), (5.05, 1.1, 6, 0.62), (5.05, 1.2, 3.4, 0.7), (4.7, 1.2, 0.8, 0.62),
        (4.3, 1.1, -1.8, 0.52), (3.65, 0.9, -4.2, 0.42), (3.05, 0.7, -6.3, 0.32)))
    grooves = join(tube([(x * 0.6, -3.62, 14), (x, -4.82, 10), (x, -5.22, 4), (x * 0.8, -4.32, -2)], 0.12, 3, c.CYAN)
                   for x in (0.6, 1.8))
    crest = join(lathe([(0.9, 0), (0, tall)], 4, c.LILAC).stretch(0.5, 1, 1.5).rx(-28).at(0, y, z)
                 for y, z, tall in ((3.9, 7, 2.2), (4, 3.5, 3.2), (3.8, 0, 2.8), (3.2, -3.5, 2.1)))
    body = skin(hull(sections, c.INDIGO, 0.62)) + crest + (eye + horn.fade(c.GOLD) + spots + grooves).pair()

    def fin(outline: list[tuple[float, float]], hub: tuple[float, float]) -> Shape:
        return puff(outline, 1.2, c.INDIGO, hub).rx(90).fade(c.MINT, 0, 0.25, 1)

    wing = fin([(0, -3), (6, -4), (12, -6.5), (18, -10), (14, -2.5), (7, 1.8), (0, 3)], (5, -0.8))
    wing += join(ball(0.4, c.CYAN, 6, 3).at(x, 0, z) for x, z in ((7, 1.8), (10.5, -0.3), (14, -2.5), (18, -10)))
    stock = skin(hull([(-20, 0.6, -0.3, 0.6), (-14, 1.6, -1.2, 1.7), (-7, 2.9, -2.6, 3), (-5, 2.4, -2, 2.4)], c.INDIGO,
                      0.62))
    fluke = fin([(0, -2.4), (3.5, -3.6), (8.5, -6), (6, -0.6), (0, 2)], (2.5, -0.8)).at(0, 0.1, -20).pair()
    return winged(body, wing, (4.2, -1.4, 6), Node("tail", stock + fluke, (0, 0, -6.5)))


RECIPES = {"glider": model(glider, 40), "singer": model(singer, 2400)}
