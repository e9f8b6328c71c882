"""The nodes of a level: markers, colliders, lights, and shapes that repeat."""
import palette as c
from modelling.paint import linear
from modelling.shape import Light, Node, Point, Shape
from modelling.solids import box

_UNIT = box(1, 1, 1, c.UNSEEN)


def marker(kind: str, place: Point, yaw: float = 0) -> Node:
    return Node(kind, pivot=place, turn=(0, yaw, 0), extras={"marker": kind})


def solid(foot: Point, size: Point, yaw: float = 0) -> Node:
    """A box to collide with, standing on `foot`."""
    return Node("solid", pivot=foot, size=size, turn=(0, yaw, 0), instance=_UNIT,
                extras={"collider": "box", "hidden": 1})


def lamp(place: Point, colour: str, intensity: float, reach: float) -> Node:
    """The levels have a `light_scale` of 1, so this is the engine's own intensity."""
    return Node("lamp", pivot=place, light=Light(linear(colour), intensity, reach))


def placed(name: str, shape: Shape, place: Point, yaw: float = 0, size: float = 1) -> Node:
    """The file holds a shape once, however often it is placed."""
    return Node(name, pivot=place, turn=(0, yaw, 0), size=(size, size, size), instance=shape)
