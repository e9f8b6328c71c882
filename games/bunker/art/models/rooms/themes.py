"""Each room's colours, lights and effects."""
from collections.abc import Callable
from dataclasses import dataclass

from . import floors
from .floor import Floor

WARM, FIRE, COOL, DAY = "ffc080", "ff9448", "86b8ff", "fff0cc"
CYAN, GREEN, VIOLET = "6fe0ff", "5cffb4", "c070ff"


@dataclass(frozen=True)
class Lamp:
    x: float
    z: float
    colour: str
    intensity: float = 18
    height: float = 3
    reach: float = 8


@dataclass(frozen=True)
class Theme:
    paint_floor: Callable[[Floor], None]
    ground: str
    wall: tuple[str, str, str]  # its upper half, its lower half and its pipe
    accent: str
    lamps: list[Lamp]
    effects: list[tuple[str, float, float, float]]
    liquid: str = "000000"  # the glow of pools


THEMES = {
    "airlock": Theme(
        floors.airlock, "66717f", ("a0abb5", "3f6490", "a3aeb9"), "5fd8ff",
        [Lamp(0, 0, "ffe2b8", 30, 4, 9), Lamp(-8, -5.6, CYAN), Lamp(6.5, -5.4, WARM, 20), Lamp(-8, 5, WARM),
         Lamp(8.5, 5, COOL)],
        [("steam", -5.5, 1.6, -3.4), ("steam", 5.5, 1.6, 3.4), ("sparks", 10.2, 1.4, -7.55)]),
    "dormitory": Theme(
        floors.dormitory, "6a645a", ("b0a488", "4f6e62", "9c7c48"), "8fd0ff",
        [Lamp(0, 0.6, WARM, 20, 3), Lamp(-7.5, -5.4, COOL), Lamp(5, -5.8, WARM), Lamp(-8, 5, WARM, 14),
         Lamp(8, 5, COOL, 22)],
        [("steam", -0.18, 1.55, 0), ("drip", 8.4, 3, 0.6)]),
    "canteen": Theme(
        floors.canteen, "7d7c70", ("bdb496", "3c7c78", "a3aeb9"), "66ffd8",
        [Lamp(-6.5, -5.4, WARM, 20), Lamp(6, -5.6, CYAN, 15), Lamp(0, 0, WARM, 15, 3.4), Lamp(-6.5, 4.4, COOL, 15, 3.4),
         Lamp(6.5, 4, WARM, 16, 3.4)],
        [("steam", -8.6, 1.5, -7.85), ("steam", -6.4, 1.5, -7.85), ("sparks", 7.5, 1.8, -7.35)]),
    "generators": Theme(
        floors.generators, "62646a", ("8f9088", "7a6238", "9c7c48"), "58c8ff",
        [Lamp(-2.4, -0.6, COOL, 20), Lamp(6, 4.6, CYAN), Lamp(-7.5, -5.6, FIRE, 22), Lamp(6, -5, WARM, 22),
         Lamp(-6.5, 5, FIRE, 25)],
        [("sparks", 5, 1.8, -2.7), ("sparks", -5.65, 1.8, 2.9), ("steam", -7.5, 1.75, -2.6),
         ("steam", 1.7, 1.75, 2.6)]),
    "pumps": Theme(
        floors.pumps, "5b6e76", ("8fa5a5", "35607c", "3f70a8"), "6ff0ff",
        [Lamp(-4.5, -4, CYAN, 12, 2.4), Lamp(4.5, 4, CYAN, 12, 2.4), Lamp(7, -5.4, WARM, 25), Lamp(-7.5, 5.4, WARM, 25),
         Lamp(0, 0, WARM, 15)],
        [("drip", -3, 3, -4), ("drip", 5.6, 3, 4), ("drip", -6, 3, 4), ("steam", 3.8, 1.5, 0),
         ("steam", -4.7, 1.3, -7.3)],
        "082c3a"),
    "hydroponics": Theme(
        floors.hydroponics, "5e6f5e", ("a5b09c", "47704c", "3f70a8"), "c66bff",
        [Lamp(0, 1.6, DAY, 40, 5, 9), Lamp(-6, -5.2, VIOLET, 20), Lamp(6, -5.2, VIOLET, 20), Lamp(-6, 4.6, VIOLET, 16),
         Lamp(6, 4.6, VIOLET, 16)],
        [("steam", -5.2, 1.2, 4.2), ("steam", 5.2, 1.2, -4.2), ("drip", 2, 3, 1.4)]),
    "armoury": Theme(
        floors.armoury, "64685c", ("94967e", "515c3c", "707c8b"), "c8ecff",
        [Lamp(0, 0.6, WARM, 28, 3.6), Lamp(-7.5, -5.8, COOL, 20), Lamp(7.5, -5.8, WARM, 20), Lamp(-8, 5.4, FIRE, 19),
         Lamp(8, 5.4, COOL, 20)],
        [("sparks", -4, 2.1, -8), ("drip", 3, 3, 6.6)]),
    "infirmary": Theme(
        floors.infirmary, "718583", ("c4ccc6", "5f9c8c", "a3aeb9"), "5cffc8",
        [Lamp(0, 0.8, "e0f4ff", 16, 4), Lamp(-8, -5.6, GREEN, 11), Lamp(8.5, -5.6, CYAN, 12),
         Lamp(-7.5, 4.6, WARM, 16),
         Lamp(7.5, 4.6, WARM, 16)],
        [("steam", -9.1, 0.4, -7.2), ("steam", 9.1, 0.4, -7.2), ("sparks", -0.9, 1.9, -1.4)]),
    "command": Theme(
        floors.command, "535c74", ("7d879c", "34426a", "707c8b"), "4cd2ff",
        [Lamp(0, 0, CYAN, 25, 3.2), Lamp(-6, -5.8, COOL, 20), Lamp(6, -5.8, COOL, 20), Lamp(-7, 5, FIRE, 30),
         Lamp(7, 5, WARM, 28)],
        [("sparks", 5.2, 1.4, -3.2), ("sparks", -10.5, 1.7, 6.5)]),
    "warehouse": Theme(
        floors.warehouse, "706d68", ("9c988c", "8a643c", "707c8b"), "8fd0ff",
        [Lamp(-6.5, -5.6, WARM, 21, 3.6), Lamp(6, -5.8, COOL, 21, 3.6), Lamp(2, 2, WARM, 22, 3.6),
         Lamp(-6.5, 3.6, WARM, 21, 3.6),
         Lamp(9, 4, COOL, 19)],
        [("drip", -1.4, 3, -5.2), ("steam", -6, 0.8, 3.1)]),
    "workshop": Theme(
        floors.workshop, "68625e", ("9c9484", "3d5f7c", "9c7c48"), "a8e4ff",
        [Lamp(5.2, -5.8, FIRE, 22, 2.2), Lamp(0, 0.6, DAY, 22, 3.8), Lamp(-7.5, -5.6, COOL, 20),
         Lamp(-6, 4.4, CYAN, 16),
         Lamp(7, 5, WARM, 20)],
        [("sparks", -5.64, 1.65, 3), ("sparks", 6.4, 1.2, -2.6), ("steam", 5.25, 2.5, -7.8)]),
    "depot": Theme(
        floors.depot, "6e6a66", ("a89c88", "7a4e44", "707c8b"), "5fe8ff",
        [Lamp(0.6, -3.2, WARM, 19, 2.4), Lamp(-6, -5.8, WARM, 19), Lamp(6.5, -2.6, CYAN, 16, 3.2),
         Lamp(-6, 4.6, COOL, 20, 3.2),
         Lamp(5.5, 6, FIRE, 22)],
        [("steam", -4.45, 2, -3.6), ("drip", 4.6, 0.7, 4.7), ("sparks", -3.2, 2.2, -8.2)]),
    "reactor": Theme(
        floors.reactor, "5a6268", ("8d9896", "3c5c54", "9c7c48"), "66ffa8",
        [Lamp(-2.4, 1.6, GREEN, 15, 2.4), Lamp(2.4, -1.6, GREEN, 15, 2.4), Lamp(-8.5, -5.4, FIRE, 21),
         Lamp(8.5, -5.4, COOL, 19),
         Lamp(-8.5, 5.6, COOL, 19), Lamp(8.5, 5.6, FIRE, 21)],
        [("steam", -6.8, 1.6, -3.6), ("steam", 6.8, 1.6, -3.6), ("steam", -6.8, 1.6, 3.6), ("steam", 6.8, 1.6, 3.6),
         ("sparks", 0, 2.2, 0)],
        "0c5e44"),
    "collapse": Theme(
        floors.collapse, "6c6b68", ("96928a", "45706e", "96504a"), "8fd0ff",
        [Lamp(-3.4, 0.4, DAY, 62, 5, 10), Lamp(-8, -5, COOL, 15), Lamp(8, -5, FIRE, 19), Lamp(6, 5.6, COOL, 20)],
        [("drip", 3, 3, -1.4), ("drip", -1.8, 3, 4.6), ("sparks", 5, 1.3, -8.4), ("steam", 4.4, -0.6, -1.2)]),
}
