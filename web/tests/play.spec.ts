import { readFileSync, statSync } from "node:fs";
import { expect } from "@playwright/test";
import { CLASSIC, LOKI, ninefold, PAGE, ROOT, SOLUTION, test } from "./trainer";

test("the first screen has a puzzle to play @phone", async ({ trainer, page }) => {
  expect(statSync(PAGE).size).toBeLessThan(4_000_000);
  await trainer.open();
  expect(ninefold("count", await trainer.line())).toBe("1");
  await trainer.inspect("first");
  for (const name of ["New", "Open", "Save", "Print", "Settings", "Help"]) {
    await trainer.press(name);
    await trainer.inspect(name);
    await page.keyboard.press("Escape");
  }
});

test("type in, go wrong, be told where, take hints and finish @phone", async ({
  trainer,
  page,
}) => {
  await trainer.open();
  await trainer.press("New", "Type one in");
  await trainer.says("Type the clues");
  await page.keyboard.type(CLASSIC.replace(".", "0"));
  await trainer.shows(CLASSIC);
  await trainer.press("Done");
  await trainer.says("one solution");

  await trainer.enter(2, "1");
  await trainer.press("Hint");
  await trainer.says("r1c3 is wrong");
  await expect(trainer.cell(2)).toHaveAttribute("aria-invalid", "true");
  await trainer.inspect("mistake");
  await trainer.press("Take it back", "Hint");
  await trainer.says(/single$/);
  await trainer.press("Where?");
  await trainer.says(/^Look /);
  await trainer.press("Show the step");
  await expect(page.locator(".board .placed")).toHaveCount(1);
  await trainer.inspect("hint");
  await trainer.press("Apply");
  await expect(page.locator("[role=gridcell].entry")).toHaveCount(1);
  await page.getByText("More tools").click();
  await trainer.press("Fill singles");
  await trainer.shows(SOLUTION);
  await trainer.says("Well done");
  await trainer.inspect("solved");
});

test("the keyboard alone marks, colours, selects and undoes", async ({ trainer, page }) => {
  await trainer.open(`#puzzle=${CLASSIC}`);
  await trainer.keys("ArrowRight KeyD Shift+ArrowRight Shift+Digit4 Control+Digit2 Control+Digit6");
  await trainer.keys("KeyV Digit3 KeyZ");
  for (const cell of [2, 3])
    await expect(trainer.cell(cell)).toHaveAccessibleName(
      /candidates 2 6, corner marks 4, colour 3/,
    );
  await trainer.keys("ArrowLeft Digit5");
  await expect(trainer.cell(2)).toHaveAccessibleName(/5, entry.*conflict/);
  await trainer.press("Settings");
  await page.getByLabel("Theme").selectOption("dark");
  await trainer.keys("Escape");
  await trainer.inspect("dark");
  await trainer.keys("Control+z");
  await trainer.shows(CLASSIC);
  await trainer.keys("Control+y");
  await expect(trainer.cell(2)).toHaveText("5");
  await trainer.keys("Delete Delete");
  await expect(trainer.cell(2)).toHaveAccessibleName("row 1, column 3, empty, colour 3");
  await trainer.cell(0).dblclick();
  await expect(page.getByRole("gridcell", { selected: true })).toHaveText(["5", "5", "5"]);
});

test("a corner mark shows among automatic candidates, even if it is none", async ({
  trainer,
  page,
}) => {
  await trainer.open(`#puzzle=${CLASSIC}`);
  await trainer.press("Corner");
  await trainer.enter(2, "4");
  await trainer.press("5");
  await page.getByLabel("Auto candidates").check();
  await expect(page.locator(".board .cornered")).toHaveText(["4", "5"]);
  await trainer.inspect("cornered");
});

test("the wheel colours several cells, and neither the tool nor Several stays on", async ({
  trainer,
  page,
}) => {
  await trainer.open(`#puzzle=${CLASSIC}`);
  await trainer.press("Colour", "Several");
  for (const cell of [0, 2, 20]) await trainer.cell(cell).click();
  await trainer.cell(2).click({ button: "right" });
  await trainer.inspect("colour-wheel");
  await page.getByRole("dialog").getByRole("button", { name: "Colour c" }).click();
  for (const cell of [0, 2, 20]) await expect(trainer.cell(cell)).toHaveAccessibleName(/colour 3/);
  await trainer.cell(3).click();
  await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(1);
  await trainer.press("Several");
  await trainer.paste(LOKI);
  await trainer.shows(LOKI);
  await expect(page.getByRole("button", { pressed: true })).toHaveText(["Digit"]);
  await trainer.press("Help");
  await trainer.says("By touch");
});

test("typing survives a double click and a space, and a mend can be undone", async ({
  trainer,
  page,
}) => {
  const miscopied = CLASSIC.slice(0, 25) + "2" + CLASSIC.slice(26);
  await trainer.open();
  await trainer.startTyping("9");
  await page.keyboard.type(miscopied);
  await trainer.cell(0).click();
  await trainer.button("Select").press("Space");
  await expect(trainer.button("Select")).toHaveAttribute("aria-pressed", "true");
  await trainer.press("Clues");
  await trainer.shows(miscopied);

  // The second click of the two is made to meet the mend, wherever the layout puts that.
  const { x, y } = await trainer.button("Done").boundingBox();
  await page.mouse.click(x + 5, y + 5);
  await trainer
    .button("Change r3c8 to 6")
    .dispatchEvent("click", { detail: 2, clientX: x + 5, clientY: y + 5 });
  await trainer.shows(miscopied);
  await trainer.press("Change r3c8 to 6");
  await trainer.says("The puzzle has one solution");
  await trainer.press("Undo");
  await trainer.shows(miscopied);
  await trainer.press("Change r3c8 to 6");
  await trainer.shows(CLASSIC);
});

test("the wheel greys used digits, and ? clears @phone", async ({ trainer, page }) => {
  await trainer.open(`#puzzle=${CLASSIC}`);
  await trainer.cell(2).click();
  await trainer.press("Wheel");
  const wheel = page.getByRole("dialog");
  await expect(wheel.getByRole("button", { disabled: false })).toHaveText(["1", "2", "4", "?"]);
  await trainer.inspect("wheel");
  await wheel.getByText("4").click();
  await expect(trainer.cell(2)).toHaveText("4");
  await trainer.press("Wheel", "?");
  await trainer.shows(CLASSIC);
});

test("a seed gives the command line's puzzle", async ({ trainer, page }) => {
  await trainer.open();
  for (const [size, level, seed] of [
    ["9", "hard", "18446744073709551615"],
    ["9", "fiendish", "7"],
    ["4", "easy", "1"],
    ["6", "medium", "2"],
    ["16", "medium", "3"],
  ]) {
    await trainer.press("New");
    await page.getByLabel("Size").selectOption(size);
    await page.getByLabel("Level").selectOption(level);
    await page.getByLabel("Seed").fill(seed);
    await trainer.press("New puzzle");
    await trainer.shows(ninefold("generate", "--size", size, "--level", level, "--seed", seed));
  }
  await trainer.inspect("sixteen");
});

test("pastes of every kind open, and a miscopy is diagnosed", async ({ trainer }) => {
  await trainer.open();
  for (const [seed, format] of ["sudokucoach", "opensudoku", "fpuzzles", "readable"].entries()) {
    const puzzle = ninefold("generate", "--seed", String(seed));
    await trainer.paste(ninefold("convert", "--to", format, puzzle));
    await trainer.shows(puzzle);
  }
  await trainer.paste("<opensudoku><game data='1></opensudoku>");
  await trainer.says(/XML is damaged/);
  await trainer.paste(readFileSync(`${ROOT}/examples/miscopied.txt`, "utf8"));
  await trainer.says("a clue may be miscopied");
  await trainer.inspect("diagnosis");
  await trainer.press("Change r3c8 to 6");
  await trainer.shows(CLASSIC);
});

test("solve, browse solutions, and print", async ({ trainer, page }) => {
  await trainer.open(`#puzzle=${CLASSIC}`);
  await trainer.tab("Solve");
  await trainer.press("Solve");
  await expect(page.getByRole("status")).toHaveText("Solved");
  await page.getByLabel("Colour of the answers").fill("#aa00aa");
  await expect(trainer.cell(2)).toHaveCSS("color", "rgb(170, 0, 170)");
  await trainer.shows(SOLUTION);
  await trainer.inspect("answers");
  await page.getByLabel("Show the answers").uncheck();
  await page.getByLabel("Question marks").check();
  await trainer.shows(CLASSIC);
  await expect(page.locator(".sheet svg")).toHaveText(CLASSIC.replaceAll(".", "?"));
  await page.evaluate(() => (window.print = () => undefined));
  await trainer.press("Print", "The puzzle and its answers");
  await expect(page.locator(".sheet svg").last()).toHaveText(SOLUTION);
  await page.pdf({ path: test.info().outputPath("sheet.pdf") });

  await trainer.paste("12.434.2........");
  await trainer.says(/solutions/);
  await trainer.tab("Solve");
  await trainer.press("Solve", "Next");
  await trainer.says(`Solution 2 of ${ninefold("count", "12.434.2........")}`);
  await trainer.paste("531" + CLASSIC.slice(3));
  await trainer.says("No solution");
  await trainer.tab("Solve");
  await trainer.press("Solve");
  await expect(page.getByRole("status")).toHaveText("Not possible");
});

test("New starts gently, has a daily puzzle, and offers what a size has", async ({
  trainer,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2026, 0, 6, 12));
  await trainer.open();
  expect(ninefold("rate", "--scale", "stars", await trainer.line())).toMatch(/level=easy stars=1$/);
  await trainer.press("New");
  await page.getByLabel("Level").selectOption("extreme");
  await page.getByLabel("Size").selectOption("4");
  await expect(page.getByLabel("Level").locator("option")).toHaveText(["1★ Easy", "2★ Medium"]);
  await trainer.press("Daily puzzle");
  await trainer.shows(
    ninefold(..."generate --level medium --symmetry rotate180 --seed 20260106".split(" ")),
  );
});

test("the wheel and letters make marks too", async ({ trainer, page }) => {
  const line = ninefold("generate", "--size", "16", "--stars", "1", "--seed", "1");
  await trainer.open(`#puzzle=${line}`);
  const cell = trainer.cell(line.indexOf("."));
  await cell.click();
  await page.keyboard.press("Alt+KeyC");
  await trainer.press("Corner", "Wheel");
  await page.getByRole("dialog").getByRole("button", { disabled: false }).first().click();
  await expect(cell).toHaveAccessibleName(/empty, candidates C, corner marks/);
});
