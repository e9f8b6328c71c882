"""Build the models of Warden: blender -b --python-exit-code 1 -P games/warden/art/models/build.py [-- NAME...]

A name may be a shell pattern, such as 'sword_*'. Exits with 1 if a model or a whole folder is over its budget.
"""
import importlib
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path[:0] = [str(HERE), str(HERE.parents[3] / "tools")]

from modelling.build import build  # noqa: E402

SETS: tuple[str, ...] = ()
DOWNLOAD_BUDGET = 900_000

recipes = {name: recipe for module in SETS for name, recipe in importlib.import_module(module).RECIPES.items()}
assets = HERE.parents[1] / "assets"
sys.exit(build(recipes, assets / "models", DOWNLOAD_BUDGET))
