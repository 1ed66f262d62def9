// The installed package answers as the command line does.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import process from "node:process";
import test from "node:test";
import { load } from "ninefold";

const ROOT = process.env.NINEFOLD_ROOT;
const CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

const warnings = [];
const ninefold = await load({ onWarning: (warning) => warnings.push(warning) });

const printed = (...words) =>
  spawnSync(`${ROOT}/build/ninefold`, words, { encoding: "utf8" }).stdout;
const lines = (...words) =>
  printed(...words)
    .trimEnd()
    .split("\n");

test("a seed gives the command line's puzzles", () => {
  for (const order of [
    { level: "hard", symmetry: "rotate180", seed: 1 },
    { size: 4, seed: 2n ** 63n + 5n },
    { rules: "killer,diagonal", seed: 3 },
    { stars: "3..4", seed: 5 },
    { level: "easy", rules: "thermo", seed: 6 },
    { clues: 30, stars: 2, seed: "4" },
  ]) {
    const options = Object.entries(order).map(([key, value]) => `--${key}=${value}`);
    assert.deepEqual(ninefold.generate(5, order), lines("generate", "-n", "5", ...options));
  }
  assert.deepEqual(
    ninefold.shuffle(CLASSIC, 3, { seed: 7, keepSymmetry: true }),
    lines("shuffle", "-n", "3", "--seed", "7", "--keep-symmetry", CLASSIC),
  );
});

test("results are the command line's", () => {
  const [hard] = ninefold.generate(1, { level: "expert", seed: 1 });
  for (const puzzle of [hard, ...ninefold.generate(1, { rules: "thermo", seed: 1 })]) {
    for (const command of ["check", "rate", "explain", "hint"])
      assert.deepEqual(ninefold[command](puzzle), JSON.parse(printed(command, "--json", puzzle)));
    assert.deepEqual([ninefold.solve(puzzle)], lines("solve", puzzle));
    assert.deepEqual(ninefold.solutions(puzzle), lines("solve", puzzle));
  }
  assert.deepEqual([ninefold.canonical(hard)], lines("canon", hard));
  assert.equal(ninefold.count(".".repeat(16)), 288);
});

test("every format is read, and written again", () => {
  const folder = `${ROOT}/tests/release/stored`;
  for (const format of readdirSync(folder)) {
    const entries = ninefold.read(readFileSync(`${folder}/${format}`));
    assert.equal(
      ninefold.write(entries),
      printed("convert", "--to", "line", `${folder}/${format}`),
    );
    const [again] = ninefold.read(ninefold.write(entries, format));
    assert.equal(ninefold.solve(again), ninefold.solve(entries[0]), format);
  }
});

test("a picture has the player's entries and marks", () => {
  const game = JSON.parse(ninefold.write(CLASSIC, "game"));
  const plain = ninefold.svg(game);
  assert.equal(plain, ninefold.svg(CLASSIC));
  const digits = (picture) => picture.match(/<text/g).length;
  assert.equal(digits(ninefold.svg(CLASSIC, { entries: "r1c3=4" })), digits(plain) + 1);
  const marks = Array.from({ length: 81 }, (_, cell) => (cell === 2 ? [1, 2, 4] : []));
  for (const key of ["centre", "corner"])
    assert.ok(digits(ninefold.svg({ ...game, [key]: marks })) > digits(plain), key);
});

test("a false step is rejected", () => {
  const path = ninefold.explain(CLASSIC);
  path.steps[0].place = ["1r1c3"];
  assert.equal(ninefold.verify(path).status, "rejected");
});

test("bad input throws with its cause", () => {
  for (const [call, status, message] of [
    [() => ninefold.solve(CLASSIC.slice(1)), "invalid", /80/],
    [() => ninefold.solve(`55${CLASSIC.slice(2)}`), "invalid", /r1c1 and r1c2/],
    [() => ninefold.solve(`531${CLASSIC.slice(3)}`), "no solution", /no solution/],
    [() => ninefold.solve(null), "invalid", /text/],
    [() => ninefold.read(`${CLASSIC}\n${CLASSIC.slice(1)}`), "invalid", /line 2/],
    [() => ninefold.rate(CLASSIC, { scale: "se" }), "wrong call", /no option .*scale/],
    [() => ninefold.count(CLASSIC, { limit: NaN }), "wrong call", /limit/],
    [() => ninefold.generate(1, { level: "nasty" }), "wrong call", /nasty/],
    [() => ninefold.generate(1, { stars: [4, 3] }), "wrong call", /easier end first/],
    [() => ninefold.hint(`535${CLASSIC.slice(3)}`), "invalid", /it is the 5 in r1c3/],
    [() => ninefold.generate(100, { size: 4, minimal: true }), "stuck", /isomorphs/],
    [() => ninefold.generate(1, { se: 11.5, timeout: 0.01 }), "timed out", /timed out/],
  ])
    assert.throws(call, { name: "NinefoldError", status, message });
  assert.equal(ninefold.read(`${CLASSIC}\n${CLASSIC.slice(1)}`, { skipBad: true }).length, 1);
  assert.match(warnings.at(-1), /line 2 is left out/);
});
