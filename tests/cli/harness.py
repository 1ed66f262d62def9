"""Runs the program as a user would."""

import contextlib
import json
import os
import pty
import re
import shutil
import subprocess
import tempfile
import termios
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("NINEFOLD", str(ROOT / "build" / "ninefold"))
CORPUS = ROOT.parent / "shared" / "corpus"
REPORTS = ROOT / "tests" / "cli" / "reports"  # inputs that once went wrong
PATIENCE = 300  # seconds; only there to end a hang
SANITIZER_FINDING = 99  # the exit status that CMakeLists.txt asks for

CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
LOKI = "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6.."
CLASHING = "55" + CLASSIC[2:]
UNSOLVABLE = "531" + CLASSIC[3:]
EMPTY = "." * 81

needs_corpus = unittest.skipUnless(CORPUS.exists(), "../shared is not there")


def run(*arguments, stdin="", **options):
    options.setdefault("stdout", subprocess.PIPE)
    result = subprocess.run(
        [PROGRAM, *map(str, arguments)],
        input=stdin,
        stderr=subprocess.PIPE,
        text=isinstance(stdin, str),
        timeout=PATIENCE,
        **options,
    )
    assert result.returncode != SANITIZER_FINDING, result.stderr
    return result


def run_json(*arguments, stdin=""):
    return [json.loads(line) for line in run(*arguments, "--json", stdin=stdin).stdout.splitlines()]


def commands(*group):
    """Each command that the help lists, as its words."""
    listing = run(*group, "--help").stdout.partition("Subcommands:")[2].partition("Example:")[0]
    for name in re.findall(r"^  ([a-z]+) ", listing, re.M):
        yield (*group, name)
        yield from commands(*group, name)


def start(*arguments):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen([PROGRAM, *map(str, arguments)], text=True, bufsize=1, **pipes)


def output_of(terminal):
    with contextlib.suppress(OSError):  # Linux reports the end of a terminal's output as an error.
        while chunk := os.read(terminal, 65536):
            yield chunk


def run_on_terminal(*arguments, keys=b"", **environment):
    environment = {"TERM": "xterm", **environment}
    process, terminal = pty.fork()
    if process == 0:
        termios.tcsetwinsize(1, (50, 200))
        os.execve(PROGRAM, [PROGRAM, *arguments], environment)
    shown = b""
    for chunk in output_of(terminal):
        shown += chunk
        if keys and shown.endswith(b"q to stop "):
            os.write(terminal, keys[:1])
            keys = keys[1:]
    status = os.waitstatus_to_exitcode(os.waitpid(process, 0)[1])
    # Linux may report the end to a read that began before the program's last words had arrived.
    shown += b"".join(output_of(terminal))
    os.close(terminal)
    assert 0 <= status != SANITIZER_FINDING, f"status {status} after {shown.decode()}"
    return shown.decode()


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def file(self, name, text):
        path = self.folder / name
        path.write_text(text)
        return path

    def expect(self, result, lines, status=0, message=None):
        self.assertEqual((result.stdout.splitlines(), result.returncode), (lines, status))
        if message is not None:
            self.assertIn(message, result.stderr)


class Outside(Case):
    """Runs other programs, in a folder outside the checkout."""

    def call(self, *words, **environment):
        result = subprocess.run(
            list(map(str, words)),
            cwd=self.folder,
            env={**os.environ, **environment},
            capture_output=True,
            text=True,
        )
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def repository(self):
        """The working tree, committed."""
        unwanted = shutil.ignore_patterns("build", "build-*", ".git", "web")
        repository = shutil.copytree(ROOT, self.folder / "repository", ignore=unwanted)
        git = ("git", "-C", repository, "-c", "user.name=test", "-c", "user.email=")
        self.call(*git, "init", "--initial-branch", "main")
        self.call(*git, "add", ".")
        self.call(*git, "commit", "--no-gpg-sign", "--message", "The working tree")
        return repository
