"""Put a room's collision, markers, looks and lights together as a level."""
import random
from collections import defaultdict
from dataclasses import replace
from functools import partial

from modelling.paint import MATTE, Material, glow, linear, matte
from modelling.shape import Light, Node, Recipe, Shape, join, still
from modelling.solids import loft

from . import machines, quarters, ruins, stores
from .contract import faults
from .floor import Floor
from .markers import Marker, settle
from .outline import Outline, rectangle
from .palette import ACCENT, LIQUID
from .plan import DEPTH, WALLS, WIDTH
from .plans import PLANS
from .shading import shaded
from .shell import hatch, seal, walls
from .themes import THEMES

MAKERS = machines.MAKERS | quarters.MAKERS | ruins.MAKERS | stores.MAKERS
# For an intensity of 1, at a level's default `light_scale`.
CANDELAS = 2146
DOWNLOAD_BUDGET = 1_100_000
WALL_TOP, BARRIER_TOP = 6, 2


def _prism(outline: Outline, low: float, high: float) -> Shape:
    return loft([[(x, y, z) for x, z in outline] for y in (low, high)], matte("808080"))


def _looks(name: str, markers: list[Marker]) -> Shape:
    plan, theme, dice = PLANS[name], THEMES[name], random.Random(name)
    floor = Floor(name, plan, matte(theme.ground))
    theme.paint_floor(floor)
    flat, litter = floor.shapes()
    upper, lower, pipes = map(matte, theme.wall)
    standing = join([walls(upper, lower, pipes, dice), litter,
                     *(hatch().at(m.x, 0, m.z) for m in markers if m.kind == "vent"),
                     *(MAKERS[f.kind](f.width, f.depth, f.height, dice).ry(f.yaw).at(f.x, 0, f.z)
                       for f in plan.fixtures)])
    standing = standing.where(lambda face: face.material == ACCENT.material, glow("accent", theme.accent))
    wet = Material("liquid", 0, 0.3, linear(theme.liquid))
    standing = Shape([replace(f, material=wet) if f.material == LIQUID else f for f in standing.faces])
    return shaded(flat, floor.ground, standing, plan)


def _parts(looks: Shape) -> dict[str, Shape]:
    """Mostly only an edge of a neighbouring room is in view, and the rest of it can then be skipped."""
    parts: dict[str, Shape] = defaultdict(Shape)
    for face in looks.faces:
        quarter = ("north" if face.centre.z < 0 else "south") + ("_west" if face.centre.x < 0 else "_east")
        parts[quarter if face.material == MATTE else "glow"].faces.append(face)
    return parts


def _level(name: str) -> list[Node]:
    plan = PLANS[name]
    markers = settle(name, plan)
    if broken := faults(plan, markers):
        raise ValueError(f"{name}: " + "; ".join(broken))
    solid = join([_prism(rectangle(0, 0, WIDTH, DEPTH), -1, 0), *(_prism(wall, 0, WALL_TOP) for wall in WALLS),
                  *(_prism(f.outline, 0, f.height) for f in plan.fixtures if f.height)])
    barrier = join(_prism(f.outline, 0, BARRIER_TOP) for f in plan.fixtures if not f.height)
    theme = THEMES[name]
    nodes = [Node(part, shape, extras={"collider": "none"}) for part, shape in _parts(_looks(name, markers)).items()]
    nodes.append(Node("solid", solid, extras={"hidden": 1, "collider": "mesh"}))
    nodes += [Node(f"lamp_{i}", pivot=(lamp.x, lamp.height, lamp.z),
                   light=Light(linear(lamp.colour), round(lamp.intensity * CANDELAS), lamp.reach))
              for i, lamp in enumerate(theme.lamps)]
    nodes += [Node(f"{kind}_{i}", pivot=(x, y, z), extras={"marker": kind})
              for i, (kind, x, y, z) in enumerate(theme.effects)]
    if barrier.faces:
        nodes.append(Node("barrier", barrier, extras={"hidden": 1, "collider": "mesh", "body.layer": "barrier"}))
    return nodes + [Node(f"{m.kind}_{i}", pivot=(m.x, 0, m.z), turn=(0, m.yaw, 0), extras={"marker": m.kind})
                    for i, m in enumerate(markers)]


RECIPES = {name: Recipe(partial(_level, name), 9000, baked=False) for name in PLANS}
RECIPES["seal"] = still(seal, 900)
