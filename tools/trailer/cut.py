#!/usr/bin/env python3
"""Cuts the trailer: bots play, the games render their replays, and ffmpeg joins those with titles and fades."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from dataclasses import dataclass, field
from pathlib import Path

TICK_RATE = 60
SOUND = "aformat=sample_fmts=fltp:sample_rates=48000:channel_layouts=stereo"
LOUDER = "volume=6dB,alimiter=limit=0.9:level=0"  # the games leave more headroom than a film does
COLOUR = ["-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1"]


class Fault(Exception):
    pass


@dataclass
class Shot:
    seconds: float
    title: str = ""
    line: str = ""
    game: str = ""
    bot: str = "expert"
    seed: int = 1
    tick: int = 0
    set: list[str] = field(default_factory=list)


def read_shots(path: Path) -> tuple[list[Shot], float]:
    try:
        data = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise Fault(f"{path}: {error}") from error
    fade, entries = data.get("fade"), data.get("shot")
    if not isinstance(fade, int | float) or fade <= 0 or not isinstance(entries, list) or not entries:
        raise Fault(f"{path}: it needs a 'fade' above 0 and at least one [[shot]]")
    kinds = {name: type(value) for name, value in vars(Shot(0.0)).items()}
    for number, entry in enumerate(entries, 1):
        for name, value in entry.items():
            if name not in kinds:
                raise Fault(f"{path}: shot {number}: there is no field '{name}'")
            if type(value) is not kinds[name] and (type(value), kinds[name]) != (int, float):
                raise Fault(f"{path}: shot {number}: '{name}' needs a value of type {kinds[name].__name__}")
        if entry.get("seconds", 0) <= 2 * fade:
            raise Fault(f"{path}: shot {number}: 'seconds' must be more than two fades")
    return [Shot(**entry) for entry in entries], fade


def run(*command: object, folder: Path | None = None) -> str:
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=folder, stdout=subprocess.PIPE, text=True)
    if done.returncode:
        raise Fault(f"{words[0]} ended with status {done.returncode}")
    return done.stdout


def film(shot: Shot, video: Path, options: argparse.Namespace) -> None:
    program, replay = options.build / "bin" / shot.game, video.with_suffix(".replay")
    end = shot.tick + round(shot.seconds * TICK_RATE)
    changes = [f"--set={change}" for change in shot.set]
    result = run(program, "sim", "--bot", shot.bot, "--seed", shot.seed, "--ticks", end, "--record", replay, *changes)
    if f'"ticks": {end},' not in result:
        raise Fault(f"{options.shots}: {shot.game} with seed {shot.seed} is over before tick {end}: {result.strip()}")
    run(program, "replay", replay, "--video", video, "--from", shot.tick, "--size", options.size,
        "--quality", options.quality, "--fps", options.fps)


def lettering(shot: Shot, index: int, height: int, fade: float, folder: Path) -> str:
    """The words go through files, so that no character of them means anything to ffmpeg."""
    leaves = min(shot.seconds - fade, fade + 3.5) if shot.game else shot.seconds - fade / 2
    alpha = f"clip(min(t-{fade / 2},{leaves}-t)/0.4,0,1)"
    card_size = min(0.2, 2.6 / max(len(shot.title), 1))
    rows = [(0.1, 0.68), (0.045, 0.77)] if shot.game else [(card_size, 0.52), (0.045, 0.63)]  # in picture heights
    left = "0.04*w" if shot.game else "(w-tw)/2"  # a hero is in the middle
    filters = ""
    for row, (text, (size, baseline)) in enumerate(zip((shot.title, shot.line), rows)):
        (folder / f"{index}-{row}.txt").write_text(text, encoding="utf-8")
        edge = f":box=1:boxborderw={height // 60}:boxcolor=0x121826@0.85" if shot.game else ""
        colour = "0xffd27a" if row == 0 else "white"
        if text:
            filters += (f",drawtext=fontfile=font.ttf:textfile={index}-{row}.txt:expansion=none:fontcolor={colour}"
                        f":fontsize={round(size * height)}:x={left}:y={baseline}*h-ascent:alpha='{alpha}'{edge}")
    return filters


def cut(shots: list[Shot], fade: float, options: argparse.Namespace, folder: Path) -> float:
    height = int(options.size.partition("x")[2])
    shutil.copy(options.build / "share/tine/fonts/Quicksand-Bold.ttf", folder / "font.ttf")
    inputs: list[str] = []
    graph: list[str] = []
    length = 0.0
    for i, shot in enumerate(shots):
        if shot.game:
            film(shot, folder / f"{i}.mp4", options)
            picture, sound = f"[{len(inputs) // 2}:v]null", f"[{len(inputs) // 2}:a]anull"
            inputs += ["-i", f"{i}.mp4"]
        else:
            picture, sound = f"color=0x121826:s={options.size}:r={options.fps}:d={shot.seconds}", "anullsrc"
        words = lettering(shot, i, height, fade, folder)
        graph += [f"{picture},fps={options.fps},format=yuv420p,setsar=1{words}[v{i}]",
                  f"{sound},{SOUND},atrim=duration={shot.seconds}[a{i}]"]
        if i == 0:
            graph += [f"[v0]fade=in:d={fade}[V0]", "[a0]anull[A0]"]
        else:
            length -= fade
            # xfade skips a time stamp, which would put the picture a frame further behind at each fade.
            graph += [f"[V{i - 1}][v{i}]xfade=duration={fade}:offset={length},setpts=N,fps={options.fps}[V{i}]",
                      f"[A{i - 1}][a{i}]acrossfade=d={fade}:c1=qsin:c2=qsin[A{i}]"]
        length += shot.seconds
    last = len(shots) - 1
    graph += [f"[V{last}]fade=out:st={length - fade}:d={fade}[V]",
              f"[A{last}]{LOUDER},afade=out:st={length - fade}:d={fade}[A]"]
    run("ffmpeg", "-nostdin", "-loglevel", "error", *inputs, "-filter_complex", ";".join(graph), "-map", "[V]",
        "-map", "[A]", "-c:v", "libx264", "-crf", 20, "-pix_fmt", "yuv420p", *COLOUR, "-c:a", "aac", "-b:a", "192k",
        "-movflags", "+faststart", "film.mp4", folder=folder)
    return length


def main() -> None:
    here = Path(__file__).resolve().parent
    parser = argparse.ArgumentParser(description=__doc__, epilog="Example: %(prog)s --size 480x270 --quality low")
    parser.add_argument("--shots", type=Path, default=here / "shots.toml", help="what to show (default: shots.toml)")
    parser.add_argument("--build", type=Path, default=here.parents[1] / "build", help="the build folder")
    parser.add_argument("--size", default="1280x720", metavar="WxH", help="(default: %(default)s)")
    parser.add_argument("--quality", default="high", choices=["low", "medium", "high"], help="(default: %(default)s)")
    parser.add_argument("--fps", type=int, default=30, choices=[10, 20, 30, 60], help="(default: %(default)s)")
    parser.add_argument("-o", type=Path, metavar="OUT.mp4", help="(default: trailer.mp4 in the build folder)")
    options = parser.parse_args()
    if not re.fullmatch(r"[0-9]+x[0-9]+", options.size):
        parser.error(f"--size needs two numbers, as in 1280x720, not '{options.size}'")
    output = options.o or options.build / "trailer.mp4"
    try:
        shots, fade = read_shots(options.shots)
        with tempfile.TemporaryDirectory(prefix="trailer-", dir=output.resolve().parent) as folder:
            length = cut(shots, fade, options, Path(folder))
            Path(folder, "film.mp4").replace(output)
    except (Fault, OSError) as error:
        sys.exit(f"trailer: {error}")
    print(f"Wrote {output}: {length:g} s", file=sys.stderr)


if __name__ == "__main__":
    main()
