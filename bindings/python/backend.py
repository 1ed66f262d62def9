"""Builds the wheel for pip (PEP 517), and for `make python`.

It needs no package from an index, so that `pip install` works wherever the C++ builds, offline too.
"""

import base64
import ctypes
import hashlib
import os
import re
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import tomllib
import zipfile
from pathlib import Path

from function_source import made_modules

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
[VERSION] = re.findall(r"project\(ninefold VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())
STEM = f"ninefold-{VERSION}"
SOURCES = "CMakeLists.txt CMakePresets.json LICENSE pyproject.toml bindings cmake docs include src"


def metadata() -> bytes:
    lines = [
        "Metadata-Version: 2.1",
        f"Name: {PROJECT['name']}",
        f"Version: {VERSION}",
        f"Summary: {PROJECT['description']}",
        "License: MIT",
        f"Requires-Python: {PROJECT['requires-python']}",
        "Description-Content-Type: text/markdown",
    ]
    for extra, packages in PROJECT["optional-dependencies"].items():
        lines.append(f"Provides-Extra: {extra}")
        lines += [f'Requires-Dist: {package}; extra == "{extra}"' for package in packages]
    return "\n".join([*lines, "", ""]).encode() + (ROOT / str(PROJECT["readme"])).read_bytes()


def built_files() -> dict[str, bytes]:
    """Returns the core, and the modules that are made from its table of commands."""
    # Beside build/, so that ccache sees the same relative paths.
    with tempfile.TemporaryDirectory(dir=ROOT, prefix="build-") as folder:
        options = ["-DNINEFOLD_PYTHON=ON", "-DNINEFOLD_CLI=OFF", "-DNINEFOLD_MODELS=OFF"]
        configure = ["cmake", "--preset", "release", "--log-level=WARNING", "-B", folder]
        subprocess.run([*configure, *options], cwd=ROOT, check=True)
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
        subprocess.run(["cmake", "--build", folder, "--parallel", jobs], check=True)
        core = Path(folder, "bindings/python/libninefold.so")
        describe = ctypes.CDLL(str(core)).ninefold_functions
        describe.restype = ctypes.c_char_p
        modules = made_modules(describe().decode())
        return {core.name: core.read_bytes()} | {name: modules[name].encode() for name in modules}


def record_of(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}\n"


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    tag = "py3-none-" + re.sub(r"[-.]", "_", sysconfig.get_platform())
    info = f"{STEM}.dist-info"
    files = {f"ninefold/{path.name}": path.read_bytes() for path in HERE.glob("ninefold/*.py")}
    files |= {f"ninefold/{name}": content for name, content in built_files().items()}
    files |= {
        "ninefold/py.typed": b"",
        f"{info}/LICENSE": (ROOT / "LICENSE").read_bytes(),
        f"{info}/NOTICE": (HERE / "NOTICE").read_bytes(),
        f"{info}/METADATA": metadata(),
        f"{info}/WHEEL": (
            f"Wheel-Version: 1.0\nGenerator: ninefold\nRoot-Is-Purelib: false\nTag: {tag}\n"
        ).encode(),
    }
    record = "".join(record_of(*file) for file in files.items()) + f"{info}/RECORD,,\n"
    wheel = Path(wheel_directory, f"{STEM}-{tag}.whl")
    wheel.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in {**files, f"{info}/RECORD": record.encode()}.items():
            archive.writestr(name, content)
    return wheel.name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    target = Path(sdist_directory, f"{STEM}.tar.gz")
    with tarfile.open(target, "w:gz") as archive, tempfile.NamedTemporaryFile() as info:
        Path(info.name).write_bytes(metadata())
        archive.add(info.name, f"{STEM}/PKG-INFO")
        for name in SOURCES.split():
            archive.add(ROOT / name, f"{STEM}/{name}")
    return target.name


if __name__ == "__main__":
    print(Path(sys.argv[1], build_wheel(sys.argv[1])))
