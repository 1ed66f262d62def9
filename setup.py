"""The one step that setuptools cannot take by itself: building the core with CMake."""

import ctypes
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

ROOT = Path(__file__).resolve().parent
BINDINGS = ROOT / "bindings" / "python"
[VERSION] = re.findall(r"project\(ninefold VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())


def build_core(package: Path) -> Path:
    # Beside build/, so that ccache sees the same relative paths.
    with tempfile.TemporaryDirectory(dir=ROOT, prefix="build-") as folder:
        options = ["-DNINEFOLD_PYTHON=ON", "-DNINEFOLD_CLI=OFF", "-DNINEFOLD_MODELS=OFF"]
        configure = ["cmake", "--preset", "release", "--log-level=WARNING", "-B", folder]
        subprocess.run([*configure, *options], cwd=ROOT, check=True)
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
        subprocess.run(["cmake", "--build", folder, "--parallel", jobs], check=True)
        core = package / "libninefold.so"
        core.unlink(missing_ok=True)  # a running Python may have the old one mapped
        return Path(shutil.copy(Path(folder, "bindings/python", core.name), core))


def write_modules(core: Path) -> None:
    """Writes the modules that are made from the core's table of commands beside it."""
    describe = ctypes.CDLL(str(core.resolve())).ninefold_functions
    describe.restype = ctypes.c_char_p
    script = [sys.executable, "-B", str(BINDINGS / "function_source.py"), str(core.parent)]
    subprocess.run(script, input=describe(), check=True)


def manylinux_tag(core: Path) -> str:
    """The tag of the oldest glibc that has all that the core calls."""
    needs = subprocess.check_output(["objdump", "-p", core], text=True)
    minor = max(map(int, re.findall(r"GLIBC_2\.(\d+)", needs)))
    return f"manylinux_2_{minor}_{platform.machine()}"


class BuildWithTheCore(build_py):  # type: ignore[misc]
    def run(self) -> None:
        super().run()
        package = (BINDINGS if self.editable_mode else Path(self.build_lib)) / "ninefold"
        core = build_core(package)
        write_modules(core)
        # The core knows no Python, so the wheel is for every version, and for just this platform.
        wheel = self.distribution.get_command_obj("bdist_wheel")
        wheel.plat_name, wheel.plat_name_supplied = manylinux_tag(core), True


with tempfile.TemporaryDirectory() as scratch:
    setup(
        version=VERSION,
        cmdclass={"build_py": BuildWithTheCore},
        options={"build": {"build_base": scratch}},
    )
