"""What the crew left in the station. A piece that stands against a wall has its back toward -Z."""
import math

import palette as c
from modelling.paint import Paint
from modelling.plates import block, patch
from modelling.shape import Node, Shape, join
from modelling.solids import box, lathe
from devices import glowing
from parts import beam, boxed, chevron, disc, drum, flat, hazard, hoop, model, panel, pipe, slats
from plants import coral, frond, tuft


def crate(size: float, paint: Paint, mark: Paint) -> Shape:
    side = (box(0.14, 1, 0.14, c.SLATE, 0.03).at(0.44, 0, 0.44) + chevron(0.3, mark).at(0, 0.52, 0.474)
            + patch(0.76, 0.03, c.DARK).at(0, 0.8, 0.474))
    return (box(0.94, 0.97, 0.94, paint, 0.04) + side.around(4)).scale(size)


def crates() -> list[Node]:
    return boxed(crate(1.1, c.WHITE, c.ORANGE).at(-0.5, 0, 0) + crate(0.85, c.ORANGE, c.WHITE).ry(12).at(0.6, 0, 0.05)
                 + crate(0.65, c.AQUA, c.WHITE).ry(-20).at(-0.4, 1.08, 0))


def barrel() -> list[Node]:
    return boxed(lathe([(0.37, 0), (0.37, 0.08), (0.34, 0.1), (0.35, 0.4), (0.35, 0.65), (0.34, 0.92), (0.37, 0.94),
                        (0.37, 1.02), (0.32, 1.02), (0.32, 0.98)], 10,
                       [c.DARK, c.DARK, c.ORANGE, c.WHITE, c.ORANGE, c.DARK, c.DARK, c.DARK, c.STEEL]).smooth(40)
                 + drum(0.06, 0.98, 1.03, c.YELLOW, 6).at(0.16, 0, 0))


def bunk() -> list[Node]:
    def bed(blanket: Paint) -> Shape:
        return (box(2.1, 0.1, 0.9, c.SLATE) + box(2, 0.14, 0.82, c.WHITE, 0.04).up(0.1)
                + box(1.3, 0.17, 0.86, blanket, 0.05).at(0.33, 0.1, 0)
                + block(0.36, 0.12, 0.58, c.PALE, 0.035).at(-0.74, 0.29, 0))

    posts = box(0.08, 1.9, 0.08, c.PALE, 0.02).at(1.05, 0, 0.43).pair().around(2)
    ladder = beam((0.6, 0, 0.47), (0.6, 1.6, 0.47), 0.03, c.ORANGE) + join(
        beam((0.6, y, 0.47), (1.05, y, 0.47), 0.025, c.ORANGE) for y in (0.65, 0.95, 1.25, 1.55))
    return boxed(bed(c.AQUA).up(0.28) + bed(c.ORANGE).up(1.3) + posts + ladder)


def table() -> list[Node]:
    top = block(1.8, 0.07, 1, c.WHITE, 0.02).up(0.745) + flat(patch(1.74, 0.14, c.ORANGE), 0.783)
    leg = (box(0.12, 0.72, 0.3, c.SLATE) + box(0.2, 0.06, 0.8, c.DARK, 0.02)).at(0.6, 0, 0)
    mug = lathe([(0.045, 0), (0.05, 0.11), (0.04, 0.11), (0.04, 0.07)], 8, [c.YELLOW, c.YELLOW, c.DARK])
    tray = box(0.4, 0.02, 0.28, c.AQUA, 0.008).ry(12) + drum(0.09, 0.02, 0.04, c.PALE)
    return boxed(top + leg.pair() + mug.at(0.55, 0.78, 0.25) + tray.at(-0.35, 0.78, -0.25))


def chair() -> list[Node]:
    back = block(0.48, 0.5, 0.06, c.WHITE, 0.02) + panel(0.4, 0.38, 0.07, c.ORANGE, 0.025)
    return boxed(block(0.5, 0.06, 0.5, c.WHITE, 0.02).up(0.42) + box(0.44, 0.06, 0.44, c.ORANGE, 0.025).up(0.45)
                 + back.rx(-10).at(0, 0.72, -0.26) + drum(0.04, 0.1, 0.4, c.STEEL, 6)
                 + beam((0, 0.13, 0), (0, 0.025, 0.3), 0.03, c.DARK).around(5))


def shelf() -> list[Node]:
    frame = box(0.06, 2, 0.06, c.ORANGE).at(0.9, 0, 0.25).pair().around(2) + join(
        box(1.82, 0.05, 0.52, c.PALE).up(y) for y in (0.12, 0.7, 1.28, 1.86))
    cases = join((box(wide, tall, 0.4, paint, 0.03)
                  + patch(wide * 0.4, 0.07, c.DARK).at(0, tall * 0.6, 0.203)).at(x, y, 0)
                 for x, y, wide, tall, paint in ((-0.5, 0.17, 0.6, 0.42, c.STEEL), (0.3, 0.17, 0.7, 0.3, c.AQUA),
                                                 (0.55, 0.75, 0.45, 0.35, c.WHITE),
                                                 (-0.55, 1.33, 0.45, 0.25, c.YELLOW)))
    tins = join(lathe([(0.09, 0), (0.09, 0.2), (0.06, 0.26)], 6, [paint, c.PALE]).at(-0.65 + 0.24 * i, 0.75, 0.05)
                for i, paint in enumerate((c.RED, c.RED, c.BLUE)))
    books = join(box(0.07, 0.3 + 0.03 * (i % 2), 0.3, paint).at(0.2 + 0.085 * i, 1.33, 0)
                 for i, paint in enumerate((c.NAVY, c.ORANGE, c.WHITE, c.AQUA, c.RUST)))
    return boxed(frame + cases + tins + books)


def planter() -> list[Node]:
    trough = (box(1.8, 0.5, 0.7, c.WHITE, 0.04, 1.08) + flat(patch(1.76, 0.58, c.PLUM), 0.504)
              + patch(1.5, 0.08, c.ORANGE).rx(3.5).at(0, 0.3, 0.372).around(2))
    growth = frond().scale(0.5).at(-0.5, 0, 0) + coral().scale(0.3).at(0.1, 0.05, 0) + tuft().at(0.62, 0, 0)
    return boxed(trough, Node("plants", growth.up(0.5)))


def pipes() -> list[Node]:
    runs = join(pipe([(x, 0, 0.1), (x, top - 0.2, 0.1), (x, top, -0.05), (x, top, -0.3)], radius, paint, 8)
                + join(drum(radius + 0.04, y, y + 0.09, c.DARK).at(x, 0, 0.1) for y in (0, 0.7, 1.7))
                for x, top, radius, paint in ((-0.5, 2.6, 0.17, c.ORANGE), (0, 2.3, 0.12, c.PALE),
                                              (0.45, 2.7, 0.14, c.AQUA)))
    wheel = (hoop([(0.2, 0), (0.2, 0.04), (0.15, 0.02)], 8, c.RED)
             + beam((0, -0.1, 0), (0, 0.02, 0.17), 0.018, c.RED).around(3))
    gauge = panel(0.2, 0.2, 0.06, c.DARK, 0.02) + disc(0.07, c.WHITE).at(0, 0, 0.063) + patch(0.012, 0.07, c.RED).up(
        0.03).rz(-40).at(0, 0, 0.066)
    return boxed(runs + wheel.rx(90).at(-0.5, 1.2, 0.36) + gauge.at(0.45, 1.4, 0.22))


def cable_heap() -> Shape:
    def coil(turns: int, radius: float, paint: Paint) -> Shape:
        path = [((radius - i * 0.007) * math.sin(i * 0.75), 0.04 + i * 0.008, (radius - i * 0.005) * math.cos(i * 0.75))
                for i in range(turns)]
        return pipe([(-1.1, 0.04, radius + 0.3), (-0.6, 0.04, radius - 0.05), *path], 0.04, paint, 4) + block(
            0.18, 0.1, 0.12, c.STEEL, 0.02).ry(35).at(-1.15, 0.05, radius + 0.33)

    return coil(24, 0.5, c.DARK) + coil(15, 0.36, c.ORANGE).ry(140).at(0.45, 0, 0.3)


def server() -> list[Node]:
    heights = [0.45 + 0.24 * i for i in range(7)]
    rack = (block(0.9, 2.15, 0.7, c.WHITE, 0.04).up(1.075) + patch(0.74, 1.75, c.BLACK).at(0, 1.17, 0.353)
            + hazard(0.74, 0.1, 5).at(0, 0.17, 0.353)
            + join((panel(0.68, 0.19, 0.04, c.SLATE, 0.012)
                    + slats(0.3, 0.13, 3, c.BLACK).at(-0.14, 0, 0.043)).at(0, y, 0.35)
                   for y in heights))
    dots = join(patch(0.045, 0.04, c.AMBER if (i + k) % 4 == 0 else c.GREEN).at(0.1 + 0.08 * k, y, 0.394)
                for i, y in enumerate(heights) for k in range(1 + i * 2 % 3))
    return boxed(rack, glowing("light", dots))


RECIPES = {"cable_heap": model(cable_heap, 500), **{make.__name__: model(make, 600) for make in (
    crates, barrel, bunk, table, chair, shelf, planter, pipes, server)}}
