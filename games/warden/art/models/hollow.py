"""What the hollow suits share: a fire inside, which flares as a warning and goes out when they fall to pieces."""
from collections.abc import Mapping, Sequence

import rig
from armour import shell
from modelling.clip import Clip, flowing, keyed, overshoot
from modelling.cloth import Cloth
from modelling.figure import Figure
from modelling.paint import Paint
from modelling.pose import REST, Pose, move, swell, turn
from modelling.scatter import scatter
from modelling.shape import Point, Shape
from modelling.skeleton import Skeleton
from modelling.solids import ball, puff

FIRES = ("eyes", "heart", "muzzle")
WINDS: dict[str, Point] = {"walk": (0, 0, -1.2), "run": (0, 0, -3.4), "charge": (0, 0, -6), "idle": (0, 0, -0.7),
                           "roar": (0, 1, -4), "stunned": (0, 0, -0.3)}


def skeleton(shoulder: float, hip: float, eyes: Point, **more: tuple[str, Point]) -> Skeleton:
    return rig.skeleton(shoulder, hip, eyes=("head", eyes), heart=("chest", (0, 1.15, 0)), **more)


def eyes(bones: Skeleton, light: Paint, size: float = 1, frown: float = 12) -> Shape:
    eye = puff([(-0.033, -0.012), (0.033, -0.016), (0.036, 0.016), (-0.033, 0.012)], 0.03, light).rz(frown).ry(22)
    return eye.at(0.052, 0, 0).pair().scale(size).at(*bones["eyes"]).bound("eyes")


def fire(light: Paint, size: float = 0.1) -> Shape:
    """It shows at the waist and the neck, so a suit's colour tells from behind too."""
    return (ball(size, light, 6, 3).stretch(1.15, 1, 0.9).up(1.08) + ball(0.062, light, 5, 3).up(1.49)).bound("heart")


def cuirass(radius: float, paint: Paint, trim: Paint, depth: float = 0.8) -> Shape:
    return shell([(radius * 0.68, 1.11), (radius * 0.72, 1.15), (radius, 1.3), (radius * 0.95, 1.41), (0.09, 1.47)],
                 [trim, paint], depth).bound("chest")


def fauld(radius: float, paint: Paint, trim: Paint, bottom: float = 0.8) -> Shape:
    return shell([(radius * 1.62, bottom), (radius * 1.56, bottom + 0.04), (radius * 1.1, 0.98), (radius * 0.95, 1.04)],
                 [trim, paint, trim], 0.82).bound("pelvis")


def glare(until: float) -> Clip:
    flare = swell(eyes=(0.45, 0.9, 0.3)) + move(eyes=(0, 0, 0.012))
    return keyed((0, REST), (until * 0.4, flare, overshoot), (until, flare), (until + 0.2, REST))


def figure(bones: Skeleton, shape: Shape, standing: Pose, clips: Mapping[str, Clip], size: float,
           cloths: Sequence[Cloth] = (), shudder: float = 0.16) -> Figure:
    """Adds the clip `die`, and scales everything by `size`."""
    fires = [joint for joint in FIRES if joint in bones.parents]
    jolted = standing + rig.body(-0.02, -16, 10) + turn(head=(-22, 0, 8)) + move(head=(0, 0.07, 0))
    jolts = [(shudder * i / 8, jolted + rig.body(bank=4 * (-1) ** i)) for i in range(2, 8) if shudder > 0.5]
    struck = rig.resolved(bones, flowing((0, standing), *jolts, (shudder, jolted)) + rig.STANCE)
    out = keyed((shudder, REST), (shudder + 0.3, swell(**{joint: (-0.98, -0.98, -0.98) for joint in fires})))
    die = scatter(bones, shape, struck, fires + [joint for cloth in cloths for joint in cloth.joints[1:]]) + out
    return Figure(bones, shape, {**rig.finished(bones, clips, cloths, WINDS), "die": die}).scale(size)
