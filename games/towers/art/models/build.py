"""Build the models of Towers: blender -b --python-exit-code 1 -P games/towers/art/models/build.py [-- NAME...]

A name may be a shell pattern, such as 'tower_*'. Exits with 1 if a model or the whole set is over its budget.
"""
import importlib
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path[:0] = [str(HERE), str(HERE.parents[3] / "tools")]

from modelling.build import build  # noqa: E402

SETS = ("towers", "enemies", "bosses", "shots", "landmarks", "meadow", "frost", "ember")
DOWNLOAD_BUDGET = 750_000

recipes = {name: recipe for module in SETS for name, recipe in importlib.import_module(module).RECIPES.items()}
sys.exit(build(recipes, HERE.parents[1] / "assets" / "models", DOWNLOAD_BUDGET))
