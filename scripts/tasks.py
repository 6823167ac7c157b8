"""Installs localguide into .venv, if need be, and sets it up, runs it or tests it, on any system."""

# Only the standard library, and only what Python 3.6 has, so that an old Python gets a clear refusal.
import argparse
import hashlib
import os
import platform
import re
import subprocess
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
TORCH_CPU_INDEX = "https://download.pytorch.org/whl/cpu"
# What requirements.lock has wheels for. scripts/check_wheels.py checks these.
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11, 2), (3, 13)
OLDEST_MACOS, OLDEST_GLIBC = (14,), (2, 28)
_IDENTIFY = "import sys, sysconfig; print(sys.version.split()[0], sysconfig.get_platform())"


def dotted(version: "tuple[int, ...]") -> str:
    return ".".join(map(str, version))


def numbers_in(text: str) -> "tuple[int, ...]":
    return tuple(map(int, re.findall(r"\d+", text)))


def system_problem() -> "str | None":
    """Returns why the locked packages cannot be installed on this system, or None."""
    system, machine = platform.system(), platform.machine()
    if system == "Darwin":
        if machine != "arm64":
            return (
                "localguide needs a Mac with Apple silicon: PyTorch has no build for Intel Macs. "
                "If yours has it, this Python runs under Rosetta: use one built for arm64."
            )
        release = platform.mac_ver()[0]
        if numbers_in(release) < OLDEST_MACOS:
            return f"localguide needs macOS {dotted(OLDEST_MACOS)} or newer, and this is {release}."
    elif system == "Windows":
        if sysconfig.get_platform() != "win-amd64":
            return f"localguide needs a Python for x86-64, and this one is for {sysconfig.get_platform()}."
    elif system != "Linux" or machine not in ("x86_64", "aarch64") or sys.maxsize < 2**32:
        return f"localguide needs 64-bit Linux, macOS or Windows, on x86 or Arm. This is {system} {machine}."
    elif numbers_in(glibc()) < OLDEST_GLIBC:
        return f"localguide needs glibc {dotted(OLDEST_GLIBC)} or newer. This Linux has {glibc() or 'none'}."
    return None


def glibc() -> str:
    """Returns the C library's name and version, or "" where it is not glibc."""
    if sys.platform != "win32":
        with suppress(ValueError, OSError):
            return os.confstr("CS_GNU_LIBC_VERSION") or ""
    return ""


def python_problem(task: str) -> "str | None":
    """Returns why the locked packages cannot be installed for this Python, and what to do, or None."""
    version, kind = numbers_in(platform.python_version())[:3], platform.python_implementation()
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        kind = f"free-threaded {kind}"
    if kind == "CPython" and version >= OLDEST_PYTHON and version[:2] <= NEWEST_PYTHON:
        return None
    best = dotted(NEWEST_PYTHON)
    install = {"Darwin": f"brew install python@{best}", "Windows": f"winget install Python.Python.{best}"}
    again = f"`python{best} scripts/tasks.py {task}` or `make {task} PYTHON=python{best}`"
    if platform.system() == "Windows":
        again = f"`py -{best} scripts/tasks.py {task}`"
    return (
        f"localguide needs Python {dotted(OLDEST_PYTHON)} to {best}, since its packages are built for those. "
        f"{sys.executable} is {kind} {dotted(version)}.\n"
        f"Install one, as with `{install.get(platform.system(), f'uv python install {best}')}`. "
        f"Then run {again}."
    )


def program(name: str) -> str:
    """Returns the path of a program in .venv."""
    return str(VENV / "Scripts" / f"{name}.exe" if platform.system() == "Windows" else VENV / "bin" / name)


def call(*command: str, hide_errors: bool = False) -> int:
    """Runs a command and returns its exit status. Ctrl-C reaches the command too, which may tidy up."""
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL if hide_errors else None)
    try:
        return process.wait()
    except KeyboardInterrupt:
        process.wait()
        raise


def python(*arguments: str) -> None:
    """Runs the Python of .venv, and exits if that fails."""
    status = call(program("python"), *arguments)
    if status:
        sys.exit(status)


def hand_over(*command: str) -> None:
    """Lets the command take this process's place, so that signals reach it. Windows cannot do that."""
    if platform.system() == "Windows":
        sys.exit(call(*command))
    os.execv(command[0], command)


def identity_of(interpreter: str) -> "str | None":
    """Returns a Python's version and platform, or None where it does not run."""
    try:
        command = [interpreter, "-I", "-S", "-c", _IDENTIFY]
        return subprocess.check_output(command, stderr=subprocess.DEVNULL).decode().strip()
    except (OSError, subprocess.CalledProcessError):
        return None


def make_venv() -> None:
    """Makes .venv with this Python. One that another Python made, or that is broken, is replaced."""
    found, wanted = identity_of(program("python")), identity_of(sys.executable)
    if found == wanted and Path(program("pip")).exists():
        return
    if os.path.lexists(VENV):
        fault = f"was made by Python {found}, not {wanted}" if found and found != wanted else "does not work"
        is_in_use = Path(sys.prefix).resolve() == VENV
        if VENV.is_symlink() or is_in_use or not (VENV / "pyvenv.cfg").exists():
            sys.exit(f"{VENV} {fault}. Move it away, and run this again.")
        print(f"{VENV} {fault}. Making it again.", file=sys.stderr)
    if call(sys.executable, "-m", "venv", "--clear", str(VENV)):
        sys.exit(f"Could not make {VENV}. On Debian and Ubuntu, install python3-venv first.")


def pip_install(*arguments: str, hide_errors: bool = False) -> bool:
    command = program("python"), "-m", "pip", "install", "--disable-pip-version-check"
    return call(*command, *arguments, hide_errors=hide_errors) == 0


def install_cpu_torch() -> bool:
    """Installs PyTorch's CPU build. On Linux, pip would take the CUDA build, of several gigabytes."""
    pins = (ROOT / "requirements.lock").read_text("utf-8").splitlines()
    wanted = next(pin for pin in pins if pin.startswith("torch==")) + "+cpu"
    # One that is installed, or a mirror or a folder of wheels in pip's own configuration, comes first.
    return pip_install("--no-deps", wanted, hide_errors=True) or pip_install(
        "--no-deps", "--index-url", TORCH_CPU_INDEX, wanted
    )


def install() -> None:
    """Installs the checkout into .venv at the locked versions, unless that is done."""
    make_venv()
    sources = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "requirements.lock")]
    digest, stamp = hashlib.sha256(b"".join([*sources, bytes(ROOT)])).hexdigest(), VENV / "installed"
    if stamp.exists() and stamp.read_text("ascii") == digest:
        return
    if platform.system() == "Linux" and not install_cpu_torch():
        sys.exit(
            "Could not get PyTorch's CPU build. Check the connection and run this again, "
            "or set PIP_FIND_LINKS to a folder that holds its wheel."
        )
    if not pip_install("--constraint", "requirements.lock", "--editable", ".[dev]"):
        sys.exit("pip could not install localguide; its reason is above. Mend that and run this again.")
    stamp.write_text(digest, "ascii")


def setup(*options: str) -> None:
    """Get the models, and index the starter guide."""
    python("-m", "localguide", "setup", *options)
    python("-m", "localguide", "index")


def run(*options: str) -> None:
    """Set up what is missing, and serve the page."""
    if call(program("python"), "scripts/before_serving.py", *options):
        python("-m", "localguide", "setup", *options)
    hand_over(program("python"), "-m", "localguide", "serve")


def test() -> None:
    """Run the tests."""
    # `quote` has the encoders and no chat model. A home of its own leaves the remembered profile alone.
    # The tests do without the second judge, which takes 3 GB and minutes to get.
    os.environ.update(LOCALGUIDE_HOME=str(VENV / "test-home"), LOCALGUIDE_SECOND_JUDGE="0")
    python("-m", "localguide", "setup", "--profile", "quote")
    del os.environ["LOCALGUIDE_HOME"]
    os.environ["OMP_NUM_THREADS"] = "1"
    if platform.system() == "Windows":
        os.environ["PYTHONUTF8"] = "1"  # The tests write files without naming an encoding.
    hand_over(program("python"), "-m", "pytest", "--numprocesses", "2", "--dist", "loadgroup")


def main(arguments: "list[str]") -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    tasks = parser.add_subparsers(dest="task", metavar="TASK")
    tasks.required = True
    for task in (run, setup):
        options = tasks.add_parser(task.__name__, help=task.__doc__)
        options.add_argument("--profile", help="Use this profile, not the one that suits the machine.")
        options.add_argument("--from-hub", action="store_true", help="Get the chat model from Hugging Face.")
    tasks.add_parser("test", help=test.__doc__)
    tasks.add_parser("install", help="Only install the packages.")
    given = parser.parse_args(arguments)
    problem = system_problem() or python_problem(given.task)
    if problem:
        sys.exit(problem)
    os.chdir(ROOT)
    install()
    if given.task == "test":
        test()
    elif given.task != "install":
        if given.profile:
            os.environ["LOCALGUIDE_PROFILE"] = given.profile
        (run if given.task == "run" else setup)(*(["--from-hub"] if given.from_hub else []))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
