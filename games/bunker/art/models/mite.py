"""The mite: a scuttling clockwork robot, cheap enough to come in hundreds.

Its six legs step as two tripods, each of which is one joint that the tips follow.
"""
import palette as c
from modelling.clip import Clip, keyed, overshoot, slowing, speeding, steady, wave
from modelling.figure import Figure
from modelling.gait import Stride
from modelling.pose import REST, Pose, move, swell, turn
from modelling.shape import Recipe, Shape, join
from modelling.skeleton import Skeleton
from modelling.solids import dome, lathe, sheet, tube
from parts import upward

BONES = Skeleton(body=("root", (0, 0.17, 0)), eye=("body", (0, 0.275, 0.195)), key=("body", (0, 0.3, -0.08)),
                 jaw_l=("body", (0.09, 0.15, 0.14)), tripod_l=("root", (0, 0.1, 0)))
SCUTTLE = Stride(3.6, 0.167, planted=0.4, lift=0.07)


def leg(yaw: float, tripod: str) -> Shape:
    shape = tube([(0, 0.16, 0.12), (0, 0.22, 0.25), (0, 0, 0.33)], [0.03, 0.05, 0], 3, c.INK)
    return shape.fade(c.BONE, 2, 0.1, 0.6).blended(("body", 0.17), (tripod, 0.32), axis=2).ry(yaw)


def shape() -> Shape:
    shell = lathe([(0, 0.07), (0.22, 0.15), (0.2, 0.26), (0.11, 0.34)], 8, [c.RUST_DARK, c.RUST, c.RUST_PALE])
    socket = lathe([(0.135, -0.08), (0.125, 0.01)], 6, c.INK).rx(90).bound("body")
    socket += dome(0.085, 0.05, 6, c.GLOW_RED).rz(30).at(0, 0, 0.014).bound("eye")
    bow = upward(sheet([(0, 0.015), (0.1, 0.055), (0.1, -0.055), (0, -0.015), (-0.1, -0.055), (-0.1, 0.055)], c.SLATE))
    key = (bow.scale(1.15).up(0.12) + tube([(0, 0, 0), (0, 0.115, 0)], 0.022, 3, c.RUBBER)).at(*BONES["key"])
    jaw = tube([(0.1, 0.15, 0.14), (0.17, 0.13, 0.29), (0.04, 0.11, 0.42)], [0.035, 0.06, 0], 3, c.BONE)
    legs = join(leg(yaw, tripod) for yaw, tripod in ((62, "tripod_l"), (100, "tripod_r"), (140, "tripod_l")))
    return (shell.stretch(1, 1, 1.1).bound("body") + socket.rx(-38).at(0, 0.275, 0.195) + key.bound("key")
            + (jaw.bound("jaw_l") + legs).pair())


def jaws(degrees: float) -> Pose:
    return turn(jaw_l=(0, degrees, 0)).pair()


def winding(seconds: float, half_turns: int) -> Clip:
    return keyed((0, REST), (seconds, turn(key=(0, 180 * half_turns, 0)), steady))


def scuttle(time: float) -> Pose:
    return move(**{tripod: SCUTTLE.step(tripod, (time / SCUTTLE.seconds + lag) % 1).get("reach", tripod)
                   for tripod, lag in (("tripod_l", 0), ("tripod_r", 0.5))})


def clips() -> dict[str, Clip]:
    lap = SCUTTLE.seconds * 4
    tell = (move(body=(0, 0.14, -0.08)) + turn(body=(-24, 0, 0)) + jaws(55)
            + swell(body=(0.35, 0.35, 0.35), eye=(0.15, 0.15, 0.15)))
    bite = move(root=(0, 0.05, 0.24), body=(0, -0.02, 0.08)) + turn(body=(12, 0, 0)) + jaws(-14)
    curled = (swell(tripod_l=(-0.35, 0, -0.35)) + move(tripod_l=(0, -0.05, 0))).pair()
    wreck = (move(root=(0, 0.32, 0), key=(0.25, -0.1, -0.12)) + turn(root=(0, 25, 172)) + curled + jaws(30)
             + swell(eye=(-0.98, -0.98, -0.98)))
    return {
        "idle": wave(1.2, move(body=(0, 0.012, 0)), 2) + wave(1.2, jaws(10), 3) + winding(1.2, 2),
        "walk": Clip(lap, scuttle) + wave(lap, turn(body=(0, 5, 4)), 4) + wave(lap, jaws(14), 2) + winding(lap, 2),
        "windup": keyed((0, REST), (0.083, move(body=(0, -0.05, 0))), (0.35, tell, overshoot), (0.5, tell))
        + winding(0.5, 4),
        "strike": keyed((0, tell), (0.083, bite, speeding), (0.167, bite), (0.4, REST)),
        "fall": keyed((0, REST), (0.183, wreck * 0.55 + move(root=(0, 0.4, 0)), slowing), (0.367, wreck, speeding),
                      (0.467, wreck + move(root=(0, 0.06, 0)) + turn(root=(0, 0, 14)), slowing),
                      (0.6, wreck, speeding)),
        "rise": keyed((0, move(root=(0, -0.65, 0)) + turn(root=(-60, 0, 0)) + curled),
                      (0.267, move(root=(0, 0.25, 0)) + turn(root=(-15, 0, 0)) + jaws(40), slowing),
                      (0.4, move(body=(0, -0.06, 0)), speeding), (0.5, REST)),
    }


RECIPES = {"mite": Recipe(lambda: Figure(BONES, shape(), clips()), 170)}
