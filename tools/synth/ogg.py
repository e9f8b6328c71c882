"""Ogg Vorbis files, through vorbis-tools."""

import io
import subprocess
import wave
from pathlib import Path

import numpy as np

from .samples import Signal

FULL_SCALE = 32767


def encode(path: Path, sound: Signal, rate: int, quality: float, top: float = 0) -> None:
    """No bits are spent on pitches over `top`, if it is given."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # The stream's serial number is random unless given.
    command = ["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={rate}", f"--quality={quality}", "--serial=1",
               "--discard-comments", f"--output={path}", "-"]
    if top:
        command.append(f"--advanced-encode-option=lowpass_frequency={top / 1000}")
    samples = np.round(sound * FULL_SCALE).astype("<i2").tobytes()
    result = subprocess.run(command, input=samples, stderr=subprocess.PIPE)  # an advanced option is never quiet
    if result.returncode:
        raise OSError(f"{path}: {result.stderr.decode()}")


def decode(path: Path) -> tuple[Signal, int]:
    """The samples of a mono file, and their rate."""
    decoded = subprocess.run(["oggdec", "--quiet", "--output=-", str(path)], capture_output=True, check=True).stdout
    with wave.open(io.BytesIO(decoded)) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")
        return samples.astype(np.float64) / FULL_SCALE, file.getframerate()
