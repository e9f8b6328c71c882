"""The hero: a young warden in a teal cloak and light plate."""
import armour
import hero_clips
import palette as c
import rig
from armour import along, shell
from modelling.figure import Figure
from modelling.limbs import sleeve, trouser
from modelling.plates import block, gear, rectangle
from modelling.shape import Recipe, Shape, join
from modelling.solids import ball, circle, decal, frill, lathe, puff, slab, tube

BONES = rig.skeleton(0.25, 0.115, **rig.CLOAK_JOINTS, eyes=("head", (0, 1.645, 0.14)), head_top=("head", (0, 1.8, 0)),
                     torso=("chest", (0, 1.2, 0)), back=("cloak_1", (-0.26, 1.55, -0.23)),
                     back_l=("cloak_1", (0, 1.2, -0.27)))
SOCKET_TURNS = {"back": (52, 101, 0), "back_l": (-12, 180, 0)}


def hair() -> Shape:
    cap = lathe([(0.125, -0.105), (0.166, -0.03), (0.168, 0.04), (0.125, 0.115), (0, 0.15)], 10, c.HAIR).smooth(60)
    cap = cap.warped(lambda p: (p.x, max(p.y, 0.075 - 1.5 * max(0.0, 0.09 - p.z)), p.z)).smooth(60)

    def lock(yaw: float, top: float, length: float, sweep: float, flare: float = 0.012) -> Shape:
        path = [(0, top + 0.045, 0.085), (sweep * 0.4, top, 0.145), (sweep, top - length, 0.16 + flare)]
        return tube(path, [0.03, 0.04, 0], 4, c.HAIR).fade(c.HAIR_LIGHT, 1, 0.2, 1).ry(yaw)

    fringe = join(lock(yaw, 0.085, length, 0.03, -0.004) for yaw, length in ((-42, 0.07), (-16, 0.055), (10, 0.05),
                                                                             (36, 0.07)))
    sides = lock(70, 0.06, 0.13, 0, -0.012).pair()
    nape = join(lock(yaw, 0.02, 0.13, 0, 0.01) for yaw in (120, 150, 180, 210, 240))
    crown = join(lock(yaw, 0.085, 0.09, 0.015, 0.028) for yaw in (100, 134, 165, 196, 228, 262))
    return (cap + fringe + sides + nape + crown).stretch(1, 1.06, 1).at(0, 1.655, -0.008)


def head() -> Shape:
    skull = lathe([(0.04, 1.49), (0.105, 1.525), (0.142, 1.59), (0.148, 1.67), (0.12, 1.75), (0, 1.79)], 10,
                  c.SKIN).smooth(80)
    middle = (0, 1.635, 0)
    eye = (decal(rectangle(0.052, 0.056, 0.015), c.WHITE) + decal(rectangle(0.034, 0.052, 0.011), c.HOLLOW).at(-0.005,
                                                                                                               0, 0.002)
           + decal(circle(0.007, 4), c.WHITE).at(0.001, 0.011, 0.004)).ry(-6).on(skull, 25, 0, 0.008, middle)
    brow = slab([(-0.028, -0.008), (0.03, 0), (0.026, 0.01), (-0.028, 0.006)], 0.008, c.HAIR)
    brow = brow.on(skull, 25, 17, 0.006, middle)
    nose = puff([(0, 0.025), (-0.018, -0.014), (0.018, -0.014)], 0.045, c.SKIN).on(skull, 0, -13, 0, middle)
    mouth = decal([(-0.03, 0.005), (-0.012, -0.007), (0.012, -0.007), (0.03, 0.007), (0, 0)], c.BLUSH)
    ear = ball(0.034, c.SKIN, 5, 3).stretch(0.55, 1.1, 0.8).at(0.15, 1.625, 0)
    return ((skull + hair() + (brow + ear).pair() + nose + mouth.on(skull, 0, -31, 0.004, middle)).bound("head")
            + eye.pair().bound("eyes"))


def torso() -> Shape:
    tunic = shell([(0.165, 0.96), (0.16, 1.06), (0.19, 1.25), (0.19, 1.4), (0.06, 1.5), (0.055, 1.54)],
                  [c.NAVY] * 4 + [c.SKIN], 0.76, 10).blended(("pelvis", 0.97), ("spine", 1.07), ("chest", 1.22))
    plate = shell([(0.18, 1.13), (0.19, 1.16), (0.222, 1.29), (0.21, 1.4), (0.12, 1.47)], [c.GOLD, c.STEEL], 0.78)
    badge = puff([(0, 0.055), (-0.04, 0), (0, -0.055), (0.04, 0)], 0.03, c.TEAL).at(0, 1.3, 0.17)
    scarf = shell([(0.2, 1.42), (0.185, 1.48), (0.14, 1.535), (0.09, 1.51)], [c.TEAL, c.TEAL, c.TEAL_DARK], 0.92, 10)
    hood = ball(0.12, c.TEAL, 7, 4).stretch(1.25, 0.72, 0.62).rx(20).at(0, 1.465, -0.165)
    clasp = ball(0.032, c.GOLD, 6, 3).at(0.085, 1.45, 0.16)
    skirt = frill([(0.265, 0.7, 0.008, 0.02), (0.258, 0.735, 0.008, 0.02), (0.228, 0.87, 0, 0), (0.168, 1, 0, 0)], 12,
                  [c.GOLD, c.TEAL]).stretch(1, 1, 0.8).smooth(40)

    def swaying(x: float, y: float) -> dict[str, float]:
        low, left = min(0.9, max(0.0, (0.98 - y) * 4.5)), min(1.0, max(0.0, 0.5 + x * 5))
        return {"pelvis": 1 - low, "thigh_l": low * left, "thigh_r": low * (1 - left)}

    pouch = block(0.07, 0.11, 0.11, c.LEATHER, 0.014).at(-0.2, 0.95, -0.02)
    return (tunic + (plate + badge + scarf + hood + clasp.pair()).bound("chest")
            + skirt.weighted(lambda p: swaying(p.x, p.y))
            + (armour.belt(0.182, 1, 0.8, c.LEATHER_DARK, c.GOLD) + pouch).bound("pelvis"))


def cloak() -> Shape:
    cloth = armour.cloak(1, [c.TEAL] * 4 + [c.GOLD], c.TEAL_DARK, (0.09, 0.05, 0.03, 0, -0.02, 0, 0.03, 0.05, 0.09))
    sun = decal(gear(0.085, 8), c.CREAM) + decal(circle(0.045, 8), c.GOLD).at(0, 0, 0.003)
    return armour.hung(cloth + sun.rx(-11).ry(180).at(0, 1.25, -0.246))


def limbs() -> Shape:
    return (sleeve(BONES, (0.075, 0.062, 0.045), 7, c.CREAM) + armour.pauldron(BONES, 0.118, c.STEEL, c.GOLD, 2, 8)
            + along(BONES, "forearm_l", "hand_l", [(0.14, 0.072), (0.26, 0.078), (0.7, 0.06), (0.8, 0.07)],
                    [c.GOLD, c.STEEL, c.LEATHER], 7)
            + armour.fist(BONES, 0.068, c.LEATHER) + trouser(BONES, (0.078, 0.084, 0.055), 7, c.NAVY)
            + along(BONES, "shin_l", "foot_l", [(0.14, 0.098), (0.32, 0.102), (0.35, 0.086), (1, 0.068)],
                    [c.LEATHER, c.LEATHER, c.LEATHER_DARK], 7)
            + armour.cop(BONES, "shin_l", 0.07, c.STEEL)
            + armour.boot(BONES, 0.155, [c.LEATHER_DARK, c.LEATHER_DARK, c.STEEL])).pair()


def hero() -> Figure:
    return Figure(BONES, head() + torso() + cloak() + limbs(), hero_clips.clips(BONES), SOCKET_TURNS)


RECIPES = {"hero": Recipe(hero, 4000)}
