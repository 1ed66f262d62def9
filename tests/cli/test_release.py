"""What earlier releases printed and stored, recorded in tests/release. Users rely on it.

results.txt   canonical forms, a named transform, and ratings
keys.txt      the path and type of each JSON key
stored/       a file in each format, and in stored.jsonl the game that was read from it
"""

import json
import os
import re
import subprocess
from pathlib import Path

from harness import PATIENCE, PROGRAM, ROOT, Case, run

RELEASE = ROOT / "tests" / "release"


def transcripts(name):
    found = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)+)", (RELEASE / name).read_text(), re.M)
    assert found
    return found


def keys_in(lines):
    def walk(value, path):
        if isinstance(value, dict):
            for key, item in value.items():
                yield from walk(item, f"{path}.{key}".replace(".then[].then[]", ".then[]"))
        elif isinstance(value, list):
            for item in value:
                yield from walk(item, path + "[]")
        else:
            yield f"{path}:{'number' if type(value) in (int, float) else type(value).__name__}"

    return {key for line in lines.splitlines() for key in walk(json.loads(line), "")}


class Release(Case):
    def output(self, command):
        path = f"{Path(PROGRAM).parent}{os.pathsep}{os.environ['PATH']}"
        pack = self.folder / str(len(os.listdir(self.folder)))
        return subprocess.run(
            command,
            shell=True,
            cwd=RELEASE,
            env={"PATH": path, "PACK": pack},
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        ).stdout

    def test_results_stay(self):
        for command, recorded in transcripts("results.txt"):
            with self.subTest(command):
                self.assertEqual(self.output(command), recorded)

    def test_json_keys_stay(self):
        for command, recorded in transcripts("keys.txt"):
            with self.subTest(command):
                self.assertEqual(set(recorded.split()) - keys_in(self.output(command)), set())

    def test_stored_files_open_whole(self):
        games = dict(map(json.loads, (RELEASE / "stored.jsonl").read_text().splitlines()))
        self.assertEqual(set(games), set(os.listdir(RELEASE / "stored")))
        for name, game in games.items():
            with self.subTest(name):
                result = run("convert", "--to", "game", RELEASE / "stored" / name)
                self.assertEqual(json.loads(result.stdout), {**game, "version": 3})
