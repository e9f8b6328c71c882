"""Swings, guards and flinches, shared by the hero, the swordsman and the king."""
from dataclasses import dataclass

from modelling.clip import Clip, flowing, keyed, ramp, smooth, wave
from modelling.pose import REST, Pose, move, turn
from rig import STANCE, advance, body, feet, off_hand, wield


@dataclass(frozen=True)
class Swing:
    wound: Pose
    meeting: Pose  # as the blade passes in front
    through: Pose

    def __add__(self, pose: Pose) -> "Swing":
        return Swing(self.wound + pose, self.meeting + pose, self.through + pose)


_AHEAD, _BACK = off_hand(0.0, -0.14, 0.42, (0, 45, 0)), off_hand(0.24, -0.32, -0.12, (20, 105, 0))
_BETWEEN = off_hand(0.17, -0.3, 0.16)
GUARD = body(0.07, 7, -16) + wield(-95, 58, -98, 0.43, 4) + off_hand(0.06, -0.33, 0.25, (0, 50, 0))
BLOCK = body(0.04, 12, -18) + wield(-100, 72, -112, 0.38, -8) + off_hand(-0.1, -0.07, 0.36, (-14, 16, 0))
FOREHAND = Swing(body(0.1, -3, -52, 6) + wield(-38, -78, -48, 0.45) + _AHEAD,
                 body(0.18, 14, 4) + wield(-26, -6, -8, 0.57) + _BETWEEN,
                 body(0.21, 18, 50, -6) + wield(-18, 40, 32, 0.56) + _BACK)
BACKHAND = Swing(body(0.15, 8, 60, -4) + wield(22, 58, 70, 0.43) + _BACK,
                 body(0.19, 10, 4) + wield(6, 2, 4, 0.57) + _BETWEEN,
                 body(0.15, 4, -48, 6) + wield(-8, -56, -28, 0.57) + _AHEAD)
OVERHEAD = Swing(body(0.03, -15, -24) + wield(-82, -112, -52, 0.5) + _AHEAD,
                 body(0.13, 14, 8) + wield(-86, -32, -16, 0.57) + _BETWEEN,
                 body(0.29, 36, 22) + wield(-88, -8, -4, 0.57, -12) + _BACK)
THRUST = Swing(body(0.2, 0, -62, ahead=-0.1) + wield(-110, 95, -98, 0.3, 60) + _AHEAD,
               body(0.2, 10, 0) + wield(-95, 22, -30, 0.44, 4) + _BETWEEN,
               body(0.25, 18, 42, ahead=0.08) + wield(-90, -10, -3, 0.58, -36) + _BACK)


def recovered(swing: Swing) -> Pose:
    """Where a swing comes to rest when another may follow."""
    return swing.through + body(-0.07, -7) + wield(0, 0, 0, -0.08)


def attack(start: Pose, swing: Swing, end: Pose, seconds: float, meets: float, travel: float,
           quick: float = 0.1) -> Clip:
    """The blade leaves `quick` before it `meets`. A long wind-up gets there early and creeps on, so it can be read."""
    leaves, spent = meets - quick, meets + quick
    tell = [(leaves * 0.55, start.mix(swing.wound, 0.93))] if leaves > 0.25 else []
    carried = swing.meeting.mix(swing.through, 1.14)
    return (flowing((0, start), *tell, (leaves, swing.wound), (meets, swing.meeting), (spent, swing.through),
                    (spent + (seconds - spent) * 0.35, carried), (seconds, end))
            + STANCE + advance(travel, max(0.0, leaves - quick * 0.8), spent + 0.02))


def hop(height: float, start: float, end: float) -> Clip:
    def at(time: float) -> Pose:
        t = ramp(time, start, end)
        rise = height * 4 * t * (1 - t)
        return move(hips=(0, rise, 0)) + feet((0, rise * 1.5, 0), (0, rise * 1.8, 0), (rise * 120, rise * 200))

    return Clip(end, at)


def spin(start: Pose, end: Pose, seconds: float, leaves: float, lands: float) -> Clip:
    """A whole turn to the left, in the air so that no foot skids."""
    wound = body(0.26, 16, -72) + wield(-8, -62, -48, 0.48) + _AHEAD
    flung = body(0.12, 6, -12, 6) + wield(8, -58, -14, 0.58) + off_hand(0.48, -0.14, -0.1)
    turning = keyed((leaves, REST), (lands, turn(root=(0, 360, 0)), lambda t: (t + smooth(t)) / 2))
    span = lands - leaves
    return (flowing((0, start), (leaves * 0.65, start.mix(wound, 0.9)), (leaves, wound), (leaves + span * 0.3, flung),
                    (leaves + span * 0.7, flung), (lands + 0.05, FOREHAND.through + body(0.05)),
                    (lands + (seconds - lands) * 0.5, FOREHAND.through), (seconds, end))
            + STANCE + turning + hop(0.13, leaves, lands))


def flinch(pose: Pose, seconds: float = 0.35, force: float = 1) -> Clip:
    struck = body(0.04, -19, 14, 6, -0.08) + turn(head=(-24, 10, 0)) + wield(0, -14, 0, 0)
    rebound = body(0.05, 7, -4) + turn(head=(10, 0, 0))
    return flowing((0, pose), (seconds * 0.2, pose + struck * force), (seconds * 0.62, pose + rebound * force),
                   (seconds, pose)) + STANCE


def blocking() -> dict[str, Clip]:
    shoved = BLOCK + body(0.07, -13, -10, ahead=-0.09) + off_hand(0, 0.04, -0.11, (-8, 0, 0)) + turn(head=(10, 0, 0))
    return {"block": wave(1.2, body(0.006, 1.2)) + BLOCK + STANCE,
            "block_hit": flowing((0, BLOCK), (0.06, shoved), (0.2, BLOCK + body(0.02, 3)), (0.3, BLOCK)) + STANCE}


def stunned(seconds: float = 1.4) -> Clip:
    slump = (body(0.16, 28) + turn(head=(30, 0, 0)) + wield(-100, 58, -64, 0.56, -14) + off_hand(0.06, -0.5, 0.24))
    return (wave(seconds, body(0.015, 6, ahead=0.03)) + wave(seconds, body(bank=9) + move(hips=(-0.05, 0, 0)), 1, 0.25)
            + wave(seconds, turn(head=(11, 0, 0)), 1, 0.15) + wave(seconds, turn(head=(0, 8, 17)), 1, 0.4)
            + slump + STANCE)
