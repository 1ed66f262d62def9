"""The packages, installed in empty folders outside the checkout, where tests/packages runs."""

import os
import re
import shutil
import zipfile

from harness import ROOT, Outside

BUILD = ROOT / "build"
TESTS = ROOT / "tests" / "packages"
# It is the one that sees python3-numpy and python3-distributed.
PYTHON = "/usr/bin/python3" if os.path.exists("/etc/debian_version") else "python3"
# Of those that the tag allows, a C++ library has use for these; `ld` is the loader.
MANYLINUX_LIBRARIES = {"libc", "libm", "libgcc_s", "libstdc++", "libz", "ld"}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.S)


class Python(Outside):
    def test_the_wheel(self):
        [wheel] = BUILD.glob("ninefold-*.whl")
        self.assertRegex(wheel.name, r"-py3-none-manylinux_2_\d+_")
        zipfile.ZipFile(wheel).extractall(self.folder / "unpacked")
        headers = self.call("objdump", "-p", "unpacked/ninefold/libninefold.so")
        self.assertLessEqual(set(re.findall(r"NEEDED +([\w+]+)", headers)), MANYLINUX_LIBRARIES)
        self.call(PYTHON, "-m", "venv", "--system-site-packages", "env")
        self.call("env/bin/pip", "install", "--no-index", wheel)
        for page in ("python.md", "hunting.md", "data-sets.md"):
            self.call("env/bin/python", "-m", "doctest", ROOT / "docs" / page)
        paths = os.pathsep.join([str(TESTS), str(ROOT / "tests" / "cli")])
        self.call(
            "env/bin/python",
            "-B",
            "-m",
            "unittest",
            "test_python",
            "test_training",
            "test_faces",
            "test_dask",
            PYTHONPATH=paths,
        )
        shutil.copy(TESTS / "typed.py", self.folder)
        self.call("mypy", "--strict", "--python-executable", "env/bin/python", "typed.py")


class JavaScript(Outside):
    def test_the_tarball(self):
        [tarball] = BUILD.glob("ninefold-*.tgz")
        self.file("package.json", '{"type": "module"}')
        self.call("npm", "install", "--offline", "--no-audit", tarball)
        [example] = blocks("javascript.md", "js")
        self.assertIn("<svg", self.call("node", self.file("example.js", example)))
        for name in ("package.test.js", "typed.ts"):
            shutil.copy(TESTS / name, self.folder)
        self.call("node", "--test", "package.test.js", NINEFOLD_ROOT=str(ROOT))
        compiler = ROOT / "web/node_modules/.bin/tsc"
        self.call(
            compiler,
            "--strict",
            "--noEmit",
            "--module",
            "nodenext",
            "--target",
            "es2022",
            "typed.ts",
        )
