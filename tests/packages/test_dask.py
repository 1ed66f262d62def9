"""On a cluster on loopback, the result equals a single run's, also when a worker is killed."""

import os
import random
import signal
import subprocess
import sys
from pathlib import Path

import dask.bag
from dask.distributed import Client
from harness import EMPTY, LOKI, PATIENCE, Case, run
from test_packages import blocks

import ninefold
import ninefold.dask


def die_once(lines, marker):
    """The first task to get here takes its worker with it, and all that the worker holds."""
    try:
        os.mkdir(marker)
    except FileExistsError:
        return lines
    os.kill(os.getpid(), signal.SIGKILL)


class Cluster(Case):
    @classmethod
    def setUpClass(cls):
        cls.client = Client(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            silence_logs=50,
        )
        cls.addClassCleanup(cls.client.close)

    def test_generating(self):
        for count, order in [(300, {"level": "medium"}), (12, {"size": 4}), (3, {"rules": "xv"})]:
            bag = ninefold.dask.generate(count, partitions=5, seed=1, **order)
            self.assertEqual(bag.compute(), ninefold.generate(count, seed=1, **order))

    def test_a_whole_job_survives_a_dead_worker(self):
        made = ninefold.generate(200, seed=2)
        copies = [copy for puzzle in made[::2] for copy in ninefold.shuffle(puzzle, 2, seed=3)]
        random.Random(1).shuffle(copies)
        lines = [*copies[:100], "# a remark", EMPTY, *copies[100:]]
        both = [
            dask.bag.from_sequence(lines, npartitions=7),
            ninefold.dask.generate(200, partitions=4, seed=2),
        ]
        marker = self.folder / "killed"
        puzzles = ninefold.dask.dedupe(dask.bag.concat(both)).map_partitions(die_once, str(marker))
        found = dask.compute(
            puzzles, ninefold.dask.solve(puzzles), ninefold.dask.rate(puzzles, scales=["se"])
        )

        self.assertTrue(marker.exists())
        expected = run("dedupe", stdin="\n".join(lines + made)).stdout.split()
        self.assertEqual(len(expected), 201)
        solved = list(zip(*ninefold.solve_many(expected)))
        self.assertEqual(found, (expected, solved, ninefold.rate_many(expected, scales="se")))

    def test_errors_come_home(self):
        with self.assertRaisesRegex(ninefold.Error, "levle"):
            ninefold.dask.generate(1, partitions=1, levle="hard")
        with self.assertRaisesRegex(ninefold.InvalidPuzzle, "80"):
            ninefold.dask.solve(dask.bag.from_sequence([LOKI, LOKI[1:]])).compute()


class Manual(Case):
    def test_its_example(self):
        old = self.file("puzzles.txt", run("generate", "-n", 50, "--level=hard", "--seed=1").stdout)
        [example] = blocks("many-machines.md", "python")
        script = self.file("job.py", example)
        subprocess.run([sys.executable, script], cwd=self.folder, check=True, timeout=PATIENCE)
        lines = "".join(map(Path.read_text, sorted(self.folder.glob("rated/*")))).splitlines()
        self.assertEqual(len(lines), 1000)
        self.assertEqual([line[:81] for line in lines[:50]], old.read_text().split())
