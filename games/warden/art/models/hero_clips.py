"""How the hero moves."""
from mathutils import Vector

import gaits
import swordplay as sword
from gunplay import shooting
from modelling.clip import Clip, flowing, keyed, ramp, smooth, wave
from modelling.pose import REST, Pose, move, swell, turn
from modelling.shape import Point
from modelling.skeleton import Skeleton
from rig import CLOAK, STANCE, TUCKED, body, feet, finished, off_hand, resolved, wield
from swordplay import GUARD

EASY = wield(-101, 82, -58, 0.555, -12) + off_hand(0.11, -0.54, 0.05)
STANDING = EASY + body(0.025, 0, -6)
PUMPING = wield(-106, 80, -82, 0.42, -14) + off_hand(0.12, -0.36, 0.09)
BALL = (body(0, 62) + turn(head=(66, 0, 0)) + wield(0, -42, -56, 0.34) + off_hand(0.05, -0.2, 0.27) + TUCKED
        + feet((0.02, 0.52, 0.12), (-0.02, 0.5, 0.08), (35, 35)))
FALLING = (body(0, 6) + wield(-25, -62, 28, 0.52) + off_hand(0.44, -0.1, 0.08)
           + feet((0.03, 0.24, 0.16), (-0.03, 0.15, -0.14), (20, 42)))
EYES_SHUT = swell(eyes=(0, -0.85, 0))
HEADINGS = {"forward": 0, "back": 180, "left": 90, "right": -90}
WINDS: dict[str, Point] = {
    "walk": (0, 0, -1.3), "run": (0, 0, -5), "sprint": (0, 0, -7.5), "fall": (0, 4.2, -2.5),
    "strafe_forward": (0, 0, -2),
    "strafe_left": (-1.5, 0, -0.6), "strafe_right": (1.5, 0, -0.6), "idle": (0.2, 0, -0.6), "jump": (0, 0, -1.5)}


def _somersault(start: float, end: float) -> Clip:
    """The cloak is keyed to wrap the back, since a free one would swing through the floor."""
    flying = turn(cloak_1=(10, 0, 0), cloak_2=(22, 0, 0), cloak_3=(16, 0, 0))
    wrapped = turn(cloak_1=(-6, 0, 0), cloak_2=(-42, 0, 0), cloak_3=(-52, 0, 0))
    cloak = flowing((0, flying * 0.5), (0.1, flying), (0.24, wrapped), (end - 0.1, wrapped), (end + 0.06, flying),
                    (end + 0.2, REST))
    return keyed((start, REST), (end, turn(hips=(360, 0, 0)), lambda t: (t + smooth(t)) / 2)) + cloak


def _roll(bones: Skeleton) -> Clip:
    dive = (body(0.3, 48, ahead=0.1) + wield(-30, -45, -20, 0.5) + off_hand(0.05, 0, 0.45)
            + feet((0.03, 0.14, -0.12), (-0.03, 0.14, -0.42), (40, 65)))
    rising = GUARD + body(0.34, 32) + STANCE + feet((0, 0.03, 0.1), (0, 0.03, 0.1))
    low = BALL + body(0.5)
    tumbling = flowing((0, GUARD + STANCE), (0.08, dive), (0.19, low), (0.41, low), (0.53, rising),
                       (0.65, GUARD + body(0.04, 8) + STANCE)) + _somersault(0.04, 0.53)
    bulges = (("head", (0, 0.15, 0), 0.19), ("chest", (0, 0.1, 0), 0.22), ("hips", (0, 0, 0), 0.19),
              ("foot_l", (0, 0, 0.05), 0.11), ("shin_l", (0, 0, 0), 0.09))

    def on_the_ground(time: float) -> Pose:
        solved = bones.solve(resolved(bones, tumbling).at(time))
        gap = min((bones.matrix(solved, joint) @ Vector(at)).y - radius for joint, at, radius in bulges)
        share = smooth(ramp(time, 0.08, 0.19)) - smooth(ramp(time, 0.41, 0.53))
        # Most of the way goes by while the feet are off the ground.
        t = ramp(time, 0, 0.6)
        return move(hips=(0, -gap * share, 0), root=(0, 0, 4 * (0.55 * t * (2 - t) + 0.45 * smooth(t))))

    return tumbling + Clip(0.65, on_the_ground)


def _flip() -> Clip:
    return flowing((0, FALLING), (0.12, BALL + move(hips=(0, 0.1, -0.1))), (0.32, BALL + move(hips=(0, 0.2, 0))),
                   (0.5, FALLING)) + _somersault(0, 0.48)


def _in_the_air() -> dict[str, Clip]:
    spring = (body(0, -6, 10) + wield(-110, 110, -60, 0.52, -15) + off_hand(0.1, 0.1, 0.36)
              + feet((0, 0.13, -0.1), (0, 0.42, 0.2), (55, 20)))
    squat = body(0.27, 26) + wield(-120, 55, -62, 0.52, -20) + off_hand(0.26, -0.36, 0.24) + STANCE
    return {
        "jump": flowing((0, STANDING + body(0.12, 14) + STANCE), (0.12, spring), (0.24, spring), (0.45, FALLING)),
        "fall": (wave(0.8, feet((0, 0.04, 0.05), (0, -0.04, -0.05)) + wield(0, 6, 0, 0))
                 + wave(0.8, off_hand(0, 0.05, 0.03, (0, 0, 0)) + body(bank=2), 1, 0.25) + FALLING),
        "land": flowing((0, STANDING + body(0.05, 8) + STANCE), (0.08, squat), (0.3, STANDING + STANCE)),
    }


def _blade() -> dict[str, Clip]:
    first, second = sword.recovered(sword.FOREHAND), sword.recovered(sword.BACKHAND)
    raised = body(0.03) + wield(-90, 10, -90, 0.38) + off_hand(0.11, -0.5, 0.08)
    hilt = body(0.03, 4, -14, -5) + wield(-62, -142, -116, 0.29) + off_hand(0.11, -0.46, 0.14)
    draw = flowing((0, raised), (0.14, hilt), (0.3, raised + wield(0, 10, 20, 0.08))) + STANCE
    return {
        "draw": draw, "holster": Clip(0.3, lambda time: draw.at(0.3 - time)),
        "attack_1": sword.attack(GUARD, sword.FOREHAND, first, 0.55, 0.22, 0.6),
        "attack_2": sword.attack(first, sword.BACKHAND, second, 0.55, 0.22, 0.55),
        "attack_3": sword.attack(second, sword.OVERHEAD, GUARD + body(0.06, 8), 0.7, 0.31, 0.8, 0.09)
        + sword.hop(0.2, 0.1, 0.36),
        "spin": sword.spin(GUARD + body(0.06, 8), GUARD, 0.85, 0.18, 0.56),
    }


def _gestures() -> dict[str, Clip]:
    right = wield(-101, 82, -58, 0.555, -12)
    sip = body(0.025, -5, -12) + right + off_hand(-0.17, 0.02, 0.34, (-25, 0, 0))
    gulp = (body(0.025, -13, -12) + right + off_hand(-0.22, 0.3, 0.33, (-115, 0, 0)) + turn(head=(-30, 8, 0))
            + EYES_SHUT)
    touch = body(0.12, 22, -26) + right + off_hand(0.06, -0.04, 0.54, (0, 70, 0))
    gather = body(0.2, 16, -14) + wield(-95, 50, -110, 0.32) + off_hand(0.08, -0.36, 0.2)
    triumph = (body(0.02, -9, 14, -6) + wield(-68, -84, -4, 0.58) + off_hand(0.2, -0.36, 0.04)
               + turn(head=(-18, -8, 0)))
    reel = (body(0.06, -24, 14, ahead=-0.08) + turn(head=(-28, 0, 0)) + wield(-130, 50, -50, 0.52)
            + off_hand(0.35, -0.2, 0.2))
    knees = feet((0.03, 0.11, -0.36), (-0.03, 0.11, -0.4), (70, 70))
    kneel = (body(0.4, 14) + turn(head=(34, 0, 0)) + wield(-110, 70, -80, 0.55, -30) + off_hand(0.12, -0.52, 0.1)
             + knees)
    down = (body(0.77, ahead=0.3) + turn(hips=(86, 0, 0), head=(-8, 62, 0)) + wield(8, -76, -16, 0.5)
            + off_hand(0.3, 0.24, 0.08, (0, 0, 0)) + feet((0.1, 0.02, -0.42), (-0.05, 0.02, -0.48), (130, 130)))
    return {
        "drink": flowing((0, STANDING), (0.22, sip), (0.42, gulp), (0.7, gulp + body(0, -3)), (1, STANDING)) + STANCE,
        "interact": flowing((0, STANDING), (0.22, touch), (0.34, touch + body(0.02, 3)), (0.6, STANDING)) + STANCE,
        "cheer": (flowing((0, STANDING), (0.22, gather), (0.45, triumph), (0.68, triumph + body(0.12, 6)),
                          (0.9, triumph), (1.6, triumph)) + STANCE + sword.hop(0.22, 0.28, 0.64)),
        "die": (flowing((0, STANDING + STANCE), (0.14, reel + STANCE), (0.5, kneel), (0.72, kneel + body(0.02, 8)),
                        (1.05, down), (1.15, down + body(-0.04, -8)), (1.27, down), (1.8, down))
                + keyed((0, REST), (0.1, EYES_SHUT))),
    }


def clips(bones: Skeleton) -> dict[str, Clip]:
    blink = keyed((2, REST), (2.07, EYES_SHUT), (2.17, REST))
    return finished(bones, {"roll": _roll(bones), "double_jump": _flip()}) | finished(bones, {
        "idle": gaits.idle(STANDING) + blink,
        "walk": gaits.walk(bones, 1.8, EASY + wield(0, 0, -8, -0.015), (19, 22)),
        "run": gaits.run(bones, 5, PUMPING, (38, 30)),
        "sprint": gaits.run(bones, 7.5, PUMPING + wield(0, -6, -8, 0), (52, 40)),
        **{f"strafe_{name}": gaits.strafe(bones, 2.6, heading, GUARD + body(-0.07, 0, 8))
           for name, heading in HEADINGS.items()},
        **_in_the_air(), **_blade(), **sword.blocking(), "stunned": sword.stunned(),
        "hit": sword.flinch(STANDING), **shooting(), **_gestures(),
    }, [CLOAK], WINDS)
