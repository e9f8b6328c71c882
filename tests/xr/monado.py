"""Monado in its chroot, with a display, and the programs that play against it. Needs root, under `unshare -nm`."""
import fcntl
import os
import re
import shutil
import socket
import struct
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Callable, Sequence

NOBODY = 65534
DISPLAY = ":1"
ENVIRONMENT = {
    "PATH": "/usr/bin:/usr/sbin",
    "DISPLAY": DISPLAY,
    "HOME": "/home/player",
    "XDG_RUNTIME_DIR": "/home/player/run",
    "XDG_CACHE_HOME": "/cache",
    "LD_LIBRARY_PATH": "/home/player/lib",
    "ALSOFT_DRIVERS": "null",
    "XRT_NO_STDIN": "1",
    "P_OVERRIDE_ACTIVE_CONFIG": "remote",
    "XRT_COMPOSITOR_FORCE_XCB": "1",
    "XRT_COMPOSITOR_SCALE_PERCENTAGE": "50",
    "U_PACING_COMP_MIN_TIME_MS": "150",  # or its compositor, on a software renderer, takes a whole core
    "U_PACING_APP_IMMEDIATE_WAIT_FRAME_RETURN": "1",
    "XR_RUNTIME_JSON": "/usr/share/openxr/1/openxr_monado.json",
    "XR_ENABLE_API_LAYERS": "XR_APILAYER_LUNARG_core_validation",
    "XR_CORE_VALIDATION_EXPORT_TYPE": "text",
    "XR_CORE_VALIDATION_FILE_NAME": "/home/player/validation.txt",
}

Process = subprocess.Popen[str]


def wait_until(what: str, condition: Callable[[], object], seconds: float = 120) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"waited {seconds} s in vain for {what}"
        time.sleep(0.05)


def bring_up_loopback() -> None:
    assert os.readlink("/proc/self/ns/net") != os.readlink(f"/proc/{os.getppid()}/ns/net"), "use tests/xr/run"
    set_flags, up = 0x8914, 1
    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, set_flags, struct.pack("16sH22x", b"lo", up))


def bind(folder: Path, root: Path, place: str, options: str = "rw") -> None:
    target = root / place.lstrip("/")
    target.mkdir(parents=True, exist_ok=True)
    subprocess.run(["mount", "--bind", "-o", options, folder, target], check=True)


def give_away(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    os.chown(folder, NOBODY, NOBODY)


def furnish(root: Path, build: Path, shown: Sequence[Path]) -> None:
    """Shows the chroot the devices, a cache, and those folders at their own paths. It ends with this process."""
    bring_up_loopback()
    subprocess.run(["mount", "--rbind", "/dev", root / "dev"], check=True)
    subprocess.run(["mount", "--rbind", "/proc", root / "proc"], check=True)
    subprocess.run(["mount", "-t", "tmpfs", "tmpfs", root / "dev/shm"], check=True)
    subprocess.run(["mount", "-t", "tmpfs", "tmpfs", root / "tmp"], check=True)
    give_away(build / "xr/cache")
    bind(build / "xr/cache", root, ENVIRONMENT["XDG_CACHE_HOME"])
    for folder in shown:
        bind(folder, root, str(folder), "ro")


class Lab(ExitStack):
    """One scenario's display and folder. Leaving it stops all that it started."""

    def __init__(self, root: Path, folder: Path) -> None:
        super().__init__()
        self.root, self.folder = root, folder
        shutil.rmtree(folder, ignore_errors=True)
        for made in (folder, folder / "run", folder / "lib"):
            give_away(made)
        bind(folder, root, ENVIRONMENT["HOME"])
        ready, told = os.pipe()
        # With no file for a socket or a lock, it is reached only through this network's abstract socket.
        self.keep(subprocess.Popen(["Xvfb", DISPLAY, "-screen", "0", "1600x900x24", "-noreset", "-nolock", "-nolisten",
                                    "unix", "-displayfd", str(told)], pass_fds=[told], text=True))
        os.close(told)
        with open(ready) as answer:
            assert answer.readline(), "Xvfb did not start"

    def keep(self, process: Process) -> Process:
        self.callback(process.wait)
        self.callback(process.kill)
        return process

    def log(self, name: str) -> str:
        path = self.folder / name
        return path.read_text(errors="replace") if path.exists() else ""

    def start(self, log: str, command: Sequence[str], piped: bool = False) -> Process:
        with open(self.folder / log, "w") as file:
            return self.keep(subprocess.Popen(
                ["chroot", f"--userspec={NOBODY}:{NOBODY}", str(self.root), *command], env=ENVIRONMENT, text=True,
                stdin=subprocess.PIPE if piped else subprocess.DEVNULL, stdout=subprocess.PIPE if piped else file,
                stderr=file))

    def start_monado(self) -> Process:
        service = self.start("monado.log", ["monado-service"])
        wait_until("Monado to start", lambda: "service has started" in self.log("monado.log") or service.poll())
        assert service.poll() is None, self.log("monado.log")
        return service

    def start_game(self, program: Path, arguments: Sequence[str] = (), piped: bool = False) -> Process:
        """Lends the chroot those of this system's libraries that it lacks."""
        needs = subprocess.run(["ldd", program], check=True, capture_output=True, text=True).stdout
        for library in re.findall(r"=> (?:/usr)?(/lib/\S+)", needs):
            if not os.path.lexists(f"{self.root}/usr{library}"):
                shutil.copy(library, self.folder / "lib")
        return self.start("game.log", [str(program), "--vr", "--size", "480x270", *arguments], piped)

    def on_display(self, *command: str) -> str:
        return subprocess.run(command, env=os.environ | {"DISPLAY": DISPLAY}, check=True, capture_output=True,
                              text=True).stdout

    def photograph(self, name: str, window: str) -> Path:
        found = self.on_display("xdotool", "search", "--sync", "--onlyvisible", "--name", window).split()[0]
        self.on_display("xdotool", "windowraise", found)
        time.sleep(1)
        path = self.folder / f"{name}.png"
        self.on_display("import", "-window", found, str(path))
        return path
