"""The tomb's guardian: a jackal-headed mummy that floats, and would rather scold than harm."""
import math

from craft import carved, egg, laid, line, lying, oval
from finishes import CARNELIAN, GOLD, KOHL, LAPIS, TURQUOISE
from modelling.clip import Clip, keyed, overshoot, wave
from modelling.figure import Figure
from modelling.paint import Material, Paint, glow, linear
from modelling.pose import REST, move, swell, turn
from modelling.shape import Recipe, Shape, join
from modelling.skeleton import Skeleton
from modelling.solids import decal, loft, puff, tube
from script_signs import ankh

# It shines faintly all over, so that it is seen coming down an unlit passage.
_SPECTRE = Material("spectre", 0, 0.8, (0.015, 0.055, 0.06))
WRAP, DIM_WRAP, MIST = (Paint(linear(code), _SPECTRE) for code in ("e9e2cc", "a39c8c", "10b8a0"))
FUR = Paint(linear("322c5a"), Material("fur", 0, 0.6, (0.008, 0.01, 0.03)))
GAZE, WISP = glow("gaze", "ffc020", 2), glow("wisp", "40ffc0", 1.3)

BONES = Skeleton(hips=("root", (0, 0.95, 0)), chest=("hips", (0, 1.2, 0)), head=("chest", (0, 1.54, 0)),
                 jaw=("head", (0, 1.63, 0.08)), ear_l=("head", (0.09, 1.82, -0.01)),
                 eye_l=("head", (0.075, 1.74, 0.13)),
                 arm_l=("chest", (0.27, 1.41, 0)), forearm_l=("arm_l", (0.34, 1.13, 0)),
                 hand_l=("forearm_l", (0.37, 0.88, 0.02)), streamer_l=("forearm_l", (0.36, 0.98, 0)),
                 tail=("hips", (0, 0.72, 0)), tail_tip=("tail", (0, 0.44, -0.04)))
_TRUNK = (("chest", 1.25), ("hips", 0.95), ("tail", 0.62), ("tail_tip", 0.3))


def _ribbon(x: float, top: float, z: float, length: float, spread: float) -> Shape:
    """A loose end that hangs in waves and fades into light."""
    rows = [(x + 0.02 * math.sin(i * 1.9), top - length * i / 4, z + spread * (i / 4) + 0.022 * math.sin(i * 2.2),
             width)
            for i, width in enumerate((0.04, 0.044, 0.042, 0.034, 0.006))]
    return loft([[(a - w, y, c), (a, y, c - 0.012), (a + w, y, c)] for a, y, c, w in rows],
                [WRAP, WRAP, WRAP, WISP]).fade(MIST, 1, 0.8, 0.1)


def _body() -> Shape:
    girths = ((0.2, 0.005, -0.14), (0.3, 0.04, -0.07), (0.41, 0.075, -0.03), (0.52, 0.105, -0.01), (0.63, 0.135, 0),
              (0.74, 0.16, 0), (0.85, 0.175, 0), (0.96, 0.17, 0), (1.07, 0.175, 0), (1.18, 0.205, 0), (1.29, 0.225, 0),
              (1.38, 0.21, 0))
    # Each turn of the bandage is tilted against the last, and laps over it.
    wraps = join(carved([(-0.085, low * 0.98, low * 0.74, z0), (0.07, high * 1.07, high * 0.82, z1)], 10,
                        WRAP).fade(DIM_WRAP, 1, 0.9, 0.25).rz(9 if i % 2 else -9).up((y0 + y1) / 2)
                 for i, ((y0, low, z0), (y1, high, z1)) in enumerate(zip(girths, girths[1:])))
    wraps = Shape([f.painted(WISP) if f.centre.y < 0.3 else f for f in wraps.fade(MIST, 1, 0.6, 0.12).faces])
    belt = carved([(0.93, 0.19, 0.15, 0), (0.99, 0.19, 0.15, 0)], 10, GOLD)
    apron = (puff([(-0.05, 0.95), (0.05, 0.95), (0.075, 0.68), (0, 0.62), (-0.075, 0.68)], 0.03, LAPIS).at(0, 0, 0.155)
             + ankh(WISP).scale(0.19).at(0, 0.8, 0.174))
    ends = join(_ribbon(0, 0.88 - 0.07 * (i % 2), 0.135, 0.6 + 0.06 * (i % 3), 0.1).ry(55 + 50 * i) for i in range(6))
    collar = carved([(1.3, 0.22, 0.205, 0.01), (1.325, 0.265, 0.21, 0.01), (1.38, 0.295, 0.208, 0.01),
                     (1.4, 0.295, 0.203, 0.01), (1.45, 0.275, 0.18, 0), (1.465, 0.255, 0.17, 0), (1.5, 0.17, 0.13, 0),
                     (1.52, 0.09, 0.09, 0), (1.62, 0.085, 0.085, 0)], 12,
                    [GOLD, TURQUOISE, GOLD, CARNELIAN, GOLD, LAPIS, GOLD, FUR])
    return (wraps + belt + apron + ends).blended(*_TRUNK) + collar.bound("chest")


def _head() -> Shape:
    skull = lying([(-0.1, 0.07, 0.07, 1.72), (-0.04, 0.13, 0.125, 1.72), (0.06, 0.138, 0.125, 1.72),
                   (0.135, 0.108, 0.098, 1.71), (0.185, 0.062, 0.05, 1.675), (0.31, 0.042, 0.034, 1.662),
                   (0.345, 0.022, 0.02, 1.664)], 10, FUR)
    hood = carved([(1.5, 0.2, 0.1, -0.07), (1.55, 0.22, 0.11, -0.065), (1.58, 0.218, 0.112, -0.06),
                   (1.64, 0.205, 0.118, -0.05), (1.67, 0.196, 0.12, -0.045), (1.73, 0.178, 0.122, -0.035),
                   (1.76, 0.168, 0.12, -0.03), (1.83, 0.12, 0.105, -0.02), (1.865, 0.05, 0.05, -0.01)], 10,
                  [LAPIS, GOLD, LAPIS, GOLD, LAPIS, GOLD, LAPIS, GOLD], 0.75)
    jaw = lying([(0.04, 0.07, 0.035, 1.625), (0.17, 0.05, 0.024, 1.618), (0.3, 0.026, 0.014, 1.622)], 6, FUR)
    jaw += egg(0.03, 0.01, 0.075, CARNELIAN, 6, 3).at(0, 1.638, 0.2)
    ear = (puff([(-0.06, 0), (0.06, 0), (0.07, 0.12), (0.01, 0.31), (-0.055, 0.13)], 0.07, FUR)
           + puff([(-0.03, 0.05), (0.036, 0.05), (0.038, 0.125), (0.008, 0.245), (-0.028, 0.13)], 0.03, GOLD).at(0, 0,
                                                                                                                 0.024))
    eye = (egg(0.05, 0.04, 0.024, GAZE, 8, 4) + decal(oval(0.015, 0.021, 8, -0.011, 0), KOHL).at(0, 0, 0.025))
    brow = line([(0.03, 1.79), (0.07, 1.805), (0.115, 1.78)], 0.016, GOLD)
    return ((skull + hood + egg(0.028, 0.022, 0.022, KOHL, 6, 3).at(0, 1.68, 0.338) + laid(brow, skull, 0.008).pair())
            .bound("head") + jaw.bound("jaw")
            + (ear.ry(12).rz(-9).at(0.09, 1.8, 0).bound("ear_l") + eye.rz(6).ry(28).at(0.068, 1.748,
                                                                                       0.14).bound("eye_l")).pair())


def _arm() -> Shape:
    top, elbow, wrist = BONES["arm_l"], BONES["forearm_l"], BONES["hand_l"]
    path = [top, top.lerp(elbow, 0.35), top.lerp(elbow, 0.7), elbow, elbow.lerp(wrist, 0.35), elbow.lerp(wrist, 0.65),
            wrist]
    sleeve = tube(path, [0.066, 0.064, 0.054, 0.052, 0.056, 0.052, 0.046], 6, [WRAP, DIM_WRAP, WRAP, DIM_WRAP, WRAP,
                                                                               GOLD])
    fingers = join(tube([(0.37 + x, 0.81, 0.02), (0.37 + x * 1.5, 0.74, 0.02), (0.37 + x * 1.6, 0.69, -0.01)],
                        [0.022, 0.02, 0.008], 4, FUR) for x in (-0.036, 0, 0.036))
    thumb = tube([(0.34, 0.85, 0.01), (0.29, 0.8, 0), (0.28, 0.76, -0.015)], [0.022, 0.018, 0.008], 4, FUR)
    hand = egg(0.062, 0.065, 0.034, FUR, 6, 4).at(0.37, 0.83, 0.02) + (fingers + thumb).smooth(95)
    shoulder = egg(0.078, 0.07, 0.076, WRAP, 8, 4).at(*top).bound("arm_l")
    return (shoulder + sleeve.smooth().blended(("arm_l", 1.22), ("forearm_l", 1.05)) + hand.bound("hand_l")
            + _ribbon(0, 0, 0, 0.42, 0.02).ry(90).at(0.39, 0.99, 0).bound("streamer_l"))


def _floating(seconds: float, beats: int, vigour: float = 1) -> Clip:
    return (wave(seconds, move(hips=(0, 0.05, 0)), beats) + wave(seconds, turn(tail=(5, 0, 9)) * vigour, beats, 0.15)
            + wave(seconds, turn(tail_tip=(10, 0, 18)) * vigour, beats, 0.35)
            + wave(seconds, turn(arm_l=(3, 0, 3), hand_l=(8, 0, 0)).pair(), beats, 0.2)
            + wave(seconds, turn(streamer_l=(14, 0, 8)).pair() * vigour, beats * 2, 0.4))


def _clips() -> dict[str, Clip]:
    prowl = (turn(hips=(5, 0, 0), head=(-3, 0, 0), tail=(12, 0, 0), tail_tip=(16, 0, 0))
             + turn(arm_l=(-8, 0, 4), forearm_l=(-68, 0, 0), hand_l=(48, 0, 0), streamer_l=(80, 0, 0)).pair())
    peer = turn(chest=(8, 22, 0), head=(0, 42, -10), ear_l=(12, 0, 0), ear_r=(-8, 0, 14))
    rush = (turn(hips=(22, 0, 0), head=(-22, 0, 0), jaw=(14, 0, 0), tail=(24, 0, 0), tail_tip=(24, 0, 0))
            + turn(arm_l=(-102, 0, -6), forearm_l=(-10, 0, 0), hand_l=(22, 0, 0), streamer_l=(145, 0, 0),
                   ear_l=(-24, 0, 0)).pair())
    crouch = (move(hips=(0, -0.14, -0.1)) + turn(chest=(22, 0, 0), head=(14, 0, 0), tail=(-14, 0, 0))
              + turn(arm_l=(-30, -35, 0), forearm_l=(-115, 0, 0), streamer_l=(120, 0, 0), ear_l=(-30, 0, 0)).pair())
    rear = (move(hips=(0, 0.2, 0.18)) + swell(chest=(0.1, 0.1, 0.1))
            + turn(chest=(-6, 0, 0), head=(14, 0, 0), jaw=(32, 0, 0), tail=(16, 0, 0))
            + (turn(arm_l=(-18, 0, 104), forearm_l=(-10, 0, 38), hand_l=(-20, 0, 0), streamer_l=(0, 0, -135),
                    ear_l=(0, 0, -12)) + swell(eye_l=(0.3, 0.5, 0.2))).pair())
    smug = (turn(hips=(-4, 22, 0), head=(-22, 38, 0), tail=(8, 0, 0), arm_l=(-38, -58, 12), forearm_l=(-88, -16, 0),
                 arm_r=(-50, 58, -12), forearm_r=(-88, 16, 0))
            + (swell(eye_l=(0, -0.65, 0)) + turn(ear_l=(-14, 0, -10), streamer_l=(95, 0, 30))).pair())
    startle = keyed((0, prowl), (0.22, crouch), (0.45, rear, overshoot), (0.9, rear), (1.2, prowl))
    return {
        "drift": _floating(3, 1) + prowl + wave(3, turn(head=(0, 7, 0)), 1, 0.25),
        "search": _floating(4, 2) + prowl + keyed((0, REST), (0.5, peer), (1.4, peer), (2.3, peer.flipped()),
                                                  (3.3, peer.flipped()), (4, REST)),
        "chase": _floating(0.9, 1, 1.3) + rush + wave(0.9, turn(arm_l=(9, 0, 0), arm_r=(-9, 0, 0), jaw=(6, 0, 0))),
        "boo": startle + _floating(1.2, 2),
        "sulk": _floating(2.4, 1) + smug + wave(2.4, turn(head=(4, 0, 3)), 2),
    }


RECIPES = {"guardian": Recipe(lambda: Figure(BONES, _body() + _head() + _arm().pair(), _clips()), 2100)}
