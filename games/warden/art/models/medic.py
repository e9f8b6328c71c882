"""The medic: small and robed, in a mitre, with a green lantern on a staff."""
from mathutils import Vector

import armour
import gaits
import hollow
import palette as c
import rig
from armour import along, shell
from gunplay import shooting
from modelling.clip import wave
from modelling.figure import Figure
from modelling.plates import brick
from modelling.shape import Recipe, Shape
from modelling.solids import ball, frill, lathe, tube
from rig import STANCE, body, both_hands, off_hand, wield
from swordplay import flinch

SIZE = 0.74
GRIP = rig.grip(0.25)
BONES = hollow.skeleton(0.25, 0.11, (0, 1.65, 0.185), muzzle=("hand_r", GRIP + Vector((0, 0, 0.92))))


def staff() -> Shape:
    frame = (lathe([(0.026, -0.95), (0.03, 0.7), (0.12, 0.78), (0.12, 0.8)], 6, [c.WOOD_DARK, c.BRASS])
             + lathe([(0.15, 1.04), (0.04, 1.13), (0, 1.22)], 6, c.BRASS)
             + tube([(0.11, 0.8, 0), (0.135, 1.04, 0)], 0.014, 3, c.BRASS).around(3))
    light = lathe([(0.085, 0.8), (0.11, 1.04)], 6, c.GREEN_GLOW)
    return (frame.bound("hand_r") + light.bound("muzzle")).rx(90).at(*GRIP)


def shape() -> Shape:
    mitre = shell([(0.15, 1.5), (0.215, 1.6), (0.215, 1.77), (0.225, 1.775), (0.235, 1.84), (0.235, 1.97), (0, 2.28)],
                  [c.MOSS, c.MOSS, c.GOLD, c.GOLD, c.CREAM], 0.85)
    face = ball(0.15, c.HOLLOW, 8, 4).rx(90).stretch(1.05, 0.8, 0.5).at(0, 1.65, 0.125)
    leaf = ball(0.06, c.MOSS, 4, 2).stretch(0.9, 1.6, 0.5)
    sprig = (leaf.up(0.05) + leaf.rz(-55).at(0.06, -0.02, -0.015).pair()).at(0, 1.94, 0.2).around(2)
    cape = frill([(0.36, 1.22, -0.02, 0.06), (0.33, 1.4, 0, 0), (0.13, 1.54, 0, 0)], 12, c.MOSS).stretch(1, 1, 0.75)
    robe = frill([(0.4, 0.24, 0.03, 0.02), (0.39, 0.33, 0.03, 0.02), (0.32, 0.62, 0.02, 0), (0.21, 1, 0, 0),
                  (0.22, 1.35, 0, 0)], 12, [c.MOSS_DARK, c.CREAM]).stretch(1, 1, 0.9).smooth(40)
    side = (along(BONES, "arm_l", "forearm_l", [(0, 0.07), (1.08, 0.08)], c.CREAM)
            + along(BONES, "forearm_l", "hand_l", [(-0.05, 0.075), (0.6, 0.115), (0.78, 0.125)], [c.CREAM, c.MOSS])
            + along(BONES, "shin_l", "foot_l", [(0.4, 0.06), (0.95, 0.055)], c.IRON)
            + armour.fist(BONES, 0.07, c.STEEL) + armour.boot(BONES, 0.15, c.STEEL, 0.25))
    satchel = brick(0.12, 0.2, 0.22, c.LEATHER, 0.03).at(0.28, 0.86, 0)
    # The robe is in one piece with the hips, since cloth that followed the legs would tear when they fall apart.
    skirt = robe.bound("pelvis")
    return ((mitre + face + sprig).bound("head") + hollow.eyes(BONES, c.GREEN_GLOW, 1.3, -10) + cape.bound("chest")
            + skirt + (armour.belt(0.235, 1, 0.92, c.LEATHER, c.GOLD) + satchel).bound("pelvis") + side.pair()
            + staff())


def medic() -> Figure:
    upright = wield(-90, 38, -130, 0.42, -22) + off_hand(0, -0.34, 0.22)
    standing = upright + body(0.03, 5)
    levelled = body(0.08, 0, -30) + wield(-90, 52, -52, 0.4, 30) + both_hands(0.22)
    raised = body(0.04, -6, 14) + wield(-90, -14, -48, 0.52, -10) + off_hand(0.32, -0.05, 0.3)
    heal = (wave(1.2, wield(0, 5, 3, 0) + body(0.015, 2)) + wave(1.2, wield(0, 0, 0, 0, 7) + body(bank=3), 1, 0.25)
            + raised + STANCE)
    return hollow.figure(BONES, shape(), standing, {
        "idle": gaits.idle(standing), "walk": gaits.walk(BONES, 1.4 / SIZE, upright, (7, 10), 5),
        "run": gaits.run(BONES, 3.6 / SIZE, upright + body(0, -8), (10, 18)), "hit": flinch(standing, force=0.8),
        **shooting(levelled), "heal": heal}, SIZE)


RECIPES = {"medic": Recipe(medic, 1500)}
