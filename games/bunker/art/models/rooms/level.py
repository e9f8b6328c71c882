"""Put a room's collision, markers, looks and lights together as a level."""
from functools import partial

from modelling.paint import matte
from modelling.shape import Light, Node, Recipe, Shape, join, still
from modelling.solids import box, loft

from .contract import faults
from .markers import settle
from .outline import Outline, rectangle
from .plan import DEPTH, WALLS, WIDTH
from .plans import PLANS

DOWNLOAD_BUDGET = 1_100_000
WALL_TOP, BARRIER_TOP = 6, 2


def _prism(outline: Outline, low: float, high: float) -> Shape:
    return loft([[(x, y, z) for x, z in outline] for y in (low, high)], matte("808080"))


def _level(name: str) -> list[Node]:
    plan = PLANS[name]
    markers = settle(name, plan)
    if broken := faults(plan, markers):
        raise ValueError(f"{name}: " + "; ".join(broken))
    solid = join([_prism(rectangle(0, 0, WIDTH, DEPTH), -1, 0), *(_prism(wall, 0, WALL_TOP) for wall in WALLS),
                  *(_prism(f.outline, 0, f.height) for f in plan.fixtures if f.height)])
    barrier = join(_prism(f.outline, 0, BARRIER_TOP) for f in plan.fixtures if not f.height)
    looks = join([_prism(rectangle(0, 0, WIDTH, DEPTH), -1, 0), *(_prism(wall, 0, 1.7) for wall in WALLS),
                  *(_prism(f.outline, 0, f.height or 0.05) for f in plan.fixtures)])
    nodes = [Node("looks", looks, extras={"collider": "none"}),
             Node("solid", solid, extras={"hidden": 1, "collider": "mesh"})]
    nodes += [Node("lamp", pivot=(x, 3, z), light=Light((1, 0.8, 0.6), 20000, 9)) for x in (-6, 6) for z in (-4, 4)]
    if barrier.faces:
        nodes.append(Node("barrier", barrier, extras={"hidden": 1, "collider": "mesh", "body.layer": "barrier"}))
    return nodes + [Node(f"{m.kind}_{i}", pivot=(m.x, 0, m.z), turn=(0, m.yaw, 0), extras={"marker": m.kind})
                    for i, m in enumerate(markers)]


RECIPES = {name: Recipe(partial(_level, name), 9000, baked=False) for name in PLANS}
RECIPES["seal"] = still(lambda: box(4, 1.7, 1, matte("a04030")), 900)
