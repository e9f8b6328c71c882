"""Writes the sounds and music of Towers to its assets folder. Run it with Debian's python3.

With names as arguments, it writes only those.
"""

import sys
from pathlib import Path

GAME = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(GAME.parents[1] / "tools"))

import ambience  # noqa: E402
import combat_sounds  # noqa: E402
import event_sounds  # noqa: E402
import music_ember  # noqa: E402
import music_frost  # noqa: E402
import music_meadow  # noqa: E402
import music_title  # noqa: E402
from synth.export import export_effect, export_loop, export_score  # noqa: E402

EFFECT_LOUDNESS = -19
AMBIENCE_LOUDNESS = -26
MUSIC_LOUDNESS = -19
STEM_TOPS = (5000, 3000, 2500)

EFFECTS = {recipe.__name__: recipe for recipe in combat_sounds.RECIPES + event_sounds.RECIPES}
AMBIENCE = {"ambience_meadow": ambience.meadow, "ambience_frost": ambience.frost, "ambience_ember": ambience.ember}
MUSIC = {"meadow": music_meadow.compose, "frost": music_frost.compose, "ember": music_ember.compose}


def build(name: str) -> None:
    if name in EFFECTS:
        export_effect(GAME / f"assets/sounds/{name}.ogg", EFFECTS[name](), EFFECT_LOUDNESS)
    elif name in AMBIENCE:
        export_loop(GAME / f"assets/sounds/{name}.ogg", AMBIENCE[name](), AMBIENCE_LOUDNESS, rate=16000, quality=-1)
    elif name in MUSIC:
        export_score(GAME / f"assets/music/{name}.ogg", MUSIC[name](), MUSIC_LOUDNESS, 16000, STEM_TOPS)
    elif name == "title":
        export_loop(GAME / "assets/music/title.ogg", music_title.compose(), MUSIC_LOUDNESS, rate=16000, quality=-1)
    else:
        sys.exit(f"no sound is called '{name}'")


if __name__ == "__main__":
    for wanted in sys.argv[1:] or [*EFFECTS, *AMBIENCE, *MUSIC, "title"]:
        build(wanted)
