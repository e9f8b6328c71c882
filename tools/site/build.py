#!/usr/bin/env python3
"""Writes the site around the games that have been built for the browser. `make web` runs it."""
import argparse
import re
import shutil
from pathlib import Path

from game import Game, read_games
from pages import front_page, game_page, licences_page

HERE = Path(__file__).resolve().parent
SOURCE = HERE.parents[1]
OWN_FONT = "fonts/Quicksand-Bold.ttf"


def read_limits() -> list[str]:
    """The README's, as plain text."""
    section = (SOURCE / "README.md").read_text("utf-8").split("\n## Limits\n")[1].split("\n## ")[0]
    plain = re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", section).replace("`", "")
    return [" ".join(item.split()) for item in plain.split("\n- ")[1:]]


def themes(games: list[Game], fonts: set[str]) -> str:
    """A class for each game, with the colours and the typeface of its own interface."""
    rules = [f'@font-face {{ font-family: "{font.stem}"; src: url("{font.name}"); font-display: swap; }}'
             for font in map(Path, sorted(fonts))]
    for game in games:
        colors = " ".join(f"--{name.replace('_', '-')}: {color};" for name, color in game.colors.items())
        rules.append(f'.{game.name} {{ {colors} --radius: {game.panel_radius}px; '
                     f'--heading: "{Path(game.heading_font).stem}"; }}')
    return "\n".join(rules) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder, with share/, wasm/ and web/ in it")
    build = parser.parse_args().build
    games = read_games(build / "wasm/pages")
    if not games:
        parser.error(f"no game in {build} is built for the browser: run `make web`")
    site, share = build / "web", build / "share/tine"
    for folder in ("site", "about"):
        (site / folder).mkdir(parents=True, exist_ok=True)

    fonts = {OWN_FONT, *(game.heading_font for game in games)}
    licences = sorted(share.glob("fonts/*-licence.txt"))
    pictures = [SOURCE / f"docs/pictures/{name}.jpg" for game in games for name, _ in game.pictures]
    for file in (*HERE.glob("static/*"), *(share / font for font in fonts), *licences, *pictures):
        shutil.copyfile(file, site / "site" / file.name)

    texts = {"index.html": front_page(games, read_limits()), "site/themes.css": themes(games, fonts),
             "licences.html": licences_page(games, [file.name for file in licences]),
             **{f"about/{game.name}.html": game_page(game, games) for game in games}}
    for name, text in texts.items():
        (site / name).write_text(text, "utf-8")
    print(f"The site is in {site}")


if __name__ == "__main__":
    main()
