// What the page says of a game is so.
import { expect } from "@playwright/test";
import {
  CLASSIC,
  gameOf,
  indexOf,
  LOKI,
  ninefold,
  SOLUTION,
  test,
  Trainer,
  withEntry,
} from "./trainer";

const NEARLY_SOLVED = `...${SOLUTION.slice(3)}`;
const review = ({ page }: Trainer) => page.locator(".advice .good");

test("unfinished marks are no deduction, and no mistake", async ({ trainer, page }) => {
  await trainer.open();
  const puzzles = ninefold("generate", "--requires", "xy-wing", "-n", "4", "--seed", "1");
  for (const puzzle of puzzles.split("\n")) {
    const filled = [...puzzle];
    for (const { place, technique } of JSON.parse(ninefold("explain", "--json", puzzle)).steps) {
      if (!/single|full-house/.test(technique)) break;
      filled[indexOf(place[0])] = place[0][0];
    }
    const stuck = filled.join("");
    const { steps, position } = JSON.parse(ninefold("hint", "--json", stuck));
    const solution = ninefold("solve", stuck);
    const most = Math.max(...position.candidates.map((values) => values.length));
    const cell = position.candidates.findIndex((values) => values.length === most);
    await trainer.paste(stuck);
    await trainer.shows(stuck);
    await trainer.press("Centre");
    await trainer.cell(cell).click();
    await trainer.press(
      ...position.candidates[cell]
        .map(String)
        .filter((digit) => digit !== solution[cell])
        .slice(0, 2),
    );
    await trainer.press("Hint", "Where?", "Show the step");
    await expect(page.locator(".words")).toHaveText(steps[0].text.replaceAll("\n", ""));
    await expect(trainer.cell(cell)).toHaveAccessibleName(
      new RegExp(`candidates ${position.candidates[cell].join(" ")}`),
    );
  }
});

test("a hint that rests on the player's own strike shows the candidates", async ({
  trainer,
  page,
}) => {
  const game = gameOf(LOKI);
  const { candidates } = JSON.parse(ninefold("hint", "--json", LOKI)).position;
  await trainer.open();
  const solution = [...ninefold("solve", LOKI)].map(Number);
  const centre = candidates.map((values, cell) =>
    game.givens[cell] ? [] : values.filter((v) => v === solution[cell]),
  );
  await trainer.paste(JSON.stringify({ ...game, centre }));
  await trainer.shows(LOKI);
  await trainer.press("Hint", "Where?", "Show the step");
  await expect(page.locator(".board .candidate")).toHaveCount(centre.flat().length);
});

test("Take it back gives no digit away, and says what it does", async ({ trainer, page }) => {
  await trainer.open(`#puzzle=${CLASSIC}`);
  await page.getByLabel("Auto candidates").check();
  await expect(trainer.cell(2)).toHaveAccessibleName(/candidates 1 2 4$/);
  await trainer.press("Corner");
  await trainer.enter(2, "2");
  await trainer.press("Centre", "4", "1", "Hint");
  await trainer.says("in r1c3 leave out");
  await trainer.press("Take it back");
  await trainer.says("All candidates are back in r1c3");
  await expect(trainer.cell(2)).toHaveAccessibleName(/candidates 1 2 4, corner marks 2$/);
});

const AIDS: Record<string, (trainer: Trainer) => Promise<void>> = {
  "had a mistake taken back": async (trainer) => {
    await trainer.enter(0, "3");
    await trainer.press("Hint", "Take it back");
    await trainer.shows(NEARLY_SOLVED);
  },
  "had singles filled in": async (trainer) => {
    await trainer.pressMore("Fill singles");
    await trainer.shows(SOLUTION);
    await trainer.press("Undo");
  },
  "Full house (1)": async (trainer) => {
    await trainer.tab("Learn");
    await trainer.press("All steps");
    await trainer.page.locator(".list button").first().click();
    await trainer.press("Apply");
  },
  "played on from a watched solve": async (trainer) => {
    await trainer.tab("Watch");
    await trainer.press("Fast Step", "Fast Step", "Play from here");
  },
  "saw the answers": async (trainer) => {
    await trainer.tab("Solve");
    await trainer.press("Solve");
    await trainer.shows(SOLUTION);
  },
};

async function finish(trainer: Trainer) {
  await trainer.tab("Play");
  for (const [cell, digit] of [...(await trainer.line())].entries())
    if (digit !== SOLUTION[cell]) await trainer.enter(cell, SOLUTION[cell]);
}

test("the review knows of every kind of help", async ({ trainer }) => {
  await trainer.open(`#puzzle=${NEARLY_SOLVED}`);
  await finish(trainer);
  await expect(review(trainer)).toContainText("You took no hint.");
  for (const [words, aid] of Object.entries(AIDS)) {
    await trainer.restart();
    await aid(trainer);
    await finish(trainer);
    await expect(review(trainer)).toContainText(words);
    await expect(review(trainer)).not.toContainText("no hint");
  }
  await trainer.inspect("review");
});

test("a hint counts once, and Undo brings back all that Restart took", async ({
  trainer,
  page,
}) => {
  await page.clock.install();
  await trainer.open(`#puzzle=${NEARLY_SOLVED}`);
  for (let round = 0; round < 3; round++) await trainer.press("Hint", "Close");
  await page.clock.runFor(120_000);
  await trainer.enter(0, "3");
  await trainer.pressMore("Restart"); // the question is declined
  await expect(trainer.cell(0)).toHaveText("3");
  await trainer.restart();
  await trainer.shows(NEARLY_SOLVED);
  await expect(page.locator(".timer")).toHaveText(/^0:/);
  await page.reload();
  await trainer.press("Undo");
  await expect(trainer.cell(0)).toHaveText("3");
  await finish(trainer);
  for (const words of [
    /Your time: 2:/,
    /mistake was at 2:\d\d: you entered 3 in r1c1/,
    "Full house (1)",
  ])
    await expect(review(trainer)).toContainText(words);
});

test("a puzzle with a rule that was not read gets no verdict and no spoiler", async ({
  trainer,
  page,
  browser,
}) => {
  const clues = `..${CLASSIC.slice(2, 54)}${".".repeat(27)}`;
  const grid = [...Array(9).keys()].map((row) =>
    [...clues.slice(9 * row, 9 * row + 9)].map((digit) =>
      digit === "." ? {} : { value: Number(digit), given: true },
    ),
  );
  const line = [{ lines: [["R1C1", "R2C2", "R3C3"]], outlineC: "#FF0000", width: 0.1 }];
  const refusesToJudge = async (player: Trainer) => {
    await player.says("Not all of this puzzle's rules were read");
    await player.press("Hint");
    await player.says("an answer could be wrong");
    await player.tab("Solve");
    await player.press("Solve");
    await player.shows(clues);
    await expect(player.page.locator("main")).not.toContainText(/miscopied|solutions|--/);
  };
  await trainer.open();
  await trainer.paste(JSON.stringify({ size: 9, grid, line }));
  await trainer.says("drawings without a meaning");
  await trainer.inspect("unread");
  await page.reload();
  await refusesToJudge(trainer);
  const { text } = await trainer.download("Save", "Save the game");
  expect(() => ninefold("solve", text)).toThrow(/drawings without a meaning/);
  await trainer.press("Save");
  await expect(page.getByLabel("Share link")).toHaveValue(/#game=/);
  const friend = new Trainer(await browser.newPage());
  await friend.page.goto(await page.getByLabel("Share link").inputValue());
  await refusesToJudge(friend);
  await friend.press("Judge it by the rules that were read");
  await friend.says("It has more than 2000 solutions");
  await friend.page.close();
});

test("several solutions mark a few cells to compare, and show no digit unasked", async ({
  trainer,
  page,
}) => {
  const puzzle = ninefold("generate", "--minimal", "--seed", "2");
  await trainer.open(`#puzzle=${puzzle.replace(/[1-9]/, ".")}`);
  await trainer.says(/Compare r.c.* with your source/);
  await expect(page.locator(".flagged")).toHaveCount(0);
  expect(await page.locator(".board .pattern").count()).toBeLessThanOrEqual(6);
  await expect(page.getByRole("button", { name: /^Add/ })).toHaveCount(0);
  await trainer.inspect("several");
  await page.getByText("Mends, which give digits away").click();
  await trainer.press(`Add ${/[1-9]/.exec(puzzle)} at r1c${puzzle.search(/[1-9]/) + 1}`);
  await trainer.shows(puzzle);
});

test("a notice leaves with its puzzle, and a link has the name and time of now", async ({
  trainer,
  page,
}) => {
  await page.clock.install();
  await trainer.open();
  await trainer.paste(`Try https://example.org/ninefold.html#puzzle=${CLASSIC}.`);
  await expect(page.getByRole("alert")).toContainText("Opened, but");
  await trainer.paste(LOKI);
  await trainer.shows(LOKI);
  await expect(page.getByRole("alert")).toHaveCount(0);

  await trainer.press("Save");
  await page.getByLabel("With my progress").check();
  await page.getByLabel("Name of this game").fill("Renamed");
  await page.clock.runFor(100_000);
  await expect(page.getByLabel("Share link")).toHaveValue(/seconds%22%3A1\d\d%2C.*Renamed/);
});

test("a link that cannot be read says so, over the game that opens in its place", async ({
  trainer,
  page,
}) => {
  await trainer.open(`#puzzle=${withEntry(2, "")}`);
  await expect(page.getByRole("alert")).toContainText("80");
});
