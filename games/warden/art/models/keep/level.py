"""Put the keep's collision, markers, looks and lights together as a level."""
from modelling.shape import Node, Recipe, tree_of

from . import moving
from .areas import make_plan
from .collision import barriers, solid
from .contract import faults

DOWNLOAD_BUDGET = 1_300_000


def _level() -> list[Node]:
    plan = make_plan()
    if broken := faults(plan, tree_of(solid(plan).faces), 0):
        raise ValueError("; ".join(broken))
    nodes = [Node("solid", solid(plan), extras={"hidden": 1, "collider": "mesh"}),
             Node("barrier", barriers(plan), extras={"hidden": 1, "collider": "mesh", "body.layer": "barrier"}),
             Node("looks", solid(plan).mottled(), extras={"collider": "none"})]
    return nodes + [Node(f"{m.kind}_{i}", pivot=(m.x, m.y, m.z), turn=(0, m.yaw, 0),
                         extras={"marker": m.kind, "area": m.area, **m.properties}) for i, m in enumerate(plan.markers)]


RECIPES = {"keep": Recipe(_level, 150_000, baked=False)} | moving.RECIPES
