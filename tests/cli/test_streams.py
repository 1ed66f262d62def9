"""What every command does with its input, its output and its end."""

import json
import os
import random
import resource
import signal

from harness import CLASSIC, EMPTY, LOKI, PATIENCE, SOLUTION, Case, run, run_on_terminal, start

ENDLESS = ["count", "--limit", 10**17]


def limit_to(kind, size):
    return lambda: resource.setrlimit(kind, (size, size))


def peak_megabytes(process):
    with open(f"/proc/{process.pid}/status") as status:
        return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1024


class Input(Case):
    def test_files_puzzles_and_standard_input_mix(self):
        dashes = "--" + CLASSIC[2:].replace(".", "-")
        result = run("count", self.file("a", LOKI), dashes, "-", stdin=EMPTY)
        self.expect(result, ["1", "2", ">2000"])

    def test_a_missing_file_does_not_stop_the_others(self):
        result = run("solve", "missing.txt", CLASSIC)
        self.expect(result, [SOLUTION], 2, "missing.txt: cannot read: No such file")
        self.expect(run("solve", self.folder), [], 2, "Is a directory")

    def test_no_puzzle(self):
        self.expect(run("solve"), [], 2, "<stdin>: no puzzle found")
        self.expect(run("solve", stdin="Dear diary,\n"), [], 2, "no puzzle found")

    def test_noise_is_one_bad_record(self):
        noise = b"\0" + random.Random(1).randbytes(1_000_000)
        result = run("solve", stdin=noise)
        self.assertEqual((result.stdout, result.returncode), (b"invalid\n", 2))
        result = run("solve", stdin=f"{CLASSIC}\n".encode() + noise + f"\n{CLASSIC}\n".encode())
        self.assertEqual(result.stdout.decode().split(), [SOLUTION, "invalid", SOLUTION])

    def test_a_huge_line_takes_no_memory(self):
        with start("solve") as process:
            for _ in range(200):
                process.stdin.write("1" * 1_000_000)
            process.stdin.write(f"\n{CLASSIC}\n")
            lines = [process.stdout.readline().strip() for _ in range(2)]
            self.assertEqual(lines, ["invalid", SOLUTION])
            self.assertLess(peak_megabytes(process), 64)

    def test_a_long_file_takes_no_memory(self):
        count = 1_000_000
        with start(
            "count", "--threads", 2, self.file("long", f"{CLASSIC}\n" * count), "-"
        ) as process:
            self.assertEqual(process.stdout.read(2 * count), "1\n" * count)
            self.assertLess(peak_megabytes(process), 64)

    def test_a_long_json_list_is_read_whole_in_little_memory(self):
        rows = [[int(c.replace(".", "0")) for c in CLASSIC[i:][:9]] for i in range(0, 81, 9)]
        items = [rows, LOKI, {"puzzle": EMPTY}, rows] * 10_000
        with start("count", "--limit", 2, self.file("a", json.dumps(items)), "-") as process:
            for expected in ["1", "1", ">2", "1"] * 10_000:
                self.assertEqual(process.stdout.readline().strip(), expected)
            self.assertLess(peak_megabytes(process), 64)

    def test_an_object_in_a_comment_does_not_make_a_list_json(self):
        rows = "".join(f"{list(CLASSIC[i:][:9])},\n" for i in range(0, 81, 9))
        text = f'board = [\n# from {{"id": 7}}\n{rows}]\n'
        self.expect(run("solve", stdin=text), [SOLUTION])

    def test_a_waiting_program_gets_its_answer(self):
        for threads in [1, 4]:
            with start("count", "--threads", threads) as process:
                for line, answer in [(CLASSIC, "1"), ("." * 16, "288"), ("12345", "invalid")]:
                    process.stdin.write(line + "\n")
                    self.assertEqual(process.stdout.readline().strip(), answer)

    def test_order_holds_for_any_thread_count(self):
        choices = random.Random(2).choices([CLASSIC, LOKI, EMPTY, "1" * 80], k=20_000)
        results = {run("solve", "--threads", n, stdin="\n".join(choices)).stdout for n in [1, 2, 7]}
        self.assertEqual(len(results), 1)
        self.assertEqual(
            [line == SOLUTION for line in results.pop().splitlines()],
            [p == CLASSIC for p in choices],
        )

    def test_wrong_calls(self):
        for call, cause in [
            ("", "Usage"),
            ("solv", "not a command"),
            ("solve --threads 0", "--threads"),
            ("solve --timeout soon", "--timeout"),
            ("solve --any --all", "excludes"),
            ("count --limit -1", "--limit"),
            ("solve --engine steam", "general"),
            ("solve --from clay", "block"),
            ("solve --box 7x7", "too large"),
        ]:
            self.expect(run(*call.split(), stdin=CLASSIC), [], 2, cause)


class Output(Case):
    def test_a_file_is_replaced_with_its_mode_and_may_be_the_input(self):
        path = self.file("puzzles", CLASSIC)
        path.chmod(0o640)
        self.expect(run("solve", path, "-o", path), [])
        self.assertEqual((path.read_text(), path.stat().st_mode & 0o777), (SOLUTION + "\n", 0o640))

    def test_a_failed_run_leaves_the_old_file(self):
        old = self.file("old", "old")
        self.expect(run("solve", CLASSIC, "missing.txt", "-o", old), [], 2)
        small_disk = limit_to(resource.RLIMIT_FSIZE, 1000)
        result = run("solve", "-o", old, stdin=f"{CLASSIC}\n" * 100, preexec_fn=small_disk)
        self.expect(result, [], 2, "cannot write")
        self.assertEqual((old.read_text(), os.listdir(self.folder)), ("old", ["old"]))

    def test_full_disk(self):
        with open("/dev/full", "w") as full:
            result = run("solve", CLASSIC, stdout=full)
        self.assertEqual(result.returncode, 2)
        self.assertIn("No space left", result.stderr)

    def test_closed_pipe_ends_even_endless_work(self):
        reader, writer = os.pipe()
        os.close(reader)
        result = run(*ENDLESS, CLASSIC, EMPTY, stdout=writer)
        os.close(writer)
        self.assertEqual(result.returncode, 2)
        self.assertIn("Broken pipe", result.stderr)

    def test_interrupt_keeps_finished_results(self):
        for rest in [EMPTY, "-"]:
            with start(*ENDLESS, CLASSIC, rest) as process:
                self.assertEqual(process.stdout.readline(), "1\n")
                process.send_signal(signal.SIGINT)
                self.assertEqual(process.wait(PATIENCE), -signal.SIGINT)
                self.assertEqual(process.communicate(), ("", "ninefold: interrupted\n"))

    def test_interrupt_leaves_the_old_file(self):
        old = self.file("old", "old")
        with start(*ENDLESS, "123456", EMPTY, "-o", old) as process:
            self.assertIn("6 cells", process.stderr.readline())
            process.send_signal(signal.SIGINT)
            process.wait(PATIENCE)
        self.assertEqual((old.read_text(), os.listdir(self.folder)), ("old", ["old"]))

    def test_only_a_terminal_gets_drawings_and_colour(self):
        self.assertIn("\x1b[", run_on_terminal("solve", CLASSIC))
        plain = run_on_terminal("solve", CLASSIC, NO_COLOR="1")
        self.assertIn("│ 5 3 4 │ 6 7 8 │ 9 1 2 │", plain)
        self.assertNotIn("\x1b", plain)
