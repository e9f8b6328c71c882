"""People's things are white and orange with dark trim, foes are black and magenta, and the island has the rest."""
from modelling.paint import Material, Paint, gloss, glow, linear, matte

ENAMEL = Material("enamel", 0.0, 0.55)
UNSEEN = Paint((1, 1, 1), Material("unseen", unseen=True))


def enamel(code: str) -> Paint:
    return Paint(linear(code), ENAMEL)


WHITE = enamel("f4f1ea")
PALE = enamel("cfd3d6")
STEEL = enamel("98a1ad")
GREY = enamel("69727f")
SLATE = enamel("454c5c")
DARK = enamel("2a2e3b")
ORANGE = enamel("ff6f1a")
RUST = enamel("b4512a")
YELLOW = enamel("ffc531")
BLUE = enamel("2f66d6")
NAVY = enamel("1c3470")
AQUA = enamel("2aa9ad")
RED = enamel("d8322c")
BLACK = enamel("1b1822")
SOOT = enamel("3a3446")
GLASS = gloss("123a52")
SKY_GLASS = gloss("58c8e0")
SCREEN = matte("0e2a3c")  # gloss would mirror the head lamp, and hide what it shows

CORAL = matte("e5857a")
BLUSH = matte("f5b39a")
BRICK = matte("b85f62")
OCHRE = matte("dda258")
PLUM = matte("5e3a62")
MAUVE = matte("94647f")
MOSS = matte("7f56b4")
LILAC = matte("bd94ec")
TEAL = matte("1f9c94")
DEEP_TEAL = matte("17606e")
MINT = matte("86e8c4")
PINK = matte("ff6f9a")
GOLD = matte("ffcc5c")
BONE = matte("f6ead0")
BASALT = matte("434668")
DUSK = matte("6f73a0")

LAMP = glow("lamp", "fff1d2", 1.6)
CYAN = glow("cyan", "45e6ff", 1.3)
AMBER = glow("amber", "ffa02a", 1.5)
ALARM = glow("alarm", "ff3626", 1.6)
GREEN = glow("green", "52ff8f", 1.2)
MAGENTA = glow("magenta", "ff2bc0", 2)
SPORE = glow("spore", "3cf5c8", 0.6)
LUMEN = glow("lumen", "ffeeb0", 0.55)
CRYSTAL = glow("crystal", "8f6bff", 0.3)
