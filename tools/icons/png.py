"""Writes shapes as PNG files."""
import struct
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .field import SIZE, Field


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png(shape: Field) -> bytes:
    # Clear pixels are white too, so that filtering leaves no dark fringe.
    pixels = np.full((SIZE, SIZE, 4), 255, dtype=np.uint8)
    # Sixteen levels are enough for an edge one pixel wide, and compress better.
    pixels[:, :, 3] = np.round(shape.coverage() * 15) * 17
    return encode(pixels)


def encode(pixels: NDArray[np.uint8]) -> bytes:
    """From rows of RGBA, the top one first."""
    height, width, _ = pixels.shape
    rows = b"".join(b"\0" + row.tobytes() for row in pixels)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b""))


def write_icons(glyphs: Mapping[str, Callable[[], Field]], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, draw in glyphs.items():
        (folder / f"{name}.png").write_bytes(png(draw()))
