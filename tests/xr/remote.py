"""Moves the head and the Index controllers of Monado's remote driver.

Places are in Tine's play space: metres, with Y up, +Z ahead and +X to the left.
"""
import math
import socket
import struct
from dataclasses import dataclass, field

Vector = tuple[float, float, float]

# The layout of r_remote_data, in Monado's r_interface.h.
PACKET_SIZE, HEADER = 376, b"mndrmt3\0"
HEAD, HANDS = 104, (136, 256)
TRIGGER, SQUEEZE, STICK, ACTIVE, B_CLICK = 72, 76, 84, 105, 110


@dataclass
class Pose:
    position: Vector
    yaw: float = 0  # radians to the left
    pitch: float = 0  # radians up

    def aim_at(self, point: Vector) -> None:
        x, y, z = (to - at for to, at in zip(point, self.position))
        self.yaw, self.pitch = math.atan2(x, z), math.atan2(y, math.hypot(x, z))


@dataclass
class Hand(Pose):
    trigger: float = 0
    grip: float = 0
    stick: tuple[float, float] = (0, 0)
    secondary: bool = False


@dataclass
class Remote:
    head: Pose = field(default_factory=lambda: Pose((0, 1.6, 0)))
    left: Hand = field(default_factory=lambda: Hand((0.2, 1.3, 0.4)))
    right: Hand = field(default_factory=lambda: Hand((-0.2, 1.3, 0.4)))

    def __post_init__(self) -> None:
        self.connection = socket.create_connection(("127.0.0.1", 4242))
        self.connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.packet = bytearray(self.connection.recv(2 * PACKET_SIZE, socket.MSG_WAITALL)[:PACKET_SIZE])
        self.packet[:len(HEADER)] = HEADER
        self.send()

    def put(self, offset: int, pose: Pose) -> None:
        """OpenXR has -Z ahead and +X to the right."""
        x, y, z = pose.position
        sy, cy, sp, cp = (turn(angle / 2) for angle in (pose.yaw, pose.pitch) for turn in (math.sin, math.cos))
        struct.pack_into("<7f", self.packet, offset, cy * sp, sy * cp, -sy * sp, cy * cp, -x, y, -z)

    def send(self) -> None:
        self.put(HEAD, self.head)
        for offset, hand in zip(HANDS, (self.left, self.right)):
            self.put(offset, hand)
            struct.pack_into("<f", self.packet, offset + TRIGGER, hand.trigger)
            struct.pack_into("<f", self.packet, offset + SQUEEZE, hand.grip)
            struct.pack_into("<2f", self.packet, offset + STICK, *hand.stick)
            self.packet[offset + ACTIVE] = True
            self.packet[offset + B_CLICK] = hand.secondary
        self.connection.sendall(self.packet)
