"""Build the models of Bunker: blender -b --python-exit-code 1 -P games/bunker/art/models/build.py [-- NAME...]

A name may be a shell pattern, such as 'crate_*'. Name either models or rooms, not both. Exits with 1 if a model or a
whole folder is over its budget, or if a room breaks the contract in rooms/contract.py.
"""
import fnmatch
import importlib
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path[:0] = [str(HERE), str(HERE.parents[3] / "tools")]

from modelling.build import build  # noqa: E402

SETS = ("hero", "mite", "scrapper", "gunner", "lobber", "brute", "queen", "weapons", "pickups", "upgrades", "props")
DOWNLOAD_BUDGET = 720_000

recipes = {name: recipe for module in SETS for name, recipe in importlib.import_module(module).RECIPES.items()}
rooms = importlib.import_module("rooms.level")
assets = HERE.parents[1] / "assets"
patterns = sys.argv[sys.argv.index("--") + 1:] if "--" in sys.argv else []
names_a_model, names_a_room = (any(fnmatch.filter(names, p) for p in patterns) for names in (recipes, rooms.RECIPES))
status = 0
if names_a_model or not names_a_room:
    status |= build(recipes, assets / "models", DOWNLOAD_BUDGET)
if names_a_room or not patterns:
    status |= build(rooms.RECIPES, assets / "rooms", rooms.DOWNLOAD_BUDGET)
sys.exit(status)
