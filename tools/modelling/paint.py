"""A paint is a vertex colour on a material. Each material that a mesh uses costs a draw call; colours cost nothing."""
from dataclasses import dataclass

Rgb = tuple[float, float, float]


@dataclass(frozen=True, order=True)
class Material:
    name: str
    metallic: float = 0.0
    roughness: float = 0.6
    emission: Rgb | None = None
    unseen: bool = False  # wholly cut away, for a collision mesh


@dataclass(frozen=True)
class Paint:
    rgb: Rgb
    material: Material


MATTE = Material("matte", 0.0, 0.85)
METAL = Material("metal", 0.6, 0.4)
GLOSS = Material("gloss", 0.0, 0.2)


def linear(code: str) -> Rgb:
    """Decode an sRGB hex code, since glTF colours are linear."""
    r, g, b = (int(code[i:i + 2], 16) / 255 for i in (0, 2, 4))
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (r, g, b))
    return r, g, b


def matte(code: str) -> Paint:
    return Paint(linear(code), MATTE)


def metal(code: str) -> Paint:
    return Paint(linear(code), METAL)


def gloss(code: str) -> Paint:
    return Paint(linear(code), GLOSS)


def glow(name: str, code: str, strength: float = 1) -> Paint:
    """Each glow is a material of its own."""
    r, g, b = linear(code)
    # A dim albedo lets facets show under the sun without washing the emission out to white.
    return Paint((r * 0.35, g * 0.35, b * 0.35),
                 Material("glow_" + name, emission=(r * strength, g * strength, b * strength)))
