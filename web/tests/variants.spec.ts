import { expect } from "@playwright/test";
import { gameOf, indexOf, linkTo, ninefold, test, type Trainer } from "./trainer";

const made = (...words: string[]) => ninefold("generate", "--seed", "1", "--rules", ...words);

async function sharedPuzzle(trainer: Trainer) {
  await trainer.press("Save");
  const link = trainer.page.getByLabel("Share link");
  await expect(link).toHaveValue(/#puzzle=/);
  return decodeURIComponent((await link.inputValue()).split("#puzzle=")[1]);
}

async function startTyping(trainer: Trainer, rules: string) {
  await trainer.open();
  await trainer.startTyping("6", rules);
}

test.use({ viewport: { width: 375, height: 667 } });

test("a killer from New is played to its end with hints", async ({ trainer, page }) => {
  test.slow();
  await trainer.open();
  await trainer.press("New");
  await page.getByLabel("Rules").selectOption("killer");
  await page.getByLabel("Seed").fill("1");
  await trainer.press("New puzzle");
  await trainer.says("Easy · Killer");
  const puzzle = made("killer", "--stars", "1");
  await expect(page.locator(".board .clue")).toHaveCount(gameOf(puzzle).rules.length);
  await page.evaluate(async () => {
    const isFull = () => [...document.querySelectorAll("[data-cell]")].every((c) => c.textContent);
    while (!isFull()) {
      if (!document.querySelector(".status .late"))
        document.body.dispatchEvent(
          new KeyboardEvent("keydown", { code: "KeyH", key: "h", bubbles: true }),
        );
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  });
  await trainer.shows(ninefold("solve", puzzle));
  await trainer.inspect("killer-solved");
});

test("a seed makes the same variant as on the command line", async ({ trainer, page }) => {
  for (const rules of ["jigsaw,killer", "thermo,arrow,kropki", "sandwich,antiknight"]) {
    await trainer.open(`#seed=1&level=hard&rules=${rules}`);
    expect(await sharedPuzzle(trainer)).toBe(made(rules, "--stars", "3"));
    await page.goto("about:blank");
  }
});

test("a cage lists its combinations, and a broken total is marked", async ({ trainer, page }) => {
  const cage = ".Cage~10~R1C1~R1C2";
  await trainer.open(linkTo(`${cage}.~R1C9_1`));
  await trainer.cell(0).click();
  const list = page.getByRole("note", { name: "Combinations of this cage" });
  await expect(list).toHaveText("10 in 2:19283746");
  await expect(list.locator("s")).toHaveText("19");
  await trainer.enter(0, "2");
  await trainer.enter(1, "7");
  await expect(trainer.cell(1)).toHaveAccessibleName(/conflict, killer 10/);
  await page.reload();
  await expect(trainer.cell(1)).toHaveAccessibleName(/7, entry.*conflict/);
});

test("a killer is typed in from paper, and shared", async ({ trainer, page }) => {
  const puzzle = made("killer", "--size", "6");
  await startTyping(trainer, "killer");
  await trainer.cell(0).click();
  await trainer.press("9", "Add it (9)");
  await trainer.says(/The 9 cage at r1c1: /);
  await page.keyboard.press("Escape");
  for (const { cells, value } of gameOf(puzzle).rules) {
    for (const name of cells) await trainer.cell(indexOf(name, 6)).click();
    await trainer.press(...String(value), `Add it (${value})`);
  }
  await trainer.inspect("typing-cages");
  await trainer.press("Done");
  await trainer.says("The puzzle has one solution");
  expect(await sharedPuzzle(trainer)).toBe(puzzle);
});

test("a jigsaw is typed in, and its last region adds itself", async ({ trainer, page }) => {
  const puzzle = made("jigsaw", "--size", "6");
  const { rules, givens } = gameOf(puzzle);
  await startTyping(trainer, "jigsaw");
  for (const { cells } of rules.slice(0, 5)) {
    for (const name of cells) await trainer.cell(indexOf(name, 6)).click();
  }
  await expect(trainer.cell(35)).toHaveAccessibleName(/jigsaw/);
  await trainer.press("Clues");
  await trainer.cell(0).click();
  await page.keyboard.type(givens.join(""));
  await trainer.press("Done");
  await trainer.says("The puzzle has one solution");
  expect(await sharedPuzzle(trainer)).toBe(puzzle);
});

test("cells lie on the drawing when clues stand outside it", async ({ trainer, page }) => {
  await trainer.open(linkTo(made("sandwich,thermo")));
  await trainer.says("between its 1 and its 9");
  const frame = await page.locator(".board rect.thick").boundingBox();
  const cells = await page.getByRole("grid").boundingBox();
  for (const key of ["x", "y", "width"] as const)
    expect(Math.abs(Number(frame?.[key]) - Number(cells?.[key]))).toBeLessThan(5);
  await trainer.inspect("sandwich");
});

test("a cage's total can be corrected, and one that is too large is refused whole", async ({
  trainer,
  page,
}) => {
  await startTyping(trainer, "killer");
  for (const cell of [0, 1, 6]) await trainer.cell(cell).click();
  await trainer.press("9", "Add it (9)");
  await expect(trainer.cell(6)).toHaveAccessibleName(/killer 9/);
  await trainer.cell(0).click();
  await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(3);
  await trainer.press("3", "4", "Change it (34)");
  await trainer.says(/The 34 cage at r1c1: /);
  await expect(trainer.cell(6)).toHaveAccessibleName(/killer 9/);
  await trainer.press("1", "3", "Erase", "2", "Change it (12)");
  for (const cell of [0, 1, 6]) await expect(trainer.cell(cell)).toHaveAccessibleName(/killer 12/);
});

test("a wrong total is added up and marked, and missing regions are counted", async ({
  trainer,
  page,
}) => {
  const killer = gameOf(made("killer", "--size", "6"));
  const [wrong] = killer.rules.filter(({ cells }) => cells.length > 2);
  wrong.value--;
  await trainer.open();
  await trainer.paste(JSON.stringify(killer));
  await trainer.says("come to 125 in place of 126");
  await expect(trainer.cell(indexOf(wrong.cells[0], 6))).toHaveAccessibleName(/in doubt/);
  await trainer.inspect("wrong-total");

  await trainer.startTyping("6", "jigsaw");
  for (const cell of [0, 1, 2, 3, 6, 7]) await trainer.cell(cell).click();
  await trainer.press("Done");
  await trainer.says("5 of its 6 regions are missing");
  await expect(page.locator(".flagged")).toHaveCount(0);
});

test("Type one in keeps the rules that were chosen", async ({ trainer, page }) => {
  await startTyping(trainer, "antiknight");
  await page.getByText("Rules for the whole grid").click();
  await expect(page.getByLabel("Anti-knight", { exact: true })).toBeChecked();
  await trainer.startTyping("6", "thermo");
  await expect(page.getByLabel("Draw a rule")).toHaveValue("thermo");
  await expect(page.getByRole("group", { name: "Findings" })).toHaveCount(0);
});
