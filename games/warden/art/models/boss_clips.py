"""How the Hollow King moves: slowly, and with every blow shown long before it lands."""
import gaits
import swordplay as sword
from hollow import glare
from modelling.clip import Clip, flowing, keyed, wave
from modelling.pose import REST, swell, turn
from modelling.skeleton import Skeleton
from rig import STANCE, body, both_hands, feet, off_hand, wield
from swordplay import Swing

SIZE = 1.84
TRAILING = wield(-108, 76, -56, 0.54, -28) + off_hand(0.14, -0.5, 0.1)
STANDING = TRAILING + body(0.04, 3, -8)
KNEELING = (body(0.4, 20) + turn(head=(42, 0, 0)) + wield(-90, -42, 108, 0.52, 30) + both_hands(-0.11)
            + feet((0.04, 0, 0.3), (-0.03, 0.11, -0.42), (0, 70)))
DIMMED = swell(eyes=(-0.95, -0.95, -0.95))
RAMMING = wield(-115, 100, -84, 0.5, 10) + off_hand(-0.16, -0.1, 0.3) + body(0.02, 18, -30)


def _attacks() -> dict[str, Clip]:
    # He stoops, or the blade would pass over the hero's head.
    sweep = Swing(body(0.14, 0, -50, 8) + wield(-20, -60, -16, 0.56) + off_hand(0, -0.14, 0.42),
                  body(0.25, 20, 4) + wield(-8, -6, -8, 0.57) + off_hand(0.17, -0.3, 0.16),
                  body(0.25, 14, 48, -3) + wield(2, 40, 28, 0.56) + off_hand(0.24, -0.32, -0.12))
    slam = Swing(body(0.02, -18, -6) + wield(-90, -92, -62, 0.5, 26) + both_hands(-0.13),
                 body(0.16, 16) + wield(-90, -28, -10, 0.5, 26) + both_hands(-0.13),
                 body(0.33, 38, 8) + wield(-90, -8, -8, 0.5, 16) + both_hands(-0.13))
    clear_of_floor = keyed((1.3, REST), (1.6, wield(0, 0, -22, 0)), (1.8, REST))
    stoop = body(0.05, 4, 0, 8)
    thrust = sword.THRUST + body(0.03, 3) + wield(0, 8, 4, 0)
    return {"sweep": sword.attack(STANDING, sweep, STANDING, 1.8, 1, 0.4, 0.15) + glare(0.85) + clear_of_floor,
            "slam": sword.attack(STANDING, slam, STANDING, 2, 1.05, 0.4, 0.11) + glare(0.95),
            "thrust": sword.attack(STANDING, thrust, STANDING, 1.7, 0.95, 0.75, 0.12) + glare(0.85),
            "whirl": (sword.spin(STANDING, STANDING, 2, 0.85, 1.45) + glare(0.85)
                      + keyed((0.6, REST), (1, stoop), (1.3, stoop), (1.5, body(0, -9)), (2, REST))
                      + clear_of_floor.lasting(2))}


def _displays() -> dict[str, Clip]:
    hunched = body(0.18, 30) + turn(head=(28, 0, 0)) + wield(-100, 50, -60, 0.42, -10) + off_hand(-0.1, -0.24, 0.26)
    roaring = body(0.1, -22) + turn(head=(-36, 0, 0)) + wield(-12, -82, -8, 0.56) + off_hand(0.5, 0.1, 0)
    tremble = keyed((0.5, REST), *[(0.6 + 0.08 * i, turn(head=(0, 5 * (-1) ** i, 0), chest=(0, 0, (-1) ** i)))
                                   for i in range(11)], (1.5, REST))
    knee_up = (body(0.02, -12, -10, 8) + wield(-40, -60, 10, 0.52) + off_hand(0.42, 0.05, 0.1)
               + feet((0.06, 0.52, 0.2), (0, 0, 0), (-10, 0)))
    stamped = body(0.27, 28, -6) + wield(-120, 56, -72, 0.54, -36) + off_hand(0.26, -0.4, 0.2)
    right = wield(-108, 76, -56, 0.54, -28)
    summon = body(0.02, -12, -12, -6) + right + off_hand(0.14, 0.52, 0.16, (-80, 0, 0)) + turn(head=(-20, 10, 0))
    hurl = body(0.14, 16, -38) + right + off_hand(0.3, 0.06, 0.48, (0, 38, 0))
    braced = RAMMING + body(0.2, 12, -12, ahead=-0.08)
    pawing = [(0.5 + 0.13 * i, braced + feet((0, 0, 0), (0, 0.12 * (i % 2), -0.24 * (i % 2)), (0, 40 * (i % 2))))
              for i in range(5)]
    stirring = KNEELING + turn(head=(-44, 0, 0))
    return {
        "sleep": wave(4, body(0.004, 1) + turn(head=(2, 0, 0))) + KNEELING + DIMMED,
        "wake": (flowing((0, KNEELING), (0.3, KNEELING), (0.7, stirring), (1, stirring + body(0, 8)),
                         (1.2, stirring + body(-0.1, 8) + feet((0, 0, 0), (0, 0.08, 0))),
                         (1.5, body(0.16, 12) + wield(-90, -14, 50, 0.5, 10) + off_hand(0.1, -0.3, 0.3) + STANCE
                          + feet((0, 0.05, 0.08), (0, 0.1, -0.1))), (1.8, STANDING + body(-0.02, -8) + STANCE),
                         (2.2, STANDING + STANCE)) + keyed((0.25, DIMMED), (0.45, REST))),
        "roar": (flowing((0, STANDING), (0.38, hunched), (0.6, roaring), (1.45, roaring + body(0, -3)), (2, STANDING))
                 + STANCE + tremble + glare(1.4)),
        "stomp": (flowing((0, STANDING), (0.2, STANDING + body(0.08, 8)), (0.62, knee_up),
                          (0.8, knee_up + feet((0, 0.06, 0), (0, 0, 0))), (0.92, stamped), (1.15, stamped),
                          (1.6, STANDING)) + STANCE + glare(0.8)),
        "cast": (flowing((0, STANDING), (0.5, summon), (0.82, summon + body(0, -4, 8)), (0.98, hurl), (1.2, hurl),
                         (1.6, STANDING)) + STANCE + glare(0.9)),
        "charge_windup": flowing((0, STANDING), (0.3, braced), *pawing) + STANCE + glare(0.82),
    }


def clips(bones: Skeleton) -> dict[str, Clip]:
    return {"idle": gaits.idle(STANDING, 4), "walk": gaits.walk(bones, 1.6 / SIZE, TRAILING, (5, 14), 4),
            "run": gaits.walk(bones, 3.2 / SIZE, TRAILING + body(0.01, 10) + wield(0, -6, -8, 0), (9, 26), 4),
            "charge": gaits.run(bones, 7 / SIZE, RAMMING), "hit": sword.flinch(STANDING, 0.45, 0.4),
            "stunned": sword.stunned(2) + wield(0, 0, -12, 0), **_attacks(), **_displays()}
