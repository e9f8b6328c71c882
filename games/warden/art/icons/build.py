"""Draw the icons of Warden, most from their models: python3 games/warden/art/icons/build.py"""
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
    (80, 8, 45): ("sword_worn", "sword_knight", "sword_sun", "bolt"),
    (68, 14, 32): ("pistol", "repeater", "blunderbuss", "mortar"),
    (90, 62, 45): ("crossbow",),
    (-18, 6, 0): ("shield_wood", "shield_crest", "amulet"),
    (-48, 8, 0): ("hat_hood",),
    (-28, 14, 0): ("hat_helm", "hat_feather", "armour_mail", "armour_plate", "ammo_pouch", "cog", "ring"),
    (-8, 14, -12): ("potion", "potion_large", "tonic", "goblet", "grenade"),
    (-15, 10, 45): ("key",),
    (-10, 26, 0): ("coins",),
    (-30, 8, 0): ("sentry", "swordsman", "overwatch", "medic", "heavy", "boss"),
}

if __name__ == "__main__":
    write_portraits(ASSETS, VIEWS)
    write_icons(SIGNS, ASSETS / "icons" / "signs")
