// The course, and the verdicts in its exercises.
import { expect } from "@playwright/test";
import { indexOf, ninefold, test, type Trainer } from "./trainer";

/** Starts an exercise, and returns what the command line says of its position. */
async function practise(trainer: Trainer, technique: string, button = "Practise") {
  const before = await trainer.line();
  await trainer.press(button);
  await expect.poll(() => trainer.line()).not.toBe(before);
  await trainer.says("Strike out a candidate");
  const start = JSON.stringify((await trainer.shelf())[0].exercise.start);
  const { steps, position } = JSON.parse(
    ninefold("hint", "--json", "--all", "--techniques", technique, start),
  );
  const solution = ninefold("solve", start);
  const [removal] = steps[0].eliminate;
  const touched = steps.flatMap(({ eliminate }) => eliminate).map((name) => indexOf(name));
  const elsewhere = [...(await trainer.line())].findIndex(
    (digit, cell) => digit === "." && !touched.includes(cell),
  );
  return {
    cell: indexOf(removal),
    digit: removal[0],
    solution,
    elsewhere,
    candidates: position.candidates,
  };
}

test("the tracks start with the classic basics", async ({ trainer, page }) => {
  await trainer.open();
  await trainer.tab("Learn");
  const options = (label) =>
    page.getByLabel(label, { exact: true }).locator("option").allTextContents();
  const tracks = await options("Track");
  expect(tracks.map((track) => track.split(" ")[0])).toEqual([
    "Basics",
    "Patterns",
    "Chains",
    "Hardest",
    "Variants",
  ]);
  expect((await options("Technique")).slice(0, 4)).toEqual([
    "Full house",
    "Hidden single",
    "Naked single",
    "Pointing candidates",
  ]);
  await page.getByLabel("Track").selectOption("Variants");
  expect(await options("Technique")).toContain("Rule of 45");
});

test("Try again takes back just the wrong move, and a right one is drawn and counted @phone", async ({
  trainer,
  page,
}) => {
  await trainer.open();
  await trainer.chooseLesson("Basics", "pointing");
  await trainer.press("Worked example");
  await trainer.says("In box 5, 1 can go only in");
  const { cell, digit, solution, elsewhere } = await practise(trainer, "pointing");
  await trainer.enter(elsewhere, solution[elsewhere]);
  await trainer.says("nothing can rule it out");
  await trainer.enter(cell, digit);
  await page.reload();
  await trainer.press("Try again");
  await expect(page.locator(".advice h3")).toHaveText("Right");
  await expect(page.locator(".board .removed").first()).toBeAttached();
  await trainer.inspect("right");
  await page.reload();
  await trainer.chooseLesson("Basics", "pointing");
  await trainer.says("1 of 3 solved");
});

test("an answer that was given away does not count", async ({ trainer, page }) => {
  await trainer.open();
  await trainer.chooseLesson("Basics", "pointing");
  const aids = [
    async () => {
      await trainer.tab("Learn");
      await trainer.press("All steps");
      await trainer.says(/Pointing candidates \(/);
    },
    async () => {
      await trainer.tab("Solve");
      await trainer.press("Solve");
      await trainer.says("exactly one solution");
      await trainer.tab("Play");
      await trainer.restart();
    },
    async ({ cell, solution }) => {
      await trainer.enter(cell, solution[cell]);
      await trainer.press("Try again");
    },
    () => trainer.press("Hint", "Where?", "Show the step", "Close"),
  ];
  for (const aid of aids) {
    const found = await practise(
      trainer,
      "pointing",
      aid === aids[0] ? "Practise" : "Next position",
    );
    await aid(found);
    await trainer.tab("Play");
    await trainer.enter(found.cell, found.digit);
    await expect(page.locator(".advice .good")).toContainText("does not count. 0 of 3 solved");
  }
});

test("the digit that a unique rectangle leaves is a right answer", async ({ trainer, page }) => {
  await trainer.open();
  await trainer.chooseLesson("Patterns", "unique-rectangle-1");
  let found = await practise(trainer, "unique-rectangle-1");
  while (found.candidates[found.cell].length > 3)
    found = await practise(trainer, "unique-rectangle-1", "Skip");
  await trainer.press("Digit");
  await trainer.enter(found.cell, found.solution[found.cell]);
  await expect(page.locator(".advice .good")).toContainText("1 of 3 solved");
  await trainer.inspect("rectangle");
});
