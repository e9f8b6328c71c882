"""Put the keep's collision, markers, looks and lights together as a level."""
from modelling.shape import Node, Recipe, tree_of

from . import dressing, furniture, ground, moving, plants, skyline, stonework, walls
from .areas import make_plan
from .collision import barriers, solid
from .contract import faults
from .plan import Plan, beside
from .scene import Maker, Scene, softly_lit

DOWNLOAD_BUDGET = 1_300_000
MAKERS: dict[str, Maker] = {make.__name__: softly_lit(make) for make in (
    furniture.ballista, furniture.barrels, furniture.brazier, furniture.bunting, furniture.cart, furniture.crates,
    furniture.hay, furniture.hoard, furniture.house, furniture.pew, furniture.rack, furniture.stall, furniture.table,
    furniture.tent, stonework.archway, stonework.chapel_front, stonework.cloister_arch, stonework.column,
    stonework.doorway, stonework.gatehouse, stonework.high_wall, stonework.hurdle, stonework.low_wall, stonework.merlon,
    stonework.pillar, stonework.rib, stonework.ring_arch, stonework.ring_wall, stonework.rubble, stonework.statue,
    stonework.stump, stonework.throne, stonework.tomb, stonework.well, stonework.window_wall,
    dressing.crystals,
)} | {"tree": plants.tree, "great_tree": plants.great_tree}
KINDS = {"tree": 4, "stall": 4, "house": 3, "merlon": 3}


def _furnish(scene: Scene, plan: Plan) -> None:
    for f in plan.fixtures:
        scene.place(f.kind, MAKERS[f.kind], (f.x, f.y, f.z), f.yaw, kinds=KINDS.get(f.kind, 1))
        if f.kind == "brazier":
            scene.flame(f.area, (f.x, f.y + 1.3, f.z), (f.x, f.y + 2, f.z), 5, 8)
        if f.kind == "gatehouse":
            for side in (-3.2, 3.2):
                x, z = beside(f.x, f.z, f.yaw, side, -1)
                walls.torch(scene, f.area, x, f.y + walls.TORCH_HEIGHT, z, f.yaw + 180)
    for m in plan.markers:
        if m.kind == "fire":
            scene.place("fire_pit", stonework.fire_pit, (m.x, m.y, m.z))
            scene.flame(m.area, (m.x, m.y + 0.5, m.z), (m.x, m.y + 1.8, m.z), 10, 11)


def _zones(plan: Plan) -> list[Node]:
    """A marker for each floor, scaled to its width and depth, tells the view which area a point is in."""
    floors = dict.fromkeys((floor.area, floor.rect) for floor in plan.floors.values())
    return [Node(f"zone_{i}", pivot=((west + east) / 2, 0, (north + south) / 2), size=(east - west, 1, south - north),
                 extras={"marker": "zone", "area": area})
            for i, (area, (west, north, east, south)) in enumerate(floors)]


def _level() -> list[Node]:
    plan = make_plan()
    solids = solid(plan)
    scene = Scene(plan, tree_of(solids.faces))
    for dress in (_furnish, ground.lay, walls.raise_walls, skyline.surround):
        dress(scene, plan)
    if broken := faults(plan, scene.solid, len(scene.flames)):
        raise ValueError("; ".join(broken))
    hidden = {"hidden": 1, "collider": "mesh"}
    markers = [Node(f"{m.kind}_{i}", pivot=(m.x, m.y, m.z), turn=(0, m.yaw, 0),
                    extras={"marker": m.kind, "area": m.area, **m.properties}) for i, m in enumerate(plan.markers)]
    return [Node("solid", solids, extras=hidden),
            Node("barrier", barriers(plan), extras=hidden | {"body.layer": "barrier"}), *markers,
            *_zones(plan), *scene.nodes()]


RECIPES = {"keep": Recipe(_level, 150_000, baked=False)} | moving.RECIPES
