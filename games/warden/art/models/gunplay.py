"""Carrying, aiming and firing a two-handed weapon."""
from modelling.clip import Clip, flowing, wave
from modelling.pose import Pose, turn
from rig import STANCE, body, both_hands, wield

PORT = body(0.0, 0, -12) + wield(-82, 56, -84, 0.42, 52) + both_hands(0.24)
# The arm's yaw undoes the chest's twist, which leaves the barrel along +Z.
AIM = body(0.05, 0, -36) + wield(-90, 12, -12, 0.36, 36) + both_hands(0.17) + turn(head=(5, 6, 7))


def shooting(aim: Pose = AIM) -> dict[str, Clip]:
    kicked = aim + body(0.01, -5, -3, ahead=-0.025) + wield(0, -4, -7, -0.07)
    return {"aim": wave(1.6, body(0.005)) + aim + STANCE,
            "shoot": flowing((0, aim), (0.05, kicked), (0.17, aim + body(0, 1)), (0.25, aim)) + STANCE}
