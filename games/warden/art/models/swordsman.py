"""The swordsman: an agile knight with a plume, a sword and a kite shield."""
from dataclasses import replace

import armour
import gaits
import hollow
import palette as c
import swordplay as sword
import weapons
from armour import shell
from modelling.clip import Clip
from modelling.cloth import Cloth
from modelling.figure import Figure
from modelling.pose import Pose
from modelling.shape import Recipe, Shape
from modelling.solids import decal, tube
from rig import body, off_hand, wield
from swordplay import BLOCK, GUARD, Swing

BONES = hollow.skeleton(0.25, 0.11, (0, 1.665, 0.135), plume_1=("head", (0, 1.88, -0.04)),
                        plume_2=("plume_1", (0, 1.98, -0.24)))
PLUME = Cloth(("plume_1", "plume_2"), (0, 1.62, -0.42), (500, 70))


def shape() -> Shape:
    helm = shell([(0.1, 1.51), (0.15, 1.56), (0.16, 1.635), (0.13, 1.635), (0.13, 1.695), (0.16, 1.695), (0.125, 1.79),
                  (0.03, 1.87)], [c.STEEL] * 3 + [c.HOLLOW, c.GOLD, c.STEEL], 1.12)
    plume = tube([(0, 1.84, 0), (0, 1.98, -0.07), (0, 2, -0.23), (0, 1.86, -0.38), (0, 1.6, -0.42)],
                 [0.025, 0.07, 0.09, 0.07, 0], 5, c.CRIMSON).smooth()
    chevron = decal([(0, 0.14), (-0.17, -0.02), (-0.13, -0.12), (0, 0.01), (0.13, -0.12), (0.17, -0.02)], c.CREAM)
    blade = (weapons.blade([(0.1, 0.05), (0.85, 0.04), (1, 0)], c.STEEL, c.SILVER)
             + weapons.hilt(0.13, 0.03, c.BLACK_IRON, c.CRIMSON))
    return (helm.bound("head") + plume.blended(("plume_1", -0.12), ("plume_2", -0.34), axis=2)
            + hollow.eyes(BONES, c.RED_GLOW, 1.15, 16) + hollow.fire(c.RED_GLOW)
            + hollow.cuirass(0.225, c.CRIMSON, c.GOLD) + hollow.fauld(0.15, c.CRIMSON, c.BLACK_IRON, 0.76)
            + armour.pauldron(BONES, 0.13, c.STEEL, c.BLACK_IRON, 2).pair()
            + armour.hollow_limbs(BONES, 1, c.STEEL, c.IRON, c.BLACK_IRON)
            + blade.at(*BONES["hand_r"]).bound("hand_r")
            + weapons.kite_shield(c.CRIMSON, c.STEEL, chevron).stretch(1, 1.15, 1).at(*BONES["hand_l"]).bound("hand_l"))


def attacks() -> dict[str, Clip]:
    def single(swing: Swing, tell: Pose, travel: float) -> Clip:
        return sword.attack(GUARD, replace(swing, wound=tell), GUARD, 1.2, 0.65, travel) + hollow.glare(0.55)

    first, second = sword.recovered(sword.FOREHAND), sword.recovered(sword.BACKHAND)
    # Seen from the front, each tell puts the blade somewhere else: out right, out left, low, or straight up.
    right = body(0.12, -3, -42, 8) + wield(-24, -58, -14, 0.57) + off_hand(0.14, -0.26, 0.34, (0, 60, 0))
    left = body(0.17, 6, 50, -8) + wield(30, 50, 8, 0.55) + off_hand(0.2, -0.42, -0.05, (20, 80, 0))
    low = body(0.3, 8, -62, ahead=-0.14) + wield(-150, 80, -84, 0.42, 52) + off_hand(0.4, -0.22, 0.2, (0, 110, 0))
    high = body(0.03, -14, -12) + wield(-84, -84, -12, 0.58) + off_hand(0.36, -0.3, 0.12)
    return {"slash": single(sword.FOREHAND, right, 0.5), "backhand": single(sword.BACKHAND, left, 0.5),
            "thrust": single(sword.THRUST, low, 0.8), "overhead": single(sword.OVERHEAD, high, 0.6),
            "combo_1": sword.attack(GUARD, sword.FOREHAND, first, 0.8, 0.55, 0.5) + hollow.glare(0.45),
            "combo_2": sword.attack(first, sword.BACKHAND, second, 0.55, 0.27, 0.5),
            "combo_3": sword.attack(second, sword.OVERHEAD, GUARD, 0.9, 0.4, 0.7) + sword.hop(0.2, 0.18, 0.46)}


def swordsman() -> Figure:
    upright = GUARD + body(-0.07, -5, 10)
    return hollow.figure(BONES, shape(), GUARD, {
        "idle": gaits.idle(GUARD, 2), "walk": gaits.walk(BONES, 1.4, upright, (6, 5)),
        "run": gaits.run(BONES, 4.2, upright, (20, 10)), "hit": sword.flinch(GUARD), **sword.blocking(),
        **{name: gaits.strafe(BONES, 1.8, heading, BLOCK + body(-0.03))
           for name, heading in (("strafe_left", 90), ("strafe_right", -90), ("back", 180))},
        "stunned": sword.stunned(), **attacks()}, 1, [PLUME])


RECIPES = {"swordsman": Recipe(swordsman, 1500)}
