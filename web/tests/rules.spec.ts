// The looks of the rules, setters' drawings, and fog of war.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { CLASSIC, gameOf, ROOT, SOLUTION, test } from "./trainer";

const gridOf = (line: string) =>
  Array.from({ length: 9 }, (_, row) =>
    [...line.slice(9 * row, 9 * row + 9)].map((digit) =>
      digit === "." ? {} : { value: Number(digit), given: true },
    ),
  );
const fpuzzles = (line: string, more: object) =>
  JSON.stringify({ size: 9, grid: gridOf(line), ...more });

test("each kind of line has a look of its own, beside its words", async ({ trainer, page }) => {
  await trainer.open();
  const games = readFileSync(`${ROOT}/web/tests/stored/every-rule.jsonl`, "utf8").trim();
  const looks = new Set<string>();
  for (const [i, game] of games.split("\n").entries()) {
    await trainer.paste(JSON.stringify({ ...JSON.parse(game), about: { title: `Sheet ${i}` } }));
    await trainer.says(`Sheet ${i}`);
    const items = page.locator("main .rules li");
    await expect.poll(() => items.count()).toBeGreaterThan(9);
    for (const sample of i === 0 ? await items.locator("svg:has(path)").all() : [])
      looks.add((await sample.innerHTML()).replace(/rgb\(.*?\)/g, ""));
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });
      await trainer.inspect(`sheet-${i}-${colorScheme}`);
    }
  }
  // The first sheet has 18 lines, and their colours were taken out.
  expect(looks.size).toBe(18);
});

test("a puzzle of drawings and prose is played, and checked against its solution", async ({
  trainer,
  page,
}) => {
  await trainer.open();
  await trainer.paste(
    fpuzzles(`..${SOLUTION.slice(2)}`, {
      author: "Ada",
      ruleset: "The <b>blue</b> line is a mountain.",
      line: [{ lines: [["R1C1", "R1C2"]], outlineC: "#0000FF", width: 0.5 }],
      text: [{ cells: ["R0C5"], value: "<i>", fontC: "#FF0000", size: 0.5 }],
      snake: [{ cells: ["R1C1"] }],
      solution: [...`35${SOLUTION.slice(2)}`].map(Number),
    }),
  );
  await trainer.says("The <b>blue</b> line is a mountain.");
  await trainer.says("By Ada");
  await page.reload();
  await expect(page.locator(".board svg text")).toHaveText("<i>");
  await expect(page.locator(".board path[style*='rgb(0, 0, 255)']")).toBeAttached();
  await trainer.press("Hint");
  await trainer.says(/not all of this puzzle's rules were read, so/i);
  await trainer.enter(0, "5");
  await trainer.enter(1, "3");
  await trainer.says("it is not the setter's solution");
  await trainer.enter(0, "3");
  await trainer.enter(1, "5");
  await trainer.says("Solved. Well done!");
});

test("fog lifts around a right digit, and nothing tells what it hides", async ({
  trainer,
  page,
}) => {
  const fog = page.locator(".board .fog");
  const inSight = (...cells: number[]) =>
    [...CLASSIC].map((digit, cell) => (cells.includes(cell) ? digit : ".")).join("");
  await trainer.open();
  const killercage = [{ cells: ["R9C1", "R9C2"], value: "7" }];
  await trainer.paste(fpuzzles(CLASSIC, { fogofwar: ["R1C1"], killercage }));
  await trainer.shows(inSight(0, 1, 9, 10));
  await expect(fog).toHaveCount(77);
  await expect(trainer.cell(72)).toHaveAccessibleName("row 9, column 1, empty, in fog");
  await trainer.press("Hint");
  await trainer.says("No digit follows from the clues that are wholly out of the fog");

  // A hidden given takes a wrong digit like any cell, and that survives a file and a reload.
  await trainer.enter(4, "1");
  await expect(fog).toHaveCount(77);
  const { text } = await trainer.download("Save", "Save the game");
  expect(gameOf(text).fog.guesses[4]).toBe(1);
  await page.reload();
  await expect(trainer.cell(4)).toHaveText("1");
  await trainer.press("Hint");
  await trainer.says("r1c5 is wrong");
  await trainer.press("Take it back");

  await trainer.enter(4, "7");
  await trainer.shows(inSight(0, 1, 9, 10, 3, 4, 5, 12, 13, 14));
  await trainer.inspect("fog");
  await trainer.press("Undo");
  await expect(fog).toHaveCount(77);
});
