"""Writes the sounds and music of Bunker to its assets folder. Run it with Debian's python3.

With names as arguments, it writes only those.
"""

import sys
from pathlib import Path

GAME = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(GAME.parents[1] / "tools"))

import enemy_sounds  # noqa: E402
import event_sounds  # noqa: E402
import impact_sounds  # noqa: E402
import loops  # noqa: E402
import music  # noqa: E402
import weapon_sounds  # noqa: E402
from synth.catalogue import Catalogue  # noqa: E402

if __name__ == "__main__":
    catalogue = Catalogue(GAME / "assets/sounds")
    catalogue.effects(weapon_sounds.SINGLE, weapon_sounds.VARIED, rate=32000, quality=0.5)
    for group in (impact_sounds, enemy_sounds, event_sounds):
        catalogue.effects(group.SINGLE, group.VARIED)
    catalogue.loops([loops.fuse, loops.skitter, loops.heartbeat], loudness=-23)
    catalogue.loops([loops.ambience], loudness=-26, rate=16000, quality=-1)
    catalogue.loops([music.music_title], loudness=-19, quality=-1)
    catalogue.scores([music.music_explore, music.music_fight], loudness=-19, rate=22050, tops=(0, 6000, 4000))
    catalogue.write(sys.argv[1:])
