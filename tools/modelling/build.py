"""Bake and write a game's models, and hold them to their budgets."""
import fnmatch
import gzip
import sys
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from .bake import bake, baked_skin
from .figure import Figure
from .glb import Document
from .glb_figure import FigureDocument
from .shape import Recipe


def _document(recipe: Recipe) -> Document:
    model = recipe.make()
    if isinstance(model, Figure):
        return FigureDocument(replace(model, shape=baked_skin(model.shape)) if recipe.baked else model)
    if recipe.baked:
        bake(model, recipe.grounded)
    return Document(model, recipe.welded)


def _write(path: Path, recipe: Recipe) -> int:
    document = _document(recipe)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(document.encode())
    return document.triangles


def build(recipes: Mapping[str, Recipe], output: Path, download_budget: int) -> int:
    """Write each recipe as NAME.glb, where a name may hold a folder, and return the exit status.

    Shell patterns after `--` on Blender's command line choose among the names. The download budget is in gzipped bytes.
    """
    patterns = sys.argv[sys.argv.index("--") + 1:] if "--" in sys.argv else []
    faults = [f"no model matches {p}" for p in patterns if not fnmatch.filter(recipes, p)]
    for name, recipe in recipes.items():
        if patterns and not any(fnmatch.fnmatch(name, p) for p in patterns):
            continue
        path = output / f"{name}.glb"
        triangles = _write(path, recipe)
        print(f"{name:24}{triangles:6} /{recipe.budget:6} triangles{_download(path):8} bytes gzipped")
        if triangles > recipe.budget:
            faults.append(f"{name} has {triangles} triangles, over its budget of {recipe.budget}")
    size = sum(_download(path) for path in output.rglob("*.glb"))
    print(f"all models: {size} / {download_budget} bytes gzipped")
    if size > download_budget:
        faults.append("the models are over their download budget")
    for fault in faults:
        print("error:", fault, file=sys.stderr)
    return 1 if faults else 0


def _download(path: Path) -> int:
    return len(gzip.compress(path.read_bytes()))
