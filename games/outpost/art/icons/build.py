"""Draw the icons of Outpost's items from their models: python3 games/outpost/art/icons/build.py"""
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path.insert(0, str(HERE.parents[3] / "tools"))

from icons.portrait import write_portraits  # noqa: E402

VIEWS = {
    (-20, 22, 0): ("ferrite", "cobalt"),
    (-14, 8, 0): ("lumen", "hull", "scanner"),
    (-14, 14, 14): ("keycard", "power_cell"),
    (-30, 22, 0): ("memory_core", "scrap"),
    (55, 14, 0): ("lamp",),
    (66, 12, 8): ("boots",),
}

if __name__ == "__main__":
    write_portraits(HERE.parents[1] / "assets", VIEWS)
