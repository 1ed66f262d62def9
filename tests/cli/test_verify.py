"""`verified` means that these steps, from this puzzle, prove what the record claims."""

import copy
import json
import random

from harness import CLASSIC, LOKI, REPORTS, SOLUTION, UNSOLVABLE, Case, run, run_json

CELLS = [f"r{at // 9 + 1}c{at % 9 + 1}" for at in range(81)]
ROWS = [f"{digit}r{row}" for digit in range(1, 10) for row in range(1, 10)]


def statuses(records):
    lines = "\n".join(map(json.dumps, records))
    return [result["status"] for result in run_json("verify", stdin=lines)]


def damages(record, solution, chance):
    """Each leaves a record that claims something false, or that its steps do not prove."""
    steps, position = record["steps"], record["position"]
    blanks = [at for at in range(81) if record["puzzle"][at] == "."]
    at = chance.choice([at for at in blanks if len(position["candidates"][at]) > 1])
    right = int(solution[at])
    wrong = chance.choice([digit for digit in position["candidates"][at] if digit != right])
    whole = [solution[blank] + CELLS[blank] for blank in blanks]
    step = chance.randrange(len(steps))

    def changed(path, value):
        result = part = copy.deepcopy(record)
        for key in path[:-1]:
            part = part[key]
        part[path[-1]] = value
        return result

    yield changed(["steps"], [])
    yield changed(["steps"], steps[:step])
    yield changed(["steps"], steps[: step + 1] + steps[step:])
    yield changed(["steps", 0, "eliminate"], [f"{right}{CELLS[at]}"])
    yield changed(["steps", 0, "place"], [f"{right}{CELLS[at]}", f"{wrong}{CELLS[at]}"])
    yield changed(["mistakes"], [CELLS[at]])
    for status in ("stuck", "mistake", "no solution", "multiple solutions", "timed out"):
        yield changed(["status"], status)
    yield {**changed(["position", "entries"], solution), "steps": []}
    single = {"place": [f"{wrong}{CELLS[at]}"], "truths": [CELLS[at]]}
    for status in ("hint", "stuck", "no solution", "multiple solutions"):
        yield {
            **changed(["position", "candidates", at], [wrong]),
            "status": status,
            "steps": [single],
        }
    opened = [CELLS[blank] for blank in blanks]
    for premises in [
        {"truths": ROWS},
        {"truths": opened},
        {"truths": opened, "assumes_unique": True, "deadly": opened[:1]},
        {"truths": opened[30:], "assumes_unique": True, "deadly": opened[:30]},
        {"assumes_unique": True, "deadly": opened},
    ]:
        yield changed(["steps"], [{"technique": "bug", "place": whole, **premises}])


class Verify(Case):
    def test_damaged_proofs_are_rejected(self):
        chance = random.Random(1)
        puzzles = run("generate", "-n", 25, "--seed", 1, "--level", "fiendish").stdout
        honest = run_json("explain", stdin=puzzles)
        self.assertEqual(statuses(honest), ["verified"] * 25)
        for record, solution in zip(honest, run("solve", stdin=puzzles).stdout.split()):
            damaged = list(damages(record, solution, chance))
            self.assertEqual(statuses(damaged), ["rejected"] * len(damaged))

    def test_all_rows_do_not_prove_a_hard_puzzle_a_digit_at_a_time(self):
        [record] = run_json("hint", LOKI)
        solution = run("solve", LOKI).stdout
        for digit in "379":
            places = [digit + CELLS[at] for at in range(81) if solution[at] == digit != LOKI[at]]
            record["steps"] = [{"technique": "template-set", "place": places, "truths": ROWS}]
            self.assertEqual(statuses([record]), ["rejected"])

    def test_honest_records_of_every_status(self):
        wrong = f":0000:x:53+1{CLASSIC[3:]}:::"
        inputs = [CLASSIC, SOLUTION, UNSOLVABLE, "." * 20 + CLASSIC[20:], wrong]
        inputs += [REPORTS / name for name in ("half-solved.txt", "serate-sukaku.txt")]
        for call in ["explain", "hint", "hint --all", "explain --techniques x-wing"]:
            self.assertEqual(statuses(run_json(*call.split(), *inputs)), ["verified"] * len(inputs))

    def test_a_start_from_a_players_work_is_said(self):
        proof = run("explain", "--json", REPORTS / "half-solved.txt").stdout
        self.expect(run("verify", stdin=proof), ["verified"], 0, "which no step proves")
        self.assertEqual(run("verify", stdin=run("explain", "--json", CLASSIC).stdout).stderr, "")

    def test_reported_proofs(self):
        for name, cause in [
            ("narrowed-start", "the start has lost the solution's 6 in r1c2"),
            ("empty-cell", "5r1c2 is ruled out"),
            ("empty-grid", "there is no step"),
            ("81-rows", "too many truths"),
            ("dummy-deadly", "too many truths"),
            ("36x36", "too many truths"),
        ]:
            result = run("verify", REPORTS / f"proof-{name}.json")
            self.assertEqual(result.returncode, 1)
            self.assertIn(cause, result.stdout)

    def test_a_key_may_not_come_twice(self):
        proof = run("explain", "--json", CLASSIC).stdout
        self.expect(run("verify", stdin='{"steps":[],' + proof[1:]), ["invalid"], 1, "twice")

    def test_a_search_of_the_premises_ends_with_its_time(self):
        record = json.loads((REPORTS / "proof-36x36.json").read_text())
        record["position"]["candidates"] = [list(range(1, 19))] * 19 + [list(range(1, 37))] * 1277
        record["steps"][0] = {"eliminate": ["1r9c9"], "truths": record["steps"][0]["truths"][:640]}
        self.expect(run("verify", "--timeout", 0.01, stdin=json.dumps(record)), ["timed out"], 1)

    def test_a_solved_grid_keeps_the_rules_that_no_step_names(self):
        path = REPORTS / "proof-breaks-cage.json"
        self.expect(
            run("verify", path), ["rejected: the full grid breaks rule 0, in r4c3 and r4c4"], 1
        )
        record = json.loads(path.read_text())
        self.assertEqual(statuses([{**record, "status": "no solution"}]), ["verified"])
        self.assertEqual(statuses(run_json("explain", record["puzzle"])), ["verified"])

    def test_no_other_claim_passes_unchecked(self):
        [record] = run_json("explain", CLASSIC)
        position = record["position"]
        self.assertEqual(statuses([{**record, "solution": SOLUTION}]), ["verified"])
        for change, status in [
            ({"puzzle": LOKI}, "invalid"),
            ({"solution": SOLUTION[::-1]}, "invalid"),
            ({"position": {**position, "cages": [["r1c3", "r1c4"]]}}, "invalid"),
            ({"position": {**position, "allowed": [[1]] + position["candidates"][1:]}}, "rejected"),
            ({"mistakes_are_joint": True}, "rejected"),
        ]:
            self.assertEqual(statuses([{**record, **change}]), [status], change)

    def test_candidates_that_are_taken_as_given_are_said(self):
        [record] = run_json("explain", CLASSIC)
        record["position"]["allowed"] = record["position"]["candidates"]
        self.assertEqual(run("verify", stdin=json.dumps(record)).stderr, "")
        record["position"]["allowed"] = [[int(digit)] for digit in SOLUTION]
        at = CLASSIC.index(".")
        step = {"place": [SOLUTION[at] + CELLS[at]], "truths": [CELLS[at]]}
        narrowed = json.dumps({**record, "status": "hint", "steps": [step]})
        self.expect(run("verify", stdin=narrowed), ["verified"], 0, "takes its candidates")

    def test_the_largest_grid_has_a_proof_and_a_flood_of_values_has_none(self):
        puzzle = run("generate", "--size", 36, "--seed", 1).stdout
        self.assertEqual(statuses(run_json("explain", stdin=puzzle)), ["verified"])
        flood = '{"steps":[' + "{}," * 500_000 + "{}]}"
        self.expect(run("verify", stdin=flood), ["invalid"], 1, "400000 objects")
