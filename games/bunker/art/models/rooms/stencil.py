"""Flat patterns about the origin, as convex outlines: strokes, warning stripes and letters."""
import math
from collections.abc import Sequence

from .outline import Outline, Spot, rectangle, split

# Each word is a stroke through the points of a grid, 3 across and 5 down, as pairs of digits.
LETTERS = {
    "A": "0401102124 0222", "B": "04001021122304 0212", "C": "20000424", "D": "04001021231404", "E": "20000424 0212",
    "G": "2000042422", "H": "0004 2024 0222", "I": "1014 0020 0424", "K": "0004 200224", "L": "000424",
    "M": "0400122024", "N": "04002420", "O": "0020240400", "P": "0400202202", "R": "0400202202 1224",
    "S": "200002222404", "T": "0020 1014", "U": "00042420", "Y": "001220 1214", "0": "0020240400",
    "1": "011014 0424", "2": "002022020424", "3": "00202404 1222", "4": "000222 2024", "7": "002014",
    "9": "220200202404", "-": "0222", " ": "",
}


def stroke(path: Sequence[Spot], width: float) -> list[Outline]:
    return [rectangle((a[0] + b[0]) / 2, (a[1] + b[1]) / 2, width, math.dist(a, b) + width * 0.8,
                      math.degrees(math.atan2(b[0] - a[0], b[1] - a[1]))) for a, b in zip(path, path[1:])]


def stripes(width: float, depth: float, pitch: float = 0.5) -> list[Outline]:
    starts = [i * pitch - width / 2 - depth for i in range(math.ceil((width + depth) / pitch))]
    bars = [[(x, depth / 2), (x + pitch / 2, depth / 2), (x + pitch / 2 + depth, -depth / 2), (x + depth, -depth / 2)]
            for x in starts]
    return [part for bar in bars if (part := split(bar, rectangle(0, 0, width, depth))[0])]


def lettering(text: str, height: float) -> list[Outline]:
    return [outline for i, letter in enumerate(text) for word in LETTERS[letter].split() for outline in stroke(
        [(((i - (len(text) - 1) / 2) * 3.3 + int(x) - 1) * height / 4, (int(z) - 2) * height / 4)
         for x, z in zip(word[::2], word[1::2])], height * 0.16)]


def arc(radius: float, width: float, start: float = 0, end: float = 360, step: float = 15) -> list[Outline]:
    count = max(1, round((end - start) / step))
    angles = [math.radians(start + (end - start) * i / count) for i in range(count + 1)]
    inner, outer = radius - width / 2, radius + width / 2
    return [[(r * math.sin(angle), r * math.cos(angle))
             for r, angle in ((inner, a), (outer, a), (outer, b), (inner, b))]
            for a, b in zip(angles, angles[1:])]
