// No game is lost, and none silently.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import {
  CLASSIC,
  gameOf,
  LOKI,
  ninefold,
  ROOT,
  SOLUTION,
  test,
  Trainer,
  withEntry,
} from "./trainer";

test("a reload finds the game intact @phone", async ({ trainer, page }) => {
  await trainer.open(`#puzzle=${CLASSIC}`);
  await trainer.enter(2, "4");
  await trainer.press("Corner");
  await trainer.enter(3, "6");
  for (const again of [() => page.reload(), () => trainer.open()]) {
    await again();
    await trainer.shows(withEntry(2, "4"));
    await expect(trainer.cell(3)).toHaveAccessibleName(/corner marks 6/);
  }
  await trainer.inspect("reloaded");
  await trainer.paste(LOKI);
  await trainer.shows(LOKI);
  await trainer.press("Open");
  await page.getByRole("button", { name: /1 entered/ }).click();
  await trainer.shows(withEntry(2, "4"));
});

test("save and reopen, with a name that stays text @phone", async ({ trainer, page }) => {
  const name = "<img src=x onerror=alert(1)>";
  await trainer.open(`#puzzle=${CLASSIC}`);
  await trainer.enter(2, "4");
  await trainer.press("Settings");
  await page.getByLabel("Player name").fill(name);
  await trainer.press("Close");
  const save = async (button: string) => {
    const download = page.waitForEvent("download");
    await trainer.press("Save", button);
    return (await download).path();
  };
  const file = await save("Save the game");
  expect(ninefold("convert", "--to", "line", file)).toBe(CLASSIC);
  const { answers } = JSON.parse(readFileSync(await save("Save with answers"), "utf8"));
  expect(answers.join("")).toBe(SOLUTION);
  await trainer.paste(LOKI);
  await trainer.shows(LOKI);
  await trainer.press("Open");
  await page.getByLabel("choose a file").setInputFiles(file);
  await trainer.shows(withEntry(2, "4"));
  await trainer.says(`Player: ${name}`);
  await expect(page.locator("img")).toHaveCount(0);
  await trainer.inspect("reopened");
});

test("a spreadsheet's file opens in each encoding", async ({ trainer, page }) => {
  await trainer.open();
  for (const [encoding, puzzle] of [
    ["latin1", CLASSIC],
    ["utf16le", LOKI],
  ] as const) {
    const buffer = Buffer.from(`source;puzzle\r\n"Café; ""${encoding}""";${puzzle}\r\n`, encoding);
    await trainer.press("Open");
    await page
      .getByLabel("choose a file")
      .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
    await trainer.shows(puzzle);
    await trainer.says(`Source: Café; "${encoding}"`);
  }
});

test("a share link carries the progress", async ({ trainer, page, browser }) => {
  await trainer.open(`#puzzle=${CLASSIC}`);
  await trainer.enter(2, "4");
  await trainer.press("Save");
  await expect(page.getByLabel("Share link")).toHaveValue(new RegExp(`#puzzle=${CLASSIC}$`));
  await page.getByLabel("With my progress").check();
  await expect(page.getByLabel("Share link")).toHaveValue(/#game=/);
  const friend = new Trainer(await browser.newPage());
  await friend.page.goto(await page.getByLabel("Share link").inputValue());
  await friend.shows(withEntry(2, "4"));
  await friend.page.close();
});

test("version 1 of the autosave opens whole", async ({ trainer, page }) => {
  const game = JSON.parse(readFileSync(`${ROOT}/tests/formats/saved/version1.json`, "utf8"));
  const shelved = { version: 1, revision: "1", changedAt: 9e12, typing: false, game };
  await trainer.open();
  await page.evaluate((text) => {
    localStorage.setItem("ninefold.game.old", text);
    addEventListener("pagehide", () => sessionStorage.clear());
  }, JSON.stringify(shelved));
  await page.reload();
  await trainer.says(game.about.player);
  const download = page.waitForEvent("download");
  await trainer.press("Save", "Save with answers");
  const saved = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  expect(saved.seconds).toBeGreaterThanOrEqual(game.seconds);
  const { auto_candidates, ...rest } = saved;
  expect({ ...rest, seconds: 0 }).toEqual({ ...game, seconds: 0, version: 3 });
  expect(auto_candidates).toBe(false);
});

for (const version of [1, 2])
  test(`version ${version} of the autosave keeps its review`, async ({ trainer, page }) => {
    const text = readFileSync(new URL(`stored/autosave${version}.json`, import.meta.url), "utf8");
    await page.addInitScript((kept) => localStorage.setItem("ninefold.game.old", kept), text);
    await trainer.open();
    await trainer.enter(0, "5");
    await trainer.says("at 0:07: you entered 5 in r1c2, which is 3");
    await expect(trainer.button("Full house (2)")).toBeVisible();
    await trainer.says(/Your time: 2:/);
  });

test("damaged storage is reported and left alone", async ({ trainer, page }) => {
  const damaged = ['{"version":1,"game', '{"version":1,"changedAt":9e12,"game":{"givens":[77]}}'];
  await page.addInitScript((texts) => {
    texts.forEach((text, i) => localStorage.setItem(`ninefold.game.${i}`, text));
    localStorage.setItem("ninefold.settings", "null");
  }, damaged);
  await trainer.open();
  await expect(page.getByRole("alert")).toHaveText([/damaged/, /damaged/]);
  expect(await page.evaluate(() => localStorage.getItem("ninefold.game.1"))).toBe(damaged[1]);
});

test("full storage is reported", async ({ trainer, page }) => {
  await trainer.open(`#puzzle=${CLASSIC}`);
  await page.evaluate(() => {
    for (let size = 1 << 22, i = 0; size > 0; i++) {
      try {
        localStorage.setItem(`${i}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await trainer.enter(2, "4");
  await expect(page.getByRole("alert")).toContainText("cannot be autosaved");
  await trainer.shows(withEntry(2, "4"));
});

test("two tabs keep both their games", async ({ trainer, page, context }) => {
  await trainer.open(`#puzzle=${CLASSIC}`);
  const second = new Trainer(await context.newPage());
  await second.open();
  await trainer.enter(2, "4");
  await second.enter(3, "6");
  await second.says("another tab");
  await page.reload();
  await second.page.reload();
  await trainer.shows(withEntry(2, "4"));
  await second.shows(withEntry(3, "6"));
});

test("undo keeps the clues after Done, and the player's name", async ({ trainer, page }) => {
  await trainer.open();
  await trainer.press("New", "Type one in");
  await trainer.says("Type the clues");
  await trainer.press("5");
  await page.keyboard.type("3 9");
  await page.keyboard.press("Control+z");
  await page.keyboard.type(CLASSIC.slice(3));
  await trainer.shows(CLASSIC);
  await trainer.press("Done");
  await trainer.says("one solution");
  await trainer.enter(2, "4");
  await trainer.press("Settings");
  await page.getByLabel("Player name").fill("Ada");
  await trainer.press("Close", "Undo");
  await page.keyboard.press("Control+z");
  await trainer.shows(CLASSIC);
  await trainer.says("Player: Ada");
});

test("a link or a paste finds the work on its puzzle", async ({ trainer, page }) => {
  const game = gameOf(CLASSIC);
  const coloured = { ...game, colours: game.givens.map((_, cell) => Number(cell === 0)) };
  for (const link of ["#seed=5", `#game=${encodeURIComponent(JSON.stringify(coloured))}`]) {
    await trainer.open(`#puzzle=${LOKI}`);
    await trainer.shows(LOKI);
    await trainer.open(link);
    await expect.poll(() => trainer.line()).not.toBe(LOKI);
    const clues = await trainer.line();
    await trainer.enter(clues.indexOf("."), "4");
    for (const again of [() => trainer.open(link), () => trainer.paste(clues, true)]) {
      await trainer.paste(LOKI);
      await trainer.shows(LOKI);
      await again();
      await trainer.shows(clues.replace(".", "4"));
    }
  }
  await expect(trainer.cell(0)).toHaveAccessibleName(/colour 1/);
  await trainer.press("Save");
  await page.getByLabel("Name of this game").fill("Train ride");
  await trainer.press("Close");
  await trainer.paste(LOKI);
  await trainer.shows(LOKI);
  await trainer.press("Open");
  await expect(page.getByRole("button", { name: /Train ride/ }).locator("rect")).toHaveCount(31);
  await trainer.inspect("shelf");
});

test("a second tab neither winds the clock back nor revives a game", async ({ trainer, page }) => {
  await page.clock.install();
  await trainer.open(`#puzzle=${CLASSIC}`);
  await trainer.enter(2, "4");
  const key = await page.evaluate(() => Object.keys(localStorage).find((k) => k.includes("game")));
  await page.evaluate((name) => {
    const shelved = JSON.parse(localStorage[name]);
    localStorage[name] = JSON.stringify({ ...shelved, game: { ...shelved.game, seconds: 3600 } });
  }, key);
  await page.clock.runFor(2000);
  await expect(page.locator(".timer")).toHaveText(/^1:0/);
  await page.evaluate((name) => localStorage.removeItem(name), key);
  await page.clock.runFor(2000);
  expect(await page.evaluate((name) => localStorage.getItem(name), key)).toBeNull();
});

test("a pause covers the board and outlasts a reload, and Restart resets the clock", async ({
  trainer,
  page,
}) => {
  await page.clock.install();
  await trainer.open(`#puzzle=${CLASSIC}`);
  await page.clock.runFor(120_000);
  await page.locator(".timer").click();
  await page.reload();
  await expect(page.locator(".timer")).toHaveText(/^2:.. paused/);
  await expect(page.getByRole("gridcell")).toHaveCount(0);
  await trainer.inspect("paused");
  await trainer.press("Resume");
  await trainer.pressMore("Restart");
  await expect(page.locator(".timer")).toHaveText(/^0:/);
});

test("a save with marks opens with them in sight", async ({ trainer, page }) => {
  const game = gameOf(CLASSIC);
  const each = (own, others) => game.givens.map((_, cell) => (cell === 2 ? own : others));
  const all = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  await trainer.open();
  await trainer.paste(JSON.stringify({ ...game, centre: each([1, 4], []), marks: each([4], all) }));
  await expect(trainer.cell(2)).toHaveAccessibleName(/candidates 4$/);
  await expect(page.getByLabel("Auto candidates")).not.toBeChecked();
});

test("a refused paste stays in its dialog, and any puzzle of a file opens", async ({
  trainer,
  page,
}) => {
  await trainer.open();
  await trainer.press("Open");
  const field = page.getByLabel("Paste a puzzle");
  await field.fill(CLASSIC.slice(1));
  await trainer.press("Open the text");
  await expect(page.getByRole("dialog")).toContainText("80");
  await expect(field).toHaveValue(CLASSIC.slice(1));
  const buffer = Buffer.from(`${CLASSIC}\n`.repeat(1200) + LOKI);
  await page
    .getByLabel("choose a file")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await page.getByLabel("Show from").fill("1201");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: /^Line 1201/ }).click();
  await trainer.shows(LOKI);
});

test("the tools wait for the game that a reload brings back", async ({ trainer, page }) => {
  await trainer.open(`#puzzle=.${SOLUTION.slice(1)}`);
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    let held: (() => void)[] | undefined = [];
    Worker.prototype.postMessage = function (message: unknown) {
      const send = () => post.call(this, message);
      if (held) held.push(send);
      else send();
    };
    addEventListener("release", () => {
      held?.forEach((send) => send());
      held = undefined;
    });
  });
  await page.reload();
  await expect(page.locator(".side")).toHaveAttribute("inert");
  await page.evaluate(() => dispatchEvent(new Event("release")));
  await page.getByText("More tools").click();
  await trainer.press("Fill singles");
  await trainer.shows(SOLUTION);
});

test("a puzzle that is only named is kept, and a file opened thrice is listed once", async ({
  trainer,
  page,
}) => {
  await trainer.open();
  await trainer.press("Save");
  await page.getByLabel("Name of this game").fill("For later");
  await trainer.press("Close");
  const begun = {
    ...gameOf(CLASSIC),
    entries: [...CLASSIC].map((_, cell) => (cell === 2 ? 4 : 0)),
  };
  for (let round = 0; round < 3; round++) {
    await trainer.openFile("loki.txt", LOKI);
    await trainer.shows(LOKI);
    await trainer.openFile("begun.json", JSON.stringify(begun));
    await trainer.shows(withEntry(2, "4"));
  }
  await trainer.press("Open");
  await expect(page.getByRole("listitem")).toHaveText([/26 clues/, /For later/]);
});

test("two tabs keep each other's settings", async ({ trainer, page, context }) => {
  await trainer.open();
  const second = new Trainer(await context.newPage());
  await second.open();
  await trainer.press("Settings");
  await second.press("Settings");
  await page.getByLabel("Theme").selectOption("dark");
  await second.page.getByLabel("Show the timer").uncheck();
  await expect(page.getByLabel("Show the timer")).not.toBeChecked();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("struck candidates are in sight in a fresh browser", async ({ trainer, page, browser }) => {
  await trainer.open(`#puzzle=${CLASSIC}`);
  await trainer.press("Corner");
  await trainer.enter(3, "6");
  await page.getByLabel("Auto candidates").check();
  await expect(trainer.cell(2)).toHaveAccessibleName(/candidates 1 2 4$/);
  await trainer.press("Centre");
  await trainer.enter(2, "1");
  const { text } = await trainer.download("Save", "Save the game");
  const fresh = new Trainer(await browser.newPage());
  await fresh.open();
  await fresh.openFile("game.json", text);
  await expect(fresh.cell(2)).toHaveAccessibleName(/candidates 2 4$/);
  await fresh.page.close();
});

test("a backup brings all games and progress to another browser, once", async ({
  trainer,
  page,
  browser,
}) => {
  await page.addInitScript(() => {
    localStorage.setItem("ninefold.course", '{"version":1,"solved":{"full-house":2}}');
    navigator.storage.persist = async () => (document.title = "asked to persist") !== "";
  });
  await trainer.open(`#puzzle=${LOKI}`);
  await trainer.paste(CLASSIC);
  await trainer.shows(CLASSIC);
  await trainer.enter(2, "4");
  await expect(page).toHaveTitle("asked to persist");
  await trainer.press("Save");
  await page.getByText("All games and progress").click();
  const { text } = await trainer.download("Save a backup");

  const fresh = new Trainer(await browser.newPage());
  await fresh.open();
  await fresh.openFile("cut.json", text.slice(0, -9));
  await fresh.says("damaged or cut short");
  await fresh.press("Close");
  for (const added of [2, 0]) {
    await fresh.openFile("backup.json", text);
    await fresh.says(`Games added, under Open: ${added}`);
  }
  await fresh.press("Open");
  await fresh.page.getByRole("button", { name: /1 entered/ }).click();
  await fresh.shows(withEntry(2, "4"));
  await fresh.press("Undo");
  await fresh.shows(CLASSIC);
  await fresh.tab("Learn");
  await fresh.says("2 of 3 solved");
  await fresh.page.close();
});

test("version 1 of the backup opens whole", async ({ trainer, page }) => {
  await trainer.open();
  await trainer.openFile(
    "backup.json",
    readFileSync(new URL("stored/backup1.json", import.meta.url)),
  );
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await trainer.tab("Learn");
  await trainer.says("2 of 3 solved");
  await trainer.press("Open");
  await page.getByRole("button", { name: /1 entered/ }).click();
  await trainer.shows(`.${SOLUTION.slice(1)}`);
});
