"""What is solid, and the barriers that keep feet inside."""
from modelling.paint import matte
from modelling.shape import Shape, join, polygon
from modelling.solids import box, lathe

from .plan import CELL, DOOR_HEIGHT, DOOR_WIDTH, GATE_HEIGHT, GATEHOUSE_HEIGHT, Edge, Plan, Thing, middle

PLAIN = matte("c8a878")
BARRIER_HEIGHT = 12


def _block(width: float, height: float, depth: float, x: float = 0, y: float = 0, z: float = 0) -> Shape:
    return box(width, height, depth, PLAIN).at(x, y, z)


def _post(radius: float, height: float) -> Shape:
    return lathe([(radius, 0), (radius, height)], 8, PLAIN)


SOLIDS = {
    "cloister_arch": _block(4.5, 0.8, 0.7, y=5.2),
    "archway": _block(4, 1.5, 2, y=5.1),
    "ballista": _block(1.6, 1.3, 2.2),
    "barrels": _block(1.7, 1.05, 1.5),
    "brazier": _post(0.4, 1.2),
    "bunting": Shape(),
    "cart": _block(1.9, 1.3, 2.8),
    "chapel_front": _block(12, 9, 1),
    "column": _post(0.42, 5.2),
    "crates": _block(2.2, 1.1, 2.2) + _block(1, 0.9, 1, 0.45, 1.1, 0.45),
    "crystals": Shape(),
    "doorway": _block(0.8, DOOR_HEIGHT, 2, DOOR_WIDTH / 2 + 0.4).pair() + _block(4, 4, 2, y=DOOR_HEIGHT),
    "gatehouse": _block(4, GATEHOUSE_HEIGHT - GATE_HEIGHT, 2, y=GATE_HEIGHT),
    "great_tree": _post(0.8, 5),
    "hay": _block(2.2, 0.8, 1.1),
    "high_wall": _block(4, 3, 0.9),
    "hoard": lathe([(1.4, 0), (0.2, 0.75)], 8, PLAIN),
    "house": _block(6, 3, 5, y=3.6, z=-0.3),
    "merlon": _block(1.1, 0.9, 0.6),
    "hurdle": _block(6, 0.9, 0.6),
    "low_wall": _block(4, 1.2, 0.8),
    "pew": _block(3, 0.9, 0.6),
    "pillar": _post(0.85, 7),
    "rack": _block(2.2, 1.6, 0.6),
    "rib": Shape(),
    "ring_arch": _block(4.2, 1.2, 1, z=-0.5) + _block(0.7, 4.8, 1, 1.75, 1.2, -0.5).pair(),
    "ring_wall": _block(4.1, 6.6, 1.2, z=-0.6),
    "rubble": box(3.4, 0.8, 1.8, PLAIN, taper=0.45),
    "stall": _block(3, 1, 1.8) + _block(3.2, 0.15, 2.2, y=2.6),
    "statue": _block(1.8, 1.5, 1.8) + _post(0.6, 4.8),
    "stump": _post(0.45, 1.5),
    "table": _block(1.4, 0.95, 4),
    "tent": box(3.4, 2.4, 3.2, PLAIN).warped(lambda p: (p.x * (1 - p.y / 2.5), p.y, p.z)),
    "throne": _block(2.8, 1.3, 2.4) + _block(2.2, 5, 0.6, z=-0.9),
    "tomb": _block(1.2, 1.1, 2.4),
    "tree": _post(0.35, 4),
    "well": _post(1.3, 1),
    "window_wall": _block(1.2, 7.2, 1.2, 3.4, 3.6).pair() + _block(1.2, 7.2, 1.2, y=3.6),
}
BARRIERS = {
    "doorway": _block(4, BARRIER_HEIGHT, 2, y=DOOR_HEIGHT),
    "gatehouse": _block(4, BARRIER_HEIGHT, 2, y=GATE_HEIGHT),
    "ring_arch": _block(4.2, BARRIER_HEIGHT, 1, z=-0.5),
    "ring_wall": _block(4.1, BARRIER_HEIGHT, 1, z=-0.5),
}


def placed(shape: Shape, thing: Thing | Edge, y: float) -> Shape:
    return shape.ry(thing.yaw).at(thing.x, y, thing.z)


def _side(edge: Edge, low: tuple[float, float], high: tuple[float, float]) -> Shape:
    half = CELL / 2
    corners = (-half, low[0], 0), (half, low[1], 0), (half, high[1], 0), (-half, high[0], 0)
    return placed(Shape(polygon(corners, PLAIN)), edge, 0)


def solid(plan: Plan) -> Shape:
    tops = []
    for cell in [*plan.floors, *plan.walls]:
        x, z = middle(cell)
        corners = (x - 1, z - 1), (x - 1, z + 1), (x + 1, z + 1), (x + 1, z - 1)
        tops += polygon([(cx, plan.top(cell, cx, cz, 0), cz) for cx, cz in corners], PLAIN)
    return join([Shape(tops), *(_side(edge, edge.low, edge.high) for edge in plan.edges(-1)),
                 *(placed(SOLIDS[f.kind], f, f.y) for f in plan.fixtures)])


def barriers(plan: Plan) -> Shape:
    tops = [edge for edge in plan.edges(-1) if edge.cell in plan.walls and edge.before in plan.floors]
    return join([*(_side(edge, edge.high, (edge.high[0] + BARRIER_HEIGHT,) * 2) for edge in tops),
                 *(placed(BARRIERS[f.kind], f, f.y) for f in plan.fixtures if f.kind in BARRIERS)])
