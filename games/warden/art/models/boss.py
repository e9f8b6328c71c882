"""The Hollow King: a crown, a torn cape and a greatsword, with violet fire inside."""
import armour
import boss_clips
import hollow
import palette as c
import rig
import weapons
from armour import shell
from modelling.figure import Figure
from modelling.plates import brick, plate
from modelling.shape import Recipe, Shape, join
from modelling.solids import ball, frill, lathe, puff, tube

BONES = hollow.skeleton(0.31, 0.135, (0, 1.665, 0.125), **rig.CLOAK_JOINTS, muzzle=("hand_l", (0.37, 0.83, 0.1)))


def flame(height: float, radius: float) -> Shape:
    return tube([(0, 0, 0), (0.1 * radius, height * 0.3, 0), (-0.4 * radius, height * 0.65, 0),
                 (0.3 * radius, height, 0)],
                [radius * 0.7, radius, radius * 0.45, 0], 5, c.VIOLET_GLOW)


def head() -> Shape:
    helm = shell([(0.09, 1.5), (0.135, 1.54), (0.145, 1.63), (0.12, 1.63), (0.12, 1.7), (0.15, 1.7), (0.14, 1.77)],
                 [c.IRON] * 3 + [c.HOLLOW, c.IRON], 1.08)
    beard = join(puff([(-0.03, 0), (0, -length), (0.03, 0), (0, 0.03)], 0.04, c.STEEL).rx(-10).at(0, 1.6, 0.155).ry(yaw)
                 for yaw, length in ((-44, 0.13), (-22, 0.18), (0, 0.23), (22, 0.18), (44, 0.13)))
    crown = frill([(0.162, 1.72, 0, 0), (0.166, 1.76, 0, 0), (0.215, 1.96, -0.045, -0.16), (0.14, 1.77, 0, 0)], 14,
                  c.GOLD)
    jewel = puff([(0, 0.035), (-0.022, 0), (0, -0.035), (0.022, 0)], 0.03, c.CRIMSON).at(0, 1.775, 0.17).around(7)
    nasal = brick(0.028, 0.1, 0.03, c.IRON).at(0, 1.665, 0.15)
    fire = flame(0.27, 0.085).up(1.76).bound("eyes")
    return (helm + beard + crown + jewel + nasal).bound("head") + hollow.eyes(BONES, c.VIOLET_GLOW, 1.15, 18) + fire


def trunk() -> Shape:
    breach = puff([(0, 0.12), (-0.045, 0.05), (-0.12, 0.06), (-0.06, -0.02), (0, -0.13), (0.05, -0.03), (0.115, 0.07),
                   (0.04, 0.055)], 0.09, c.VIOLET_GLOW).at(0, 1.3, 0.205)
    rib = join(tube([(0.2, y + 0.04, 0.13), (0.12, y + 0.015, 0.21), (0.03, y - 0.02, 0.25)], [0.02, 0.018, 0.006], 4,
                    c.GOLD)
               for y in (1.26, 1.34))
    ermine = join(ball(0.085, c.CREAM, 6, 4).stretch(1.1, 0.9, 1).at(0, 1.49, 0.19).ry(yaw)
                  for yaw in range(60, 301, 30))
    tasset = plate([(-0.09, 0), (-0.1, -0.2), (0, -0.29), (0.1, -0.2), (0.09, 0)], 0.03, [c.GOLD] * 3, 0.01)
    tasset += puff([(-0.07, -0.02), (-0.078, -0.19), (0, -0.26), (0.078, -0.19), (0.07, -0.02)], 0.04,
                   c.BLACK_IRON).at(0, 0, 0.016)
    return (hollow.cuirass(0.285, c.BLACK_IRON, c.GOLD) + hollow.fire(c.VIOLET_GLOW, 0.135) + breach.bound("heart")
            + (rib.pair() + ermine).bound("chest") + hollow.fauld(0.185, c.PURPLE, c.GOLD, 0.74)
            + (join(tasset.rx(-23).at(0, 0.98, 0.195).ry(yaw) for yaw in (-85, -30, 30, 85))
               + armour.belt(0.2, 1, 0.88, c.BLACK_IRON, c.GOLD)).bound("pelvis"))


def greatsword() -> Shape:
    widths = [(0.1, 0.06), (0.24, 0.06), (0.28, 0.105), (0.33, 0.08), (0.75, 0.08), (0.79, 0.055), (0.82, 0.08),
              (1.14, 0.09),
              (1.34, 0)]
    rune = puff([(0, 0.07), (-0.022, 0), (0, -0.07), (0.022, 0)], 0.07, c.VIOLET_GLOW).rx(90).rz(90)
    return (weapons.blade(widths, c.BLACK_IRON, c.STEEL, 0.02) + weapons.hilt(0.21, 0.09, c.GOLD, c.PURPLE, 0.22)
            + join(rune.at(0, 0, z) for z in (0.42, 0.6, 0.78, 0.96))).at(*BONES["hand_r"]).bound("hand_r")


def boss() -> Figure:
    spikes = join(lathe([(0.04, 0), (0, length)], 5, c.GOLD).up(0.1).rz(-lean)
                  for lean, length in ((12, 0.2), (42, 0.16), (70, 0.1))).at(0.33, 1.44, 0).bound("arm_l")
    cape = armour.cloak(1.3, [c.PURPLE], c.CRIMSON,
                        (0.05, 0.3, 0, 0.16, -0.04, 0.38, 0.02, 0.12, -0.06, 0.26, 0.04, 0.2, 0), 0.32)
    shape = (head() + trunk() + greatsword() + armour.hung(cape.fade(c.PURPLE_DARK, 1, 0.7, 0).at(0, 0, -0.035))
             + (armour.pauldron(BONES, 0.18, c.BLACK_IRON, c.GOLD, 3, 8) + spikes).pair()
             + armour.hollow_limbs(BONES, 1.28, c.IRON, c.GOLD, c.BLACK_IRON))
    return hollow.figure(BONES, shape, boss_clips.STANDING, boss_clips.clips(BONES), boss_clips.SIZE, [rig.CLOAK], 1.1)


RECIPES = {"boss": Recipe(boss, 4500)}
