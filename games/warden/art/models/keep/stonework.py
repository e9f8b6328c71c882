"""Fixtures of stone. Each fills its solid in collision.py."""
from itertools import pairwise
from random import Random

from modelling.shape import Shape, join
from modelling.solids import box, circle, decal, frill, lathe, puff, rock, slab, tube

from .furniture import banner
from .masonry import any_stone, arch, block, card, coping, panel, window
from .moving import flame
from .palette import (BRONZE, DARK_STONE, DARK_WOOD, EMBER, FLAME, GLASS, GOLD, IRON, MORTAR, MOSS, PALE, RED, SLATE,
                      SOOT, STONE, TILE, mixed, toned)
from .plan import DOOR_HEIGHT, DOOR_WIDTH, GATE_HEIGHT, GATEHOUSE_HEIGHT


def merlon(dice: Random) -> Shape:
    stone = box(1.1, 0.9, 0.6, any_stone(dice), taper=0.92).fade(toned(STONE, 0.6), start=0.9, end=0)
    return Shape(stone.topped(toned(PALE, 0.9)).faces[1:])


def loose_stones(dice: Random) -> Shape:
    return (box(1.2, 0.55, 0.7, any_stone(dice)).ry(dice.uniform(-6, 6)).at(-0.35, 0, 0)
            + box(0.6, 0.45, 0.6, any_stone(dice)).ry(20).at(*dice.choice(((0.62, 0, 0), (-0.5, 0.55, 0)))))


def pebbles(dice: Random) -> Shape:
    return join(rock(size, size * 0.7, size * 0.8, any_stone(dice), i, 6)
                .at(0.45 * i - 0.4, 0.06, dice.uniform(-0.2, 0.2))
                for i, size in enumerate((0.3, 0.55, 0.24)))


def buttress(dice: Random) -> Shape:
    """4 m high, and so shallow that it needs no solid."""
    stones = join(box(0.84, 0.7, 0.5, toned(PALE, 0.88 - 0.2 * (i % 2))).up(0.5 + 0.7 * i) for i in range(4))
    whole = box(1.1, 0.5, 0.62, DARK_STONE) + stones + box(1, 0.7, 0.6, toned(PALE, 0.9), taper=0.45).up(3.3)
    return Shape([f for f in whole.faces if f.normal.z > -0.5 and (abs(f.normal.y) < 0.9 or f.centre.y < 0.6)])


def _wall(width: float, height: float, depth: float, dice: Random) -> Shape:
    top = coping(width + 0.1, depth + 0.08, dice).up(height - 0.22)
    return block(width, 0, height - 0.2, depth - 0.08, dice, 0.75) + top


def hurdle(dice: Random) -> Shape:
    return _wall(6, 0.9, 0.6, dice)


def low_wall(dice: Random) -> Shape:
    return _wall(4, 1.2, 0.8, dice)


def high_wall(dice: Random) -> Shape:
    crest = block(2.4, 2.7, 3.2, 0.9, dice).at(-0.8, 0, 0) + loose_stones(dice).at(-1, 3.2, 0)
    return block(4, 0, 2.7, 0.9, dice, 0.85) + crest + window(0.35, 1.3, SOOT).at(0.4, 1, 0.4).around(2)


def rubble(dice: Random) -> Shape:
    heap = rock(3.2, 1.2, 1.8, DARK_STONE, 5).topped(MOSS, 0.85)
    spots = [(dice.uniform(-1.5, 1.5), dice.uniform(-0.6, 0.6)) for _ in range(9)]
    return heap + join(box(0.8, 0.45, 0.5, any_stone(dice)).rz(dice.uniform(-30, 30)).ry(dice.uniform(0, 180))
                       .at(x, 0.42 - 0.25 * abs(x) - 0.4 * abs(z), z) for x, z in spots)


def _shaft(radius: float, height: float, dice: Random) -> Shape:
    count, flute = max(1, round(height / 2)), -0.15 * radius
    profile, paints = [(radius * 1.3, 0.3, flute, 0), (radius, 0.55, flute, 0)], [mixed(STONE, MOSS, 0.5)]
    for i in range(count):
        top = 0.55 + (height - 0.55) * (i + 1) / count
        profile += [(radius, y, flute, 0) for y in (top - 0.05, top)]
        paints += [toned(PALE, dice.uniform(0.72, 1)), MORTAR]
    plinth = box(radius * 2.5, 0.3, radius * 2.5, DARK_STONE)
    return plinth + frill(profile, 12 if radius < 0.5 else 16, paints).mottled(0.1)


def column(dice: Random) -> Shape:
    capital = box(0.62, 0.45, 0.62, PALE, taper=1.6).up(3.4)
    return _shaft(0.4, 3.5, dice) + capital + box(0.72, 2.1, 0.72, STONE).up(3.85)


def stump(dice: Random) -> Shape:
    return _shaft(0.43, 1.2, dice) + rock(0.75, 0.7, 0.75, PALE, 2, 8).topped(MOSS, 0.8).up(1.2)


def pillar(dice: Random) -> Shape:
    band = lathe([(0.9, 2.2), (0.9, 2.45)], 8, toned(STONE, 0.6))
    head = lathe([(0.76, 6.1), (0.9, 6.2), (0.8, 6.35), (1.15, 6.85)], 8, [GOLD, PALE])
    head += box(2.2, 0.3, 2.2, STONE).up(6.85)
    return _shaft(0.83, 6.2, dice) + band + head


def rib(dice: Random) -> Shape:
    """All that is left of a vault: an arch between two pillars 11 m apart."""
    return (arch(9.8, 5.2, 1, dice, ring=0.9, count=12) + banner(dice).scale(1.3).at(0, 5.1, -0.26).around(2)).up(7.1)


def cloister_arch(dice: Random) -> Shape:
    return arch(3.8, 1.5, 0.6, dice, top=2, ring=0.32).up(3.85) + coping(4.5, 0.9, dice).up(5.85)


def _jambs(height: float, dice: Random) -> Shape:
    """Long and short stones by turns, on both sides of a 4 m opening."""
    rise = height / 6
    stones = join(box(0.62 + 0.25 * (i % 2), rise - 0.04, end - start - 0.04, toned(PALE, dice.uniform(0.62, 0.95)))
                  .at(2.13 + 0.125 * (i % 2), rise * i, (start + end) / 2)
                  for i in range(6) for start, end in pairwise((-1.14, 0.3 - 0.6 * (i % 2), 1.14)))
    seen = [f for f in stones.faces if f.normal.x < -0.5 or abs(f.normal.z) > 0.5 and abs(f.centre.z) > 1]
    return (Shape(seen) + box(0.5, height, 2.2, MORTAR).at(2.1, 0, 0)).pair()


def archway(dice: Random) -> Shape:
    head = arch(3.96, 1.2, 2, dice, top=1.8, ring=0.55, count=9).up(4.2) + block(4, 6, 6.6, 2, dice)
    return _jambs(4.2, dice) + head + coping(4, 2.2, dice).up(6.6)


def doorway(dice: Random) -> Shape:
    jamb = block(0.8, 0, DOOR_HEIGHT, 2, dice).at(DOOR_WIDTH / 2 + 0.4, 0, 0)
    crest = arch(2.4, 1.3, 2.15, dice).up(DOOR_HEIGHT + 0.35) + puff(circle(0.45, 4), 2.7, GOLD).up(DOOR_HEIGHT + 0.9)
    return jamb.pair() + block(4, DOOR_HEIGHT, 7.2, 2, dice) + box(3.4, 0.35, 2.3, PALE).up(DOOR_HEIGHT - 0.01) + crest


def gatehouse(dice: Random) -> Shape:
    top = GATEHOUSE_HEIGHT
    corbels = join(box(0.3, 0.6, 0.4, toned(PALE, 0.8), taper=1.3).at(x, top - 1, 1.15) for x in (-2, -1, 0, 1, 2))
    front = (corbels + join(merlon(dice).at(x, top + 0.1, 1.15) for x in (-1.8, 0, 1.8))
             + banner(dice).at(3.25, 7.2, 1).pair() + window(0.4, 1.3, FLAME).at(0, 6.9, 1)
             + puff([(-0.45, 0.5), (-0.45, -0.1), (0, -0.55), (0.45, -0.1), (0.45, 0.5)], 0.5, RED).at(0, 5.6, 1.05))
    turret = lathe([(0.5, top - 2), (1.4, top - 0.8), (1.4, top + 0.2), (1.4, top + 1.4), (1.8, top + 1.35),
                    (0.8, top + 3), (0, top + 5.2)], 8, [STONE, PALE, STONE, SOOT, SLATE]).mottled()
    return (_jambs(GATE_HEIGHT, dice) + block(4, GATE_HEIGHT, top, 2, dice)
            + box(5.4, 0.45, 2.3, PALE).up(GATE_HEIGHT - 0.01)
            + arch(4, 1.4, 2.15, dice, count=9).up(GATE_HEIGHT + 0.44) + box(8, 0.5, 2.9, STONE).up(top - 0.4)
            + front.around(2) + turret.at(3.7, 0, 0).pair())


def window_wall(dice: Random) -> Shape:
    piers = join(block(1.2, 3.6, 9.6, 1.2, dice).at(x, 0, 0) for x in (-3.4, 0, 3.4))
    light = arch(2.2, 1.7, 1.15, dice, top=2, ring=0.3, count=6).up(7.6) + box(0.18, 5.6, 0.2, PALE).up(3.6)
    light += arch(0.9, 0.7, 0.08, dice, ring=0.12, count=4).at(0.55, 7.2, 0).pair()
    return piers + light.at(1.7, 0, 0).pair() + block(8, 9.6, 10.8, 1.2, dice) + loose_stones(dice).at(2, 10.8, 0)


def ring_arch(dice: Random) -> Shape:
    base = panel(4.2, 0, 1, dice) + coping(4.2, 1.1, dice).at(0, 1, -0.5)
    piers = join(box(0.75, 1.2, 1 + 0.08 * (i % 2), any_stone(dice)).at(x, 1.2 + 1.2 * i, -0.5)
                 for i in range(4) for x in (-1.75, 1.75))
    head = arch(2.8, 1.7, 0.9, dice, top=2, ring=0.36).at(0, 4, -0.5)
    head += box(4.3, 0.4, 1.3, toned(PALE, 0.85)).at(0, 6, -0.5)
    return base + piers + head + merlon(dice).at(0, 6.4, -0.3)


def ring_wall(dice: Random) -> Shape:
    wall = block(4.1, 0, 6.2, 1.2, dice) + box(4.3, 0.4, 1.5, toned(PALE, 0.85)).up(6.2) + merlon(dice).at(0, 6.6, 0.2)
    return wall.at(0, 0, -0.6) + banner(dice).scale(1.5).up(6)


def chapel_front(dice: Random) -> Shape:
    gable = join(block(12 - 1.9 * i, 7.2 + 1.2 * i, 8.4 + 1.2 * i, 1, dice) for i in range(1, 6))
    petal = decal([(0, 0.5), (0.42, 1.45), (0, 1.85), (-0.42, 1.45)], GLASS)
    rose = join((petal if i % 2 else petal.where(lambda _: True, EMBER)).rz(36 * i) for i in range(10))
    rose = (rose + decal(circle(0.4, 8), FLAME)).at(0, 0, 0.04) + decal(circle(2, 16), SOOT)
    lancets = join(window(0.9, 3.2, paint).at(x, 2.2, 0.5) for x, paint in ((-2.2, GLASS), (0, FLAME), (2.2, GLASS)))
    leads = box(0.07, 3.1, 0.06, SOOT).up(2.2) + join(box(0.9, 0.06, 0.06, SOOT).up(2.8 + 0.6 * i) for i in range(4))
    lancets += join(leads.at(x, 0, 0.68) for x in (-2.2, 0, 2.2))
    frame = arch(4, 2, 1.3, dice)
    return block(12, 1.2, 8.4, 1, dice) + gable + (rose.at(0, 0, 0.63) + frame + frame.rz(180)).up(8.3) + lancets


def statue(dice: Random) -> Shape:
    """A knight who leans on his sword."""
    plinth = box(1.8, 0.3, 1.8, DARK_STONE, 0.08) + box(1.5, 1, 1.5, STONE).up(0.3)
    plinth += box(1.8, 0.25, 1.8, PALE, 0.06).up(1.25)
    body = lathe([(0.5, 1.05), (0.34, 1.65), (0.5, 2.2), (0.42, 2.5), (0.14, 2.6)], 6, BRONZE).stretch(1, 1, 0.75)
    side = tube([(0.26, 0, 0.05), (0.24, 0.65, 0.08), (0.2, 1.3, 0)], [0.15, 0.16, 0.22], 4, BRONZE)
    side += tube([(0.52, 2.35, 0), (0.6, 1.85, 0.2), (0.05, 1.8, 0.58)], [0.18, 0.15, 0.12], 4, BRONZE)
    side += rock(0.55, 0.42, 0.55, toned(BRONZE, 1.3), 1, 8).at(0.56, 2.45, 0)
    side += box(0.26, 0.16, 0.5, BRONZE).at(0.27, 0, 0.15)
    side += puff([(0.2, 2.9), (0.55, 3.1), (0.55, 3.55), (0.22, 3.1)], 0.1, GOLD)
    helm = lathe([(0.25, 2.55), (0.26, 2.85), (0.26, 2.92), (0.24, 3.1), (0, 3.3)], 6, [BRONZE, SOOT, BRONZE])
    cloak = frill([(0.62, 0, 0.14, 0), (0.4, 2.5, 0, 0)], 8, toned(BRONZE, 0.7)).stretch(1, 1, 0.4).at(0, 0, -0.36)
    sword = puff([(0, 0), (0.13, 0.3), (0.13, 1.5), (-0.13, 1.5), (-0.13, 0.3)], 0.1, toned(BRONZE, 1.6))
    sword += box(0.7, 0.1, 0.12, GOLD).up(1.5) + box(0.09, 0.5, 0.09, GOLD).up(1.55)
    return plinth + (body + side.pair() + helm + cloak + sword.at(0, 0, 0.6)).up(1.5)


def tomb(dice: Random) -> Shape:
    niches = join(window(0.3, 0.5, DARK_STONE).at(x, 0.3, 0.4) for x in (-0.7, 0, 0.7)).ry(90).around(2)
    sword = box(0.12, 0.04, 1.7, BRONZE) + box(0.6, 0.045, 0.12, BRONZE).at(0, 0, -0.5)
    return (box(1.25, 0.2, 2.45, DARK_STONE, 0.05) + box(1, 0.7, 2.2, STONE).up(0.2) + niches
            + (box(1.25, 0.22, 2.45, PALE, 0.1) + sword.up(0.22)).ry(4).up(0.88))


def well(dice: Random) -> Shape:
    ring = lathe([(1.25, 0), (1.22, 0.4), (1.22, 0.8), (1.35, 0.8), (1.32, 1), (0.95, 1), (0.9, 0.6)], 10,
                 [STONE, STONE, PALE, PALE, PALE, DARK_STONE, SOOT]).mottled(0.35)
    roof = join(box(2.8, 0.07, 0.5, TILE).rx(32).at(0, 3.35 - 0.28 * i, 0.18 + 0.38 * i) for i in range(3)).mottled(0.3)
    hoist = tube([(-1.1, 2.2, 0), (1.1, 2.2, 0)], 0.1, 5, DARK_WOOD) + box(0.03, 0.6, 0.03, IRON).up(1.6)
    hoist += lathe([(0.14, 1.35), (0.2, 1.65)], 6, DARK_WOOD)
    return ring + box(0.16, 2.3, 0.16, DARK_WOOD).at(1.1, 1, 0).pair() + roof.around(2) + hoist


def throne(dice: Random) -> Shape:
    back = [(-1.1, 0), (1.1, 0), (1.1, 4.3), (0.75, 3.7), (0.5, 4.8), (0.28, 4.2), (0, 5.6), (-0.28, 4.2), (-0.5, 4.8),
            (-0.75, 3.7), (-1.1, 4.3)]
    arms = box(0.45, 1.5, 1.7, DARK_STONE, 0.08).at(1.1, 0.3, 0.1)
    arms += rock(0.45, 0.45, 0.45, GOLD, 1, 8).at(1.1, 1.95, 0.7)
    return (box(2.9, 0.3, 2.5, PALE, 0.06) + slab(back, 0.6, SLATE).fade(GOLD, start=0.62, end=0.8).at(0, 0, -0.9)
            + arms.pair() + box(1.8, 0.75, 1.6, DARK_STONE).up(0.3) + box(1.7, 0.22, 1.6, RED, 0.08).at(0, 1.05, 0.05)
            + card(-0.7, 1.25, 0.7, 3.4, RED, -0.58) + puff(circle(0.35, 4), 0.3, EMBER).at(0, 3.8, -0.6))


def fire_pit(dice: Random) -> Shape:
    kerb = join(box(0.6, 0.16, 0.3, toned(DARK_STONE, dice.uniform(0.5, 1)), 0.04).at(0, 0, 1).ry(36 * i)
                for i in range(10))
    logs = tube([(0.75, 0.05, 0), (0.05, 0.4, 0.1)], 0.1, 4, SOOT).around(5)
    flames = flame(0.6).at(0.55, 0.05, 0).around(4)
    return kerb + lathe([(0.95, 0), (0.9, 0.05)], 10, EMBER) + logs + flames + flame(1.3).up(0.1)
