"""Writes the menu sounds that every game shares to assets/sounds/. Run it with Debian's python3."""

import sys
from pathlib import Path

ASSETS = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ASSETS.parent / "tools"))

from synth.export import export_effect  # noqa: E402
from synth.oscillators import modes  # noqa: E402
from synth.samples import Signal  # noqa: E402
from synth.textures import run  # noqa: E402


def tap(pitch: float, seconds: float) -> Signal:
    return modes(pitch, seconds, [(1, 1, seconds / 4), (2, 0.15, seconds / 6), (4, 0.12, seconds / 14)], attack=0.002)


def buzz(pitch: float, seconds: float) -> Signal:
    partials = [(ratio, size, seconds / 3) for ratio, size in [(1, 1), (1.06, 0.5), (2, 0.4), (3, 0.45), (5, 0.15)]]
    return modes(pitch, seconds, partials, attack=0.005)


def main() -> None:
    export_effect(ASSETS / "sounds/ui_move.ogg", run(tap, "G5", 0, 0.07), loudness=-25)
    export_effect(ASSETS / "sounds/ui_accept.ogg", run(tap, "G5 D6", 0.06, 0.2), loudness=-20)
    export_effect(ASSETS / "sounds/ui_back.ogg", run(tap, "D5 G4", 0.06, 0.17), loudness=-21)
    export_effect(ASSETS / "sounds/ui_refuse.ogg", run(buzz, "A3 G#3", 0.11, 0.12), loudness=-20)


if __name__ == "__main__":
    main()
