"""What the player works on foot. Nodes `screen`, `light` and `core` glow: scale one to nothing to turn it off."""
import palette as c
from modelling.plates import block, gear, patch, profile, rod
from modelling.shape import Node, Shape, join
from modelling.solids import ball, box, decal, lathe, slab
from parts import (band, beam, boxed, crystal, disc, drum, flat, hazard, hoop, model, panel, pipe, readout, slats,
                   solid)

SPARK = [(0.12, 0.5), (-0.3, -0.08), (-0.03, -0.08), (-0.12, -0.5), (0.3, 0.1), (0.03, 0.1)]


def glowing(name: str, shape: Shape) -> Node:
    return Node(name, shape, tuple(shape.middle()))


def console() -> list[Node]:
    side = [(-0.35, 0), (0.2, 0), (0.15, 0.65), (0.42, 0.85), (0.42, 0.95), (-0.1, 1.08), (-0.35, 1.08)]
    desk = profile(side, 1.1, c.WHITE, 0.03) + profile(side, 0.1, c.ORANGE, 0.025).stretch(1, 1.02, 1.06).at(
        0.58, 0, 0).pair()
    keys = panel(0.95, 0.36, 0.012, c.DARK) + join(
        panel(0.085, 0.07, 0.03, (c.PALE, c.PALE, c.YELLOW, c.PALE, c.AQUA)[(x + 2 * y) % 5]).at(
            0.11 * x - 0.38, 0.1 * y - 0.1, 0) for x in range(6) for y in range(3))
    keys += rod([(0.08, 0), (0.08, 0.04), (0.05, 0.06)], 8, c.RED).at(0.34, 0, 0)
    monitor = block(1.1, 0.72, 0.14, c.SLATE, 0.035) + patch(0.94, 0.56, c.SCREEN).at(0, 0, 0.073)
    shape = desk + keys.rx(-76).at(0, 1.01, 0.18) + monitor.rx(-12).at(0, 1.42, -0.2) + slats(0.7, 0.3, 4).rx(-4.4).at(
        0, 0.35, 0.18)
    return boxed(shape, glowing("screen", readout(0.9, 0.54, c.CYAN).at(0, 0, 0.078).rx(-12).at(0, 1.42, -0.2)))


def breaker() -> list[Node]:
    case = (block(0.9, 1.2, 0.36, c.WHITE, 0.05).up(1.3) + box(0.6, 0.75, 0.26, c.SLATE)
            + panel(0.5, 0.62, 0.02, c.DARK).at(-0.1, 1.25, 0.18) + hazard(0.76, 0.1, 5).at(0, 0.83, 0.183)
            + decal(SPARK, c.ORANGE).scale(0.3).at(0.28, 1.3, 0.184) + panel(0.56, 0.14, 0.02, c.DARK).at(0, 1.72, 0.18)
            + pipe([(0.22, 1.9, 0), (0.22, 2.15, 0), (0.22, 2.25, -0.18)], 0.05, c.STEEL).pair()
            + beam((-0.3, 1.25, 0.22), (0.1, 1.25, 0.22), 0.055, c.STEEL, 6))
    lever = (beam((0.13, 0, 0), (0.13, -0.33, 0.15), 0.025, c.PALE).pair()
             + beam((-0.2, -0.33, 0.15), (0.2, -0.33, 0.15), 0.05, c.RED, 8))
    return boxed(case, Node("handle", lever.at(-0.1, 1.25, 0.22), (-0.1, 1.25, 0.22)),
                 glowing("light", patch(0.48, 0.08, c.GREEN).at(0, 1.72, 0.205)))


def reactor() -> list[Node]:
    foot = lathe([(1.9, 0), (1.9, 0.25), (1.65, 0.4), (1.6, 0.9), (1.45, 1.15), (1.1, 1.25), (0.6, 1.2), (0.4, 1.5)],
                 12,
                 [c.DARK, c.SLATE, c.WHITE, c.ORANGE, c.SLATE, c.DARK, c.STEEL])
    cage = profile([(1.2, 1), (1.55, 1), (1.8, 1.9), (1.8, 3.1), (1.55, 4), (1.2, 4), (1.5, 3), (1.5, 2)], 0.34,
                   c.WHITE,
                   0.06) + block(0.42, 0.6, 0.42, c.ORANGE, 0.06).at(0, 2.5, 1.65)
    coils = join(hoop([(0.95, y - 0.07), (1.02, y), (0.95, y + 0.07), (0.85, y)], 12, c.RUST) for y in (1.7, 3.3))
    trim = hazard(0.7, 0.25, 3).rx(-5.7).at(0, 0.65, 1.578).around(6) + beam(
        (0, 1.7, 0.95), (0, 1.7, 1.6), 0.05, c.STEEL).around(4, 45)
    rods = crystal(0.3, 2.2, c.GLASS, 6).up(1.45)
    core = lathe([(0.3, 1.5), (0.62, 2), (0.72, 2.5), (0.62, 3), (0.3, 3.55)], 8, c.CYAN)
    shape = foot + foot.stretch(1, -1, 1).up(5) + cage.around(4, 45) + coils + trim + rods
    return solid(drum(1.95, 0, 5, c.GREY), shape, glowing("core", core),
                 glowing("light", band(1.91, 0.1, 0.17, c.CYAN, 12) + band(1.91, 4.83, 4.9, c.CYAN, 12)))


def socket() -> list[Node]:
    post = lathe([(0.45, 0), (0.45, 0.1), (0.3, 0.22), (0.26, 0.7), (0.36, 0.82), (0.36, 1), (0.2, 1.02),
                  (0.18, 0.9)], 8,
                 [c.DARK, c.SLATE, c.WHITE, c.SLATE, c.ORANGE, c.PALE, c.BLACK])
    claws = profile([(0.22, 1), (0.34, 1), (0.3, 1.25), (0.19, 1.33)], 0.09, c.SLATE, 0.015).around(3, 60)
    lead = pipe([(0, 0.4, -0.25), (0, 0.3, -0.5), (0, 0.05, -0.6), (0.1, 0.05, -0.9)], 0.05, c.DARK)
    mark = decal(SPARK, c.ORANGE).scale(0.3).rx(-4.4).at(0, 0.47, 0.262)
    return solid(drum(0.42, 0, 1, c.GREY), post + claws + lead + mark,
                 glowing("light", band(0.366, 0.88, 0.94, c.CYAN)), Node("slot", pivot=(0, 0.9, 0)))


def workbench() -> list[Node]:
    drawers = box(0.62, 0.86, 0.8, c.WHITE) + join(
        (panel(0.52, 0.22, 0.025, c.ORANGE, 0.012) + panel(0.22, 0.03, 0.05, c.DARK)).at(0, y, 0.4)
        for y in (0.18, 0.44, 0.7))
    board = (block(2.2, 1, 0.08, c.GREY, 0.02).at(0, 1.45, -0.42)
             + block(2.2, 0.1, 0.34, c.WHITE, 0.03).at(0, 1.97, -0.3))
    spanners = join((panel(0.04, long, 0.02, c.PALE) + rod([(0.055, 0), (0.055, 0.025)], 6, paint).up(long / 2))
                    .at(0.3 + 0.18 * i, 1.45, -0.38)
                    for i, (long, paint) in enumerate(((0.45, c.PALE), (0.36, c.YELLOW), (0.28, c.PALE), (0.4, c.RED))))
    arm = (drum(0.11, 0.95, 1.03, c.DARK).at(0.8, 0, 0.05) + ball(0.07, c.DARK, 6, 4).at(0.75, 1.5, 0)
           + pipe([(0.8, 1, 0.05), (0.75, 1.5, 0), (0.35, 1.35, 0.12), (0.28, 1.2, 0.14)], [0.05, 0.05, 0.035, 0.005],
                  [c.YELLOW, c.YELLOW, c.STEEL]))
    top = (block(2.3, 0.1, 0.95, c.SLATE, 0.025).up(0.9) + flat(patch(0.9, 0.55, c.AQUA), 0.954).at(0, 0, 0.1)
           + flat(slab(gear(0.13, 7), 0.04, c.STEEL), 0.975).at(0.1, 0, 0.12)
           + block(0.36, 0.18, 0.2, c.RED, 0.025).ry(15).at(-0.8, 1.04, 0.1))
    glass = panel(0.85, 0.55, 0.03, c.SCREEN, 0.01).at(-0.5, 1.5, -0.38)
    return boxed(drawers.at(0.76, 0, 0).pair() + board + spanners + arm + top + glass,
                 glowing("screen", readout(0.78, 0.5, c.AMBER).at(-0.5, 1.5, -0.345)))


def locker() -> list[Node]:
    tub = hoop([(0.64, 0), (0.707, 0.1), (0.707, 0.5), (0.62, 0.5), (0.6, 0.15), (0, 0.15), (0, 0)], 4,
               [c.DARK, c.WHITE, c.SLATE, c.DARK]).stretch(1.2, 1, 0.7)
    guards = block(0.14, 0.5, 0.14, c.SLATE, 0.025).at(0.56, 0.25, 0.31).pair()
    lid = (box(1.24, 0.2, 0.74, c.ORANGE, 0.07) + box(0.12, 0.215, 0.77, c.WHITE, 0.07).at(0.36, 0, 0).pair()
           + block(0.2, 0.14, 0.06, c.STEEL, 0.015).at(0, 0.02, 0.38))
    lock = panel(0.3, 0.13, 0.02, c.DARK).at(0, 0.32, 0.35)
    return solid(box(1.24, 0.7, 0.74, c.GREY), tub + guards.around(2) + lock, Node("lid", lid.up(0.5), (0, 0.5, -0.36)),
                 glowing("light", patch(0.22, 0.06, c.GREEN).at(0, 0.32, 0.375)))


def log() -> list[Node]:
    def propped(shape: Shape) -> Shape:
        return shape.rx(-48).up(0.115)

    pad = (block(0.4, 0.29, 0.03, c.WHITE, 0.008) + block(0.05, 0.31, 0.045, c.ORANGE, 0.012).at(0.2, 0, 0).pair()
           + patch(0.31, 0.22, c.SCREEN).at(0, 0, 0.017))
    return [Node("base", propped(pad) + beam((0, 0.15, -0.06), (0, 0, -0.14), 0.02, c.DARK)),
            glowing("screen", propped(readout(0.3, 0.22, c.CYAN).at(0, 0, 0.02)))]


def tool() -> list[Node]:
    """Held by its grip at the origin, and seen from behind and from the left."""
    barrel = rod([(0.025, -0.07), (0.04, -0.055), (0.043, 0.02), (0.043, 0.05), (0.043, 0.11), (0.036, 0.115),
                  (0.036, 0.135), (0.058, 0.16), (0.058, 0.2), (0.05, 0.205)], 10,
                 [c.SLATE, c.WHITE, c.ORANGE, c.WHITE, c.DARK, c.DARK, c.SLATE, c.ORANGE, c.DARK]).up(0.085)
    grip = block(0.042, 0.14, 0.055, c.DARK, 0.01).rx(12)
    glove = (block(0.07, 0.085, 0.07, c.SLATE, 0.017).at(-0.01, -0.005, -0.018)
             + join(block(0.075, 0.021, 0.05, c.GREY, 0.006).at(0.002, y, 0.022) for y in (-0.035, -0.012, 0.011))
             + pipe([(0.015, 0.01, -0.04), (0.036, 0.03, -0.015), (0.034, 0.035, 0.025)], [0.018, 0.015, 0.012],
                    c.GREY))
    sleeve = rod([(0.062, -0.42), (0.052, -0.14), (0.056, -0.135), (0.056, -0.09), (0.04, -0.08), (0.034, -0.02)], 8,
                 [c.WHITE, c.ORANGE, c.ORANGE, c.DARK]).rx(-22).ry(14).at(-0.01, -0.01, 0)

    def tilted(shape: Shape) -> Shape:
        return shape.rx(-28).ry(168).at(0, 0.15, -0.02)

    display = block(0.1, 0.075, 0.02, c.SLATE, 0.006) + patch(0.082, 0.057, c.SCREEN).at(0, 0, 0.012)
    sweep = (hoop([(0.023, 0), (0.023, 0.001), (0.019, 0.001)], 12, c.CYAN).rx(90)
             + disc(0.004, c.CYAN).at(-0.008, 0.007, 0)
             + decal([(0, 0), (0.018, 0.006), (0.011, 0.016)], c.CYAN)).at(-0.012, 0, 0) + slats(
                 0.016, 0.045, 4, c.CYAN).at(0.027, 0, 0)
    aerial = beam((-0.035, 0.1, 0.06), (-0.045, 0.19, 0.06), 0.003, c.STEEL) + ball(0.007, c.ORANGE, 6, 4).at(
        -0.045, 0.19, 0.06)
    return [Node("base", barrel + grip + glove + sleeve + tilted(display) + aerial),
            glowing("screen", tilted(sweep.at(0, 0, 0.014))),
            glowing("light", disc(0.046, c.LAMP, 10).at(0, 0.085, 0.207))]


def lamp_ceiling() -> list[Node]:
    """Hangs from its origin."""
    case = (box(1.5, 0.12, 0.5, c.SLATE, 0.04) + box(1.24, 0.15, 0.3, c.PALE, 0.02)
            + box(0.1, 0.18, 0.44, c.ORANGE, 0.03).at(0.66, 0, 0).pair())
    return [Node("base", case.rx(180)), glowing("light", box(1.2, 0.06, 0.26, c.LAMP, 0.03).up(0.14).rx(180))]


def lamp_wall() -> list[Node]:
    """Its origin is on the wall."""
    case = panel(0.56, 0.3, 0.07, c.SLATE, 0.025) + panel(0.4, 0.17, 0.12, c.PALE, 0.02) + panel(
        0.03, 0.24, 0.17, c.DARK, 0.01).at(0.11, 0, 0).pair()
    return [Node("base", case), glowing("light", panel(0.42, 0.19, 0.08, c.LAMP, 0.03).at(0, 0, 0.07))]


RECIPES = {make.__name__: model(make, budget) for make, budget in (
    (console, 700), (breaker, 400), (reactor, 1600), (socket, 400), (workbench, 900), (locker, 500), (log, 250),
    (tool, 900), (lamp_ceiling, 120), (lamp_wall, 120))}
