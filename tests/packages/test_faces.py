"""Every function of the table gives one result in Python, in JavaScript and on the command line."""

import json
import subprocess

from harness import CLASSIC, LOKI, PATIENCE, ROOT, Case, run, run_json

import ninefold

FOUR = "12.............."
RICH = "534" + CLASSIC[3:]
COPY = run("shuffle", "--seed=1", LOKI).stdout.strip()
[PATH] = run_json("explain", CLASSIC)
ALL = [CLASSIC, LOKI, COPY]

# For each function: its positional arguments, its options, and the same call on the command line.
CALLS = {
    "solve": ([LOKI], {}, [LOKI]),
    "solutions": ([FOUR], {"limit": 5}, ["--all", "--limit=5", FOUR]),
    "solve_many": ([ALL], {}, ALL),
    "count": ([FOUR], {"rules": ["diagonal"]}, ["--rules=diagonal", FOUR]),
    "estimate": ([FOUR], {"limit": 5}, ["--estimate", "--limit=5", FOUR]),
    "true_candidates": ([FOUR], {}, [FOUR]),
    "check": ([FOUR], {"limit": 7}, ["--limit=7", FOUR]),
    "rate": ([CLASSIC], {"scales": ["se", "te"]}, ["--scale=se,te", CLASSIC]),
    "rate_many": ([ALL], {"scales": "te"}, ["--scale=te", *ALL]),
    "sift": ([ALL], {"te": [3, None]}, ["--te=3..", *ALL]),
    "generate": ([3], {"seed": 4, "b": 1}, ["-n3", "--seed=4", "--b=1"]),
    "explain": ([CLASSIC], {"needed": True}, ["--needed", CLASSIC]),
    "hint": ([RICH], {"grade": 2, "uniqueness": False}, ["--grade=2", "--no-uniqueness", RICH]),
    "verify": ([PATH], {}, []),
    "write": ([ALL, "sdm"], {}, ["--to=sdm", *ALL]),
    "techniques": (["x-wing"], {}, ["x-wing"]),
    "canonical": ([LOKI], {}, [LOKI]),
    "canonical_many": ([ALL], {}, ALL),
    "shuffle_many": ([ALL], {"seed": 5}, ["--seed=5", *ALL]),
    "grade": ([CLASSIC, RICH], {}, [CLASSIC, RICH]),
    "grade_many": ([[CLASSIC], [RICH]], {}, [CLASSIC, RICH]),
    "shuffle": ([LOKI, 2], {"seed": 5, "only": "rows"}, ["-n2", "--seed=5", "--only=rows", LOKI]),
    "same": ([LOKI, COPY], {}, [LOKI, COPY]),
    "dedupe": ([ALL], {}, ALL),
    "expand": ([LOKI], {}, [LOKI]),
    "minimise": ([RICH], {"with_rules": True}, ["--with-rules", RICH]),
    "minimals": ([RICH], {}, ["--all", RICH]),
    "neighbours": ([LOKI, 1, 1], {"isomorphs": False}, ["--no-isomorphs", LOKI]),
    "read": ([f"{LOKI}\n{COPY}"], {}, None),
    "svg": ([LOKI], {}, None),
    "step_svg": ([PATH, 3], {}, None),
}

IN_NODE = """
import { readFileSync } from "node:fs";
const ninefold = await (await import(process.argv[1])).load();
const results = {};
for (const [name, [given, options]] of Object.entries(JSON.parse(readFileSync(0)))) {
  const result = ninefold[name.replace(/_(.)/, (_, c) => c.toUpperCase())](...given, options);
  const plain = result.next ? [...result] : result;
  results[name] = name === "read" ? plain.map(({ puzzle }) => puzzle) : plain;
}
console.log(JSON.stringify(results));
"""


def as_json(value):
    def plain(part):
        return part.to_dict() if hasattr(part, "to_dict") else list(part)

    return json.loads(json.dumps(value, default=plain))


def on_command_line(function, words):
    """Returns what the command prints, in the form that the function gives it."""
    call = [function["command"], *words]
    gives = function["gives"]
    if gives in ("result", "results"):
        results = run_json(*call, stdin=json.dumps(PATH))
        return results[0] if gives == "result" else results
    text = run(*call).stdout
    lines = text.splitlines()
    if gives in ("line", "puzzle"):
        return text.strip()
    if gives == "number":
        return int(text)
    return {"text": text, "solved": [lines, [1] * len(lines)]}.get(gives, lines)


class Faces(Case):
    def test_every_function(self):
        functions = json.loads(run("--reference", "functions").stdout)
        self.assertEqual({function["name"] for function in functions}, set(CALLS))
        node = ["node", "--input-type=module", "-e", IN_NODE, ROOT / "build/npm/node.js"]
        printed = subprocess.check_output(node, input=json.dumps(CALLS).encode(), timeout=PATIENCE)
        in_javascript = json.loads(printed)
        for function in functions:
            name = function["name"]
            given, options, words = CALLS[name]
            with self.subTest(name):
                in_python = as_json(getattr(ninefold, name)(*given, **options))
                self.assertTrue(in_python)
                self.assertEqual(in_javascript[name], in_python)
                if function["command"]:
                    self.assertEqual(on_command_line(function, words), in_python)
