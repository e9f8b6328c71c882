"""The inside of the station, on a 4 m grid, in two heights. data/kit.yaml lists the pieces.

Every floor, wall and ceiling has a whole backing sheet, so no light gets through. Below head height nothing stands
more than 0.25 m out from a wall, where the player could walk into it.
"""
import random
from collections.abc import Callable
from functools import partial

import palette as c
from modelling.paint import Paint
from modelling.plates import patch, plate, profile
from modelling.shape import Shape, join
from modelling.solids import box, decal, rock, tube
from parts import beam, chevron, disc, flat, hazard, hoop, leaf, model, panel, pipe, slats
from plants import toadstools, tuft

PASSAGE, HALL = 3.0, 7.0
DOOR_WIDTH, DOOR_HEIGHT = 1.8, 2.4


def overhead(part: Shape) -> Shape:
    return part.rx(90)


def run(y: float, z: float, radius: float, paint: Paint) -> Shape:
    """A pipe along the whole wall, which meets that of the next piece."""
    return (pipe([(-2, y, z), (2, y, z)], radius, paint)
            + beam((0.9, y, z), (1.05, y, z), radius * 1.3, c.DARK, 6).pair())


def tiles(count: int, paint: Paint) -> Shape:
    size = 4 / count
    return patch(4, 4, c.DARK) + join(
        panel(size - 0.05, size - 0.05, 0.02, paint, 0.02).at(size * (x + 0.5) - 2, size * (y + 0.5) - 2, 0)
        for x in range(count) for y in range(count)).mottled(0.1)


def growth(seed: int) -> Shape:
    dice = random.Random(seed)
    return join(rock(dice.uniform(0.7, 1.3), 0.2, dice.uniform(0.5, 0.9), c.MOSS, seed
                     + i, 10).fade(c.LILAC, 1, 0.5, 1.6)
                .at(0.6 * i - 0.9, 0, dice.uniform(-0.15, 0.15)) for i in range(4)) + tuft().at(-0.6, 0, 0.1)


def floor(count: int, paint: Paint, dressing: Shape) -> Shape:
    return flat(tiles(count, paint), -0.02) + dressing


def grating(size: float) -> Shape:
    return panel(size, size, 0.012, c.SLATE, 0.01) + slats(size - 0.2, size - 0.2, 9, c.BLACK).at(0, 0, 0.016)


def frame(height: float) -> Shape:
    """What all walls share: backing, skirting, a rib at each end and an emergency mark."""
    rib = profile([(0, 0), (0.22, 0), (0.22, 0.45), (0.14, 0.6), (0.14, height - 0.9), (0.6, height - 0.25),
                   (0.6, height), (0, height)], 0.16, c.SLATE, 0.02).at(1.92, 0, 0)
    return (patch(4, height, c.DARK).up(height / 2) + rib.pair() + panel(4, 0.3, 0.1, c.SLATE, 0.03).up(0.15)
            + patch(0.22, 0.035, c.AMBER).at(0, 0.17, 0.104))


def cladding(missing: int | None = None) -> Shape:
    sheets = [(panel(1.19, 0.72, 0.06, c.STEEL, 0.025).up(0.69) + panel(1.19, 1.35, 0.06, c.WHITE, 0.025).up(1.96)
               + panel(1.19, 0.16, 0.05, c.ORANGE).up(1.17)).at(1.23 * (i - 1), 0, 0) for i in range(3) if i != missing]
    return join(sheets).mottled(0.06)


def panelled() -> Shape:
    return (cladding() + slats(0.8, 0.3, 4).at(-1.23, 0.7, 0.064) + panel(0.3, 0.4, 0.11, c.SLATE, 0.02).at(1.3, 1.7, 0)
            + slats(0.18, 0.2, 3, c.PALE).at(1.3, 1.7, 0.114))


def signed() -> Shape:
    arrows = join(chevron(0.4, c.ORANGE).rz(-90).at(x, 1.9, 0.064) for x in (-0.3, 0, 0.3))
    aid = (panel(0.5, 0.5, 0.16, c.AQUA, 0.03)
           + (patch(0.3, 0.1, c.WHITE) + patch(0.1, 0.3, c.WHITE).at(0, 0, 0.002)).at(0, 0, 0.163))
    notes = join(patch(0.2, 0.26, paint).rz(lean).at(x, y, 0.064) for x, y, lean, paint in (
        (1, 1.85, 6, c.YELLOW), (1.3, 1.7, -9, c.PINK), (1.5, 2, 4, c.MINT)))
    return cladding() + arrows + aid.at(-1.23, 1.75, 0) + notes


def piped() -> Shape:
    wheel = hoop([(0.2, 0), (0.2, 0.04), (0.14, 0.02)], 8, c.RED).rx(90) + patch(0.3, 0.04, c.RED).at(0, 0, 0.02)
    return (panel(3.68, 2.3, 0.02, c.GREY).up(1.48) + run(0.65, 0.11, 0.12, c.AQUA) + run(1.17, 0.1, 0.09, c.ORANGE)
            + run(1.9, 0.07, 0.05, c.PALE) + run(2.08, 0.07, 0.05, c.PALE) + wheel.at(-0.4, 1.17, 0.2)
            + panel(0.6, 0.8, 0.2, c.WHITE, 0.04).at(0.35, 1.85, 0) + hazard(0.46, 0.1, 3).at(0.35, 1.62, 0.204)
            + disc(0.13, c.GLASS).at(0.35, 1.95, 0.204))


def damaged() -> Shape:
    wires = join(pipe([(x, 2.6, 0.04), (x + 0.1, 1.9, 0.12), (x + sway, low, 0.2), (x + sway * 1.8, low + 0.15, 0.1)],
                      0.022, paint, 4) for x, sway, low, paint in (
                          (-0.4, 0.25, 1.2, c.RED), (-0.1, -0.15, 1.5, c.YELLOW), (0.3, -0.2, 1, c.BLUE)))
    studs = join(panel(1.25, 0.08, 0.03, c.RUST).up(y) for y in (0.8, 1.5, 2.2))
    crack = decal([(0, 0), (0.3, 0.12), (0.45, 0.42), (0.85, 0.6), (0.41, 0.47), (0.26, 0.19), (0, 0.14)], c.DARK)
    fallen = plate([(-0.55, 0), (0.55, 0), (0.55, 0.7), (0.2, 1.1), (0, 0.9), (-0.55, 1.2)], 0.04, c.PALE, 0.01)
    return (cladding(1).fade(c.RUST, 1, 0.5, -0.6) + wires + studs + crack.at(0.66, 1.6, 0.064)
            + fallen.rz(-8).rx(-8).at(-0.75, 0.02, 0.27))


def vine(x: float, top: float, seed: int) -> Shape:
    dice = random.Random(seed)
    path = [(x + dice.uniform(-0.25, 0.25), top * i / 5, 0.13) for i in range(6)]
    return tube(path, [0.07 - 0.011 * i for i in range(6)], 3, c.PLUM) + join(
        leaf(0.5, 0.26, 14, c.TEAL, c.MINT).rz(side * dice.uniform(45, 110)).at(*point)
        for point in path[1:] for side in (-1, 1))


def overgrown() -> Shape:
    return (cladding().fade(c.MOSS, 1, 0.55, -0.25) + vine(-1.1, 2.6, 1) + vine(-0.1, 1.8, 2) + vine(1, 2.8, 3)
            + growth(4).at(0, 0, 0.3))


def passage_wall(face: Callable[[], Shape]) -> Shape:
    return frame(PASSAGE) + face() + run(2.76, 0.3, 0.13, c.STEEL) + run(2.84, 0.62, 0.07, c.ORANGE)


def gantry() -> Shape:
    rail = join(beam((-2, y, 0.85), (2, y, 0.85), 0.035, c.YELLOW) for y in (0.5, 0.95)) + join(
        beam((x, 0, 0.85), (x, 0.95, 0.85), 0.035, c.YELLOW) for x in (-1, 1))
    return (box(4, 0.16, 0.9, c.GREY).at(0, -0.16, 0.45) + hazard(4, 0.16, 10).at(0, -0.08, 0.903) + rail
            + beam((1, -0.6, 0.03), (1, -0.14, 0.75), 0.06, c.SLATE).pair())


def hall_wall(face: Callable[[], Shape], fan: bool = False) -> Shape:
    upper = panel(1.8, 2.9, 0.08, c.WHITE, 0.05).at(0.92, 5, 0).pair() + panel(3.68, 0.7, 0.05, c.GREY).up(3.05)
    if fan:
        blades = join(decal([(0, 0), (0.7, -0.15), (0.66, 0.3)], c.STEEL).rz(72 * i) for i in range(5))
        upper += (hoop([(0.98, 0), (0.92, 0.2), (0.78, 0.2), (0.78, 0)], 12, c.ORANGE).rx(90)
                  + disc(0.8, c.BLACK, 12).at(0, 0, 0.02) + blades.at(0, 0, 0.08)).at(0, 5.4, 0.08)
    return frame(HALL) + face() + upper + gantry().up(3.5) + run(6.7, 0.25, 0.18, c.AQUA)


def passage_ceiling(dressing: Shape) -> Shape:
    return overhead(tiles(2, c.STEEL) + panel(4, 0.14, 0.16, c.SLATE).up(1.93) + panel(4, 0.14, 0.16, c.SLATE).up(-1.93)
                    + panel(0.14, 3.72, 0.16, c.SLATE).at(1.93, 0, 0).pair() + dressing)


def hall_ceiling() -> Shape:
    truss = beam((-2, -0.7, 0), (2, -0.7, 0), 0.09, c.ORANGE) + join(
        beam((x, -0.7, 0), (x + way, 0, 0), 0.05, c.SLATE, 3) for x in (-1, 1) for way in (-1, 1))
    return overhead(tiles(2, c.PALE)) + truss.at(0, 0, 1.9) + truss.ry(90).at(1.9, 0.01, 0)


def header() -> Shape:
    """Is stretched in height, so all its lines are upright."""
    return patch(4, 1, c.DARK).up(0.5) + (panel(1.8, 1, 0.08, c.WHITE).at(0.92, 0.5, 0)
                                          + panel(0.16, 1, 0.16, c.SLATE).at(1.92, 0.5, 0)
                                          + patch(0.3, 1, c.ORANGE).at(0.3, 0.5, 0.084)).pair()


def post(width: float, height: float) -> Shape:
    shaft = plate([(x * width / 2, y * width / 2) for x, y in ((1, -0.6), (1, 0.6), (0.6, 1), (-0.6, 1), (-1, 0.6),
                                                               (-1, -0.6), (-0.6, -1), (0.6, -1))], height, c.PALE, 0)
    collar = box(width + 0.06, 0.45, width + 0.06, c.SLATE, 0.04)
    return (shaft.rx(90).up(height / 2) + collar + collar.rx(180).up(height)
            + box(width + 0.02, 0.3, width + 0.02, c.ORANGE, 0.02).up(1.02))


def footing() -> Shape:
    return box(4, 1.97, 4, c.SLATE).up(-2)


def doorway(height: float) -> Shape:
    x, y = DOOR_WIDTH / 2, DOOR_HEIGHT
    jamb = box(2 - x, height, 0.4, c.SLATE).at(1 + x / 2, 0, 0)
    trim = (panel(0.22, y, 0.08, c.ORANGE, 0.03).at(x + 0.11, y / 2, 0)
            + panel(0.7, 2.2, 0.04, c.WHITE, 0.02).at(1.52, 1.45, 0))
    face = (trim.pair() + panel(2.24, 0.3, 0.08, c.DARK, 0.03).up(y + 0.15)
            + hazard(2.1, 0.18, 7).at(0, y + 0.15, 0.084)
            + patch(0.4, 0.06, c.GREEN).at(0, y + 0.4, 0.004) + panel(0.24, 0.34, 0.09, c.DARK, 0.02).at(1.4, 1.35, 0))
    if height > PASSAGE:
        face += header().stretch(1, height - PASSAGE, 1).at(0, PASSAGE, 0.004)
    return (jamb.pair() + box(DOOR_WIDTH, height - y, 0.4, c.SLATE).up(y) + face.at(0, 0, 0.2).around(2)
            + flat(hazard(DOOR_WIDTH, 0.4, 5), 0.008) + footing())


def kit(style: str, height: float, wall: Callable[[Callable[[], Shape]], Shape]) -> dict[str, Callable[[], Shape]]:
    pieces = {f"{style}_wall_{face.__name__}": partial(wall, face)
              for face in (panelled, signed, piped, damaged, overgrown)}
    return {**pieces, f"{style}_corner": lambda: post(0.5, height), f"{style}_column": lambda: post(0.8, height),
            f"{style}_doorway": lambda: doorway(height)}


PIECES: dict[str, Callable[[], Shape]] = {
    **kit("passage", PASSAGE, passage_wall), **kit("hall", HALL, hall_wall),
    "hall_wall_fan": lambda: hall_wall(panelled, fan=True),
    "passage_floor": lambda: floor(4, c.GREY, Shape()),
    "passage_floor_grate": lambda: floor(4, c.GREY, flat(grating(1.95))),
    "hall_floor": lambda: floor(2, c.STEEL, Shape()),
    "hall_floor_grate": lambda: floor(2, c.STEEL,
                                      flat(grating(1.5) + hazard(1.5, 0.16, 5).at(0, 0.86, 0.004)).at(1, 0, 1)),
    "hall_floor_mossy": lambda: floor(2, c.STEEL, growth(7).ry(35) + toadstools().scale(0.5)),
    "passage_ceiling": lambda: passage_ceiling(Shape()),
    "passage_ceiling_vent": lambda: passage_ceiling(grating(0.9).at(0.9, 0.9, 0.03)),
    "hall_ceiling": hall_ceiling,
    "header": header,
}
RECIPES = {f"kit/{name}": model(make, 1100) for name, make in PIECES.items()}
