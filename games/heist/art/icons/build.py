"""Draw the icons of Heist, the artefacts from their models: python3 games/heist/art/icons/build.py"""
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path.insert(0, str(HERE.parents[3] / "tools"))

from icons.png import write_icons  # noqa: E402
from icons.portrait import write_portraits  # noqa: E402
from signs import SIGNS  # noqa: E402

ASSETS = HERE.parents[1] / "assets"
VIEWS = {
    (-10, 14, 0): ("clay_jug", "lotus_cup", "replica"),
    (-14, 6, 0): ("shabti", "tablet", "scarab", "harp", "golden_mask"),
    (-36, 8, 0): ("canopic_jar", "cat_statue", "crown"),
    (-68, 10, 0): ("faience_hippo", "glass_fish"),
}

if __name__ == "__main__":
    write_portraits(ASSETS, VIEWS, "models/artefacts")
    write_icons(SIGNS, ASSETS / "icons")
