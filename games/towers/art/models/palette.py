"""The game's one palette, and the materials that carry it."""
from dataclasses import dataclass

Rgb = tuple[float, float, float]


@dataclass(frozen=True)
class Paint:
    rgb: Rgb
    material: str


def linear(code: str) -> Rgb:
    """Decode an sRGB hex code, since glTF colours are linear."""
    r, g, b = (int(code[i:i + 2], 16) / 255 for i in (0, 2, 4))
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (r, g, b))
    return r, g, b


# Material name to (metallic, roughness).
SURFACES = {"matte": (0.0, 0.85), "metal": (0.6, 0.4), "gloss": (0.0, 0.2)}

EMISSION = {
    "glow_red": linear("ff3d14"),
    "glow_orange": linear("ff7d1a"),
    "glow_yellow": linear("ffd24f"),
    "glow_gold": linear("ffb52e"),
    "glow_pink": linear("ff3d6e"),
    "glow_violet": linear("a552ff"),
    "glow_indigo": linear("4a1ca8"),
    "glow_mint": linear("5cffc2"),
    "glow_cyan": linear("5cd2ff"),
}


def matte(code: str) -> Paint:
    return Paint(linear(code), "matte")


def metal(code: str) -> Paint:
    return Paint(linear(code), "metal")


def gloss(code: str) -> Paint:
    return Paint(linear(code), "gloss")


def glow(name: str) -> Paint:
    # A dim albedo lets facets show under the sun without washing the emission out to white.
    r, g, b = EMISSION["glow_" + name]
    return Paint((r * 0.35, g * 0.35, b * 0.35), "glow_" + name)


INK = matte("241c33")
WHITE = matte("fbf8f2")
CREAM = matte("f5e4bd")
STRAW = matte("ecc25c")
OCHRE = matte("e0a84e")
WOOD_PALE = matte("dba565")
WOOD = matte("ad6f3c")
WOOD_DARK = matte("6e432c")
STONE_PALE = matte("ddd3c1")
STONE = matte("bab3aa")
STONE_DARK = matte("8b8792")
SLATE = matte("656a85")
BASALT = matte("584f62")
ASH = matte("998b96")
RED = matte("e6443a")
RED_DARK = matte("9c2733")
BRICK = matte("d06f47")
ORANGE = matte("f58231")
YELLOW = matte("ffd25a")
PINK = matte("f58fb0")
PINK_PALE = matte("ffd0dc")
CORAL = matte("fa7f6e")
LIME = matte("a9d24f")
LEAF = matte("69ae43")
LEAF_DARK = matte("357a48")
PINE = matte("2c7d70")
TEAL = matte("22b0a6")
TEAL_DARK = matte("15707c")
SKY = matte("d5eef7")
SNOW = matte("f0f6ff")
AZURE = matte("5bb8f0")
BLUE = matte("2f76d6")
NAVY = matte("27458f")
LILAC = matte("cdb5f7")
VIOLET = matte("9465dd")
PLUM = matte("593d98")
MINT = matte("98f0cf")

GOLD = metal("ffd35c")
STEEL = metal("ccd5e0")
IRON = metal("6f7588")

WATER = gloss("2ea4f0")
WATER_DEEP = gloss("1a6fdc")
FOAM = gloss("bdeeff")
ICE = gloss("8fd6f7")
EYE = gloss("ffffff")
PUPIL = gloss("1b1428")

GLOW_RED = glow("red")
GLOW_ORANGE = glow("orange")
GLOW_YELLOW = glow("yellow")
GLOW_GOLD = glow("gold")
GLOW_PINK = glow("pink")
GLOW_VIOLET = glow("violet")
GLOW_INDIGO = glow("indigo")
GLOW_MINT = glow("mint")
GLOW_CYAN = glow("cyan")
