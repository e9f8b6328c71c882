"""The walls of the five styles, 2 m wide: a dado, a field that differs from piece to piece, and a frieze."""
import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import palette as c
from masonry import beads, coat, courses, ledge, moulding, plaster, rect, steps, stone, stripes, tone
from modelling.paint import Paint, matte
from modelling.shape import Shape, join, polygon
from modelling.solids import loft
from murals import (boat, cartouche, crack, disc, inscription, lotus, person, raised, ripple, sign, sized, star,
                    winged_sun)

ROUGH = matte("b39670")
CARVED = matte("77502e")
BLUE = matte("2a50b4")
YELLOW = matte("e8b450")
JET = matte("2b2733")
INKS = (c.KOHL, c.TERRACOTTA, c.LAPIS, c.MALACHITE)
FIELD_LOW, FIELD_HIGH = 1.0, 3.0


@dataclass(frozen=True)
class Scheme:
    """What all the walls of a chamber share. The frieze starts at FIELD_HIGH, and runs on over the doors."""
    height: float
    ground: Paint
    trim: Paint
    dado: Callable[[int], Shape]
    frieze: Callable[[], Shape]

    def wall(self, picture: Shape, seed: int = 0) -> Shape:
        return self.dado(seed) + plaster(-1, FIELD_LOW, 1, FIELD_HIGH, self.ground) + picture + self.frieze()

    def niche(self, back: Paint, picture: Shape, ink: Sequence[Paint]) -> Shape:
        """A recess in two steps, with a picture about the middle of its sill."""
        low, high = FIELD_LOW + 0.04, FIELD_HIGH - 0.25
        rings = [[(-x, y, z), (x, y, z), (x, top, z), (-x, top, z)] for x, y, top, z in (
            (0.62, FIELD_LOW, high + 0.1, 0), (0.6, FIELD_LOW, high + 0.08, 0.05), (0.52, low, high, 0.05),
            (0.5, low, high - 0.02, -0.3))]
        recess = Shape(loft(rings, [self.trim, self.trim, tone(self.ground, 0.5), back]).faces[1:])
        sides = plaster(0.62, FIELD_LOW, 1, FIELD_HIGH, self.ground) + inscription(0.81, 2, 0.29, 5, ink, 4)
        return (self.dado(5) + sides.pair() + rect(-0.62, high + 0.1, 0.62, FIELD_HIGH, self.ground) + recess
                + picture.at(0, low, -0.3) + self.frieze())


def cavetto(low: float, high: float, leaves: Sequence[Paint], trim: Paint, count: int = 8) -> Shape:
    """The hollow cornice of painted leaves."""
    lip = high - 0.14
    return (ledge(low, 0.1, 0.06, trim) + moulding([(0.28, lip), (0.28, high)], [trim])
            + moulding([(-0.01, low + 0.09), (0.06, (low + lip) / 2 + 0.08), (0.28, lip)], leaves, count))


def rules(places: Sequence[float], paint: Paint, low: float = FIELD_LOW, high: float = FIELD_HIGH) -> Shape:
    return join(rect(x - 0.012, low, x + 0.012, high, paint, 1) for x in places)


def text(inks: Sequence[Paint], seed: int, places: Sequence[float]) -> Shape:
    return join(inscription(x, 2, 0.31, 6, inks, seed + i) for i, x in enumerate(places))


def spall(x: float, y: float, size: float, seed: int) -> Shape:
    """Where the plaster has come away from the stone."""
    dice = random.Random(seed)
    rim = [(px * k, py * k) for px, py in disc(0, 0, size, 9) for k in [dice.uniform(0.6, 1.1)]]
    return (coat(rim, tone(c.UMBER, 0.5), 6) + sized(coat(rim, ROUGH, 7), 0.93).at(0.005, -0.015, 0)).at(x, y, 0)


def drift(sand: Paint = c.SAND) -> Shape:
    """Sand against the foot of a wall, which thins to a film on the floor."""
    rises = (0, 0.04, 0.17, 0.29, 0.3, 0.2, 0.16, 0.06, 0)
    ribs = [[(x, 0.003, 0.1 + math.sqrt(rise) * 0.7), (x, 0.005 + rise * 0.15, 0.1), (x, rise, 0.01)]
            for x, rise in zip((-1, -0.85, -0.6, -0.3, 0, 0.3, 0.6, 0.85, 1), rises)]
    return Shape([f for a, b in zip(ribs, ribs[1:]) for j in (0, 1)
                  for f in polygon((a[j], b[j], b[j + 1], a[j + 1]), sand)]).smooth(89)


def passage(seed: int, dressing: Shape = Shape()) -> Shape:
    corbels = moulding([(-0.03, 2.5), (0.09, 2.52), (0.09, 2.74), (0.22, 2.76), (0.22, 3)], [ROUGH, tone(ROUGH, 0.85)],
                       2)
    band = (stripes(2.1, [(0.05, c.TERRACOTTA), (0.3, c.LAPIS), (0.05, c.TERRACOTTA)])
            + ripple(2.15, 6, 0.2, c.GOLD))
    dado = stripes(0, [(0.5, tone(c.TERRACOTTA, 0.6)), (0.06, c.LINEN), (0.14, c.TURQUOISE)])
    return dado + courses((0.7, 1.3, 1.7, 2.1), tone(c.SANDSTONE, 0.9), seed) + band + corbels + dressing


def _tablet() -> Shape:
    return (stone(-0.9, 1.36, 0.9, 1.86, c.LIMESTONE, 0.02).at(0, 0, 0.02)
            + inscription(0, 1.61, 0.32, 5, (c.TERRACOTTA, c.LAPIS), 2, False, 11))


def _sandstone_frieze() -> Shape:
    return (stripes(3, [(0.05, c.TERRACOTTA), (0.27, c.SANDSTONE)]) + ripple(3.05, 6, 0.24, CARVED)
            + cavetto(3.3, 4, [c.SANDSTONE, c.TURQUOISE, c.SANDSTONE, c.TERRACOTTA], c.SANDSTONE))


def _lapis_dado(_: int) -> Shape:
    return (stripes(0, [(0.2, c.NIGHT), (0.25, c.TURQUOISE), (0.25, tone(c.TURQUOISE, 0.55)), (0.22, c.NIGHT)])
            + ripple(0.2, 6, 0.14, c.NIGHT) + ripple(0.45, 6, 0.14, c.TURQUOISE)
            + ripple(0.7, 6, 0.14, tone(c.TURQUOISE, 0.55)) + ledge(0.91, 0.1, 0.04, c.GOLD))


def _lapis_frieze() -> Shape:
    return (ledge(2.99, 0.1, 0.04, c.GOLD) + plaster(-1, 3, 1, 4.32, c.NIGHT, 2)
            + join(lotus(1.05, c.TURQUOISE, c.GOLD).at(x, 3.1, 0) for x in (-0.667, 0, 0.667))
            + cavetto(4.3, 5, [c.LAPIS, c.GOLD], c.GOLD))


def _ochre_dado(_: int) -> Shape:
    return (stripes(0, [(0.5, tone(c.TERRACOTTA, 0.5)), (0.04, c.KOHL), (0.16, c.TERRACOTTA), (0.04, c.KOHL),
                        (0.14, c.LINEN)]) + beads(0.88, 0.97, (c.LAPIS, c.LINEN, c.MALACHITE, c.TERRACOTTA), 12)
            + stripes(0.97, [(0.03, c.KOHL)]))


def _ochre_frieze() -> Shape:
    knot = [(-0.04, 0), (0.04, 0), (0.11, 0.3), (0, 0.68), (-0.11, 0.3)]
    knots = join(coat(knot, (c.TERRACOTTA, c.MALACHITE, c.LAPIS)[i % 3]).at((a + b) / 2, 3.16, 0)
                 for i, (a, b) in enumerate(steps(-1, 1, 6)))
    return (stripes(3, [(0.04, c.KOHL), (0.08, c.TERRACOTTA), (0.04, c.KOHL), (0.72, c.LINEN)]) + knots
            + moulding([(0, 3.86), (0.12, 3.88), (0.12, 4)], [c.CEDAR]))


def _gilded_dado(_: int) -> Shape:
    return (join(stone(a, 0, b, 0.9, JET) + coat(disc((a + b) / 2, 0.48, 0.17, 4), c.GOLD)
                 + coat(disc((a + b) / 2, 0.48, 0.09, 4), c.TURQUOISE, 2) for a, b in steps(-1, 1, 3))
            + ledge(0.89, 0.12, 0.05, c.GOLD))


def _gilded_frieze() -> Shape:
    hood = [(-0.05, 0), (0.05, 0), (0.17, 0.5), (0.08, 0.7), (-0.08, 0.7), (-0.17, 0.5)]
    cobra = coat(hood, c.GOLD) + coat(disc(0, 0.82, 0.12, 6), c.TERRACOTTA) + coat(
        [(0, 0.1), (0.08, 0.5), (-0.08, 0.5)], c.LAPIS, 2)
    return (ledge(2.99, 0.14, 0.06, c.GOLD) + plaster(-1, 3, 1, 4.22, JET, 2)
            + join(cobra.at((a + b) / 2, 3.14, 0) for a, b in steps(-1, 1, 4))
            + cavetto(4.2, 5, [c.GOLD, tone(c.GOLD, 0.5)], c.GOLD))


SANDSTONE = Scheme(4, c.SANDSTONE, c.LIMESTONE, lambda seed: courses((0, 0.46, 0.9), tone(c.SANDSTONE, 0.85), seed)
                   + ledge(0.89, 0.12, 0.05, c.LIMESTONE), _sandstone_frieze)
LAPIS = Scheme(5, BLUE, c.GOLD, _lapis_dado, _lapis_frieze)
OCHRE = Scheme(4, YELLOW, c.TERRACOTTA, _ochre_dado, _ochre_frieze)
GILDED = Scheme(5, JET, c.GOLD, _gilded_dado, _gilded_frieze)


def _stone_person(head: str, holds: str) -> Shape:
    return person(head, holds, matte("c0804c"), c.LIMESTONE, CARVED, matte("4f9c94"))


def _golden_person(head: str, holds: str) -> Shape:
    return person(head, holds, c.GOLD, c.LINEN, c.GOLD, c.TURQUOISE)


def _marsh() -> Shape:
    reeds = join(lotus(tall, c.MALACHITE, c.MALACHITE).at(x, 1.2, i * 0.0015)
                 for i, (x, tall) in enumerate(((0.5, 0.8), (0.68, 1.15), (0.8, 0.65))))
    birds = join(sign("ibis", 0.34, paint).at(x, y, 0.004) for x, y, paint in ((0.62, 2.6, c.LINEN),
                                                                               (0.2, 2.72, c.LAPIS)))
    return (rect(-1, 1, 1, 1.2, c.LAPIS, 1) + ripple(1, 8, 0.12, c.TURQUOISE).at(0, 0, 0.004) + reeds + birds
            + boat(1.3, c.CEDAR).at(-0.3, 1.16, 0) + sized(person("man", "staff"), 0.75).at(-0.42, 1.26, 0))


def _procession(people: Sequence[Shape], seed: int) -> Shape:
    return (join(sized(figure, 0.8).at(a + 0.22, 1, 0) for figure, (a, _) in zip(people, steps(-1, 1, len(people))))
            + rect(-1, 2.64, 1, 3, c.LINEN, 1) + inscription(0, 2.82, 0.32, 6, INKS, seed, False, 2))


def _false_doors() -> Shape:
    door = join(rect(-x, 1, x, top, paint, 1 + i) for i, (x, top, paint) in enumerate((
        (0.42, 2.9, c.GOLD), (0.33, 2.6, c.LAPIS), (0.27, 2.54, c.GOLD), (0.18, 2.4, c.TERRACOTTA))))
    return (raised(door, 0.03) + inscription(0, 1.7, 0.3, 4, [c.GOLD], 8, layer=13)).at(0.5, 0, 0).pair()


def _night_sky(places: Sequence[tuple[float, float]]) -> Shape:
    return join(star(0.09, c.GOLD).at(x, y, 0) for x, y in places)


WALLS: dict[str, dict[str, Callable[[], Shape]]] = {
    "passage": {
        "plain": lambda: passage(1),
        "banded": lambda: passage(2, _tablet()),
        "cracked": lambda: passage(3, crack(-0.2, 2.1, 1.4, 1)),
        "drifted": lambda: passage(4, drift()),
    },
    "sandstone": {
        "glyphs": lambda: SANDSTONE.wall(text([CARVED], 1, (-0.75, -0.32, 0.75)) + rules((-0.97, -0.53, 0.97), CARVED)
                                         + cartouche(0.36, 4, CARVED, c.OCHRE, INKS[1:3], 7).at(0.22, 2.02, 0), 1),
        "relief": lambda: SANDSTONE.wall(raised(sized(_stone_person("falcon", "staff"), 0.95), 0.025).at(-0.42, 1, 0)
                                         + text([CARVED], 11, (0.68,)) + rules((0.44, 0.92), CARVED), 2),
        "niche": lambda: SANDSTONE.niche(matte("3f8c88"), sized(_stone_person("king", "praise"), 0.8).at(-0.1, 0, 0),
                                         [CARVED]),
        "cracked": lambda: SANDSTONE.wall(courses((1, 1.5, 2, 2.5, 3), c.SANDSTONE, 6).at(0, 0, 0.026)
                                          + crack(0, 3, 1.9, 2, 14), 3),
        "drifted": lambda: SANDSTONE.wall(sized(_stone_person("jackal", "jar"), -0.95).at(0.45, 1, 0) + drift()
                                          + text([CARVED], 21, (-0.75, -0.35)) + rules((-0.95, -0.55), CARVED), 4),
    },
    "lapis": {
        "glyphs": lambda: LAPIS.wall(text([c.GOLD], 31, (-0.66, 0.66)) + rules((-0.9, -0.42, 0.42, 0.9), c.TURQUOISE)
                                     + cartouche(0.38, 4, c.GOLD, c.NIGHT, [c.LINEN], 5).up(2.02)),
        "wings": lambda: LAPIS.wall(winged_sun(1.85, paints=(c.TURQUOISE, c.LINEN, c.GOLD), lift=0.4).up(2.4)
                                    + raised(sign("ankh", 0.85, c.GOLD), 0.02).up(1.55)
                                    + lotus(0.85, c.LINEN, c.TURQUOISE).at(0.62, 1, 0).pair()),
        "barque": lambda: LAPIS.wall(boat(1.8, c.GOLD).up(1.1) + sized(_golden_person("falcon", "staff"), 0.72).at(
            -0.1, 1.24, 0) + _night_sky(((-0.7, 2.2), (-0.5, 2.7), (0.55, 2.72), (0.76, 2.25)))),
        "niche": lambda: LAPIS.niche(c.NIGHT, sized(_golden_person("ibis", "staff"), 0.8).at(-0.13, 0, 0), [c.GOLD]),
        "cracked": lambda: LAPIS.wall(sized(_golden_person("woman", "praise"), -1).at(0.45, 1, 0) + spall(
            -0.5, 1.6, 0.42, 3) + crack(-0.6, 3, 1.3, 5) + _night_sky(((-0.2, 2.7), (0.8, 2.8)))),
    },
    "ochre": {
        "bearers": lambda: OCHRE.wall(_procession([person("man", "jar"), person("woman", "tray", accent=c.LAPIS),
                                                   person("man", "staff", accent=c.MALACHITE)], 1)),
        "gods": lambda: OCHRE.wall(sized(person("king", "praise", accent=c.LAPIS), 0.92).at(-0.65, 1, 0)
                                   + sized(person("jackal", "staff", accent=c.LAPIS), -0.95).at(0.66, 1, 0)
                                   + lotus(0.8, c.TURQUOISE, c.MALACHITE).at(-0.06, 1, 0)
                                   + inscription(0, 2.7, 0.24, 2, INKS, 3)),
        "marsh": lambda: OCHRE.wall(_marsh()),
        "niche": lambda: OCHRE.niche(c.LINEN, sized(person("falcon", "staff", cloth=c.OCHRE, dark=c.MALACHITE,
                                                           accent=c.LAPIS), 0.8).at(-0.13, 0, 0), INKS),
        "cracked": lambda: OCHRE.wall(_procession([person("woman", "jar"), person("man", "tray")], 5)
                                      + spall(0.68, 1.45, 0.32, 8) + crack(0.6, 3, 1.5, 9) + drift()),
    },
    "gilded": {
        "panelled": lambda: GILDED.wall(_false_doors()),
        "relief": lambda: GILDED.wall(raised(sized(_golden_person("jackal", "staff"), 0.98), 0.025).at(-0.45, 1, 0)
                                      + cartouche(0.32, 3, c.GOLD, c.LAPIS, [c.GOLD], 2).at(0.62, 2.1, 0)),
        "glyphs": lambda: GILDED.wall(stone(-0.9, 1.08, 0.9, 2.94, c.GOLD, 0.01).at(0, 0, 0.026) + (
            text([c.NIGHT, JET], 41, (-0.55, 0, 0.55)) + rules((-0.275, 0.275), JET, 1.14, 2.88)).stretch(
                1, 0.92, 1).at(0, 0.17, 0.036)),
        "niche": lambda: GILDED.niche(c.TERRACOTTA, sized(_golden_person("king", "staff"), -0.8).at(0.13, 0, 0),
                                      [c.GOLD]),
    },
}
