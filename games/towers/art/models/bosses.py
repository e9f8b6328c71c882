"""The three bosses. Each wears a crown, so that rank shows in the silhouette."""
import math

import palette as c
from enemies import golem_face, limbs, tail
from modelling.shape import Node, Recipe, join
from modelling.solids import ball, box, circle, decal, dome, frill, lathe, loft, puff, rock, tube
from parts import bat_wing, brow, crown, crystal, eye, flame, grin, shard


def granite_king() -> list[Node]:
    torso = rock(0.72, 0.68, 0.56, c.STONE_DARK, 9, 30).topped(c.LEAF, 0.75).at(0, 0.58, -0.04)
    head = box(0.38, 0.32, 0.32, c.STONE, 0.04, 0.94).up(-0.16) + golem_face(1.45).at(0, 0.03, 0.162)
    head += box(0.07, 0.08, 0.07, c.STONE_PALE, 0, 0.6).at(0, -0.05, 0.17)
    head += join(tube([(x, -0.1, 0.14), (x * 1.15, -0.19, 0.2), (x * 0.8, -length, 0.22)], [0.045, 0.06, 0], 4, c.LEAF)
                 for x, length in ((-0.14, 0.3), (-0.07, 0.37), (0, 0.43), (0.07, 0.37), (0.14, 0.3))).mottled(0.3)
    head += crown(0.165, 0.19, 6, c.RED).up(0.145) + crystal(0.04, 0.1, c.GLOW_GOLD).at(0, 0.21, 0.165)
    cape = loft([[(x * w, y, z + abs(x) ** 2 * 0.17 + (0.03 if i % 2 else 0) + side * 0.02)
                  for side, xs in ((0, (1, 0.66, 0.33, 0, -0.33, -0.66, -1)), (1, (-1, 0, 1)))
                  for i, x in enumerate(xs)]
                 for w, y, z in ((0.4, 0.12, -0.47), (0.36, 0.6, -0.41), (0.27, 0.88, -0.27))], c.RED)
    collar = tube([(-0.28, 0.84, -0.02), (-0.2, 0.9, -0.2), (0, 0.91, -0.26), (0.2, 0.9, -0.2), (0.28, 0.84, -0.02)],
                  0.06, 5, c.WHITE).smooth(80)
    body = torso + head.rx(-18).at(0, 0.89, 0.11) + cape + collar
    body += lathe([(0.27, 0.26), (0.29, 0.37)], 8, c.WOOD_DARK).at(0, 0, -0.03)
    body += dome(0.08, 0.04, 6, c.GOLD).at(0, 0.32, 0.24)
    arm = rock(0.29, 0.26, 0.3, c.OCHRE, 2, 16).at(0.04, 0.02, 0) + rock(0.18, 0.26, 0.18, c.SLATE, 3, 10).at(
        0.07, -0.18, 0)
    arm += rock(0.27, 0.3, 0.29, c.STONE_DARK, 6, 16).at(0.08, -0.39, 0.06)
    arm += lathe([(0.125, -0.29), (0.12, -0.23)], 7, c.GOLD).at(0.075, 0, 0.02)
    arm += shard(0.05, 0.2, c.GLOW_GOLD, 4).rz(-20).at(0.05, 0.1, 0) + shard(0.035, 0.14, c.GLOW_GOLD, 4).rz(-55).at(
        0.11, 0.07, 0.03)
    leg = rock(0.22, 0.26, 0.23, c.STONE_DARK, 8, 10).up(-0.08) + box(0.23, 0.13, 0.31, c.SLATE, 0.035).at(
        0, -0.3, 0.05)
    return [Node("body", body, children=limbs("leg", leg, (0.17, 0.3, 0)) + limbs("arm", arm, (0.34, 0.76, 0)))]


def magma_toad() -> list[Node]:
    hide = ball(0.42, c.RED, 14, 8).stretch(1.05, 0.84, 1.05).fade(c.RED_DARK, 2, 0.7, 0.1).up(0.42)
    hide = hide.where(lambda f: bool(f.centre.y < 0.42 and f.normal.z > 0.4), c.YELLOW)
    angles = [math.radians(a) for a in range(-64, 65, 16)]
    smile = [(0.445 * math.sin(a), 0.43 + 0.06 * a * a, 0.44 * math.cos(a)) for a in angles]
    body = hide + tube(smile, [0.01] + [0.03] * 7 + [0.01], 4, c.GLOW_ORANGE)
    body += tube([(x * 1.01, y + 0.035, z * 1.01) for x, y, z in smile], [0.01] + [0.026] * 7 + [0.01], 4, c.RED_DARK)
    socket = ball(0.135, c.RED, 8, 5).fade(c.ORANGE).at(0.2, 0.73, 0.2)
    side = socket + (eye(0.095, c.GLOW_YELLOW) + brow(0.1, c.INK).at(0, 0.09, 0.05)).on(socket, 14, 22, -0.004)
    side += decal(circle(0.018, 5), c.INK).on(hide, 8, 24, 0.008)
    for yaw, pitch, size in ((80, 30, 0.07), (115, 14, 0.06), (110, 42, 0.08), (150, 12, 0.07), (52, 26, 0.04)):
        side += lathe([(size * 1.3, -0.02), (size * 0.7, size * 0.7)], 5, [c.BASALT, c.GLOW_ORANGE]).rx(90).on(
            hide, yaw, pitch)
    volcano = frill([(0.26, -0.08, 0.04, 0), (0.16, 0.12, 0, 0), (0.13, 0.2, 0.01, 0.04), (0.09, 0.16, 0, 0)], 10,
                    [c.BASALT, c.BASALT, c.GLOW_RED, c.GLOW_ORANGE]).mottled(0.3)
    volcano += flame(0.1, 0.34, [c.GLOW_ORANGE, c.GLOW_ORANGE, c.GLOW_YELLOW], 6).up(0.15)
    volcano += tube([(0, 0.21, 0.125), (0, 0.11, 0.175), (0, -0.04, 0.27)], [0.03, 0.03, 0.012], 3,
                    c.GLOW_ORANGE).around(5)
    body += side.pair() + volcano.rx(-18).at(0, 0.72, -0.2) + crown(0.11, 0.18, 5, c.RED_DARK).at(0, 0.8, 0.12)
    toes = join(tube([(0, 0.035, 0), (0, 0.035, 0.11), (0, 0.01, 0.16)], [0.03, 0.04, 0], 4, c.ORANGE).ry(a)
                for a in (-30, 5, 40))
    leg = ball(0.17, c.RED_DARK, 7, 5).stretch(0.75, 1, 1.2).fade(c.RED).at(0.03, -0.08, 0) + toes.at(0.05, -0.27, 0.12)
    arm = tube([(0, 0, 0), (0.07, -0.15, 0.04), (0.03, -0.31, 0.08)], [0.085, 0.065, 0.05], 6, c.RED).smooth()
    return [Node("body", body, children=limbs("leg", leg, (0.36, 0.27, -0.17))
                 + limbs("arm", arm + toes.at(0.03, -0.33, 0.08), (0.27, 0.33, 0.22)))]


def night_queen() -> list[Node]:
    gown = frill([(0.33, 0.12, 0.08, -0.08), (0.315, 0.17, 0.065, -0.06), (0.24, 0.34, 0.04, 0), (0.1, 0.54, 0.01, 0),
                  (0.14, 0.66, 0, 0), (0.06, 0.75, 0, 0)], 16, [c.GLOW_MINT, c.PLUM, c.VIOLET, c.PLUM]).smooth(50)
    skull = ball(0.195, c.LILAC, 12, 7).stretch(1.05, 0.97, 1).fade(c.WHITE, 1, 0.2, 1.3)
    side = (eye(0.06, c.GLOW_MINT) + brow(0.062, c.PLUM).at(0.004, 0.06, 0.03)).on(skull, 25, 4, 0.008)
    side += decal(circle(0.026, 6), c.PINK).on(skull, 42, -20, 0.006)
    side += tube([(0, 0.17, 0.09), (0.14, 0.12, 0.07), (0.21, -0.03, 0), (0.21, -0.2, -0.02), (0.29, -0.28, 0)],
                 [0.045, 0.065, 0.07, 0.055, 0], 6, c.PLUM).smooth().fade(c.VIOLET, 1, 0.6, 0)
    head = skull + side.pair() + grin(0.05).on(skull, 0, -25, 0.008)
    head += ball(0.21, c.PLUM, 10, 6).fade(c.VIOLET).at(0, 0.025, -0.06)
    head += crown(0.115, 0.19, 5, c.VIOLET).at(0, 0.195, -0.01) + crystal(0.045, 0.17, c.GLOW_MINT).at(0, 0.35, -0.01)
    body = gown + head.rx(-18).up(0.86) + lathe([(0.135, 0.51), (0.12, 0.56)], 8, c.GOLD)
    body += join(decal(circle(0.025, 4), c.GLOW_YELLOW).rx(-25).on(gown, 45 * i + 22.5, 0, 0.012, (0, y, 0))
                 for i, y in enumerate((0.24, 0.38) * 4))
    arm = tube([(0, 0, 0), (0.1, -0.07, 0.05), (0.17, -0.09, 0.12)], [0.045, 0.05, 0.08], 6, c.VIOLET).smooth()
    arm += ball(0.045, c.LILAC, 6, 4).at(0.19, -0.08, 0.15)
    moon = [(0, -0.1), (0.08, -0.06), (0.105, 0.02), (0.06, 0.1), (0.055, 0.02), (0, -0.03), (-0.055, 0.02),
            (-0.06, 0.1), (-0.105, 0.02), (-0.08, -0.06)]
    staff = tube([(0.19, -0.4, 0.15), (0.22, 0.2, 0.17)], 0.016, 4, c.GOLD)
    staff += (puff(moon[:6], 0.05, c.GLOW_YELLOW, (0.06, -0.025)).pair().rx(-25)).at(0.225, 0.28, 0.14)
    train = tube([(0, 0, 0.05), (0, -0.06, -0.15), (0, 0, -0.3), (0, 0.15, -0.36)], [0.16, 0.12, 0.07, 0], 6,
                 [c.PLUM, c.VIOLET, c.GLOW_MINT]).smooth()
    wing = bat_wing(0.47, c.VIOLET, c.PLUM).fade(c.MINT, 0, 0.5, 1.5).rx(-30).rz(18)
    return [Node("body", body, children=limbs("arm", arm, (0.12, 0.67, 0.02), staff)
                 + limbs("wing", wing, (0.08, 0.66, -0.17)) + tail(train, 0.25, -0.2))]


RECIPES = {
    "boss_rock": Recipe(granite_king, 1500),
    "boss_fire": Recipe(magma_toad, 1500),
    "boss_ghost": Recipe(night_queen, 1500, grounded=False),
}
