"""HTML in which text stays text: only what `tag` made is taken as markup."""
from html import escape
from typing import Iterable, Union

VOID = {"img", "link", "meta"}


class Markup(str):
    pass


Content = Union[str, None, Iterable["Content"]]


def render(content: Content) -> str:
    if isinstance(content, Markup):
        return content
    if isinstance(content, str):
        return escape(content)
    return "".join(render(part) for part in content or ())


def tag(element: str, *content: Content, **attributes: str) -> Markup:
    """`element` may end in classes, as in "p.note". An underscore in an attribute's name is a hyphen."""
    kind, *classes = element.split(".")
    pairs = {"class": " ".join(classes), **attributes} if classes else attributes
    start = kind + "".join(f' {key.replace("_", "-")}="{escape(value)}"' for key, value in pairs.items())
    return Markup(f"<{start}>" if kind in VOID else f"<{start}>{render(content)}</{kind}>")
