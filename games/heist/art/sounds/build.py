"""Writes the sounds and music of Heist to its assets folder. Run it with Debian's python3.

With names as arguments, it writes only those.
"""

import sys
from pathlib import Path

GAME = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(GAME.parents[1] / "tools"))

import damage_sounds  # noqa: E402
import guardian_sounds  # noqa: E402
import music  # noqa: E402
import place_sounds as places  # noqa: E402
import raider_sounds  # noqa: E402
from synth.catalogue import Catalogue  # noqa: E402

if __name__ == "__main__":
    catalogue = Catalogue(GAME / "assets/sounds")
    catalogue.effects([], damage_sounds.VARIED, quality=2)
    catalogue.effects(raider_sounds.SINGLE + guardian_sounds.SINGLE + music.STINGS, raider_sounds.VARIED)
    catalogue.effects([places.cave_in], [(places.debris, 3)])
    catalogue.loops([places.torch, places.gate_hum, guardian_sounds.guardian_drift], loudness=-23, quality=-1)
    catalogue.loops([places.rumble], loudness=-23, rate=8000)
    catalogue.loops([places.ambience_tomb, places.ambience_museum, places.ambience_desert], loudness=-26, rate=11025,
                    quality=-1)
    catalogue.scores([music.music_menu], loudness=-19, rate=22050, tops=(0, 6000))
    catalogue.scores([music.music_raid], loudness=-19, tops=(0, 5000, 4000))
    catalogue.loops([music.music_hurry], loudness=-19, rate=16000, quality=-1)
    catalogue.write(sys.argv[1:])
