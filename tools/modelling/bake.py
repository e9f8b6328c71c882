"""Drop the faces that nobody can see, and bake soft light into the vertex colours."""
import math
from dataclasses import replace

from mathutils import Vector
from mathutils.bvhtree import BVHTree

from .shape import Face, Node, Shape, join, tree_of

# These swing, so their undersides come into view.
SWINGING = ("leg_", "arm_", "wing_", "spin")
# Violet shade keeps creases colourful where grey would turn them to mud.
SHADE = Vector((0.46, 0.43, 0.56))
LIGHT = Vector((1, 1, 1))


def _sphere(count: int) -> list[Vector]:
    heights = [1 - 2 * (i + 0.5) / count for i in range(count)]
    return [Vector((math.sqrt(1 - y * y) * math.sin(i * 2.39996), y, math.sqrt(1 - y * y) * math.cos(i * 2.39996)))
            for i, y in enumerate(heights)]


DIRECTIONS = _sphere(128)
ABOVE = [d for d in DIRECTIONS if d.y > 0.05]


def visible(face: Face, tree: BVHTree, views: list[Vector], floor: float) -> bool:
    normal, centre = face.normal, face.centre
    edges = [(a + b) / 2 for a, b in zip(face.points, face.points[1:] + face.points[:1])]
    spots = [centre] + [centre.lerp(p, share) for share in (0.97, 0.6) for p in face.points + edges]
    return any(tree.ray_cast(spot + normal * 0.001, view)[0] is None
               for spot in spots if spot.y > floor for view in views if view.dot(normal) > 0.05)


def openness(point: Vector, normal: Vector, tree: BVHTree, reach: float, grounded: bool) -> float:
    total = blocked = 0.0
    for direction in DIRECTIONS:
        weight = direction.dot(normal)
        if weight < 0.15:
            continue
        total += weight
        hit, facing, _, distance = tree.ray_cast(point, direction, reach)
        if hit is not None:
            # A buried corner must not blacken the part of its face that shows.
            blocked += weight * (0.55 if facing.dot(direction) > 0 else 1 - (distance / reach) ** 2)
        elif grounded and direction.y < 0 and point.y < -direction.y * reach:
            blocked += weight * 0.6
    return 1 - blocked / total


def _lit(face: Face, tree: BVHTree, height: float, grounded: bool) -> Face:
    if face.material.emission:
        return face
    flat = all(n.dot(face.normal) > 0.9999 for n in face.normals)
    colours = []
    for point, normal, colour in zip(face.points, face.normals, face.colours):
        # Smooth corners are sampled where they are, so that neighbouring faces agree and share the vertex.
        spot = (point.lerp(face.centre, 0.2) if flat else point) + normal * 0.012
        light = openness(spot, normal, tree, 0.1 + 0.12 * height, grounded)
        if grounded:
            light *= 0.82 + 0.18 * min(1.0, max(0.0, point.y / (height * 0.7)))
        # Coarse steps are too fine to see and compress far better.
        colours.append(colour * SHADE.lerp(LIGHT, round(light * 16) / 16))
    return replace(face, colours=colours)


def bake(roots: list[Node], grounded: bool) -> None:
    nodes = [node for root in roots for node in root.walk() if node.shape.faces]
    if not nodes:
        return
    # Sails and orbiting things would leave their shadow behind as they turn.
    fixed = join(node.shape for node in nodes if node.name not in ("spin", "orbit"))
    fixed_tree = tree_of(fixed.faces)
    height = max(0.1, fixed.bounds()[1].y)
    for node in nodes:
        own = tree_of(node.shape.faces)
        free = not grounded or node.name.startswith(SWINGING)
        seen = [f for f in node.shape.faces if visible(f, own, DIRECTIONS if free else ABOVE, -9 if free else -0.06)]
        tree = own if node.name in ("spin", "orbit") else fixed_tree
        node.shape = Shape([_lit(f, tree, height, grounded) for f in seen])


def baked(shape: Shape, grounded: bool = True) -> Shape:
    """Bake one shape alone, as an instance needs."""
    node = Node("base", shape)
    bake([node], grounded)
    return node.shape


def baked_skin(shape: Shape) -> Shape:
    """A figure may be seen from any side, and a part hides only faces that follow the same joints."""
    parts: dict[frozenset[str], list[Face]] = {}
    for face in shape.faces:
        parts.setdefault(frozenset(joint for weights in face.weights for joint, _ in weights), []).append(face)
    nodes = [Node("part", Shape(faces)) for faces in parts.values()]
    bake(nodes, grounded=False)
    return join(node.shape for node in nodes)
