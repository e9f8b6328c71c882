"""The models of what moves or changes. Each faces +Z."""
import math

from modelling.shape import Node, Recipe, Shape, join, still
from modelling.solids import ball, box, circle, decal, frill, lathe, loft, slab, tube

from .palette import (AUTUMN, DARK_STONE, DARK_WOOD, EMBER, FLAME, GOLD, IRON, LINEN, PALE, RED, SOOT, STEEL, STONE,
                      STRAW, TEAL, WOOD, toned)
from .plan import DOOR_HEIGHT, DOOR_WIDTH, GATE_HEIGHT, GATE_WIDTH


def flame(size: float) -> Shape:
    tongue = lathe([(0, -0.1), (0.38, 0.26), (0, 1)], 3, FLAME)
    return (tongue + tongue.scale(0.6).rz(-16).at(0.2, 0, 0).around(2, 40)).scale(size)


def _portcullis() -> Shape:
    bar = lathe([(0, 0), (0.1, 0.35), (0.07, 0.4), (0.07, GATE_HEIGHT)], 4, [STEEL, IRON])
    bars = join(bar.at((i - 4) * 0.46, 0, 0) for i in range(9))
    rails = join(box(GATE_WIDTH, 0.16, 0.16, DARK_WOOD).up(0.7 + 0.72 * i) for i in range(6))
    return bars + rails + slab([(-0.4, 0.4), (-0.4, -0.1), (0, -0.55), (0.4, -0.1), (0.4, 0.4)], 0.22, RED).up(2.6)


def _door() -> list[Node]:
    width = DOOR_WIDTH / 6
    planks = join(box(width - 0.015, DOOR_HEIGHT, 0.14, toned(WOOD, 0.6 + 0.12 * (i % 3))).at((i - 2.5) * width, 0, 0)
                  for i in range(6))
    straps = join(box(DOOR_WIDTH, 0.18, 0.19, IRON).up(y) for y in (0.4, 1.9, 2.7))
    lock = box(0.42, 0.52, 0.24, GOLD, 0.03).at(0.8, 1.05, 0) + box(0.08, 0.22, 0.26, SOOT).at(0.8, 1.2, 0)
    return [Node("leaf", planks + straps + lock + box(DOOR_WIDTH, DOOR_HEIGHT, 0.06, SOOT), (-DOOR_WIDTH / 2, 0, 0))]


def _chest() -> list[Node]:
    def vault(width: float, radius: float, x: float) -> Shape:
        return loft([[(x + side * width / 2, 0.48 + 0.8 * radius * math.sin(a), -radius * math.cos(a))
                      for a in (math.pi * i / 5 for i in range(6))] for side in (-1, 1)], GOLD if x else WOOD)

    walls = box(1.06, 0.48, 0.06, DARK_WOOD).at(0, 0, 0.31).around(2) + box(0.06, 0.48, 0.62, WOOD).at(0.5, 0, 0).pair()
    corners = box(0.13, 0.485, 0.1, GOLD).at(0.49, 0, 0.32).pair().around(2)
    base = walls + corners + box(1.1, 0.09, 0.72, IRON) + box(1, 0.25, 0.6, SOOT)
    lid = vault(1.06, 0.34, 0).mottled() + vault(0.13, 0.37, 0.49).pair()
    lid += box(0.18, 0.22, 0.06, GOLD).at(0, 0.36, 0.37)
    return [Node("base", base, children=[Node("lid", lid, (0, 0.48, -0.34))])]


def _lever() -> list[Node]:
    base = box(0.8, 0.45, 0.9, STONE, 0.08, 0.85) + lathe([(0.26, 0.05), (0.26, 0.15)], 8, IRON).rz(90).up(0.47).pair()
    handle = tube([(0, 0.5, 0), (0, 1.35, 0)], 0.045, 6, STEEL) + ball(0.11, RED).up(1.4)
    return [Node("base", base, children=[Node("handle", handle, (0, 0.5, 0))])]


def _shrine() -> list[Node]:
    foot = lathe([(0.75, 0), (0.75, 0.12), (0.56, 0.14), (0.54, 0.26), (0.3, 0.34), (0.24, 0.55), (0.3, 0.66),
                  (0.58, 0.86), (0.62, 1), (0.5, 1), (0.42, 0.9)], 8,
                 [DARK_STONE, DARK_STONE, PALE, PALE, TEAL, GOLD, PALE, PALE, GOLD, SOOT])
    horns = tube([(0.5, 0.75, 0), (0.7, 1, 0), (0.6, 1.3, 0)], [0.08, 0.07, 0.01], 4, GOLD).around(4, 45)
    coals = frill([(0.4, 0.9, 0, 0), (0.2, 0.98, 0.1, 0.04)], 8, EMBER)
    return [Node("base", foot + horns, children=[Node("flame", coals + flame(0.75).up(0.95), (0, 0.92, 0))])]


def _spikes() -> list[Node]:
    spots = [((i - 3.5) * 0.46, (j - 1.5) * 0.44) for i in range(8) for j in range(4)]
    plate = box(4, 0.06, 2, toned(RED, 0.7), 0.02) + box(3.76, 0.07, 1.8, toned(STEEL, 0.35))
    plate += join(decal(circle(0.15, 4), SOOT).rx(-90).at(x, 0.075, z) for x, z in spots)
    spike = lathe([(0.12, -0.44), (0, 0.16)], 4, STEEL)
    return [Node("base", plate, children=[Node("spikes", join(spike.at(x, 0, z) for x, z in spots))])]


def _target() -> Shape:
    rings = [(0.78, -0.25), (0.8, -0.04), (0.72, 0), (0.54, 0), (0.36, 0), (0.18, 0), (0, 0)]
    return lathe(rings, 16, [STRAW, STRAW, LINEN, RED, LINEN, RED]).rx(90)


def _urn() -> Shape:
    clay = AUTUMN[0]
    profile = [(0.22, 0), (0.2, 0.08), (0.38, 0.45), (0.41, 0.58), (0.41, 0.7), (0.2, 0.92), (0.27, 1.08), (0.19, 1.06)]
    handle = tube([(0.36, 0.72, 0), (0.46, 0.95, 0), (0.22, 1, 0)], 0.035, 3, clay)
    return lathe(profile, 8, [SOOT, clay, LINEN, TEAL, clay, LINEN, LINEN, SOOT]) + handle.pair()


RECIPES = {
    "urn": still(_urn, 200),
    "portcullis": still(_portcullis, 500, grounded=False),
    "door": Recipe(_door, 200, grounded=False),
    "chest": Recipe(_chest, 300, grounded=False),
    "lever": Recipe(_lever, 200),
    "shrine": Recipe(_shrine, 400),
    "spikes": Recipe(_spikes, 900, baked=False),
    "target": still(_target, 250, grounded=False),
}
