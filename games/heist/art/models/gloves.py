"""The traveller's gloved hands, about the middle of the fist: fingers along +Z and the thumb toward +Y.

The left is drawn, with its back to +X, and the right is its mirror image.
"""
from mathutils import Vector

from craft import egg, lying, oval
from finishes import BRASS, CANVAS, CYAN_GLOW, DARK_BRASS, DARK_LEATHER, LEATHER, SCREEN, TAN
from modelling.clip import keyed
from modelling.figure import Figure
from modelling.plates import patch, plate, rectangle, rod
from modelling.pose import Pose, turn
from modelling.shape import Point, Recipe, Shape, join, still
from modelling.skeleton import Skeleton
from modelling.solids import decal, dome, tube

PALM_X = 0.031
WATCH = (0.07, -0.002, -0.118)
# The knuckle's y and z, the length, the radius and the rise along it.
FINGERS = {"index": (0.029, 0.01, 0.088, 0.0108, 0.06), "middle": (0.008, 0.013, 0.096, 0.011, 0),
           "ring": (-0.013, 0.01, 0.089, 0.0105, -0.05), "little": (-0.032, 0.003, 0.073, 0.0096, -0.12)}
THUMB = [Vector(p) for p in ((0.022, 0.016, -0.062), (0.01, 0.046, -0.036), (0.004, 0.064, -0.01),
                             (0.002, 0.076, 0.018))]


def _digits() -> dict[str, list[Vector]]:
    """Three joints and the tip of each."""
    return {name: [Vector((PALM_X, y + rise * length * share, z + length * share)) for share in (0, 0.44, 0.73, 1)]
            for name, (y, z, length, _, rise) in FINGERS.items()} | {"thumb": THUMB}


def _digit(name: str, points: list[Vector], radii: tuple[float, float, float]) -> Shape:
    base, middle, last, tip = points
    along = (tip - base).normalized()
    path = [base - along * 0.012, base + along * 0.004, middle - along * 0.006, middle + along * 0.005, last,
            tip - along * 0.009, tip - along * 0.002, tip]
    wide, mid, slim = radii
    shape = tube(path, [wide * 0.55, wide * 1.08, mid * 1.04, mid, slim, slim * 0.95, slim * 0.62, slim * 0.2], 6,
                 LEATHER).smooth(80)
    shape = shape.where(lambda face: bool(face.normal.x < -0.6 and along.dot(face.centre - middle) > -0.01), TAN)
    shape = shape.where(lambda face: bool(abs(along.dot(face.centre - middle)) < 0.003), DARK_LEATHER)

    def shares(point: Vector) -> dict[str, float]:
        past = [min(1.0, max(0.0, 0.5 + along.dot(point - joint) / 0.022)) for joint in (base, middle, last)]
        return {"root": 1 - past[0], f"{name}_1": past[0] - past[1], f"{name}_2": past[1] - past[2],
                f"{name}_3": past[2]}

    return shape.weighted(shares)


def _watch() -> Shape:
    """Its face is at the origin and looks along +Z."""
    case = plate(rectangle(0.074, 0.059, 0.011), 0.016, BRASS, 0.003).at(0, 0, -0.0095)
    winder = rod([(0.005, 0), (0.005, 0.007)], 6, DARK_BRASS).rx(90).at(0.014, -0.028, -0.009)
    lamps = join(patch(0.016, 0.003, CYAN_GLOW).rx(tilt).at(-0.006, y, -0.009)
                 for tilt, y in ((90, -0.031), (-90, 0.031)))
    return case + decal(rectangle(0.062, 0.047, 0.005), SCREEN) + winder + lamps


def _left_shape() -> Shape:
    palm = lying([(-0.095, 0.021, 0.028, -0.002), (-0.07, 0.02, 0.032, -0.002), (-0.04, 0.019, 0.041, -0.001),
                  (-0.012, 0.016, 0.044, -0.001), (0.006, 0.013, 0.041, 0), (0.018, 0.006, 0.031, 0.003)], 10,
                 LEATHER, 0.7).where(lambda face: bool(face.normal.x < -0.7), TAN)
    cuff = lying([(-0.168, 0.024, 0.031, 0), (-0.172, 0.031, 0.039, 0), (-0.16, 0.031, 0.039, 0), (-0.158, 0.029, 0.037,
                                                                                                   0),
                  (-0.138, 0.027, 0.034, 0), (-0.137, 0.029, 0.036, 0), (-0.101, 0.027, 0.034, 0),
                  (-0.1, 0.025, 0.032, 0),
                  (-0.084, 0.023, 0.031, 0), (-0.082, 0.018, 0.026, 0)], 10,
                 [DARK_LEATHER, BRASS, BRASS, CANVAS, DARK_LEATHER, DARK_LEATHER, DARK_LEATHER, CANVAS]).up(-0.002)
    guard = plate([(-0.02, -0.019), (0.016, -0.03), (0.022, 0), (0.016, 0.03), (-0.02, 0.019)], 0.008, DARK_LEATHER,
                  0.002)
    studs = join(dome(0.0045, 0.003, 5, BRASS).at(0.011, y, 0.004) for y in (-0.018, 0, 0.018))
    guard += decal(oval(0.007, 0.007, 8, -0.007), CYAN_GLOW).at(0, 0, 0.0055)
    back = (guard + studs).stretch(-1, 1, 1).ry(86).at(PALM_X + 0.0165, -0.001, -0.036)
    knuckles = join(egg(0.008, 0.009, 0.011, BRASS, 6, 3).at(PALM_X + 0.0085, y, z - 0.004)
                    for y, z, *_ in FINGERS.values())
    digits = _digits()
    fingers = join(_digit(name, digits[name], (radius, radius * 0.98, radius * 0.92))
                   for name, (_, _, _, radius, _) in FINGERS.items())
    return (((palm + cuff).at(PALM_X, 0, 0) + back + knuckles + _watch().rz(180).ry(90).at(*WATCH)).bound("root")
            + fingers
            + _digit("thumb", THUMB, (0.019, 0.0138, 0.012)))


def _curl(name: str, *bends: float) -> Pose:
    """A curling finger also gives up its splay."""
    gather = FINGERS[name][4] * bends[0]
    return turn(**{f"{name}_{i + 1}": (0 if i else gather, -bend, 0) for i, bend in enumerate(bends)})


def _poses() -> dict[str, Pose]:
    def fingers(names: list[str], *bends: float) -> Pose:
        return sum((_curl(name, *bends) for name in names), Pose())

    every = list(FINGERS)
    tucked = turn(thumb_1=(6, -34, 6), thumb_2=(32, 10, 0), thumb_3=(30, 32, 0))
    return {
        "open": sum((_curl(name, 4 + 3 * i, 8 + 2 * i, 6) for i, name in enumerate(every)), turn(thumb_1=(-4, 0, 0))),
        "grip": fingers(every, 58, 70, 48) + tucked,
        "point": fingers(every[1:], 70, 85, 50) + turn(index_1=(3.5, 0, 0)) + tucked + turn(thumb_2=(10, 0, 0)),
        "hold": fingers(every, 24, 34, 24) + turn(thumb_1=(8, -38, 14), thumb_2=(10, 8, 0), thumb_3=(10, 20, 0)),
    }


def _hand(side: int) -> Figure:
    joints: dict[str, tuple[str, Point]] = {"watch": ("root", (side * WATCH[0], *WATCH[1:]))}
    for name, points in _digits().items():
        for i, (x, y, z) in enumerate(points[:3]):
            joints[f"{name}_{i + 1}"] = (f"{name}_{i}" if i else "root", (side * x, y, z))
    poses = {name: pose if side > 0 else pose.flipped() for name, pose in _poses().items()}
    return Figure(Skeleton(**joints), _left_shape().stretch(side, 1, 1),
                  {name: keyed((0, pose), (1, pose)) for name, pose in poses.items()}, {"watch": (0, side * 90, 180)})


def _sleeve() -> Shape:
    return lying([(-0.02, 0.02, 0.024, 0), (0.02, 0.031, 0.036, 0), (0.08, 0.04, 0.044, 0), (0.16, 0.038, 0.043, 0),
                  (0.3, 0.047, 0.05, 0), (1, 0.055, 0.058, 0)], 8, [DARK_LEATHER, CANVAS])


RECIPES = {"hand_left": Recipe(lambda: _hand(1), 1000), "hand_right": Recipe(lambda: _hand(-1), 1000),
           "sleeve": still(_sleeve, 120, grounded=False)}
