"""The keep's paints. All but the glowing ones share one material, so that a mesh is one draw call."""
from modelling.paint import Paint, glow, matte


def _mattes(codes: str) -> list[Paint]:
    return [matte(code) for code in codes.split()]


STONES = _mattes("d2b48a c9a87e d8be96 c4a07c ccb08e bf9f80 d0ab7c")
FLAGS = _mattes("c2ac90 b5a188 cab494 ab9a88 c0a482")
GRASSES = _mattes("6f8f3e 86993f a3a046")
IVIES = _mattes("4a7438 5f8a3c 3d6538 7a9a40")
AUTUMN = _mattes("e07a28 d8522a eaa632 b83c2c")
STONE, PALE, DARK_STONE, MORTAR, ROCK = _mattes("cbad86 e2d0ac 8f7c70 6e5a50 857482")
MOSS, EARTH, BARK, WOOD, DARK_WOOD, STRAW = _mattes("73883f 77654a 5a4034 9a6a40 63432e dab658")
IRON, STEEL, GOLD, SOOT, SLATE, TILE = _mattes("3e3c4a b4bac8 f2bc40 261e28 4c5680 a8503a")
RED, BLUE, TEAL, LINEN, BRONZE = _mattes("a82c34 34508e 2f8080 eadcc0 5c9488")
SAND, VIOLET, MOUNTAIN, SNOW = _mattes("a88c60 a488e0 585488 e8dcf0")
GLASS = glow("glass", "4a7cff", 0.9)
FLAME, EMBER = glow("flame", "ff9a28", 1.5), glow("ember", "ff5a1c", 1.6)


def toned(paint: Paint, tone: float) -> Paint:
    r, g, b = paint.rgb
    return Paint((r * tone, g * tone, b * tone), paint.material)


def mixed(first: Paint, second: Paint, share: float) -> Paint:
    share = min(1.0, max(0.0, share))
    r, g, b = (one + (other - one) * share for one, other in zip(first.rgb, second.rgb))
    return Paint((r, g, b), first.material)
