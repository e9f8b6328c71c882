"""The paints of figures and things. Yellow and white are the hero's; foes are rust, red, violet and bone."""
from modelling.paint import Material, Paint, gloss, glow, linear

# One material carries every colour, so that a model costs one draw call and one more if it glows.
WORN = Material("worn", 0.0, 0.62)


def worn(code: str) -> Paint:
    return Paint(linear(code), WORN)


INK = worn("1b1a24")
RUBBER = worn("33323d")
SLATE = worn("3d3a58")
IRON = worn("565a6b")
STEEL = worn("9aa3b2")
CHROME = worn("d3dae3")
BRASS = worn("e3a93f")
COPPER = worn("cf6f3a")

YELLOW = worn("ffcf1f")
AMBER = worn("f2a313")
WHITE = worn("f8f6ee")
VISOR = gloss("12304a")

RUST = worn("c4552a")
RUST_PALE = worn("e88443")
RUST_DARK = worn("7c3222")
RED = worn("de2f2c")
RED_DARK = worn("921f2c")
VIOLET = worn("8a4fd6")
VIOLET_PALE = worn("b57ff0")
VIOLET_DARK = worn("46296f")
PLUM = worn("b03572")
BONE = worn("dfcfae")
LEATHER = worn("6b4130")

WOOD_PALE = worn("d9a766")
WOOD = worn("b57a42")
WOOD_DARK = worn("7d4b2a")
OLIVE = worn("74913f")
OLIVE_DARK = worn("465c2e")
GREEN = worn("22b85a")
BLUE = worn("3b7fdb")
BLUE_DARK = worn("274a8c")
TEAL = worn("22b5ad")
ORANGE = worn("ff7423")

LAMP = glow("lamp", "c9f6ff", 1.3)
GLOW_CYAN = glow("cyan", "3fe0ff", 1.2)
GLOW_RED = glow("red", "ff3a1c", 1.6)
GLOW_AMBER = glow("amber", "ff9a1f", 1.5)
GLOW_PINK = glow("pink", "ff45c8", 1.5)
GLOW_LIME = glow("lime", "9dff3c", 1.3)
