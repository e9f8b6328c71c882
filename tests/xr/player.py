"""Someone in Monado's headset, who plays heist_client.c a frame at a time."""
import json
import math
import time
from typing import Any, Callable

from monado import Process
from remote import Remote, Vector

EYES = 1.6
PANEL_DISTANCE, PANEL_DROP, UNITS_A_METRE = 1.6, 0.12, 640
WALKING_SPEED, TICKS_A_SECOND = 3.5, 60


def turned(vector: Vector, yaw: float) -> Vector:
    x, y, z = vector
    return x * math.cos(yaw) + z * math.sin(yaw), y, z * math.cos(yaw) - x * math.sin(yaw)


def wrapped(angle: float) -> float:
    return math.remainder(angle, math.tau)


def flat_distance(a: Vector, b: Vector) -> float:
    return math.hypot(a[0] - b[0], a[2] - b[2])


class Player:
    def __init__(self, game: Process, remote: Remote) -> None:
        self.game, self.remote = game, remote
        self.goal: Vector = (0, 0, 0)
        self.knocks: list[Any] = []
        self.seen: Any = None
        self.look()

    def look(self) -> None:
        assert self.game.stdout
        line = self.game.stdout.readline()
        assert line, "the game has ended; see game.log"
        self.seen = json.loads(line)
        self.knocks += self.seen["knocks"]

    def step(self, ticks: int = 6, frames: int = 1, scene: bool = False) -> None:
        assert self.game.stdin
        for _ in range(frames):
            self.remote.send()
            time.sleep(0.01)  # for Monado to read it
            print(ticks, self.goal[0], self.goal[2], int(scene), file=self.game.stdin, flush=True)
            self.look()

    def until(self, what: str, condition: Callable[[], object], ticks: int = 10, frames: int = 60) -> None:
        for _ in range(frames):
            if condition():
                return
            self.step(ticks)
        raise AssertionError(f"waited in vain for {what}: {self.seen}")

    def place(self, name: str) -> Vector:
        x, y, z = self.seen[name]
        return x, y, z

    def in_play_space(self, place: Vector) -> Vector:
        x, y, z = (at - origin for at, origin in zip(place, self.seen["origin"]))
        return turned((x, y, z), -self.seen["yaw"])

    def bearing(self, place: Vector) -> float:
        x, _, z = self.in_play_space(place)
        return math.atan2(x, z)

    def face(self, yaw: float, reach: float = 0.35) -> None:
        """Turns the head, and the hands with it."""
        self.remote.head.yaw = yaw
        for hand, side in ((self.remote.left, 0.2), (self.remote.right, -0.12)):
            hand.position, hand.yaw, hand.pitch = turned((side, 1.35, reach), yaw), yaw, 0

    def turn_toward(self, yaw: float, most: float = 0.5) -> float:
        """Returns what is left to turn."""
        wanted = wrapped(yaw - self.remote.head.yaw)
        self.face(self.remote.head.yaw + max(-most, min(most, wanted)))
        return wrapped(yaw - self.remote.head.yaw)

    def aim_at_menu(self, text: str) -> None:
        self.until(f"'{text}' in a menu", lambda: any(name == text for name, _, _ in self.seen["menu"]))
        self.step(15)
        x, y = next((x, y) for name, x, y in self.seen["menu"] if name == text)
        spot = ((640 - x) / UNITS_A_METRE, EYES - PANEL_DROP + (360 - y) / UNITS_A_METRE, PANEL_DISTANCE)
        self.remote.right.aim_at(turned(spot, self.remote.head.yaw))
        self.step()

    def click(self, text: str) -> None:
        self.aim_at_menu(text)
        for pull in (1, 0):
            self.remote.right.trigger = pull
            self.step()

    def pause(self) -> None:
        for down in (True, False):
            self.remote.left.secondary = down
            self.step(1)

    def walk(self, goal: Callable[[], Vector], arrived: Callable[[], object]) -> None:
        """The goal is asked for anew in each frame, since the world's origin moves from room to room."""
        self.goal = goal()
        self.step(1)
        for _ in range(150):
            if arrived():
                self.remote.left.stick = (0, 0)
                self.step(10)
                return
            self.goal = goal()
            way, ticks = self.seen["waypoint"], 15
            aside = self.turn_toward(self.bearing(way), most=0.7)
            push = min(1, 0.3 + flat_distance(way, self.seen["hero"]) * TICKS_A_SECOND / ticks / WALKING_SPEED / 2)
            self.remote.left.stick = (-math.sin(aside) * push, math.cos(aside) * push)
            self.step(ticks)
        raise AssertionError(f"could not walk to {self.goal}: {self.seen}")
