"""The ways of installing that compile or pack everything again. `make release-check` runs them."""

from harness import CLASSIC, SOLUTION
from test_install import BUILD, Installing
from test_packages import PYTHON


class Distribution(Installing):
    def test_the_debian_package(self):
        self.call("cpack", "--config", BUILD / "CPackConfig.cmake")
        [package] = self.folder.glob("ninefold_*.deb")
        needs = self.call("dpkg-deb", "--field", package, "Depends")
        for name in ("libcairo2", "libpango", "libtbb", "coinor-libcbc", "libfmt", "fonts-noto"):
            self.assertIn(name, needs)
        self.call("dpkg-deb", "--extract", package, "root")
        self.assert_works(self.folder / "root" / "usr")

    def test_fetch_content_builds_the_core_alone_with_clang(self):
        absent = ("TBB", "PkgConfig", "Boost", "CLI11")
        self.build_examples(
            f"-DNINEFOLD_GIT={self.repository().as_uri()}",
            "-DCMAKE_CXX_COMPILER=clang++-19",
            *(f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in absent),
        )

    def install_and_solve(self, *source):
        self.call(PYTHON, "-m", "venv", "--system-site-packages", "env")
        self.call("env/bin/pip", "install", "--no-index", "--no-build-isolation", *source)
        script = (
            "import sys; sys.modules['numpy'] = None\n"
            f"import ninefold; print(*ninefold.solve_many([{CLASSIC!r}])[0])"
        )
        self.assertEqual(self.call("env/bin/python", "-c", script), SOLUTION + "\n")

    def test_pip_from_a_git_address_without_numpy(self):
        self.install_and_solve(f"git+{self.repository().as_uri()}")

    def test_an_editable_install(self):
        self.install_and_solve("-e", self.repository())
