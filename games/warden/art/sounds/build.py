"""Writes the sounds and music of Warden to its assets folder. Run it with Debian's python3.

With names as arguments, it writes only those.
"""

import sys
from pathlib import Path

GAME = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(GAME.parents[1] / "tools"))

import enemy_sounds  # noqa: E402
import event_sounds  # noqa: E402
import hero_sounds  # noqa: E402
import loops  # noqa: E402
import music  # noqa: E402
import weapon_sounds  # noqa: E402
from synth.catalogue import Catalogue  # noqa: E402

if __name__ == "__main__":
    catalogue = Catalogue(GAME / "assets/sounds")
    for group in (hero_sounds, weapon_sounds, enemy_sounds, event_sounds):
        catalogue.effects(group.SINGLE, group.VARIED)
    catalogue.loops([loops.fire, loops.heal_beam], loudness=-23)
    catalogue.loops([loops.ambience], loudness=-26, rate=11025, quality=-1)
    catalogue.loops([music.music_title], loudness=-19, rate=16000, quality=-0.5)
    catalogue.loops([music.music_boss], loudness=-19, rate=16000, quality=-1)
    catalogue.scores([music.music_yard, music.music_keep, music.music_fight], loudness=-19, tops=(0, 3500, 2500))
    catalogue.write(sys.argv[1:])
