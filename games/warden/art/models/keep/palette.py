"""The keep's paints. All but the glowing ones share one material, so that a mesh is one draw call."""
from modelling.paint import Paint, glow, matte


def _mattes(codes: str) -> list[Paint]:
    return [matte(code) for code in codes.split()]


STONES = _mattes("d2b48a c9a87e d8be96 c4a07c ccb08e bf9f80 d0ab7c")
FLAGS = _mattes("c2ac90 b5a188 cab494 ab9a88 c0a482")
# Each area has its own paving, and its own quarry, which multiplies the colours of its walls.
PAVINGS = [FLAGS, _mattes("989ca4 8c929c a4a4a4 848c98 a09c94"), _mattes("b88464 c09470 a87860 c8a078 b08c74"),
           _mattes("b4b8b0 a0aca8 c0c0b4 98a4a4 b0ac9c"), _mattes("8890a4 7c869c 98a0b0 747c90 9494a0"),
           _mattes("9498a8 888ca0 a0a0ac 808498 9894a0"), _mattes("a8a4b0 9c98a8 b4b0b8 9090a4 aca0a4")]
QUARRIES = [(0.74, 0.86, 1), (1, 0.95, 0.85), (1.08, 1.05, 0.98), (0.9, 1.14, 1.55), (0.6, 0.74, 1.15),
            (0.78, 0.8, 1.05), (0.6, 0.68, 1.1)]
GRASSES = _mattes("4c8838 68963c 94a042")
BLOOMS = _mattes("f06890 f8d040 a488e0 f8f0e0 f05840")
IVIES = _mattes("4a7438 5f8a3c 3d6538 7a9a40")
AUTUMN = _mattes("e07a28 d8522a eaa632 b83c2c")
STONE, PALE, DARK_STONE, MORTAR, ROCK = _mattes("cbad86 e2d0ac 8f7c70 6e5a50 857482")
MOSS, EARTH, BARK, WOOD, DARK_WOOD, STRAW = _mattes("73883f 77654a 7c5c44 9a6a40 63432e dab658")
IRON, STEEL, GOLD, SOOT, SLATE, TILE = _mattes("3e3c4a b4bac8 f2bc40 261e28 4c5680 a8503a")
RED, BLUE, TEAL, LINEN, BRONZE = _mattes("a82c34 34508e 2f8080 eadcc0 5c9488")
SAND, VIOLET, MOUNTAIN, SNOW = _mattes("a88c60 a488e0 585488 e8dcf0")
GLASS, CRYSTAL = glow("glass", "4a7cff", 0.9), glow("crystal", "9c48ff", 1.3)
FLAME, EMBER = glow("flame", "ff9a28", 1.5), glow("ember", "ff5a1c", 1.6)


def toned(paint: Paint, tone: float) -> Paint:
    r, g, b = paint.rgb
    return Paint((r * tone, g * tone, b * tone), paint.material)


def mixed(first: Paint, second: Paint, share: float) -> Paint:
    share = min(1.0, max(0.0, share))
    r, g, b = (one + (other - one) * share for one, other in zip(first.rgb, second.rgb))
    return Paint((r, g, b), first.material)
