"""Build the level of the templates: blender -b --python-exit-code 1 -P templates/art/models/build.py"""
import math
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
sys.dont_write_bytecode = True
sys.path[:0] = [str(ROOT / "games/towers/art/models"), str(ROOT / "tools")]

import meadow  # noqa: E402
import palette as c  # noqa: E402
from modelling.bake import baked  # noqa: E402
from modelling.build import build  # noqa: E402
from modelling.paint import glow, matte  # noqa: E402
from modelling.shape import Face, Node, Recipe, Shape, join, polygon, still  # noqa: E402
from modelling.solids import box, lathe, loft, rock, slab  # noqa: E402

GRASS, GRASS_PALE, EARTH, CLIFF = matte("5fa044"), matte("8cbb4c"), matte("9a6a48"), matte("8a7f96")
RADIUS, TERRACE = 21, 2.0
GEMS = [(0, 0, 4), (-8, 0, 6), (-13, 0, -1), (-10, 1, -8), (0, TERRACE + 0.3, -11), (11, 0, -8), (13, 0, 1), (7, 0, 10)]
TREES = [(-17, 6), (-14, 12), (-18, -3), (-15, -11), (-9, -17), (8, -17), (14, -13), (18, -4), (17, 8), (12, 15),
         (-8, 17)]


def gem() -> Shape:
    return lathe([(0, -0.42), (0.34, 0.06), (0.2, 0.28), (0, 0.28)], 6,
                 [glow("gem", "ff2e7e", 0.9), glow("crown", "ff7ab0", 1.1)]).mottled(0.9)


def rim(share: float, y: float, sides: int = 40) -> list[tuple[float, float, float]]:
    angles = [math.tau * i / sides for i in range(sides)]
    reach = [share * RADIUS * (1 + 0.04 * math.sin(3 * a + 1) + 0.025 * math.sin(7 * a)) for a in angles]
    return [(r * math.sin(a), y, r * math.cos(a)) for a, r in zip(angles, reach)]


def patchy(face: Face) -> Face:
    shares = [0.5 + 0.5 * math.sin(p.x * 0.45 + 2 * math.sin(p.z * 0.3)) * math.cos(p.z * 0.4) for p in face.points]
    return replace(face, colours=[colour.lerp(GRASS_PALE.rgb, s) for colour, s in zip(face.colours, shares)])


def island(share: float = 1) -> Shape:
    below = loft([rim(0.05, -15), rim(0.4, -11), rim(0.75, -6), rim(0.97, -2), rim(0.98, -0.5), rim(1.01, -0.4),
                  rim(1, 0)], [CLIFF, CLIFF, CLIFF, EARTH, GRASS]).mottled(0.25)
    lawn = Shape([patchy(face) for face in loft([rim(1 - i / 8, 0) for i in range(9)], GRASS).faces[1:]])
    return (Shape(below.faces[:-1]) + lawn).scale(share)


def terrace() -> Shape:
    """A plain core, since feet and the navmesh would catch on the gaps between stones."""
    stones = join(box(1.96, 0.97, 1, c.STONE, 0.06).at(x, y, 3.55).ry(90 * side)
                  for side in range(4) for x in (-3, -1, 1, 3) for y in (0, 1))
    flags = join(Shape(polygon([(x + dx, TERRACE + 0.005, z + dz) for dx, dz in
                                ((-0.95, -0.95), (-0.95, 0.95), (0.95, 0.95), (0.95, -0.95))], c.STONE_PALE))
                 for x in (-3, -1, 1, 3) for z in (-3, -1, 1, 3))
    return box(8, TERRACE, 8, c.STONE_DARK) + (stones + flags).mottled(0.25)


def stairs() -> Shape:
    return join(box(3.6, TERRACE * (8 - i) / 8, 0.5, c.STONE_PALE, 0.03).at(0, 0, 0.25 + i / 2) for i in range(8))


def column(height: float) -> Shape:
    return (box(0.95, 0.3, 0.95, c.STONE, 0.06) + lathe([(0.36, 0.3), (0.3, height)], 8, c.STONE_PALE)
            + box(0.85, 0.25, 0.85, c.STONE, 0.04).up(height)).mottled()


def shrine() -> Shape:
    roof = slab([(-3.6, 0), (3.6, 0), (3.6, 0.3), (0, 1.4), (-3.6, 0.3)], 1.1, c.STONE_PALE).topped(c.TEAL)
    return (column(3.2).at(2.8, 0, -2.8).pair() + roof.at(0, 3.45, -2.8) + column(1.1).at(3.2, 0, 3.2).pair()
            + lathe([(1.7, 0), (1.6, 0.3)], 12, [c.STONE, c.STRAW]))


def crate() -> Shape:
    return (box(1.1, 1.1, 1.1, c.WOOD_PALE) + box(0.16, 1.14, 0.16, c.WOOD).at(0.5, 0, 0.5).around(4)
            + join(box(1, 0.16, 0.12, c.WOOD).at(0, y, 0.51).around(4) for y in (0, 0.97)))


def path() -> Shape:
    dice = Random(4)
    return join(lathe([(0.62, 0), (0.55, 0.03)], 6, c.STONE_PALE).ry(dice.uniform(0, 60))
                .at(0.5 * math.sin(z * 0.6) + dice.uniform(-0.2, 0.2), 0, z * 1.35) for z in range(-1, 11)).mottled(0.3)


def plants() -> Shape:
    dice = Random(7)
    kinds = [meadow.grass_tuft().scale(1.7)] * 4 + [meadow.flowers().scale(2)] * 2 + [meadow.mushrooms().scale(1.8)]
    spots = [(dice.uniform(-19, 19), dice.uniform(-19, 19)) for _ in range(170)]
    return join(dice.choice(kinds).ry(dice.uniform(0, 360)).at(x, 0, z) for x, z in spots
                if math.hypot(x, z) < 19 and abs(x) > 1.5 and not (abs(x) < 5 and z < -2))


def stand_in() -> Shape:
    return lathe([(0.3, 0), (0.3, 1.8)], 8, c.TEAL) + lathe([(0.12, 0), (0, 0.4)], 4, c.TEAL).rx(90).at(0, 1.5, 0.3)


def level() -> list[Node]:
    trees = [baked(make()).scale(5) for make in (meadow.oak, meadow.blossom, meadow.poplar)]
    bush, boulder, box_of_wood = baked(meadow.bush()).scale(3.5), baked(meadow.rock_large()), crate()
    jewel = gem().where(lambda _: True, matte("ff2e7e")).scale(1.5)  # a glow is dark in Blender's solid view
    fence, loose, hull = meadow.fence().scale(2.6), {"collider": "none"}, {"collider": "hull"}
    islet = island(0.3) + trees[0].at(1, 0, 0) + trees[2].at(-2.5, 0, 1)
    cloud = join(rock(size, size * 0.45, size * 0.8, c.WHITE, i, 20).smooth().at(x, 0, 0)
                 for i, (x, size) in enumerate(((0, 14), (8, 9), (-8, 10))))

    def many(name: str, shape: Shape, places: list[tuple[float, float, float]], extras: dict[str, str]) -> list[Node]:
        return [Node(f"{name}.{i:03}", instance=shape, pivot=p, turn=(0, 73 * i, 0), extras=extras)
                for i, p in enumerate(places)]

    return [
        Node("Island", island()), Node("Path", path(), extras=loose), Node("Plants", plants(), extras=loose),
        Node("Terrace", instance=terrace(), pivot=(0, 0, -11), extras={"collider": "box"}),
        Node("Stairs", instance=stairs().mottled(), pivot=(0, 0, -7)),
        Node("Shrine", instance=shrine(), pivot=(0, TERRACE, -11)),
        Node("Mound", instance=lathe([(4.2, 0), (1.8, 1)], 9, GRASS_PALE).mottled(), pivot=(-10, 0, -8)),
        Node("Cottage", instance=baked(meadow.cottage()).scale(6), pivot=(9, 0, -2), turn=(0, -35, 0), extras=hull),
        Node("Haystack", instance=baked(meadow.haystack()).scale(3.6), pivot=(-7, 0, 0), extras=hull),
        *(Node(f"Tree.{i:03}", instance=trees[i % 3], pivot=(x, 0, z), turn=(0, 50 * i, 0))
          for i, (x, z) in enumerate(TREES)),
        *(Node(f"Fence.{i:03}", instance=fence, pivot=(18.6 * math.sin(a), 0, 18.6 * math.cos(a)),
               turn=(0, math.degrees(a), 0), extras={"collider": "box"})
          for i, a in enumerate(0.14 * n for n in range(-2, 4))),
        *many("Crate", box_of_wood, [(5, 0, -8.5), (5.2, 0, -10), (5, 0, 5.5)], {"collider": "box"}),
        *many("Boulder", boulder.scale(3.2), [(-12, 0, 8), (15, 0, 5), (-6, 0, -13)], hull),
        *many("Bush", bush, [(-4, 0, 9), (3.4, 0, -5.8), (-3.4, 0, -5.8), (12, 0, 10), (-16, 0, 2)], loose),
        *many("Islet", islet, [(-38, 3, -42), (44, -3, -30), (50, 5, 25), (-46, -2, 24), (12, 9, -70)], loose),
        *many("Cloud", cloud, [(-40, -12, -15), (34, -14, -5), (10, -10, -48), (-15, -13, 42), (30, -9, 45)], loose),
        Node("Hero", instance=stand_in(), pivot=(0, 0, 12), turn=(0, 180, 0), extras={"prefab": "hero"}),
        *many("Gem", jewel, [(x, y + 1, z) for x, y, z in GEMS], {"prefab": "gem"}),
    ]


sys.exit(build({"level": Recipe(level, 30_000, baked=False, welded=False),
                "models/gem": still(gem, 40, grounded=False)}, ROOT / "templates/common/assets", 500_000))
