"""The rooms' paints. Bright yellow, red and violet are kept small, since the hero and the enemies wear them."""
from modelling.paint import Material, Paint, glow, linear, matte

BLACK, SOOT, IRON, STEEL, SILVER, WHITE = map(matte, ("14171d", "262b34", "434b58", "707c8b", "98a3ae", "bcc2c0"))
CONCRETE, STONE, SOIL, WOOD, PINE, SAND = map(matte, ("8b8a86", "6c6a69", "3d2f27", "7a5a3e", "ab8a5c", "a39570"))
TEAL, NAVY, BLUE, SKY, MINT = map(matte, ("34807f", "34496e", "3f70a8", "7fb0cc", "86bfa8"))
OLIVE, PINE_GREEN, LEAF, LIME = map(matte, ("616e45", "356048", "4a9443", "8bbf4f"))
OCHRE, BRASS, ORANGE, BRICK, CREAM = map(matte, ("b8933e", "9c7c48", "c9773a", "96504a", "b8ac8c"))
GOODS = (PINE, SAND, TEAL, NAVY, OLIVE, CREAM, STEEL, WOOD)

LAMP = glow("lamp", "ffc274")
EMBER = glow("ember", "a02410", 0.6)
ALARM = glow("alarm", "ff2a14")
# Each room's theme gives these two their colours.
ACCENT = glow("accent", "ffffff")
LIQUID = Material("liquid")


def toned(paint: Paint, factor: float) -> Paint:
    r, g, b = paint.rgb
    return Paint((r * factor, g * factor, b * factor), paint.material)


def liquid(code: str) -> Paint:
    return Paint(linear(code), LIQUID)
