"""Build the models of Outpost: blender -b --python-exit-code 1 -P games/outpost/art/models/build.py [-- NAME...]

A name may be a shell pattern, such as 'kit/cave_*'. Exits with 1 if a model or the whole folder is over its budget.
"""
import importlib
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path[:0] = [str(HERE), str(HERE.parents[3] / "tools")]

from modelling.build import build  # noqa: E402

SETS = ("craft", "plants", "wonders", "camp", "towers", "rover", "robots", "devices", "items", "furniture", "station",
        "shell", "cave", "wildlife")
DOWNLOAD_BUDGET = 1_050_000

recipes = {name: recipe for module in SETS for name, recipe in importlib.import_module(module).RECIPES.items()}
sys.exit(build(recipes, HERE.parents[1] / "assets" / "models", DOWNLOAD_BUDGET))
