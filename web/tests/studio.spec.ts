// Setting a puzzle on the page.
import { expect } from "@playwright/test";
import { gameOf, indexOf, linkTo, ninefold, test, type Trainer } from "./trainer";

const cells = (names: string) => names.split(" ").map((name) => indexOf(name, 6));
const findings = ({ page }: Trainer) => page.getByRole("group", { name: "Findings" });
const take = ({ page }: Trainer, label: string) =>
  page.getByLabel("Draw a rule").selectOption({ label });

async function setOut(trainer: Trainer) {
  await trainer.open();
  await trainer.press("New");
  await trainer.page.getByLabel("Size").selectOption("6");
  await trainer.press("Set a puzzle");
  await trainer.says("Studio");
}

async function drag(trainer: Trainer, names: string) {
  for (const [i, cell] of cells(names).entries()) {
    await trainer.cell(cell).hover();
    if (i === 0) await trainer.page.mouse.down();
  }
  await trainer.page.mouse.up();
}

async function tap(trainer: Trainer, names: string) {
  for (const cell of cells(names)) await trainer.cell(cell).click();
}

/** The draft's rules, as they are autosaved. */
const has = (trainer: Trainer, ...rules: string[]) =>
  expect
    .poll(async () =>
      ((await trainer.shelf())[0].game.rules ?? []).map(
        ({ kind, cells = [], value, digits = [] }) =>
          [kind, ...cells, value, digits.join("")].filter(Boolean).join(" "),
      ),
    )
    .toEqual(rules);

const isAnalysed = (trainer: Trainer) =>
  expect(findings(trainer)).toHaveAttribute("aria-busy", "false");

test("a 6×6 is set from an empty grid, broken, mended, shared and played", async ({
  trainer,
  page,
}) => {
  await setOut(trainer);
  await trainer.says(/About 2\.8 × 10⁷ solutions/);
  await take(trainer, "Thermometer");
  await drag(trainer, "r1c1 r1c5");
  await drag(trainer, "r6c2 r6c3 r5c4");
  await expect(trainer.cell(0)).toHaveAccessibleName(/candidates 1 2,/);
  await take(trainer, "Arrow");
  await drag(trainer, "r3c1 r3c3 r4c4");
  await take(trainer, "Killer cage");
  await drag(trainer, "r4c6 r5c6");
  await trainer.keys("Digit7 Enter");
  await isAnalysed(trainer);
  await trainer.inspect("draft");

  // The thermometer's bulb needs the 1 or the 2 of its box.
  await tap(trainer, "r2c1 r2c2");
  await trainer.press("3", "Add it (3)");
  await trainer.says("No solution");
  const blamed = page.getByRole("region", { name: "These cannot stand together" });
  await expect(blamed.getByRole("listitem")).toHaveText([
    /thermometer from r1c1/,
    /3 cage at r2c1/,
  ]);
  await expect(trainer.cell(6)).toHaveAccessibleName(/in doubt/);
  await page.getByRole("button", { name: /^Why: / }).click();
  while (await trainer.button("Next").isEnabled()) await trainer.press("Next");
  await trainer.says("which is a contradiction");
  await trainer.inspect("broken");

  await tap(trainer, "r2c1");
  await trainer.press("9", "Change it (9)");
  await page.getByRole("region", { name: "For one solution" }).getByRole("button").first().click();
  await trainer.says(/One solution · \d★/);
  await trainer.says(/The whole path: \d+ steps/);
  await page.getByText("Title, author and text").click();
  await page.getByLabel("Title").pressSequentially("First light");
  await page.getByLabel("Author").fill("A <setter>");
  await page.getByText("Publish", { exact: true }).click();
  const padLink = await page.getByLabel("SudokuPad link", { exact: true }).inputValue();
  const link = await page.getByLabel("Ninefold link", { exact: true }).inputValue();
  await trainer.inspect("unique");
  expect((await trainer.download("Save an SVG")).text).toContain("<svg");
  expect((await trainer.download("Save a PNG")).text).toContain("IHDR");

  const solution = ninefold("solve", padLink);
  expect(gameOf(padLink).answers.join("")).toBe(solution);
  expect(gameOf(padLink).about).toMatchObject({ title: "First light", author: "A <setter>" });
  await trainer.open(link.slice(link.indexOf("#")));
  await trainer.says("By A <setter>");
  await expect(findings(trainer)).toHaveCount(0);
  await trainer.cell(0).click();
  for (const [cell, digit] of [...solution].entries())
    await trainer.keys(`Digit${digit} ArrowRight${cell % 6 === 5 ? " ArrowDown" : ""}`);
  await trainer.says("Solved");
});

test("each layout has a tool", async ({ trainer, page }) => {
  await setOut(trainer);
  for (const [tool, steps, rule] of [
    ["White dot", ["r1c2 r1c1"], "difference r1c1 r1c2 1"],
    ["Greater-than", ["r1c2 r1c1"], "greaterthan r1c2 r1c1"],
    ["Odd", ["r2c2"], "odd r2c2"],
    ["Maximum", ["r1c1"], "maximum r1c1 r1c2 r2c1"],
    ["Quadruple", ["r6c6", "1", "2", "Add it (12)"], "quadruple r5c5 r5c6 r6c5 r6c6 12"],
    ["Sandwich", ["r2c6", "0", "Add it (0)"], "sandwich r2c6 r2c5 r2c4 r2c3 r2c2 r2c1"],
    ["Little killer", ["r1c3 r2c2", "9", "Add it (9)"], "littlekiller r1c3 r2c2 r3c1 9"],
    ["Ten loop", ["r1c1 r1c2 r2c2", "Add it"], "sumloop r1c1 r1c2 r2c2 10"],
    ["Extra region", ["r3c3 r1c1", "Add it"], "extraregion r1c1 r3c3"],
    ["Clone", ["r1c1 r1c2", "Next set (0 so far)", "r4c4", "Add it"], "clone r1c1 r1c2 r4c4 r4c5"],
    [
      "Equal sums",
      ["r1c1 r1c2", "Next set (0 so far)", "r4c4", "Add it"],
      "equalsums r1c1 r1c2 r4c4",
    ],
  ] as const) {
    await take(trainer, tool);
    for (const step of steps) await (/^r\dc/.test(step) ? tap(trainer, step) : trainer.press(step));
    await has(trainer, rule);
    await trainer.press("Undo");
    await has(trainer);
  }
  await take(trainer, "Regex line");
  await drag(trainer, "r1c1 r1c2");
  await page.getByLabel("Regular expression").fill("12|21");
  await page.keyboard.press("Enter");
  await take(trainer, "Even");
  await tap(trainer, "r1c3");
  await take(trainer, "One of these rules");
  await drag(trainer, "r1c1 r1c3");
  await trainer.press("Add it");
  await has(trainer, "anyof");
  await tap(trainer, "r1c3");
  await trainer.press("Erase");
  await has(trainer, "regex r1c1 r1c2", "even r1c3");
});

test("rules are mirrored, moved, reversed and erased, and a ban follows its marks", async ({
  trainer,
  page,
}) => {
  await setOut(trainer);
  await page.getByLabel("Symmetry").selectOption("Half turn");
  await take(trainer, "Thermometer");
  await trainer.cell(0).focus();
  await trainer.keys("Space ArrowRight ArrowDown Space Shift+ArrowRight Enter");
  await has(trainer, "thermo r1c1 r2c2 r2c3", "thermo r6c6 r5c5 r5c4");
  await trainer.press("Select");
  await drag(trainer, "r2c2 r3c3");
  await trainer.keys("Control+ArrowRight KeyR");
  await has(trainer, "thermo r3c5 r3c4 r2c3", "thermo r6c6 r5c5 r5c4");
  await trainer.keys("Control+ArrowRight Control+ArrowRight");
  await trainer.says("That would leave the grid");
  await trainer.keys("Delete");
  await has(trainer, "thermo r6c6 r5c5 r5c4");

  await page.getByLabel("Symmetry").selectOption("");
  await page.getByRole("button", { name: "Undo" }).click();
  await page.reload();
  await trainer.says("Studio");
  await page.getByText("Its rules (2)").click();
  for (const end of ["r6c6 to r5c4", "r3c6 to r2c4"])
    await trainer.press(`Remove the thermometer from ${end}`);
  await page.getByText("Rules for the whole grid").click();
  await page.getByLabel("Non-consecutive").click();
  await take(trainer, "White dot");
  await drag(trainer, "r1c1 r1c2");
  await has(trainer, "nonconsecutive r1c1 r1c2 1", "difference r1c1 r1c2 1");
  await drag(trainer, "r1c2 r1c1");
  await has(trainer, "nonconsecutive 1");
});

test("an opened puzzle shows its break-in and what it can spare", async ({ trainer, page }) => {
  const puzzle = ninefold("generate", "--rules", "killer", "--stars", "3", "--seed", "1");
  const [first] = ninefold("solve", puzzle);
  await trainer.open(linkTo(`${puzzle}.~R1C1_${first}`));
  await trainer.pressMore("Open in the studio");
  await page.getByRole("button", { name: /^Break-in: / }).click();
  await expect(page.getByRole("group", { name: "Explanation" })).not.toBeEmpty();
  await trainer.inspect("break-in");
  await trainer.press("Close", `Remove the ${first} in r1c1`);
  await trainer.says("One solution · 3★ hard");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true });

  test("a line is tapped in, and the count stays in sight", async ({ trainer, page }) => {
    await setOut(trainer);
    await take(trainer, "Renban");
    for (const cell of cells("r1c1 r2c2 r2c3")) await trainer.cell(cell).tap();
    await expect(trainer.button("Add it")).toBeInViewport();
    await trainer.button("Add it").tap();
    await has(trainer, "renban r1c1 r2c2 r2c3");
    await expect(page.getByRole("heading", { name: /^Studio · About/ })).toBeInViewport();
    await trainer.inspect("phone");
  });
});
