"""The paints of what is carried and of what moves: the pharaoh's treasure and the traveller's gear."""
from modelling.paint import Material, Paint, glow, linear, matte

# Only partly metallic, since a tomb has no sky to mirror.
GILT = Material("gilt", 0.62, 0.33)
GLAZE = Material("glaze", 0.0, 0.3)
_BRASS = Material("brass", 0.35, 0.42)


def _gilt(code: str) -> Paint:
    return Paint(linear(code), GILT)


def _glaze(code: str) -> Paint:
    return Paint(linear(code), GLAZE)


def _brass(code: str) -> Paint:
    return Paint(linear(code), _BRASS)


GOLD, OLD_GOLD = _gilt("ffd24e"), _gilt("d9962a")
LAPIS, DEEP_LAPIS, TURQUOISE, CARNELIAN = _glaze("2548c0"), _glaze("182c80"), _glaze("2fd0c0"), _glaze("d8402a")
FAIENCE, JADE, ALABASTER, HONEY = _glaze("25aee0"), _glaze("52c79a"), _glaze("f8efdc"), _glaze("e8c890")
ONYX, BASALT, KOHL, LEMON = _glaze("23222f"), _glaze("35404e"), _glaze("141a38"), _glaze("ffd83a")
CLAY, PALE_CLAY, BURNT_CLAY, SLIP = matte("c4683c"), matte("dd9560"), matte("5a2e22"), matte("efdcb4")
LIMESTONE, OCHRE, BLUE_WASH, GREEN_WASH = matte("e3cfa2"), matte("b8482a"), matte("2c62a8"), matte("2f8f78")
PLASTER, GREY_PLASTER = matte("efece4"), matte("c4c2bc")
CEDAR, CHAR = matte("8a4c2a"), matte("1c1618")

BRASS, DARK_BRASS, COPPER = _brass("dba850"), _brass("8f6530"), _brass("c06f42")
LEATHER, TAN, DARK_LEATHER = matte("8e4a2c"), matte("c08a4a"), matte("452618")
VELVET, CANVAS, SLATE, DARK_SLATE = matte("a3283c"), matte("2b5c68"), matte("56607a"), matte("30364e")
SCREEN = matte("07141c")

CYAN_GLOW, EMBER_GLOW = glow("cyan", "38e4ff", 2), glow("ember", "ff7008", 1.7)
RUBY_GLOW, EMERALD_GLOW = glow("ruby", "ff3018", 1.1), glow("emerald", "30ffa0", 1.1)
