"""Build the plants of the example: blender -b --python-exit-code 1 -P examples/flyover/art/models/build.py"""
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path.insert(0, str(HERE.parents[3] / "tools"))

from modelling.build import build  # noqa: E402
from modelling.paint import matte  # noqa: E402
from modelling.shape import Shape, join, still  # noqa: E402
from modelling.solids import frill, lathe, rock, tube  # noqa: E402


def cap(radius: float) -> Shape:
    profile = [(0, 0.02 * radius, 0, 0), (radius, 0, -0.12 * radius, 0.08 * radius),
               (0.6 * radius, 0.34 * radius, 0, 0), (0, 0.46 * radius, 0, 0)]
    return frill(profile, 8, [matte("ffd9a0"), matte("f0604c"), matte("ff8a58")])


def parasol() -> Shape:
    bark = matte("e8dcd0")
    return (tube([(0, 0, 0), (0.3, 3, 0), (0, 6.1, 0)], [0.5, 0.26, 0.22], 4, bark) + cap(3).up(6)
            + tube([(0.25, 2.4, 0), (1.9, 4.1, 0.3)], 0.14, 3, bark) + cap(1.4).at(1.9, 4, 0.3))


def spire() -> Shape:
    shard = lathe([(0.3, 0), (0.55, 2.6), (0, 4)], 4, [matte("58b8e8"), matte("b0f4ff")])
    return shard + shard.scale(0.6).rz(28).at(-0.3, 0, 0) + shard.scale(0.42).rz(-36).ry(40).at(0.3, 0, 0)


def boulder() -> Shape:
    return rock(2.2, 1.5, 1.9, matte("a08ca8"), 3, 16).up(-0.2)


def tuft() -> Shape:
    blade = lathe([(0.07, 0), (0, 0.55)], 3, matte("7fd8b0")).fade(matte("f4ffc0"))
    return join(blade.scale(1 - 0.14 * i).rz(20).at(-0.05, 0, 0).ry(100 * i) for i in range(4))


sys.exit(build({make.__name__: still(make, 110, grounded=False) for make in (parasol, spire, boulder, tuft)},
               HERE.parents[1] / "assets", 20_000))
