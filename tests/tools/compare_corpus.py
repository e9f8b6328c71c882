"""compare_corpus.py TINE FOLDER: holds `tine inspect` to every value in the folder's expected.json."""
import json
import math
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

MAY_BE_REFUSED = r"(KHR_draco_mesh_compression|EXT_meshopt_compression|EXT_mesh_gpu_instancing) is not supported"


def differences(place: str, expected: Any, actual: Any, tolerance: float) -> Iterator[str]:
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            if not key.startswith("bounds"):
                yield from differences(f"{place}.{key}", value, actual.get(key), tolerance)
            elif value:
                size = math.dist(value["min"], value["max"])
                yield from differences(f"{place}.{key}", value, actual.get(key), 1e-5 * size)
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        for index, pair in enumerate(zip(expected, actual)):
            yield from differences(f"{place}.{index}", pair[0], pair[1], tolerance)
    elif isinstance(expected, float) and isinstance(actual, (int, float)):
        if abs(expected - actual) > tolerance:
            yield f"{place} is {actual}, not {expected}"
    elif expected != actual:
        yield f"{place} is {actual!r}, not {expected!r}"


def main(tine: str, folder: Path) -> int:
    records = json.loads((folder / "expected.json").read_text())
    faults, refused = [], 0
    for name, expected in records.items():
        run = subprocess.run([tine, "inspect", folder / name], capture_output=True, text=True)
        if run.returncode == 0:
            faults += list(differences(name, expected, json.loads(run.stdout), 1e-5))
        elif run.returncode == 1 and (match := re.search(MAY_BE_REFUSED, run.stderr)):
            refused += 1
            if match[1].encode() not in (folder / name).read_bytes():
                faults.append(f"{name} does not use {match[1]}")
        else:
            faults.append(f"{name}: status {run.returncode}: {run.stderr}")
    print("\n".join([*faults, f"{len(records)} files, {refused} refused for an extension, {len(faults)} faults"]))
    return 1 if faults or not records else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
