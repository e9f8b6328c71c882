"""check_references.py SOURCE: prints each name, path, make target or link in the manual that leads nowhere.

It fails if there is one, or if the README's table leaves out a page.
"""
import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(sys.argv[1]).resolve()
CODE_FOLDERS = ("assets", "bench", "cmake", "examples", "games", "include", "src", "templates", "tests", "tools", "web")
NAME = re.compile(r"\b(?:tine_[a-z]|TINE_[A-Z])\w*")
LINK = re.compile(r"\]\(([^)\s]+)\)")
# A path with NAME or * in it is a pattern. One in assets/ or data/ may be a game's own, so those are not looked for.
PATH = re.compile(r"(?<![\w/.-])(?:bench|cmake|docs|examples|games|include|src|templates|tests|tools|web)/[\w./*-]*")
HEADER = re.compile(r"`(?:tine/)?(\w+\.h)`")
TARGET = re.compile(r"(?:`|^    )make ([a-z][a-z-]*)", re.M)


def read(path: Path) -> str:
    return path.read_text("utf-8", "replace")


def code_names() -> set[str]:
    files = [SOURCE / "CMakeLists.txt", *(path for folder in CODE_FOLDERS for path in (SOURCE / folder).rglob("*"))]
    texts = (read(path) for path in files if path.suffix in ("", ".c", ".h", ".cmake", ".txt") and path.is_file())
    return {name for text in texts for name in NAME.findall(text)}


def anchors(page: Path) -> set[str]:
    prose = re.sub(r"^```.*?^```", "", read(page), flags=re.S | re.M)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in re.findall(r"^#+ (.*)", prose, re.M)}


def destination(page: Path, link: str) -> Path:
    file = link.partition("#")[0]
    return (page.parent / file).resolve() if file else page


def path_exists(path: str) -> bool:
    """It may also be the name of a test."""
    pattern = re.sub(r"[A-Z]{4,}", "*", path)
    return any(SOURCE.glob(pattern)) or any(SOURCE.glob(f"tests/{pattern}_test.*"))


def faults(page: Path, names: set[str], targets: set[str]) -> Iterator[str]:
    text = read(page)
    for name in NAME.findall(text):
        if name not in names and not (name.endswith("_") and any(known.startswith(name) for known in names)):
            yield f"nothing is called {name}"
    for path in PATH.findall(LINK.sub("]", text)):
        if not path_exists(path.rstrip("./")):
            yield f"there is no {path}"
    for header in HEADER.findall(text):
        if not (SOURCE / "include/tine" / header).exists():
            yield f"there is no header {header}"
    yield from (f"there is no 'make {target}'" for target in TARGET.findall(text) if target not in targets)
    for link in LINK.findall(text):
        file, anchor = destination(page, link), link.partition("#")[2]
        if "://" not in link and not (file.exists() and (not anchor or anchor in anchors(file))):
            yield f"the link to {link} leads nowhere"


def main() -> None:
    readme, manual = SOURCE / "README.md", sorted(SOURCE.glob("docs/*.md"))
    pages = [readme, SOURCE / "THIRD_PARTY.md", SOURCE / "examples/README.md", *manual]
    names = code_names()
    makefiles = read(SOURCE / "Makefile") + read(SOURCE / "templates/common/Makefile")
    targets = set(re.findall(r"^([a-z-]+):", makefiles, re.M))
    found = [f"{page.relative_to(SOURCE)}: {fault}" for page in pages for fault in faults(page, names, targets)]

    listed = {destination(readme, link) for link in LINK.findall(read(readme))}
    found += [f"README.md: it does not link to docs/{page.name}" for page in manual if page not in listed]
    sys.exit("\n".join(found) or None)


main()
