"""The overwatch: very tall and thin, with a lantern for a head, a banner and a long crossbow."""
from mathutils import Vector

import armour
import gaits
import hollow
import palette as c
import rig
import weapons
from gunplay import PORT, shooting
from modelling.clip import flowing, wave
from modelling.cloth import Cloth
from modelling.figure import Figure
from modelling.plates import rod
from modelling.pose import turn
from modelling.shape import Recipe, Shape
from modelling.solids import ball, circle, lathe, puff, slab, tube
from rig import STANCE, body, off_hand, wield
from swordplay import flinch

SIZE = 1.42
GRIP = rig.grip(0.16)
BONES = hollow.skeleton(0.16, 0.075, (0, 1.66, 0.1), muzzle=("hand_r", GRIP + Vector((0, weapons.BORE, 0.8))),
                        banner_1=("chest", (0, 2.3, -0.22)), banner_2=("banner_1", (0, 2, -0.23)))
BANNER = Cloth(("banner_1", "banner_2"), (0, 1.65, -0.24), (25, 10))


def banner() -> Shape:
    pole = (tube([(0, 1.15, -0.11), (0, 1.5, -0.19), (0, 2.36, -0.19)], 0.015, 4, c.WOOD_DARK)
            + tube([(-0.23, 2.31, -0.21), (0.23, 2.31, -0.21)], 0.014, 4, c.BRASS)
            + lathe([(0, 2.33), (0.035, 2.38), (0, 2.48)], 4, c.BRASS).at(0, 0, -0.19))
    rows = [(y, 0.19, -0.23, 0) for y in (2.3, 2.22, 2, 1.82, 1.66)]
    cloth = armour.drape(rows, [c.CREAM, c.BLUE], c.BLUE, (0, 0.08, 0.15, 0.08, 0))
    eye = puff([(0.14, 0), (0, 0.08), (-0.14, 0), (0, -0.08)], 0.07, c.CREAM) + slab(circle(0.04, 6), 0.075, c.NAVY)
    return pole.bound("chest") + (cloth + eye.at(0, 2.1, -0.226)).blended(("banner_1", 2.02), ("banner_2", 1.85))


def shape() -> Shape:
    lantern = lathe([(0.04, 1.52), (0.105, 1.56), (0.125, 1.75), (0.16, 1.76), (0.05, 1.86), (0, 1.97)], 6,
                    [c.BRASS, c.BLACK_IRON, c.BRASS, c.VERDIGRIS])
    rim = rod([(0.1, 0.04), (0.118, 0.135), (0.095, 0.135), (0.085, 0.105)], 8, [c.BRASS] * 2 + [c.HOLLOW]).up(1.66)
    eye = ball(0.088, c.CYAN_GLOW, 8, 4).rx(90).stretch(1, 1, 0.65).at(0, 1.66, 0.115)
    return ((lantern + rim).bound("head") + eye.bound("eyes") + hollow.fire(c.CYAN_GLOW, 0.055) + banner()
            + hollow.cuirass(0.135, c.VERDIGRIS, c.BRASS) + hollow.fauld(0.095, c.BLUE, c.CREAM, 0.76)
            + armour.pauldron(BONES, 0.072, c.VERDIGRIS, c.BRASS).pair()
            + armour.hollow_limbs(BONES, 0.56, c.VERDIGRIS, c.BRASS, c.BLACK_IRON)
            + weapons.bow_on_stock(0.8, 0.36, c.WOOD_DARK, c.BRASS).at(*GRIP).bound("hand_r"))


def overwatch() -> Figure:
    standing = PORT + body(0.015)
    one_handed = wield(-100, 70, -50, 0.5, -10)
    gather = body(0.12, 22) + one_handed + off_hand(0, -0.2, 0.25) + turn(head=(20, 0, 0))
    hail = body(0.01, -14, -10, -6) + one_handed + off_hand(0.2, 0.5, 0.16) + turn(head=(-26, 0, 0))
    point = body(0.08, 12, -34) + one_handed + off_hand(0.3, 0.14, 0.47)
    call = flowing((0, standing), (0.16, gather), (0.4, hail), (0.62, hail), (0.8, point), (1.05, point),
                   (1.3, standing))
    return hollow.figure(BONES, shape(), standing, {
        "idle": gaits.idle(standing, 4) + wave(4, turn(head=(0, 32, 0)), 1, 0.25),
        "walk": gaits.walk(BONES, 1.4 / SIZE, PORT), "run": gaits.run(BONES, 3.6 / SIZE, PORT), "hit": flinch(standing),
        **shooting(), "call": call + STANCE + hollow.glare(1)}, SIZE, [BANNER])


RECIPES = {"overwatch": Recipe(overwatch, 1500)}
