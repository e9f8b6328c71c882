"""Draw a rigid model, as tools/modelling writes it, flat on and lit from the upper left, inside a dark outline."""
import json
import struct
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .png import encode

Floats = NDArray[np.float64]
SIZE, SAMPLES, MARGIN, OUTLINE = 128, 3, 7, 2.4
FINE = SIZE * SAMPLES
INK = np.array([0.012, 0.009, 0.022])
SUN = np.array([-0.45, 0.65, 0.61])
GLINT = np.array([-0.25, 0.36, 0.9])


def turned(yaw: float, pitch: float, roll: float) -> Floats:
    """In that order, in degrees."""
    (cy, cp, cr), (sy, sp, sr) = np.cos(np.radians([yaw, pitch, roll])), np.sin(np.radians([yaw, pitch, roll]))
    matrix: Floats = (np.array([[cr, -sr, 0], [sr, cr, 0], [0, 0, 1]])
                      @ np.array([[1, 0, 0], [0, cp, -sp], [0, sp, cp]])
                      @ np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]]))
    return matrix


def _lit_triangles(path: Path, view: Floats) -> Iterator[Floats]:
    """For each material, triangles whose corners are a place and a colour."""
    data = path.read_bytes()
    length = struct.unpack_from("<I", data, 12)[0]
    root, binary = json.loads(data[20:20 + length]), data[28 + length:]

    def read(index: int, kind: str, width: int) -> Floats:
        accessor = root["accessors"][index]
        start = root["bufferViews"][accessor["bufferView"]]["byteOffset"]
        return np.frombuffer(binary, kind, accessor["count"] * width, start).reshape(-1, width).astype(np.float64)

    for part in root["meshes"][0]["primitives"]:
        material, columns = root["materials"][part["material"]], part["attributes"]
        normals = read(columns["NORMAL"], "<f4", 3) @ view.T
        light = (np.array([0.36, 0.36, 0.46]) + 0.1 * normals[:, 1:2]
                 + np.outer(np.maximum(0, normals @ SUN), [0.9, 0.83, 0.7]))
        glint = np.maximum(0, normals @ GLINT) ** 24 * material["pbrMetallicRoughness"]["metallicFactor"]
        colours = (read(columns["COLOR_0"], "u1", 4)[:, :3] / 255 * light + 0.6 * glint[:, None]
                   + 0.7 * np.array(material.get("emissiveFactor", [0, 0, 0])))
        corners = np.hstack([read(columns["POSITION"], "<f4", 3) @ view.T, colours])
        yield corners[read(part["indices"], "<u2", 1).astype(int).reshape(-1, 3)]


def _rasterised(triangles: Floats) -> tuple[Floats, NDArray[np.bool_]]:
    low, high = triangles[:, :, :2].min((0, 1)), triangles[:, :, :2].max((0, 1))
    scale = (SIZE - 2 * MARGIN) * SAMPLES / (high - low).max()
    nearest = np.full((FINE, FINE, 4), -np.inf)
    for corners in triangles:
        places = (corners[:, :2] - (low + high) / 2) * [scale, -scale] + FINE / 2
        frame = np.hstack([places, np.ones((3, 1))])
        if np.linalg.det(frame) > -1e-6:
            continue
        (left, top), (right, bottom) = places.min(0).astype(int), places.max(0).astype(int) + 1
        y, x = np.mgrid[top:bottom, left:right] + 0.5
        shares = np.stack([x, y, np.ones_like(x)], -1) @ np.linalg.inv(frame)
        values, patch = shares @ corners[:, 2:], nearest[top:bottom, left:right]
        seen = (shares.min(-1) >= -1e-9) & (values[:, :, 0] > patch[:, :, 0])
        patch[seen] = values[seen]
    return nearest[:, :, 1:], np.isfinite(nearest[:, :, 0])


def portrait(path: Path, view: Floats) -> NDArray[np.uint8]:
    colours, covered = _rasterised(np.concatenate(list(_lit_triangles(path, view))))
    reach = round(OUTLINE * SAMPLES)
    outlined = np.any([np.roll(covered, (x, y), (0, 1)) for x in range(-reach, reach + 1)
                       for y in range(-reach, reach + 1) if x * x + y * y <= reach * reach], 0)
    fine = np.dstack([np.where(covered[:, :, None], np.clip(colours, 0, 1), INK) ** (1 / 2.2), outlined])
    # Steps of five are too fine to see and compress better.
    steps = np.round(fine.reshape(SIZE, SAMPLES, SIZE, SAMPLES, 4).mean((1, 3)) * 51)
    pixels: NDArray[np.uint8] = (steps * 5).astype(np.uint8)
    return pixels


def write_portraits(assets: Path, views: Mapping[tuple[int, int, int], Sequence[str]],
                    folder: str = "models") -> None:
    """Draw icons/NAME.png from FOLDER/NAME.glb, for the names under each yaw, pitch and roll."""
    (assets / "icons").mkdir(exist_ok=True)
    for angles, names in views.items():
        for name in names:
            picture = portrait(assets / folder / f"{name}.glb", turned(*angles))
            (assets / "icons" / f"{name}.png").write_bytes(encode(picture))
