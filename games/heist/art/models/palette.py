"""Warm sandstone and gold against cool lapis and turquoise. Cyan light belongs to time travel."""
from modelling.paint import Material, Paint, glow, linear, matte

GILT = Material("gilt", 0.55, 0.38)  # half metal, since a tomb has no sky for a full one to mirror
GLAZE = Material("glaze", 0.0, 0.4)
UNSEEN = Paint((1, 1, 1), Material("unseen", unseen=True))


def gilt(code: str) -> Paint:
    return Paint(linear(code), GILT)


def glazed(code: str) -> Paint:
    return Paint(linear(code), GLAZE)


SAND = matte("e6c58c")
SANDSTONE = matte("d2ab78")
LIMESTONE = matte("e4d3b0")
UMBER = matte("7a5234")
OCHRE = matte("dc9f3c")
TERRACOTTA = matte("b0492c")
LAPIS = matte("24449c")
NIGHT = matte("172456")
TURQUOISE = matte("2cb3ab")
MALACHITE = matte("35865a")
LINEN = matte("f3ead6")
KOHL = matte("221d26")
CEDAR = matte("80502e")
REED = matte("c29a54")
GRANITE = matte("a86c5e")

GOLD = gilt("ffc64a")
BRONZE = gilt("b47a3c")
BASALT = glazed("34364a")
ALABASTER = glazed("f4ead2")
FAIENCE = glazed("2cc0bc")
CARNELIAN = glazed("cc3f26")

CYAN = glow("cyan", "45e6ff", 1.6)
AMBER = glow("amber", "ffa02a", 1.6)
STARLIGHT = glow("starlight", "ffd98a", 0.9)
