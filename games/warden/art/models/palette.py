"""Cool steel and deep cloth, which stand out from the keep's sandstone, and one glow for each kind of enemy."""
from modelling.paint import Material, Paint, glow, linear, matte

# Only a little metallic, since there is not much sky to mirror at dusk.
_PLATE = Material("plate", 0.3, 0.42)


def _plate(code: str) -> Paint:
    return Paint(linear(code), _PLATE)


SILVER, STEEL, IRON, BLACK_IRON = _plate("e2e8f0"), _plate("a9b4c6"), _plate("6d7690"), _plate("45445f")
GOLD, BRASS, COPPER, VERDIGRIS = _plate("f7c548"), _plate("c9963f"), _plate("b8683c"), _plate("79a8a0")
TEAL, TEAL_DARK, CREAM, NAVY = matte("1fa7a0"), matte("146a72"), matte("f1e6cc"), matte("39456b")
LEATHER, LEATHER_DARK, WOOD, WOOD_DARK = matte("96603a"), matte("5c3a2a"), matte("b47c48"), matte("74492f")
SKIN, BLUSH, HAIR, HAIR_LIGHT = matte("f2bb94"), matte("c9705c"), matte("8a3f22"), matte("c0662f")
HOLLOW, WHITE, STRAW, SACK, SMOKE = matte("191526"), matte("ffffff"), matte("e8c35a"), matte("cdb080"), matte("b9b4c0")
OCHRE, CRIMSON, MOSS, MOSS_DARK = matte("d19430"), matte("c22f3e"), matte("5c9c58"), matte("34603f")
PURPLE, PURPLE_DARK, BLUE = matte("6c35a0"), matte("3b2160"), matte("3565b8")

AMBER_GLOW, CYAN_GLOW = glow("amber", "ffa820", 2), glow("cyan", "70dcff", 1.8)
GREEN_GLOW, ORANGE_GLOW = glow("green", "50ff70", 2.2), glow("orange", "ff6408", 1.7)
RED_GLOW, VIOLET_GLOW = glow("red", "ff1810", 1.8), glow("violet", "9c40ff", 2)
SUN_GLOW, POTION_GLOW = glow("sun", "ffc040", 1.4), glow("potion", "ff4468", 0.8)
