"""The floor plans. Changing one changes the game; how they look is in themes.py."""
from .outline import Spot
from .plan import Fixture, Plan, column, east, north, west

QUARTERS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]


def corners(x: float, z: float) -> list[Spot]:
    return [(a * x, b * z) for a, b in QUARTERS]


PLANS = {
    "airlock": Plan(
        [north("suits", -11.5, -6.5, 0.9, 2.2), north("lockers", -6.5, -3.5, 0.9, 2), north("vault", 4, 9, 0.9, 2.6),
         north("switchgear", 9, 11.5, 0.9, 1.9), west("lockers", 4.5, 8.5, 0.8, 1.6),
         east("console", 4.5, 8.5, 1, 1.2), *(column("shower", x, z, 1.5, 1.5) for x, z in corners(5.5, 3.4))],
        corners(8.6, 5.4) + [(-4.4, 6.2), (4.4, -5.8)], [(-10.5, -3.6), (6, 7.6), (-7.5, 7.8)],
        [(10.8, -3.4), (-3.4, 7.8), (-7, -3)]),
    "dormitory": Plan(
        [north("bunks", -11.5, -4.9, 1.1, 2), north("lockers", -4.9, -2.9, 1.1, 2),
         north("bookcase", 2.9, 4.9, 1.1, 2), north("bunks", 4.9, 11.5, 1.1, 2), column("stove", 0, 0, 1.6, 1.4),
         Fixture("bunks", -5.8, -3.2, 4.4, 1.2, 1.4), Fixture("bunks", 5.8, 3.2, 4.4, 1.2, 1.4),
         Fixture("bunks", 5.2, -2.4, 4.4, 1.2, 1.4, 90), Fixture("bunks", -5.2, 2.6, 4.4, 1.2, 1.4, 90),
         Fixture("sofa", 0, -3.7, 2.6, 1, 1.05), west("lockers", 4.5, 8.5, 0.8, 1.6)],
        corners(8.8, 5.6) + [(0, 3.4), (-5.5, -1.2)], [(10.6, -3.4), (6, 7.6), (-5, 7.8)],
        [(-3, -3), (6.5, -1), (-6.5, 3)]),
    "canteen": Plan(
        [north("kitchen", -11.5, -3.5, 1.1, 1.9), north("vending", 3.5, 8.3, 1.1, 2.1),
         north("shelves", 8.3, 11.5, 1.1, 1.9), Fixture("counter", -6.2, -3.8, 5.6, 1.2, 1.1),
         Fixture("booth", 5.6, -3.2, 3, 2.2, 1.1), Fixture("booth", 0, -0.2, 3, 2.2, 1.1),
         Fixture("booth", -5.6, 3, 3, 2.2, 1.1), Fixture("booth", 5.6, 3, 3, 2.2, 1.1)],
        corners(9.2, 5.8) + [(-5, -0.6), (0, 3.4)], [(10.6, -3.6), (-5.5, 7.8), (5.5, 7.8)],
        [(-2.8, -3.8), (3.5, 3), (-10.8, 3.4)]),
    "generators": Plan(
        [north("switchgear", -11.5, -3.5, 0.9, 2.1), north("tanks", 3.5, 8.5, 1.3, 2.3),
         north("switchgear", 8.5, 11.5, 1.3, 2.1), Fixture("generator", -4.6, -2.6, 6.4, 2.6, 1.7),
         Fixture("generator", 4.6, 2.6, 6.4, 2.6, 1.7), Fixture("transformer", 5, -2.8, 2.4, 2, 1.4),
         Fixture("transformer", -5, 2.8, 2.4, 2, 1.4)],
        corners(8.8, 5.8) + [(1, -2.6), (-1, 2.6)], [(-10.6, 3.6), (10.6, -3.6), (-5, 7.8)],
        [(-4, -0.7), (4, 0.7), (5, 7.8)]),
    "pumps": Plan(
        [north("tanks", -11.5, -6.5, 1.3, 2.3), north("manifold", -6.5, -3, 1.3, 1.8),
         north("manifold", 3, 8, 1.3, 1.8), north("tanks", 8, 11.5, 1.3, 2.3),
         *(Fixture("channel", x, z, 6, 2, 0) for x, z in corners(4.5, 4)),
         Fixture("pump", -4.5, 0, 3, 1.6, 1.4), Fixture("pump", 4.5, 0, 3, 1.6, 1.4)],
        corners(9.4, 5.4) + [(0, -2.2), (0, 2.2)], [(-10.6, 7.6), (10.6, 7.6), (-5, 7.8)],
        [(-2.4, 0), (6.6, 0), (5, 7.8)]),
    "hydroponics": Plan(
        [north("trays", -11.5, -3.5, 0.9, 2.1), north("trays", 3.5, 8.3, 0.9, 2.1),
         north("tanks", 8.3, 11.5, 0.9, 2.1), column("tree", 0, 0, 2.4, 1.1),
         *(Fixture("planter", x, z, 4.8, 1.5, 1.1) for x, z in corners(5.2, 4.2)),
         Fixture("planter", -5.6, 0, 2.4, 1.5, 1.1, 90), Fixture("planter", 5.6, 0, 2.4, 1.5, 1.1, 90)],
        corners(9.4, 4.4) + [(0, -3.4), (0, 3.4)], [(-10.6, 7.6), (10.6, 7.6), (5, 7.9)],
        [(-4.2, 0), (4.2, 0), (-5, 7.8)]),
    "armoury": Plan(
        [north("guns", -11.5, -5.5, 0.8, 2.1), north("lockers", -5.5, -3, 0.8, 2.1), north("guns", 3, 7, 0.8, 2.1),
         north("targets", 7, 11.5, 0.8, 2.1), Fixture("rockets", 0, 0, 3.6, 1.8, 1.3),
         *(Fixture("sandbags", x, z, 4, 0.9, 1.1) for x, z in corners(5, 3.9)),
         *(Fixture("sandbags", x, z, 1.8, 0.9, 1.1, 90) for x, z in corners(6.55, 2.55))],
        corners(9.2, 5.8) + [(-4, 0), (4, 0)], [(-10.6, -3.4), (6, 7.8), (-6, 7.8)],
        [(-5.4, -2.8), (5.4, 2.8), (10.8, -3.4)]),
    "infirmary": Plan(
        [north("pods", -11.5, -5.1, 1.3, 2.1), north("cabinets", -5.1, -3, 1.3, 1.9),
         north("cabinets", 3, 6.7, 1.3, 1.9), north("pods", 6.7, 11.5, 1.3, 2.1),
         Fixture("scanner", 0, -1.4, 3.6, 1.8, 1.5),
         *(Fixture("ward", x, z, 3.2, 2.2, 1.1) for x, z in ((-6.2, -2.9), (6.2, -2.9), (-4, 3.4), (4, 3.4))),
         west("cabinets", 5, 8.5, 0.8, 1.5), east("cabinets", 5, 8.5, 0.8, 1.5)],
        corners(8.6, 5.6) + [(0, 2), (5, 0.3)], [(-10.6, -3.6), (5.5, 7.8), (-5.5, 7.8)],
        [(-2.4, -1.4), (6.2, 3.4), (10.8, -3.4)]),
    "command": Plan(
        [north("servers", -11.5, -9, 0.9, 2.1), north("screens", -9, -3, 0.9, 2.5), north("screens", 3, 9, 0.9, 2.5),
         north("servers", 9, 11.5, 0.9, 2.1), column("map", 0, 0, 3.8, 1.05),
         *(Fixture("console", 5.2 * x, 3.2 * z, 4, 1.2, 1.15, 35 * x * z) for x, z in QUARTERS),
         west("servers", 4.5, 8.5, 0.9, 1.6), east("servers", 4.5, 8.5, 0.9, 1.6)],
        corners(8.4, 5.6) + [(-5.4, 0), (5.4, 0)], [(-10.6, -3.6), (5, 7.8), (-5, 7.8)],
        [(-2.6, 0), (10.8, -3.4), (4.4, 2.2)]),
    "warehouse": Plan(
        [north("shelves", -11.5, -3, 1.2, 2.4), north("shelves", 3, 11.5, 1.2, 2.4),
         Fixture("container", -5.2, -3.2, 5.4, 2.2, 1.7), Fixture("shelves", 4.6, -3.8, 6, 1.2, 1.5),
         Fixture("shelves", 3, 0, 6, 1.2, 1.5), Fixture("container", 5.2, 4.2, 5.4, 2.2, 1.7),
         Fixture("forklift", -4.6, 2.6, 3, 1.5, 1.4, 20)],
        corners(9.6, 5.6) + [(-2.6, -0.2), (-0.4, 3.4)], [(-10.6, 7.6), (-5.5, 7.8), (5.5, 7.9)],
        [(-1.8, -3.2), (6.6, 0), (1.9, 4.2)]),
    "workshop": Plan(
        [north("toolwall", -11.5, -5.5, 1, 2), north("lockers", -5.5, -3, 1, 2), north("furnace", 3.5, 7, 1.4, 2.3),
         north("toolwall", 7, 11.5, 1.4, 2), Fixture("truck", 0, 0, 5, 2.4, 1.6, 15),
         Fixture("bench", -5.6, -4, 4.4, 1.3, 1.05), Fixture("bench", 5.6, 4, 4.4, 1.3, 1.05),
         Fixture("lathe", 6.4, -2.4, 3.4, 1.3, 1.2, 90), column("arm", -6.2, 3.2, 1.8, 1.1)],
        corners(9.4, 5.8) + [(1.8, -3.8), (-1.8, 3.8)], [(-10.6, -3.6), (-5.5, 7.8), (10.6, 7.8)],
        [(-3, 1), (5.2, -2.4), (4, 7.8)]),
    "depot": Plan(
        [north("shelves", -11.5, -8, 0.9, 2), north("timetable", -8, -3, 0.9, 2.3), north("tanks", 6.5, 11.5, 1.2, 2.3),
         Fixture("locomotive", -4.6, -3.6, 7, 2.2, 1.8), Fixture("ore", 5.6, -3.6, 3.4, 2, 1.3),
         Fixture("tanker", 4.6, 3.6, 6, 2.2, 1.7), Fixture("ore", -5.6, 3.6, 3.4, 2, 1.3)],
        corners(9.6, 6.2) + [(-4, 0), (4, 0)], [(0, 0), (-5.5, 7.8), (4.4, -7.8)],
        [(1, 3.6), (-0.5, -3.6), (5, 7.8)]),
    "reactor": Plan(
        [north("switchgear", -11.5, -8, 1, 2.1), north("manifold", -8, -3, 1, 1.8), north("manifold", 3, 8, 1, 1.8),
         north("servers", 8, 11.5, 1, 2.1), column("pool", 0, 0, 7.4, 0), column("core", 0, 0, 2.4, 1.8),
         *(column("cooler", x, z, 2, 1.6) for x, z in corners(6.8, 3.6))],
        corners(9.6, 6) + [(-6, 0), (6, 0)], [(-10.6, 3.4), (5.5, 7.8), (-5.5, 7.8)],
        [(-5.2, -3.6), (5.2, 3.6), (10.8, -3.4)]),
    "collapse": Plan(
        [north("slide", -11.5, -4.5, 2, 2), north("slide", 7, 11.5, 1.6, 1.8),
         Fixture("chasm", 3.6, -1.6, 6.4, 3.6, 0, -20, 8), Fixture("rubble", -4.8, 2.6, 4, 3, 1.3, 25, 8),
         Fixture("fallen", -4.8, -2.8, 4.4, 1.2, 1.15, 12), column("stump", 1.6, 3.9, 1.4, 1.5),
         column("stump", 6.8, 3.9, 1.4, 1.3)],
        corners(9.2, 5.2) + [(-1, 0.6), (4.6, 6.4)], [(-10.6, 7.6), (10.6, 7.6), (4.6, -7.8)],
        [(-2, -3.2), (8.1, 3.9), (-5, 7.8)]),
}
