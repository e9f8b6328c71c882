"""Build the models of Warden: blender -b --python-exit-code 1 -P games/warden/art/models/build.py [-- NAME...]

A name may be a shell pattern, such as 'sword_*'. Name either models or parts of the keep, not both. Exits with 1 if
a model or a whole folder is over its budget, or if the keep breaks the contract in keep/contract.py.
"""
import fnmatch
import importlib
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path[:0] = [str(HERE), str(HERE.parents[3] / "tools")]

from modelling.build import build  # noqa: E402

SETS = ("hero", "sentry", "overwatch", "medic", "heavy", "swordsman", "boss", "dummy", "weapons", "items")
DOWNLOAD_BUDGET = 900_000

recipes = {name: recipe for module in SETS for name, recipe in importlib.import_module(module).RECIPES.items()}
assets = HERE.parents[1] / "assets"
keep = importlib.import_module("keep.level")
patterns = sys.argv[sys.argv.index("--") + 1:] if "--" in sys.argv else []
names_the_keep = any(fnmatch.filter(keep.RECIPES, pattern) for pattern in patterns)
names_a_model = any(fnmatch.filter(recipes, pattern) for pattern in patterns)
status = 0
if names_a_model or not names_the_keep:
    status |= build(recipes, assets / "models", DOWNLOAD_BUDGET)
if names_the_keep or not patterns:
    status |= build(keep.RECIPES, assets / "keep", keep.DOWNLOAD_BUDGET)
sys.exit(status)
