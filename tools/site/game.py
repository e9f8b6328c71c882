"""All that the site knows of a game."""
import json
import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass
class Game:
    # From the game's `describe`.
    name: str
    title: str
    tagline: str
    headset: bool
    heading_font: str
    panel_radius: float
    colors: dict[str, str]
    actions: list[dict[str, Any]]
    # From its build for the browser.
    kilobytes: int
    # From games.toml.
    kind: str
    summary: str
    about: list[str]
    pictures: list[tuple[str, str]]
    mouse: str = ""
    touch: str = ""
    contexts: dict[str, str] = field(default_factory=dict)

    @property
    def devices(self) -> list[str]:
        has = {"Keyboard and mouse": True, "Pad": any(action["pad"] for action in self.actions),
               "Touch": bool(self.touch), "VR": self.headset}
        return [device for device in has if has[device]]

    @property
    def download(self) -> str:
        return f"{self.kilobytes / 1000:.1f} MB"


def read_games(pages: Path) -> list[Game]:
    """Those that have been built, from what their builds left in `pages`."""
    games = []
    for name, words in tomllib.loads(Path(__file__).with_name("games.toml").read_text("utf-8")).items():
        report = pages / f"{name}.size"
        if report.exists():
            kilobytes = int(re.findall(r"(\d+) kB", report.read_text("utf-8"))[0])
            games.append(Game(**json.loads((pages / f"{name}.json").read_bytes()), kilobytes=kilobytes, **words))
    return games
