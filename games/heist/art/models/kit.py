"""The pieces of data/kit.yaml: floors, ceilings, lintels and doors, and the list of them all with walls and columns."""
import random
from collections.abc import Callable
from functools import partial

import columns
import palette as c
import walls
from masonry import (aged, coat, finished, hung, laid, moulding, plaster, rect, settled, shaded, steps, stone, tiers,
                     tone)
from modelling.paint import Paint, matte
from modelling.shape import Recipe, Shape, join
from modelling.solids import box
from murals import crack, disc, inscription, ripple, star, winged_sun
from walls import JET, ROUGH, WALLS

DOOR_WIDTH, DOOR_HEIGHT, PASSAGE = 1.8, 2.7, 3
SCHEMES = {"sandstone": walls.SANDSTONE, "lapis": walls.LAPIS, "ochre": walls.OCHRE, "gilded": walls.GILDED}
FLAGS = matte("bf9f74")
SLATE = matte("66789c")
TILE = matte("b4744c")


def flags(paint: Paint, seed: int, rows: int = 2, second: Paint | None = None) -> Shape:
    """Paving of uneven lengths, or with a second paint a regular chequer."""
    dice = random.Random(seed)
    slabs = []
    for row, (low, high) in enumerate(steps(-1, 1, rows)):
        cut = 0 if second else dice.uniform(0.15, 0.4) * (-1) ** row
        for i, (left, right) in enumerate(((-1, cut), (cut, 1))):
            colour = second if second and (i + row) % 2 else paint
            slabs.append(stone(left, low, right, high, tone(colour, dice.uniform(0.78, 1.1)), bevel=0.022))
    return join(slabs)


def inlay(rim: Paint, heart: Paint, size: float) -> Shape:
    return coat(disc(0, 0, size, 4), rim, 0.7) + coat(disc(0, 0, size * 0.62, 4), heart, 1.4)


def floor(style: str, seed: int) -> Shape:
    pavings: dict[str, Callable[[], Shape]] = {
        "passage": lambda: flags(tone(ROUGH, 0.85), seed),
        "sandstone": lambda: flags(FLAGS, seed),
        "lapis": lambda: flags(SLATE, seed, second=tone(SLATE, 0.8)) + inlay(c.LIMESTONE, c.TURQUOISE, 0.3),
        "ochre": lambda: flags(TILE, seed, 3),
        "gilded": lambda: flags(matte("4a4252"), seed, second=matte("b8a482")) + inlay(c.GOLD, c.TERRACOTTA, 0.24),
    }
    return laid(pavings[style]() + (crack(0.35, 0.95, 1.3, seed, 0.5) if seed == 3 else Shape()))


def beam(paint: Paint, width: float, depth: float) -> Shape:
    return moulding([(0, -width), (depth, -width), (depth, width), (0, width)], [paint], 2)


def ceiling(style: str) -> Shape:
    if style == "passage":
        return hung(plaster(-1, -1, 1, 1, c.NIGHT) + join(
            star(0.11, c.GOLD).at(x, y, 0) for x in (-0.45, 0.45) for y in (-0.5, 0.5)))
    if style == "sandstone":
        return hung(plaster(-1, -1, 1, 1, tone(c.SANDSTONE, 0.6)) + beam(c.SANDSTONE, 0.3, 0.22)
                    + inscription(0, 0, 0.48, 4, [walls.CARVED], 2, False).at(0, 0, 0.22))
    if style == "lapis":
        return hung(plaster(-1, -1, 1, 1, c.NIGHT) + join(
            star(size, c.STARLIGHT).rz(x * 90).at(x, y, 0) for x, y, size in (
                (-0.5, -0.5, 0.17), (0.5, 0.5, 0.17), (0.5, -0.5, 0.08), (-0.5, 0.5, 0.08))))
    if style == "ochre":
        border = ripple(0.14, 5, 0.26, c.OCHRE) + join(coat(disc(x, 1, 0.2, 4), c.TURQUOISE) for x in (-0.5, 0.5))
        return hung(plaster(-1, -1, 1, 1, tone(c.TERRACOTTA, 0.55)) + border + ripple(0.14, 5, 0.26, c.OCHRE).rz(180)
                    + beam(c.CEDAR, 0.14, 0.16))
    coffer = tiers([(1, 0), (0.82, 0), (0.62, 0.22)], [JET, c.GOLD, c.NIGHT])
    return Shape(coffer.faces[1:]).reversed() + hung(coat(disc(0, 0, 0.3), c.GOLD)).up(0.22)


def header(style: str) -> Shape:
    """Made at its true height over a passage, then squeezed to the 1 m that the engine stretches."""
    if style == "passage":
        return plaster(-1, 0, 1, 1, ROUGH, 2)
    scheme = SCHEMES[style]
    lintel = box(1.9, 0.62, 0.6, c.LIMESTONE if scheme.height == 4 else c.NIGHT, 0.04).up(PASSAGE - 0.12)
    emblem = winged_sun(1.76, c.AMBER, (c.LAPIS if scheme.height == 4 else c.LINEN, c.TURQUOISE, c.GOLD))
    whole = aged(scheme.frieze() + lintel + emblem.at(0, PASSAGE + 0.27, 0.3), scheme.height)
    return whole.up(-PASSAGE).stretch(1, 1 / (scheme.height - PASSAGE), 1)


def doorway(height: float, paint: Paint, trim: Paint) -> Shape:
    jamb = box(0.2, DOOR_HEIGHT, 0.5, paint).at(DOOR_WIDTH / 2 + 0.1, 0, 0)
    reveal = (rect(-0.2, 0.3, 0.2, 2.55, trim, 1) + inscription(0, 1.42, 0.34, 6, [c.GOLD], 6, layer=2)).ry(-90)
    face = winged_sun(1.1).at(0, DOOR_HEIGHT + 0.18, 0.25)
    return aged((jamb + reveal.at(DOOR_WIDTH / 2, 0, 0)).pair() + face.around(2)
                + box(2, height - DOOR_HEIGHT, 0.5, paint).up(DOOR_HEIGHT))


def corner(height: float, paint: Paint) -> Shape:
    """A chamfer, dark as a corner is."""
    strip = join(rect(-0.09, low, 0.09, high, paint) for low, high in steps(0, height, 3))
    return shaded(strip.at(0, 0, 0.07).ry(45), lambda _: 0.4)


def _pieces(style: str, height: float, paint: Paint, band: Paint, column: Callable[[], Shape]) -> dict[str, Recipe]:
    def wall(make: Callable[[], Shape]) -> Shape:
        return aged(make(), height)

    pieces = {
        **{name: finished(partial(floor, style, seed), 80) for seed, name in enumerate(
            ("floor", "floor_other", "floor_worn"), 1)},
        **{f"wall_{name}": finished(partial(wall, make), 480) for name, make in WALLS[style].items()},
        "ceiling": finished(partial(ceiling, style), 60),
        "header": finished(partial(header, style), 220),
        "corner": finished(partial(corner, height, paint), 10),
        "pillar": finished(lambda: aged(columns.pier(height, paint, band, 0.7 if height > PASSAGE else 0.5)), 90),
        "column": finished(lambda: settled(column()), 440),
        "doorway": finished(partial(doorway, height, c.LIMESTONE if height < 5 else paint, band), 320),
    }
    return {f"kit/{style}_{name}": recipe for name, recipe in pieces.items()}


RECIPES = {
    **_pieces("passage", PASSAGE, ROUGH, c.LAPIS, lambda: columns.papyrus(PASSAGE, ROUGH)),
    **_pieces("sandstone", 4, c.LIMESTONE, c.TERRACOTTA, lambda: columns.papyrus(4, c.SANDSTONE)),
    **_pieces("lapis", 5, c.LIMESTONE, c.LAPIS, lambda: columns.lotus(5, c.LIMESTONE)),
    **_pieces("ochre", 4, c.TERRACOTTA, c.TURQUOISE, lambda: columns.palm(4, c.SAND)),
    **_pieces("gilded", 5, c.GOLD, c.LAPIS, lambda: columns.djed(5)),
}
