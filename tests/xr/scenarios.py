"""What tests/xr/run plays."""
import json
import math
import re
import subprocess
import sys
from pathlib import Path
from typing import Any, Callable

from monado import Lab, Process, furnish, wait_until
from player import Player, flat_distance, wrapped
from remote import Remote

ON_PORCH, RAIDING = 1, 2
WHOLE_SESSION = "idle ready synchronized visible focused visible synchronized stopping idle exiting".split()


def assert_clean_end(lab: Lab, game: Process) -> None:
    assert game.wait(120) == 0, lab.log("game.log")
    assert re.findall(r"the session is (.*)", lab.log("game.log")) == WHOLE_SESSION, lab.log("game.log")
    # The layer says when it starts and stops, which shows that it was on.
    reports = re.findall(r"\[VALID_\w+ \| (\S+)", lab.log("validation.txt"))
    assert reports == ["VUID-CoreValidation-Initialize", "VUID-CoreValidation-Destroy"], lab.log("validation.txt")
    assert "XR_ERROR" not in lab.log("game.log"), lab.log("game.log")


def photograph_eyes(lab: Lab, name: str) -> None:
    """From Monado's own window: each eye has a picture, and not the same one."""
    def has_depth() -> bool:
        halves = ["convert", str(lab.photograph(name, "Monado")), "-crop", "50%x100%", "+repage"]
        contrasts = lab.on_display(*halves, "-format", "%[fx:standard_deviation] ", "info:").split()
        gap = lab.on_display(*halves, "-compose", "difference", "-composite", "-format", "%[fx:mean]", "info:")
        return min(map(float, contrasts)) > 0.01 and float(gap) > 0.001

    wait_until(f"two different pictures in {name}.png", has_depth, 60)


def no_runtime(lab: Lab, build: Path) -> None:
    game = lab.start_game(build / "examples/example-bubbles")
    wait_until("the complaint", lambda: "No OpenXR runtime answers" in lab.log("game.log"))
    lab.photograph("window", "Bubbles")
    game.terminate()
    assert game.wait(60) == 0


def lost_runtime(lab: Lab, build: Path) -> None:
    monado = lab.start_monado()
    game = lab.start_game(build / "examples/example-bubbles")
    wait_until("focus", lambda: "the session is focused" in lab.log("game.log"))
    photograph_eyes(lab, "eyes")
    monado.kill()
    wait_until("the complaint", lambda: "can be played on the screen" in lab.log("game.log") or game.poll())
    lab.photograph("window", "Bubbles")
    game.terminate()
    assert game.wait(60) == 0, lab.log("game.log")


def show_scene(lab: Lab, player: Player, name: str) -> None:
    print(f"  {name}", flush=True)
    player.step(1, frames=3, scene=True)
    photograph_eyes(lab, name)


def try_comfort(player: Player) -> None:
    """Turns the head, snaps round and teleports, then chooses smooth movement."""
    seen = player.seen
    player.face(0.6)
    player.step(frames=2)
    assert abs(wrapped(player.seen["gaze"] - seen["gaze"]) - 0.6) < 0.01, player.seen
    player.face(0)
    for lean in (1, 0, -1, 0):
        player.remote.right.stick = (lean, 0)
        player.step()
        if lean == 1:
            assert abs(wrapped(player.seen["yaw"] - seen["yaw"]) + math.pi / 4) < 0.01, player.seen
    player.remote.left.pitch = -0.7
    for lean in (1, 0):
        player.remote.left.stick = (0, lean)
        player.step()
    assert flat_distance(player.seen["hero"], seen["hero"]) > 0.5, player.seen
    player.pause()
    for choice in ("Settings", "Headset", "Moving", "Back", "Resume"):
        player.click(choice)


def fetch(player: Player, spared: int = -1) -> Any:
    """Walks up to the nearest artefact, and takes it in the right hand."""
    loose = [thing for thing in player.seen["artefacts"] if not thing["banked"] and thing["id"] != spared]
    thing = min(loose, key=lambda thing: float(thing["walk"]))

    def place() -> Any:
        return next(other["at"] for other in player.seen["artefacts"] if other["id"] == thing["id"])

    player.walk(place, lambda: flat_distance(place(), player.seen["hero"]) < 1.8)
    player.until("the turn", lambda: abs(player.turn_toward(player.bearing(place()))) < 1e-9)
    player.remote.right.aim_at(player.in_play_space(place()))
    player.until("the offer", lambda: player.seen["offer"] == thing["id"])
    player.remote.right.grip = 1
    player.step(15, frames=4)
    assert player.seen["held"] == thing["id"], player.seen
    return thing


def throw_at_wall(player: Player, thing: Any) -> None:
    def faces_near_wall() -> bool:
        if 1.5 < flat_distance(player.seen["wall"], player.seen["hero"]) < 3.2:
            return True
        player.face(player.remote.head.yaw + 0.3)
        return False

    player.until("a wall", faces_near_wall, frames=22)
    yaw, wall = player.remote.head.yaw, player.seen["wall"]
    player.face(yaw, reach=0.15)
    player.step(15, frames=2)
    assert not player.knocks, player.knocks
    for reach in (0.39, 0.63, 0.87):  # at 7.2 m/s
        player.face(yaw, reach)
        player.step(2)
    player.remote.right.grip = 0
    player.until("the crash", lambda: player.knocks)
    knock = player.knocks[0]
    assert knock["id"] == thing["id"] and knock["value"] < thing["value"] - 1, (thing, knock)
    assert knock["at"][1] > 0.3 and flat_distance(knock["at"], wall) < 0.6, f"it missed the wall at {wall}: {knock}"
    print(f"  thrown at the wall, its value fell from {thing['value']} to {knock['value']:.0f}")
    player.face(yaw)
    player.step(3, frames=3)


def heist(lab: Lab, build: Path) -> None:
    lab.start_monado()
    remote = Remote()
    lab.callback(remote.connection.close)
    game = lab.start_game(build / "tests/heist-client", ["--seed", "1", "--record", "/home/player/game.replay", "--set",
                                                         "expeditions.0.guardians=0"], piped=True)
    player = Player(game, remote)
    player.until("focus", lambda: player.seen["tracked"])
    player.step(15)
    player.aim_at_menu("New Game")
    show_scene(lab, player, "title")
    player.click("New Game")
    player.click("Start")
    player.until("the game", lambda: player.seen["playing"])
    player.step(15, frames=3)
    show_scene(lab, player, "museum")
    try_comfort(player)

    gate = player.place("gate")
    player.walk(lambda: gate, lambda: flat_distance(gate, player.seen["hero"]) < 0.4 or player.seen["phase"])
    player.until("the journey", lambda: player.seen["phase"] == ON_PORCH, ticks=15)
    player.walk(lambda: player.place("hall"), lambda: player.seen["phase"] == RAIDING)
    thrown = fetch(player)
    show_scene(lab, player, "holding")
    throw_at_wall(player, thrown)
    show_scene(lab, player, "crash")

    carried = fetch(player, spared=thrown["id"])
    player.pause()
    remote.right.grip = 0
    player.click("Resume")
    player.step(frames=2)
    assert player.seen["held"] == carried["id"], "the pause made it drop"
    remote.right.grip = 1
    player.walk(lambda: player.place("zone"), lambda: player.seen["haul"] > 0)
    assert player.seen["haul"] == carried["value"], (carried, player.seen)
    print(f"  carried another to the gate, still worth {carried['value']}")
    show_scene(lab, player, "gate")

    player.pause()
    player.click("Save and quit to title")
    player.click("Quit")
    assert game.stdin
    game.stdin.close()
    assert_clean_end(lab, game)
    replayed = subprocess.run([build / "bin/heist", "sim", "--replay", lab.folder / "game.replay"], check=True,
                              capture_output=True, text=True).stdout
    print(f"  replayed: {replayed.strip()}")
    figures = json.loads(replayed)["metrics"]
    assert figures["haul"] == carried["value"] and figures["value_lost"] > 0, replayed


def main() -> int:
    scenarios: dict[str, Callable[[Lab, Path], None]] = {
        scenario.__name__: scenario for scenario in (no_runtime, lost_runtime, heist)}
    root, build, names = Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:] or list(scenarios)
    if not set(names) <= set(scenarios):
        print(f"The scenarios are: {', '.join(scenarios)}", file=sys.stderr)
        return 2
    source = Path(__file__).resolve().parents[2]
    furnish(root, build, [source, (source / ".env").resolve(), build])
    for name in names:
        print(f"{name}: logs and pictures are in {build / 'xr' / name}", flush=True)
        with Lab(root, build / "xr" / name) as lab:
            scenarios[name](lab, build)
    print("All passed.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
