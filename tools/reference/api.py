"""Prints the reference of the public headers: each one's own introduction, its types, and its calls."""
import re
import sys
from pathlib import Path

COMMENT = r"//[^\n]*"


def introduction(lines: list[str]) -> list[str]:
    """The opening comment, whose indented examples are Markdown's too."""
    end = next(i for i, line in enumerate(lines) if not line.startswith("//"))
    text = [line[3:] for line in lines[:end]]
    return [line if line.startswith("    ") else re.sub(r"\bdocs/([\w-]+\.md)", r"[\1](../\1)", line) for line in text]


def statements(lines: list[str]) -> list[tuple[list[str], str]]:
    """Each declaration at the top level: its lines with the comment above it, and its code alone."""
    found: list[tuple[list[str], str]] = []
    pending: list[str] = []
    code = ""
    for line in lines:
        if not code and not line.strip():
            pending = []
            continue
        pending.append(line)
        code += re.sub(COMMENT, "", line).strip()
        directive = code.startswith("#")
        closed = code.count("{") == code.count("}") and code.endswith((";", "}"))
        if not line.endswith("\\") and (directive or closed):
            found.append((pending, code))
            pending, code = [], ""
    return found


def without_body(lines: list[str], code: str) -> list[str]:
    if code.startswith("#define"):
        start = next(i for i, line in enumerate(lines) if line.startswith("#"))
        return lines[:start] + re.findall(r"^#define \w+(?:\([^)]*\))?", lines[start])
    if code.startswith("static inline"):
        end = next(i for i, line in enumerate(lines) if re.sub(COMMENT, "", line).rstrip().endswith("{"))
        return [re.sub(r" \{( |$)", r";\1", line.removeprefix("static inline ")) for line in lines[:end + 1]]
    return lines


def describe(header: Path) -> list[str]:
    lines = header.read_text(encoding="utf-8").splitlines()
    guard = next(i for i, line in enumerate(lines) if line.startswith("#define"))
    types: list[str] = []
    calls: list[str] = []
    for text, code in statements(lines[guard + 1:]):
        if code.startswith("typedef"):
            types += re.findall(r"(\w+)\)?(?:\([^{]*\))?;$", code)
        elif code.startswith("#define") or ("(" in code and not code.startswith(("#", "enum", "_Static"))):
            calls += without_body(text, code)
    page = ["", f"## [{header.name}](../../include/tine/{header.name})", ""] + introduction(lines)
    if types:
        page += ["", "Types: " + ", ".join(f"`{name}`" for name in types) + "."]
    return page + (["", "```c", *calls, "```"] if calls else [])


def main() -> None:
    headers = sorted(Path(sys.argv[1]).glob("*.h"))
    page = ["# API reference", "",
            "Made from the public headers by `make reference`. Each heading leads to its header, with the structs.",
            "", " ".join(f"[{header.stem}](#{header.stem}h)" for header in headers)]
    for header in headers:
        page += describe(header)
    print("\n".join(page))


if __name__ == "__main__":
    main()
