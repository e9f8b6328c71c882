"""A game's sounds by name, so that its build script can write all of them or a few."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from .dynamics import limit_crest
from .export import export_effect, export_loop, export_score
from .samples import Signal
from .sequencer import Score

EFFECT_LOUDNESS = -19
EFFECT_CREST = 14

Recipe = Callable[[], Signal]
VariedRecipe = Callable[[int], Signal]


class Catalogue:
    """A sound is named after its recipe. Further takes are written as NAME_2, NAME_3 and so on."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.writers: dict[str, Callable[[], None]] = {}

    def effects(self, single: Iterable[Recipe], varied: Iterable[tuple[VariedRecipe, int]], rate: int = 22050,
                quality: float = 1) -> None:
        """`varied` gives the number of takes of each recipe that is a function of its take, counted from 0."""
        def write(name: str, takes: list[Recipe]) -> None:
            for number, take in enumerate(takes, start=1):
                path = self.folder / (f"{name}.ogg" if number == 1 else f"{name}_{number}.ogg")
                export_effect(path, limit_crest(take(), EFFECT_CREST), EFFECT_LOUDNESS, rate, quality)

        for recipe in single:
            self.writers[recipe.__name__] = partial(write, recipe.__name__, [recipe])
        for family, count in varied:
            self.writers[family.__name__] = partial(write, family.__name__, [partial(family, n) for n in range(count)])

    def loops(self, recipes: Iterable[Recipe], loudness: float, rate: int = 22050, quality: float = 0) -> None:
        def write(recipe: Recipe) -> None:
            export_loop(self.folder / f"{recipe.__name__}.ogg", recipe(), loudness, rate, quality)

        for recipe in recipes:
            self.writers[recipe.__name__] = partial(write, recipe)

    def scores(self, recipes: Iterable[Callable[[], Score]], loudness: float, rate: int = 16000,
               tops: tuple[float, ...] = (0, 4000, 3000)) -> None:
        def write(recipe: Callable[[], Score]) -> None:
            export_score(self.folder / f"{recipe.__name__}.ogg", recipe(), loudness, rate, tops)

        for recipe in recipes:
            self.writers[recipe.__name__] = partial(write, recipe)

    def write(self, names: list[str]) -> None:
        """Writes everything if there are no names."""
        for name in names or self.writers:
            if name not in self.writers:
                sys.exit(f"no sound is called '{name}'")
            self.writers[name]()
