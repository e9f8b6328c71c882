"""What lies beyond the walls: the donjon, towers, the wooded hill and the mountains. None of it is solid."""
import math
from functools import cache
from random import Random

from modelling.shape import Shape, join, polygon
from modelling.solids import box, frill, lathe, rock, tube

from . import furniture, plants
from .masonry import drum, window
from .palette import (DARK_STONE, DARK_WOOD, FLAME, GRASSES, MOUNTAIN, PALE, ROCK, SLATE, SNOW, SOOT, STONE, TILE,
                      mixed, toned)
from .plan import Plan, middle, patchy
from .scene import Scene

DONJON = 22, 4, -18
HILL_STEP, HILL_REACH, VALLEY = 10, 150, -42
# The foot of each, and its size.
TOWERS = [(-35.5, -4, 62, 1), (14, -2, 47, 1.05), (-26, 0, 6.5, 1), (50, 0, 38, 1.1), (66, 2, -36, 1.15),
          (45.5, 2, -58, 1), (-62, 5, -44, 1.2), (-62.5, 4, 0, 1.1), (-21, 2, -62, 1),
          (58, 1, 6, 0.95)]
FAR_KEEPS = [(-60, -175), (70, -200), (-190, -70), (-170, 90), (30, 200)]


def _crown(radius: float, count: int, kept: range, size: float) -> Shape:
    """A parapet on corbels, about y = 0."""
    width = math.tau * radius / count
    piece = (box(width * 0.3, size, size * 0.7, toned(PALE, 0.75), taper=1.4).at(0, -size, radius)
             + box(width * 1.2, size * 0.8, size, toned(PALE, 0.85)).at(0, 0, radius + size * 0.1)
             + box(width * 0.6, size * 0.8, size * 0.5, STONE).at(0, size * 0.8, radius + size * 0.35))
    return join(piece.ry(360 * i / count) for i in kept).mottled()


def _spire(radius: float, height: float, dice: Random) -> Shape:
    profile = [(radius * (1 - i / 5) ** 1.35, height * i / 5) for i in range(6)]
    return lathe(profile, 10, dice.choice((SLATE, SLATE, TILE))).mottled(0.3) + furniture.pennant(dice).up(height - 1.5)


def _tower(dice: Random) -> Shape:
    shaft = lathe([(3.6, -14), (3.1, 6)], 8, toned(STONE, 0.8)) + drum(2.9, 8, 6, lambda _: 16, dice, 1.9)
    slits = join(window(0.5, 1.6, paint).at(0, y, 2.85).ry(yaw) for y, yaw, paint in (
        (12, 0, FLAME), (9, 90, SOOT), (12, 135, SOOT), (12.5, 225, FLAME), (9, 270, SOOT)))
    head = lathe([(3.1, 15), (3.8, 16), (3.8, 17.2)], 8, [DARK_STONE, PALE]).mottled()
    return shaft + slits + head + _spire(4.5, 8, dice).up(17.2)


def _donjon(dice: Random) -> Shape:
    """Its south-west side has fallen, baring the floors within."""
    tops = [36, 42, 48, 48, 48, 48, 48, 48, 46, 40, 33, 31.5]
    shell = drum(10, 12, 0, lambda i: tops[i], dice, 2.3, 0.05)
    lining = join(box(5.3, top - 28, 1.5, toned(STONE, 0.62)).at(0, 28, 9.2).ry(30 * i) for i, top in enumerate(tops))
    jags = join(box(dice.uniform(1.5, 3), dice.uniform(1.2, 3.5), 1.5, STONE)
                .at(1.4 if i < 2 else -1.4, top, 9.25).ry(30 * i)
                for i, top in enumerate(tops) if top < 48)
    joists = join(tube([(x, y, -8.5), (x + dice.uniform(-1, 1), y + dice.uniform(-1.5, 0.5), dice.uniform(-1, 6))],
                       0.3, 4, DARK_WOOD) for y in (36, 42) for x in (-4, -1.5, 1, 3.5)).ry(-45)
    bands = join(lathe([(10.4, y), (10.9, y + 0.3), (10.9, y + 0.8), (10.4, y + 1.1)], 12, PALE) for y in (17, 28))
    pier = join(box(1.8 - 0.04 * i, 2.3, 2.4 - 0.14 * i, toned(PALE, 0.85 - 0.2 * (i % 2))).up(2.3 * i)
                for i in range(1, 12))
    pier = Shape([f for f in pier.faces if f.normal.z > -0.5 and f.normal.y > -0.5])
    lights = join(window(1.3, 3.8, FLAME if dice.random() < 0.55 else SOOT).at(0, y, 10.15).ry(30 * i)
                  for y, first in ((21, 0), (32, 1), (40.5, 0)) for i in range(first, 12, 2) if y + 5 < tops[i])
    banners = join(furniture.banner(dice).scale(3.4).at(0, 27.6, 9.8).ry(yaw) for yaw in (90, 270, 330, 150, 210, 30))
    turret = drum(3, 8, 30, lambda _: 56, dice, 2.3) + lathe([(0.5, 24), (3.3, 30)], 8, DARK_STONE)
    turret += _crown(3.2, 8, range(8), 1).up(56) + _spire(3.8, 13, dice).up(57)
    turret += window(1, 3, FLAME).at(0, 50, 3).around(4)
    return (shell + lining + jags + joists + bands + pier.at(0, 0, 10.4).around(12, 15) + lights + banners
            + _crown(10.2, 24, range(4, 15), 1.6).up(48) + turret.at(0, 0, 9.6).ry(75))


def _mountains(dice: Random) -> Shape:
    peaks = []
    for i in range(34):
        far = i % 2
        height, radius = dice.uniform(50, 85) + 55 * far, dice.uniform(60, 85) + 20 * far
        cone = frill([(radius, 0, 14, 0), (radius * 0.55, height * 0.42, -9, 8), (radius * 0.2, height * 0.76, 6, -9),
                      (0, height, 0, 0)], 10, [MOUNTAIN, MOUNTAIN, SNOW if far else MOUNTAIN])
        cone = Shape(cone.faces[1:]).warped(lambda p: (p.x + 22 * patchy(p.y + i * 50, p.z, 30), p.y,
                                                       p.z + 22 * patchy(p.x, p.y + i * 50, 30)))
        peaks.append(cone.at(0, VALLEY, 270 + 60 * far).ry(360 * i / 34 + dice.uniform(-4, 4)))
    return join(peaks) + lathe([(380, VALLEY - 1), (140, VALLEY - 0.5)], 16, MOUNTAIN)


def _far_keep(dice: Random) -> Shape:
    spires = join(lathe([(r, -6), (r, h), (r * 1.35, h), (0, h + r * 3)], 6, [STONE, STONE, SLATE]).at(x, 0, z)
                  for x, z, r, h in ((0, 0, 3.6, 24), (8, 2, 2.2, 13), (-7, -2, 2.4, 16), (1, 8, 2, 9)))
    return rock(36, 100, 34, ROCK, dice.randrange(9), 22).up(-47) + spires + box(15, 12, 8, STONE).up(-5)


def surround(scene: Scene, plan: Plan) -> None:
    dice = scene.dice
    floors = [(middle(cell), floor.y) for cell, floor in plan.floors.items()]

    @cache
    def clearance(x: float, z: float) -> float:
        return min(math.dist(spot, (x, z)) for spot, _ in floors)

    @cache
    def height(x: float, z: float) -> float:
        distance = clearance(x, z)
        level = min(y for spot, y in floors if math.dist(spot, (x, z)) < distance + HILL_STEP * 1.5)
        fall = max(0, distance - 9) * (0.62 + 0.5 * patchy(x, z, 35))
        cliff = 12 * (z < -60)
        return max(VALLEY - 2, level - 1.5 - fall - cliff)

    faces = []
    for x in range(-HILL_REACH, HILL_REACH, HILL_STEP):
        for z in range(-HILL_REACH, HILL_REACH, HILL_STEP):
            ring = [(x + i * HILL_STEP, z + j * HILL_STEP) for i, j in ((0, 0), (0, 1), (1, 1), (1, 0))]
            corners = [(px, height(px, pz), pz) for px, pz in ring]
            if max(y for _, y, _ in corners) > VALLEY and max(clearance(*spot) for spot in ring) > 2:
                paint = mixed(GRASSES[0], GRASSES[2], dice.random())
                faces += polygon(corners[:3], paint) + polygon(corners[2:] + corners[:1], paint)
            if 6 < clearance(x, z) < 42 and math.dist((x, z), DONJON[::2]) > 14 and dice.random() < 0.5:
                near = clearance(x, z) < 16 and z > -60
                name, make = ("far_tree", plants.far_tree) if near or dice.random() < 0.3 else ("fir", plants.fir)
                scene.place(name, make, corners[0], dice.randrange(360), dice.uniform(1, 1.4), 5)
    hill = Shape(faces).where(lambda f: bool(f.normal.y < 0.78), ROCK).mottled()
    scene.place("hill", lambda _: hill, (0, 0, 0))
    scene.place("mountains", _mountains, (0, 0, 0))
    scene.place("donjon", _donjon, DONJON, size=(1, 0.8, 1))
    for *at, size in TOWERS:
        scene.place("tower", _tower, at, dice.randrange(0, 360, 45), size, 3)
    for x, z in FAR_KEEPS:
        scene.place("far_keep", _far_keep, (x, dice.uniform(-6, 6), z), dice.randrange(360))
