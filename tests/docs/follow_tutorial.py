"""follow_tutorial.py PAGE: prints a shell script that does what the page's fenced blocks say, in order.

A block of `sh` is run, and one of `c` or `yaml` is the file that its first line names. In a `diff`, each part between
lines of `@@` must match its file in exactly one place.
"""
import re
import shlex
import sys
from pathlib import Path


def patch(block: str) -> None:
    header, body = block.split("\n", 1)
    path = Path(header.removeprefix("--- "))
    text = path.read_text()
    for part in body.split("@@\n"):
        old, new = ("".join(line[1:] for line in part.splitlines(True) if line[0] != other) for other in "+-")
        if text.count(old) != 1:
            sys.exit(f"{path} has this {text.count(old)} times:\n{old}")
        text = text.replace(old, new)
    path.write_text(text)


def script(page: Path) -> None:
    for kind, block in re.findall(r"^```(\w*)\n(.*?)^```$", page.read_text(), re.S | re.M):
        if kind == "sh":
            print(block)
        elif kind == "diff":
            print(shlex.join([sys.executable, str(Path(__file__).resolve()), "--patch", block]))
        elif kind in ("c", "yaml"):
            print(shlex.join(["printf", "%s", block]), ">", shlex.quote(block.split()[1]))
        else:
            sys.exit(f"{page}: nothing tests a block of '{kind}'")


if sys.argv[1] == "--patch":
    patch(sys.argv[2])
else:
    script(Path(sys.argv[1]))
