"""Build the models of Heist: blender -b --python-exit-code 1 -P games/heist/art/models/build.py [-- NAME...]

A name may be a shell pattern, such as 'kit/lapis_*'. Exits with 1 if a model or the whole folder is over its budget.
"""
import importlib
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path[:0] = [str(HERE), str(HERE.parents[3] / "tools")]

from modelling.build import build  # noqa: E402

PLACES = ("kit", "idols", "monuments", "furnishings", "museum", "porch")

THINGS = ("vessels", "beasts", "regalia", "gloves", "gear", "guardian", "time_gate")

DOWNLOAD_BUDGET = 1_700_000

recipes = {name: recipe for module in PLACES + THINGS
           for name, recipe in importlib.import_module(module).RECIPES.items()}
sys.exit(build(recipes, HERE.parents[1] / "assets" / "models", DOWNLOAD_BUDGET))
