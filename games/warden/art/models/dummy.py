"""A straw dummy on a post, for practice."""
import math

import palette as c
from modelling.clip import Clip, wave
from modelling.figure import Figure
from modelling.plates import brick, rod
from modelling.pose import Pose, turn
from modelling.shape import Recipe, Shape, join
from modelling.skeleton import Skeleton
from modelling.solids import ball, frill, lathe, tube

BONES = Skeleton(post=("root", (0, 0.1, 0)), chest=("post", (0, 0.9, 0)), head=("chest", (0, 1.45, 0)))


def tuft(radius: float, length: float) -> Shape:
    return frill([(radius, -length, -radius * 0.3, length * 0.35), (radius * 0.6, 0, 0, 0)], 12, c.STRAW).mottled()


def shape() -> Shape:
    base = brick(0.8, 0.1, 0.14, c.WOOD_DARK, 0.02).up(0.05)
    sack = lathe([(0.15, 0.8), (0.165, 0.82), (0.165, 0.87), (0.25, 1), (0.27, 1.25), (0.2, 1.41), (0.08, 1.46)], 8,
                 [c.LEATHER, c.LEATHER, c.SACK]).stretch(1, 1, 0.8).smooth(50)
    target = rod([(0.18, 0.18), (0.18, 0.23), (0.125, 0.232), (0.065, 0.234), (0, 0.236)], 10,
                 [c.WOOD, c.CRIMSON, c.CREAM, c.CRIMSON]).up(1.15)
    arm = (tube([(0.18, 1.31, 0), (0.48, 1.31, 0), (0.53, 1.31, 0)], [0.095, 0.07, 0.07], 6, [c.SACK, c.LEATHER])
           + tuft(0.13, 0.17).rz(90).at(0.52, 1.31, 0))
    stitch = brick(0.07, 0.016, 0.02, c.LEATHER_DARK)
    face = (stitch.rz(45) + stitch.rz(-45)).ry(20).at(0.06, 1.62, 0.142).pair() + stitch.at(0, 1.54, 0.138)
    pail = lathe([(0.175, 0), (0.17, 0.035), (0.165, 0.035), (0.125, 0.17)], 8,
                 [c.IRON, c.IRON, c.WOOD]).rz(10).up(1.67)
    return (join((base.ry(45), base.ry(-45).up(0.002))).bound("root")
            + lathe([(0.06, 0.05), (0.05, 0.9)], 6, c.WOOD).bound("post")
            + (sack + target + arm.pair() + tuft(0.25, 0.24).up(0.83)).bound("chest")
            + (ball(0.16, c.SACK).up(1.6) + face + pail + tuft(0.17, 0.1).up(1.5)).bound("head"))


def wobble(time: float) -> Pose:
    def swing(lag: float) -> float:
        return math.sin(max(0.0, time - lag) * 19) * (1 - time / 0.9) ** 2

    return turn(post=(-13 * swing(0), 0, 0), chest=(-10 * swing(0.03), 22 * swing(0.02), 0),
                head=(-20 * swing(0.07), 0, 0))


def dummy() -> Figure:
    return Figure(BONES, shape(), {"idle": wave(3, turn(chest=(0, 2, 0.6), head=(0, 0, 2))), "hit": Clip(0.9, wobble)})


RECIPES = {"dummy": Recipe(dummy, 1000)}
