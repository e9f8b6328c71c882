"""Columns after plants, each at most 0.8 m wide below its capital, and the square piers that stand at corners."""
import palette as c
from masonry import tiers, tone, turned
from modelling.paint import Paint
from modelling.shape import Shape
from modelling.solids import frill, lathe
from murals import inscription


def _foot(paint: Paint) -> Shape:
    return turned([(0.4, 0), (0.4, 0.1), (0.33, 0.17)], 10, paint)


def _abacus(low: float, height: float, paint: Paint) -> Shape:
    return tiers([(0.24, low), (0.24, height)], paint)


def _writing(y: float, radius: float, ink: Paint) -> Shape:
    return inscription(0, y, 0.22, 3, [ink], 8).rx(-1.2).at(0, 0, radius + y * 0.021).around(5)


def _petals(shape: Shape, paint: Paint) -> Shape:
    return Shape([face.painted(paint) if i % 2 else face for i, face in enumerate(shape.faces)])


def papyrus(height: float, paint: Paint) -> Shape:
    """A bundle of stems, tied below a closed bud."""
    neck = height - 1.15
    stems = frill([(0.22, 0.15, 0.05, 0), (0.28, 0.6, 0.06, 0), (0.21, neck, 0.05, 0)], 16, paint)
    ties = turned([(0.275, neck - 0.3 + 0.1 * i) for i in range(4)], 8, [c.TERRACOTTA, c.TURQUOISE, c.LAPIS])
    bud = frill([(0.22, neck, 0.04, 0), (0.32, neck + 0.18, 0.07, 0), (0.2, height - 0.25, 0.04, 0)], 16,
                [c.MALACHITE, paint])
    return _foot(paint) + stems + ties + bud + _abacus(height - 0.25, height, paint)


def lotus(height: float, paint: Paint) -> Shape:
    """A round stem under an open flower."""
    neck = height - 1.05
    stem = turned([(0.32, 0.15), (0.3, 1), (0.3, 1.08), (0.27, 2.4), (0.25, neck - 0.3), (0.25, neck - 0.2),
                   (0.25, neck - 0.1), (0.25, neck)], 10, [c.LAPIS, c.GOLD, paint, paint, c.GOLD, c.LAPIS, c.GOLD])
    sepals = frill([(0.25, neck, 0, 0), (0.31, neck + 0.2, 0.06, 0.34)], 16, c.GOLD)
    abacus = _abacus(neck + 0.8, height, c.LAPIS)
    flower = _petals(lathe([(0.24, neck), (0.29, neck + 0.5), (0.4, neck + 0.8)], 16, c.TURQUOISE), c.LINEN)
    return _foot(c.LAPIS) + stem + _writing(1.75, 0.278, c.LAPIS) + sepals + flower + abacus


def palm(height: float, paint: Paint) -> Shape:
    """A painted trunk under a crown of fronds."""
    neck = height - 1.1
    trunk = turned([(0.32, 0.15), (0.31, 0.9), (0.31, 0.98), (0.29, 1.9), (0.285, 2.05), (0.27, neck - 0.24),
                    (0.27, neck - 0.12), (0.27, neck)], 10,
                   [c.TERRACOTTA, c.KOHL, paint, c.TURQUOISE, paint, c.TERRACOTTA, c.LAPIS])
    fronds = frill([(0.25, neck, 0.03, 0), (0.25, neck + 0.55, 0.07, 0), (0.3, neck + 0.88, 0.1, -0.05)], 16,
                   c.MALACHITE)
    return (_foot(c.SANDSTONE) + trunk + _writing(1.44, 0.29, c.TERRACOTTA) + _abacus(neck + 0.8, height, paint)
            + _petals(fronds, tone(c.MALACHITE, 1.9)))


def djed(height: float) -> Shape:
    """The black pillar of Osiris, with four golden ribs."""
    neck = height - 1.3
    ribs = [point for i in range(4) for point in ((0.22, neck + 0.27 * i), (0.38, neck + 0.27 * i + 0.16),
                                                  (0.22, neck + 0.27 * i + 0.17))]
    shaft = tiers([(0.35, 0), (0.35, 0.25), (0.27, 0.4), (0.27, neck - 0.2), (0.29, neck - 0.2), (0.22, neck)],
                  [c.GOLD, c.GOLD, c.BASALT, c.GOLD])
    text = inscription(0, 1.9, 0.36, 4, [c.GOLD], 3).at(0, 0, 0.27).around(4)
    return shaft + text + tiers(ribs + [(0.22, height)], [c.GOLD, c.GOLD, c.TURQUOISE] * 4)


def pier(height: float, paint: Paint, band: Paint, head: float) -> Shape:
    """On the corner of a cell. Its capital, `head` high, hides where the cornices end."""
    neck = height - head
    return tiers([(0.1, 0), (0.1, 0.9), (0.1, 1), (0.09, 1), (0.09, 2.2), (0.09, neck - 0.12), (0.12, neck - 0.1),
                  (0.12, neck), (0.17, neck + head * 0.5), (0.33, height - 0.14), (0.33, height)],
                 [tone(paint, 0.8), band, band, paint, paint, band, band, paint, paint, band])
