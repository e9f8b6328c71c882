"""The sentry: slim and common, in a kettle hat, with a musket."""
from mathutils import Vector

import armour
import gaits
import hollow
import palette as c
import rig
import weapons
from armour import shell
from gunplay import PORT, shooting
from modelling.figure import Figure
from modelling.plates import rod
from modelling.shape import Recipe, Shape
from modelling.solids import lathe, slab
from swordplay import flinch

GRIP = rig.grip(0.22)
BONES = hollow.skeleton(0.22, 0.1, (0, 1.63, 0.112), muzzle=("hand_r", GRIP + Vector((0, weapons.BORE, 0.95))))


def shape() -> Shape:
    face = shell([(0.08, 1.52), (0.135, 1.55), (0.14, 1.595), (0.12, 1.595), (0.12, 1.7)], [c.STEEL] * 3 + [c.HOLLOW])
    hat = lathe([(0.12, 1.705), (0.29, 1.665), (0.295, 1.68), (0.15, 1.725), (0.148, 1.76), (0.1, 1.84), (0, 1.87)], 10,
                [c.IRON, c.BRASS, c.STEEL, c.OCHRE, c.STEEL]).smooth(38)
    sash = shell([(0.21, -0.035), (0.21, 0.035)], c.OCHRE, 0.78).rz(32).up(1.3)
    tabard = slab([(-0.085, 0), (-0.095, -0.33), (0, -0.4), (0.095, -0.33), (0.085, 0)], 0.015, c.OCHRE)
    barrel = rod([(0.03, 0), (0.025, 0.82), (0.048, 0.95), (0.03, 0.95)], 6, [c.IRON, c.BRASS, c.HOLLOW])
    return ((face + hat).bound("head") + hollow.eyes(BONES, c.AMBER_GLOW, 1.1, 4) + hollow.fire(c.AMBER_GLOW, 0.085)
            + hollow.cuirass(0.19, c.STEEL, c.BRASS) + hollow.fauld(0.135, c.IRON, c.LEATHER)
            + sash.bound("chest")
            + tabard.rx(-19).at(0, 0.99, 0.125).around(2).bound("pelvis")
            + armour.pauldron(BONES, 0.095, c.STEEL, c.BRASS).pair()
            + armour.hollow_limbs(BONES, 0.88, c.STEEL, c.BRASS, c.BLACK_IRON)
            + (weapons.stock(0.65, c.WOOD_DARK) + barrel.up(weapons.BORE)).at(*GRIP).bound("hand_r"))


def sentry() -> Figure:
    return hollow.figure(BONES, shape(), PORT, {
        "idle": gaits.idle(PORT + rig.body(0.025)), "walk": gaits.walk(BONES, 1.4, PORT),
        "run": gaits.run(BONES, 3.6, PORT), "hit": flinch(PORT + rig.body(0.025)), **shooting()}, 1)


RECIPES = {"sentry": Recipe(sentry, 1500)}
