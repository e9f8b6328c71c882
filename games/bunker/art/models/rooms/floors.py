"""What is painted on each room's floor."""
import math

from modelling.paint import Paint, matte

from .floor import Floor
from .outline import oval, rectangle
from .palette import (BLUE, BRASS, BRICK, CONCRETE, CREAM, LEAF, LIME, NAVY, OCHRE, ORANGE, SILVER, SKY, SOOT,
                      STEEL, STONE, TEAL, WHITE, WOOD, toned)
from .parts import bays, block
from .plans import corners
from .stencil import arc

CHALK, AMBER, PAPER = toned(WHITE, 0.5), toned(OCHRE, 0.72), (toned(CREAM, 0.6), toned(WHITE, 0.55))
PUDDLE, MOSS = matte("35566a"), matte("4c6b40")


def _ways_out(floor: Floor, paint: Paint) -> None:
    for x, z, yaw in ((0, -7.4, 0), (-10.4, 0, 90), (0, 7.4, 180), (10.4, 0, 270)):
        floor.chevrons(x, z, yaw, paint)


def _bays(floor: Floor, paint: Paint, *kinds: str) -> None:
    for fixture in floor.plan.fixtures:
        if fixture.kind in kinds and abs(fixture.z) < 7:
            floor.frame(fixture.x, fixture.z, fixture.width + 0.7, fixture.depth + 0.7, paint, fixture.yaw)


def airlock(floor: Floor) -> None:
    floor.tiles(2, 2)
    floor.rivets(2, 2)
    floor.paint([oval(0, 0, 6.4, 6.4, 32)], matte("44566e"), size=1)
    floor.ring(0, 0, 3.3, 0.2, CHALK)
    floor.ring(0, 0, 3.8, 0.4, AMBER, 16)
    floor.text("07", 0, 0, 2.4, toned(SKY, 0.6))
    for x, z in corners(5.5, 3.4):
        floor.ring(x, z, 1.15, 0.14, toned(SKY, 0.6))
    for side in (-1, 1):
        floor.grate(side * 6.8, 0, 3.4, 1.2)
        floor.grate(0, side * 5.3, 3.4, 0.9)
    floor.hazard(6.5, -7.3, 5)
    _ways_out(floor, CHALK)
    floor.age(4, 3, 1)
    floor.litter(9, PAPER)


def dormitory(floor: Floor) -> None:
    floor.tiles(3, 0.5, 0.3, 1, 0)
    for x, z, w, d, paint in ((0, -0.6, 5.4, 4.4, matte("35626e")), (8.4, -1.4, 1.6, 2.6, NAVY),
                              (-8, 2.4, 1.6, 2.8, matte("6e4844")), (3, 6, 3.4, 1.6, matte("56603f"))):
        floor.area(x, z, w, d, paint)
        floor.frame(x, z, w - 0.5, d - 0.5, toned(CREAM, 0.45))
    floor.paint([rectangle(x, z, 0.36, 0.36, 45) for x, _ in bays(4.4, 0.7) for z in (-2.1, 0.9)], toned(ORANGE, 0.5))
    floor.ring(0, 0, 1.05, 0.4, STONE)
    for i, (x, z) in enumerate(((-2.6, 6.9), (-2.6, 6.1), (-3, 5.3), (-2.2, 5.3), (-2.6, 4.5))):
        floor.frame(x - 1, z, 0.8, 0.8, CHALK)
        floor.text("12347"[i], x - 1, z, 0.36, CHALK)
    floor.age(5, 0, 0)
    floor.litter(24, (*PAPER, toned(BLUE, 0.8), toned(BRICK, 0.8)))


def canteen(floor: Floor) -> None:
    floor.tiles(1, 1, 0.08, 0, 0, lambda x, z: matte("56706e") if (math.floor(x) + math.floor(z)) % 2 else None)
    floor.area(-7.3, -5.9, 8.4, 3, matte("6b5750"))
    floor.grate(-5.5, -6, 3, 0.6)
    floor.frame(0, 0, 21.6, 15.6, matte("3f5556"))
    for x, z in floor.spots(5):
        floor.stain(x, z, 1, floor.dice.choice((matte("77704c"), matte("5d6b3c"))))
    floor.age(2, 6)
    floor.litter(24, (*PAPER, toned(ORANGE, 0.55)), 0.3, 0.4)


def generators(floor: Floor) -> None:
    floor.tiles(4, 2, 0.16, 2)
    floor.grate(0, 0, 15, 1.1)
    _bays(floor, AMBER, "generator", "transformer")
    floor.text("G1", -4.2, -6.1, 1.2, CHALK)
    floor.text("G2", 4.6, 5.8, 1.2, CHALK)
    floor.hazard(-7.5, -7.3, 8)
    floor.age(9, 3)
    for start, end in (((-7, -3.9), (-7.4, -7.6)), ((5, -3.8), (9.4, -7.3)), ((-3.8, 3.2), (1.4, 3.6)),
                       ((-1.4, -3.4), (3.8, -3)), ((-6, 3.8), (-6.8, 8.5))):
        floor.cable(start, end)
        floor.cable(start, (end[0] + 0.3, end[1] + 0.2), toned(ORANGE, 0.5))
    _ways_out(floor, AMBER)


def pumps(floor: Floor) -> None:
    floor.tiles(1, 1, 0.13)
    for z in (-4.0, 4.0):
        floor.grate(0, z, 2.9, 2)
        for x in (-4.5, 4.5):
            floor.hazard(x, z - math.copysign(1.3, z), 6, 0.3)
    floor.ring(0, 0, 1, 0.14, CHALK)
    floor.text("H2O", 0, 6.8, 1.2, toned(SKY, 0.6))
    for x, z in floor.spots(9):
        floor.stain(x, z, floor.dice.uniform(1.2, 2.2), PUDDLE)
    floor.age(0, 4)
    floor.weeds(14, (MOSS, LEAF))


def hydroponics(floor: Floor) -> None:
    floor.tiles(2, 1, 0.14, 1)
    floor.ring(0, 0, 1.9, 0.8, matte("7d7460"))
    for x, z in floor.spots(12, 0.7):
        floor.stain(x, z, floor.dice.uniform(1, 2.2), floor.dice.choice((MOSS, MOSS, PUDDLE)))
    for x, z in corners(5.2, 2.5):
        floor.grate(x, z, 3.6, 0.5)
    floor.cable((9.4, -7.6), (6.4, 0), toned(TEAL, 1.2))
    floor.cable((-2.8, 4.6), (2.8, 5), toned(TEAL, 1.2))
    floor.weeds(24, (LEAF, LIME))


def armoury(floor: Floor) -> None:
    floor.tiles(3, 3, 0.14)
    floor.rivets(3, 3)
    floor.area(0, 0, 5.6, 3.8, matte("4a4f45"))
    for z in (-2.05, 2.05):
        floor.hazard(0, z, 5.6)
    for x in (7.75, 9.25, 10.75):
        floor.dashes((x, -7.4), (x, -3), CHALK)
    floor.text("AMMO", 0, 5.9, 1.1, CHALK)
    floor.text("A-3", 0, -4.2, 1.1, AMBER)
    floor.line([(-11.2, -7.2), (-3, -7.2)], toned(BRICK, 0.8), 0.2)
    floor.age(7, 5)
    floor.litter(60, (BRASS, toned(BRASS, 1.4)), 0.07, 0.18)


def infirmary(floor: Floor) -> None:
    floor.tiles(1, 1, 0.06, pattern=lambda x, z: matte("4f7a78") if abs(x) > 10 or abs(z) > 7 else None)
    floor.paint([oval(0, 5.6, 3, 3, 24)], matte("3f7d6c"), size=1)
    floor.cross(0, 5.6, 2, toned(WHITE, 0.62))
    floor.frame(0, -1.4, 5, 3.2, toned(TEAL, 1.2))
    floor.line([(-11.5, 0.5), (-3.4, 0.5), (-3.4, -4.6), (-0.3, -4.6), (-0.3, -8.5)], toned(BLUE, 0.9))
    floor.line([(11.5, -0.7), (3.4, -0.7), (3.4, -4.6), (0.3, -4.6), (0.3, -8.5)], toned(ORANGE, 0.6))
    floor.age(4, 6)
    floor.litter(24, PAPER)


def command(floor: Floor) -> None:
    floor.tiles(1.5, 1.5, 0.14)
    floor.paint([oval(0, 0, 7.4, 7.4)], matte("3a4560"), size=1)
    floor.ring(0, 0, 2.7, 0.1, toned(SKY, 0.7))
    floor.ring(0, 0, 3.2, 0.3, toned(BLUE, 0.9), 24)
    floor.paint([part for start in range(18, 360, 90) for part in arc(7.6, 0.16, start, start + 54, 6)],
                toned(BLUE, 0.9))
    floor.text("OPS", 0, 5.6, 1.2, CHALK)
    for x, z in corners(1, 1):
        floor.cable((x * 1.4, z * 1.4), (x * 5, z * 3))
    floor.cable((-5.6, -3.6), (-6.4, -7.6))
    floor.cable((5.6, -3.6), (6.4, -7.6))
    floor.age(3, 2)
    floor.litter(36, PAPER)


def warehouse(floor: Floor) -> None:
    floor.tiles(4, 3, 0.1)
    _bays(floor, AMBER, "container", "shelves")
    floor.dashes((-8, -5.9), (8, -5.9), CHALK)
    floor.dashes((-2, 6.6), (8, 6.6), CHALK)
    for x, name in ((-7.6, "B1"), (-4.4, "B2")):
        floor.frame(x, 5.6, 2.6, 1.9, CHALK)
        floor.text(name, x, 5.6, 0.9, CHALK)
    for radius in (5, 6.1):
        floor.paint(arc(radius, 0.24, 20, 85, 8), toned(floor.ground, 0.68), -5.2, -2.9)
    _ways_out(floor, AMBER)
    floor.age(7, 7)
    floor.litter(21, (toned(WOOD, 1.3), toned(CREAM, 0.5)), 0.16, 0.8)


def workshop(floor: Floor) -> None:
    floor.tiles(2, 2, 0.18, 1)
    floor.area(0, 0, 6.8, 4, matte("474d55"), 15)
    for side in (-1, 1):
        floor.hazard(side * 0.54, side * 2.02, 6.8, 0.35, 15)
    floor.ring(-6.2, 3.2, 1.6, 0.22, AMBER, 12)
    floor.grate(5.25, -6.4, 3.5, 1.1)
    _bays(floor, CHALK, "bench", "lathe")
    floor.text("BAY 2", 1.4, 6.4, 1, CHALK)
    for x, z in floor.spots(7):
        floor.stain(x, z, floor.dice.uniform(0.8, 1.6), matte("383a42"))
    floor.cable((-6.2, 2.4), (-8, -7.5), toned(BLUE, 0.8))
    floor.cable((2, -0.5), (6, -1.4), toned(ORANGE, 0.55))
    floor.litter(36, (SILVER, STEEL, BRASS), 0.08, 0.22)


def depot(floor: Floor) -> None:
    floor.tiles(2, 1, 0.13, 1)
    for z in (-3.6, 3.6):
        floor.area(0, z, 23.4, 3, matte("47433f"))
        for x in (-11, 11):
            floor.hazard(x, z, 3, 0.9, 90)
        floor.paint([rectangle(x, z, 0.34, 2.4, floor.dice.uniform(-3, 3)) for x, _ in bays(20.6, 0.85)],
                    toned(WOOD, 0.85))
        floor.raised += [block(x, 0, z + side * 0.85, size, 0.08, 0.12, SILVER) for x, size in bays(23.4, 2)
                         for side in (-1, 1)]
        for side in (-1, 1):
            floor.line([(-11.5, z + side * 1.7), (11.5, z + side * 1.7)], AMBER, 0.2)
    floor.text("1", -7.4, 0, 1.4, CHALK)
    floor.text("2", 7.4, 0, 1.4, CHALK)
    floor.text("MIND THE GAP", 0, 6.4, 0.6, CHALK)
    floor.age(5, 4)
    floor.pebbles(27, STONE)


def reactor(floor: Floor) -> None:
    floor.tiles(2, 2, 0.14)
    floor.ring(0, 0, 4.2, 1.2, SOOT)
    floor.ring(0, 0, 4.45, 0.4, AMBER, 28)
    floor.ring(0, 0, 5, 0.12, CHALK)
    for x, z in corners(6.8, 3.6):
        floor.ring(x, z, 1.4, 0.12, CHALK)
    blades = [part for start in (90, 210, 330) for part in arc(0.72, 0.8, start, start + 60)]
    for z in (-6.7, 6.7):
        floor.paint([*blades, oval(0, 0, 0.4, 0.4)], AMBER, 0, z)
    for x in (-9, 9):
        floor.grate(x, 0, 3.4, 1, 90)
    floor.age(5, 4)


def collapse(floor: Floor) -> None:
    floor.tiles(2, 2, 0.2, pattern=lambda x, z: matte("5c5248") if floor.dice.random() < 0.2 else None)
    floor.line([(-11.5, 6.4), (11.5, 6.4)], toned(TEAL, 0.9), 0.4)
    floor.text("HALL 9", 1, -5.8, 1.1, CHALK, -3)
    for x, z in floor.spots(14, 1):
        floor.stain(x, z, floor.dice.uniform(1.3, 2.8), floor.dice.choice((MOSS, matte("665c50"))))
    for yaw in range(10, 360, 40):
        floor.crack(3.6 + 2.6 * math.sin(math.radians(yaw)), -1.6 + 1.6 * math.cos(math.radians(yaw)), 3, yaw)
    floor.age(0, 7, 8)
    floor.pebbles(54, CONCRETE)
    floor.weeds(36, (LEAF, LIME))
