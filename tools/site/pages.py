"""The site's pages. Every address is relative, and `root` leads from a page to the site's top."""
import re

from game import Game
from markup import Content, Markup, tag

WHAT = "A 3D game engine in C17 whose whole world can be forked, exactly and cheaply."
GAINS = {
    "Save anywhere": "A save is the whole world, and it goes on exactly as the game would have.",
    "Replays": "Watch any recorded game again, with pause, speed and seek.",
    "Looking ahead": "The enemy in Towers plays each wave in a fork first.",
    "Bots": "They play a whole game in seconds, on as many seeds as you ask for.",
}
COMMANDS = {
    "towers playtest --bot expert --seeds 1..50": "a line of JSON for each game, on all cores",
    "towers verify --bot expert": "proves that forks and saves are exact",
    "towers pack -o Towers": "a folder that a player runs",
}
ARROWS = {"Up": "↑", "Down": "↓", "Left": "←", "Right": "→"}


def page(root: str, title: str, description: str, *content: Content, theme: str = "") -> str:
    head = tag("head", tag("meta", charset="utf-8"),
               tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
               tag("meta", name="description", content=description), tag("title", title),
               tag("link", rel="icon", href=f"{root}site/mark.svg"),
               (tag("link", rel="stylesheet", href=f"{root}site/{sheet}.css") for sheet in ("style", "themes")),
               tag("script", type="module", src=f"{root}site/webgl.js"))
    home = tag("a.home", tag("img", src=f"{root}site/mark.svg", alt="", width="28", height="28"), "Tine",
               href=f"{root}index.html")
    links = (tag("a", "Games", href=f"{root}index.html#games"), tag("a", "Engine", href=f"{root}index.html#engine"))
    footer = tag("footer.wrap", tag("p", "Tine is under the MIT licence, its models and sounds included."),
                 tag("a", "Licences", href=f"{root}licences.html"))
    body = tag(f"body.{theme}" if theme else "body", tag("header.wrap", home, tag("nav", links, aria_label="Site")),
               tag("main", content), footer)
    return f"<!doctype html>\n{tag('html', head, body, lang='en')}\n"


def picture(root: str, name: str, alt: str, loading: str = "lazy") -> Markup:
    return tag("img", src=f"{root}site/{name}.jpg", alt=alt, width="1280", height="720", loading=loading)


def play_button(root: str, game: Game) -> Markup:
    return tag("a.button.play", "Play", href=f"{root}{game.name}/index.html", aria_label=f"Play {game.title}")


def tagline(game: Game) -> Markup:
    """A line breaks between its sentences, where it can."""
    return tag("p.tagline", ((tag("span", sentence), " ") for sentence in re.split(r"(?<=\.) ", game.tagline)))


def devices(game: Game) -> Markup:
    return tag("ul.chips", (tag("li", device) for device in game.devices), aria_label="Plays with")


def without_webgl() -> Markup:
    return tag("p.warning", tag("strong", "The games need WebGL2. "), "This browser has none, or has it turned off. "
               "Turn on hardware acceleration in its settings, or try another.", id="no-webgl", role="alert", hidden="")


def fork(games: list[Game]) -> Markup:
    """One line that forks into a tine for each game."""
    tines = []
    for index, game in enumerate(games):
        y = 200 + (index - (len(games) - 1) / 2) * 76
        tines.append(tag(f"g.{game.name}", tag("path", d=f"M90 200C190 200 150 {y} 260 {y}H290"),
                         tag("circle", cx="296", cy=f"{y}", r="9"), tag("text", game.title, x="320", y=f"{y + 11}")))
    return tag("svg.fork", tines, tag("path.stem", d="M4 200H90"), tag("circle.stem", cx="90", cy="200", r="11"),
               viewBox="0 0 450 400", aria_hidden="true")


def card(game: Game) -> Markup:
    about = f"about/{game.name}.html"
    more = tag("a.button", "About", href=about, aria_label=f"About {game.title}")
    return tag(f"article.card.{game.name}", tag("a", picture("", *game.pictures[0]), href=about, tabindex="-1"),
               tag("div", tag("div.heading", tag("h3", game.title), tag("small", f"{game.download} download")),
                   tagline(game), tag("p", game.summary), devices(game),
                   tag("p.actions", play_button("", game), more)))


def command(line: str) -> Content:
    words = ((tag("span", word), " ") for word in line.split())  # or a line could break between two hyphens
    return tag("dt", tag("code", words)), tag("dd", COMMANDS[line])


def front_page(games: list[Game], limits: list[str]) -> str:
    hero = tag("section.intro.wrap", tag(
        "div", tag("h1", "Fork the ", tag("em", "whole world.")),
        tag("p.lead", f"Tine is a{WHAT[1:]} These games are made with it, and they play here in your browser."),
        tag("p.actions", tag("a.button.play", "Pick a game", href="#games"),
            tag("a.button", "The engine", href="#engine"))), fork(games))
    shelf = tag("section.wrap", tag("h2", "The games"), without_webgl(), map(card, games), id="games")
    engine = tag(
        "section.wrap", tag("h2", "What a fork gives"),
        tag("ul.gains", (tag("li", tag("h3", name), tag("p", text)) for name, text in GAINS.items())),
        tag("div.pair", tag(
            "div", tag("h2", "What a game gets"),
            tag("p", "Describe a struct once, and it loads from YAML, forks, saves, hashes and diffs. Hand the rules "
                "to the engine, and the game has menus, settings, rebinding, high scores and a command line."),
            tag("p", "Tine has physics, navigation, animation graphs, enemy brains, combat, inventories, terrain and "
                "3D sound, all driven by data files.")),
            tag("dl.commands", map(command, COMMANDS))),
        tag("h2", "Limits"), tag("ul.limits", (tag("li", limit) for limit in limits)), id="engine")
    return page("", "Tine: a game engine whose world can be forked", WHAT, hero, shelf, engine)


def shortened(label: str) -> str:
    control, _, way = label.rpartition(" ")
    return f"{control} {ARROWS[way]}" if control and way in ARROWS else label


def keys(action: dict[str, list[str]], device: str) -> Markup:
    labels = [label for label in action[device] if (device, label) != ("vr", "Menu")]  # a browser keeps that button
    return tag("td", ((tag("kbd", shortened(label)), " ") for label in labels))


def table(game: Game, columns: dict[str, str]) -> Markup:
    """`columns` gives each device's heading."""
    actions = [action for action in game.actions if action["context"] != "menu" and any(map(action.get, columns))]
    actions = actions[1:] + actions[:1]  # the engine's own pause comes before the game's actions, and matters least
    groups = []
    for context in dict.fromkeys(action["context"] for action in actions):
        name = game.contexts.get(context)
        heading = tag("tr.context", tag("th", name, colspan=f"{len(columns) + 1}", scope="rowgroup")) if name else None
        groups.append(tag("tbody", heading, [
            tag("tr", tag("th", action["label"], scope="row"), (keys(action, device) for device in columns))
            for action in actions if action["context"] == context]))
    head = tag("thead", tag("tr", (tag("th", name, scope="col") for name in ("Action", *columns.values()))))
    return tag("table", head, groups)


def controls(game: Game) -> Markup:
    in_headset = tag("p", "Open this page in the headset's browser, choose Play and then Enter VR. You need two "
                     "controllers, and there is nothing to install. It has run under an emulator, and not yet on a "
                     "real headset. The left stick teleports, until you have it walk in the settings.")
    return tag("section", tag("h2", "Controls"),
               (tag("h3", "In a headset"), in_headset, table(game, {"vr": "Controllers"})) if game.headset else None,
               (tag("h3", "By touch"), tag("p", game.touch)) if game.touch else None,
               tag("h3", "With keys or a pad") if game.headset or game.touch else None,
               tag("p", f"These are the defaults, which the settings can change. {game.mouse}"),
               table(game, {"keyboard": "Keys and mouse", "pad": "Pad"}))


def game_page(game: Game, games: list[Game]) -> str:
    hero = tag("section.cover.wrap", tag(
        "div", tag("p.kind", game.kind), tag("h1", game.title), tagline(game),
        tag("p.actions", play_button("../", game), tag("small", f"{game.download} to download, compressed")),
        without_webgl(), devices(game)), picture("../", *game.pictures[0], loading="eager"))
    gallery = (tag("figure", picture("../", name, alt), tag("figcaption", alt, aria_hidden="true"))
               for name, alt in game.pictures[1:])
    story = tag("section", tag("h2", "The game"), (tag("p", text) for text in game.about), gallery)
    details = tag("div.pair.wrap", story, controls(game))
    others = [tag(f"li.{other.name}", tag("a", picture("../", other.pictures[0][0], ""), tag("span", other.title),
                                          href=f"{other.name}.html")) for other in games if other is not game]
    more = tag("section.wrap", tag("h2", "Also made with Tine"), tag("ul.others", others)) if others else None
    return page("../", f"{game.title}: made with Tine", game.summary, hero, details, more, theme=game.name)


def licences_page(games: list[Game], typefaces: list[str]) -> str:
    return page("", "Tine: licences", "The licences of Tine's games, libraries and typefaces.", tag(
        "section.wrap", tag("h1", "Licences"), tag("h2", "The games"),
        tag("p", "Each file has Tine's own licence, and those of the libraries and typefaces in that game."),
        tag("ul", (tag("li", tag("a", game.title, href=f"{game.name}/licences.txt")) for game in games)),
        tag("h2", "This site's typefaces"),
        tag("ul", (tag("li", tag("a", name, href=f"site/{name}")) for name in typefaces))))
