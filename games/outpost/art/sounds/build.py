"""Writes the sounds and music of Outpost to its assets folder. Run it with Debian's python3.

With names as arguments, it writes only those.
"""

import sys
from pathlib import Path

GAME = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(GAME.parents[1] / "tools"))

import craft_sounds  # noqa: E402
import danger_sounds  # noqa: E402
import foot_sounds  # noqa: E402
import machine_loops as machines  # noqa: E402
import music  # noqa: E402
import nature_loops as nature  # noqa: E402
import station_sounds  # noqa: E402
import story_sounds  # noqa: E402
from synth.catalogue import Catalogue  # noqa: E402

if __name__ == "__main__":
    catalogue = Catalogue(GAME / "assets/sounds")
    for group in (craft_sounds, story_sounds):
        catalogue.effects(group.SINGLE, group.VARIED)
    catalogue.effects(danger_sounds.SINGLE + foot_sounds.SINGLE + station_sounds.SINGLE, [])
    catalogue.loops([machines.engine], loudness=-23, rate=16000, quality=2)
    catalogue.loops([nature.rush, nature.spray, machines.vent], loudness=-23, rate=16000, quality=-1)
    catalogue.loops([machines.drone_hum, machines.weather_engine, machines.stone_hum, nature.breath, nature.storm],
                    loudness=-23, rate=11025)
    catalogue.loops([machines.low_hull], loudness=-28, rate=11025)  # mostly silence, so its beeps are at -23
    catalogue.loops([nature.ambience, nature.surf, nature.cave, machines.station_dark, machines.station_hum],
                    loudness=-26, rate=11025, quality=-1)
    catalogue.loops([music.music_title], loudness=-19, rate=16000, quality=-1)
    catalogue.scores([music.music_flight, music.music_dark, music.music_lit, music.music_danger], loudness=-19,
                     tops=(5000, 4000))
    catalogue.write(sys.argv[1:])
