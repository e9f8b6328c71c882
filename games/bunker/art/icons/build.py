"""Build the icons of Bunker: python3 games/bunker/art/icons/build.py"""
import sys
from pathlib import Path

GAME = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(GAME.parents[1] / "tools"))

from glyphs import GLYPHS  # noqa: E402
from icons.png import write_icons  # noqa: E402

if __name__ == "__main__":
    write_icons(GLYPHS, GAME / "assets" / "icons")
