"""Build the models of Towers: blender -b -P games/towers/art/models/build.py [-- NAME...]

A name may be a shell pattern, such as 'tower_*'. Exits with 1 if a model or the whole set is over its budget.
"""
import fnmatch
import gzip
import importlib
import sys
import traceback
from pathlib import Path

HERE = Path(__file__).resolve().parent
OUTPUT = HERE.parents[1] / "assets" / "models"
SETS = ("towers", "enemies", "bosses", "shots", "landmarks", "meadow", "frost", "ember")
DOWNLOAD_BUDGET = 750_000


def main(patterns: list[str]) -> int:
    # Blender does not put a script's folder on the path, so the siblings are imported only now.
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(HERE))
    from bake import bake
    from glb import Document
    from shape import Recipe, join

    recipes: dict[str, Recipe] = {}
    for module in SETS:
        recipes.update(importlib.import_module(module).RECIPES)
    faults = [f"no model matches {p}" for p in patterns if not fnmatch.filter(recipes, p)]
    OUTPUT.mkdir(parents=True, exist_ok=True)
    for name, recipe in recipes.items():
        if patterns and not any(fnmatch.fnmatch(name, p) for p in patterns):
            continue
        roots = recipe.make()
        bake(roots, recipe.grounded)
        document = Document(roots)
        (OUTPUT / f"{name}.glb").write_bytes(document.encode())
        low, high = join(node.shape for root in roots for node in root.walk()).bounds()
        print(f"{name:16}{document.triangles:5} /{recipe.budget:5} triangles  "
              f"{high.x - low.x:.2f} wide, {high.z - low.z:.2f} deep, top at {high.y:.2f}")
        if document.triangles > recipe.budget:
            faults.append(f"{name} has {document.triangles} triangles, over its budget of {recipe.budget}")
    size = sum(len(gzip.compress(path.read_bytes())) for path in OUTPUT.glob("*.glb"))
    print(f"all models: {size} / {DOWNLOAD_BUDGET} bytes gzipped")
    if size > DOWNLOAD_BUDGET:
        faults.append("the models are over their download budget")
    for fault in faults:
        print("error:", fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[sys.argv.index("--") + 1:] if "--" in sys.argv else []))
    except Exception:
        # Blender would otherwise report success after a traceback.
        traceback.print_exc()
        sys.exit(1)
