// Puzzles as they come from other programs and people, and as they go to them and to paper.
import { expect } from "@playwright/test";
import { FORMATS } from "../src/game/formats";
import { CLASSIC, gameOf, linkTo, LOKI, ninefold, NUGGET, test } from "./trainer";

test("Open takes what is typed at once, as mails and spreadsheets leave it", async ({
  trainer,
  page,
}) => {
  const rows = NUGGET.match(/.{9}/g).map((row) =>
    [...row].join("\t").replaceAll(".", "").trimEnd(),
  );
  await trainer.open();
  for (const [text, puzzle] of [
    [`Try ${ninefold("convert", "--to", "sudokuexchange", CLASSIC)}.`, CLASSIC],
    [`> ${LOKI.slice(0, 72)}\n> ${LOKI.slice(72)}`, LOKI],
    [rows.join("\n"), NUGGET],
  ]) {
    await trainer.press("Open");
    await page.keyboard.insertText(text);
    await trainer.press("Open the text");
    await trainer.shows(puzzle);
  }
  await page.evaluate((hash) => (location.hash = hash), `#puzzle=${CLASSIC}.`);
  await trainer.shows(CLASSIC);
  await trainer.openFile("book.pdf", await page.pdf());
  await expect(page.getByRole("dialog", { name: "Open" })).toContainText("This is a PDF");
});

test("a large grid whose symbols are in doubt is asked for them", async ({ trainer, page }) => {
  const line = `A${".".repeat(255)}`;
  await trainer.open();
  await trainer.press("Open");
  await page.keyboard.insertText(line);
  await trainer.press("Open the text");
  await page.getByLabel("Its symbols").fill("A-P");
  await expect(page.getByRole("dialog")).not.toContainText("--");
  await trainer.press("Open the text");
  await trainer.shows(line);
});

test("every format has a plain name, and no word of the command line", async ({
  trainer,
  page,
}) => {
  let refusal = "";
  try {
    ninefold("convert", CLASSIC);
  } catch (error) {
    refusal = String(error.stderr);
  }
  const names = /one of (.*)/.exec(refusal)[1].split(", ");
  const forPrograms = ["lp", "dimacs", "packed", "prompt"];
  expect([...Object.keys(FORMATS), "game", ...forPrograms].sort()).toEqual(names.sort());

  await trainer.open();
  await trainer.paste(
    JSON.stringify({
      ...gameOf(CLASSIC),
      about: { title: "No. 12: ../Sunday", author: "A. N. 3" },
    }),
  );
  await trainer.shows(CLASSIC);
  await trainer.enter(2, "4");
  await trainer.press("Save");
  await page.getByText("For another program").click();
  for (const [label] of Object.values(FORMATS)) {
    await page.getByLabel("Format", { exact: true }).selectOption({ label });
    await expect(page.locator("dialog details[open] .aside")).not.toContainText(/--|`/);
  }
  await page.getByLabel("Format", { exact: true }).selectOption("sdk");
  await trainer.inspect("export");
  expect((await trainer.download("Download")).name).toBe("No. 12 .. Sunday.sdk");
  expect((await trainer.download("Save with answers")).name).toBe(
    "No. 12 .. Sunday with answers.json",
  );
  await trainer.open("#seed=1&level=hard&size=6");
  await trainer.says("Hard");
  expect((await trainer.download("Save", "Save the game")).name).toMatch(
    /^Hard 6x6 sudoku 20\d\d-.*\.json$/,
  );
});

test("each print layout fits one page of Letter, under its title, setter and stars", async ({
  trainer,
  page,
}) => {
  const variant = ninefold(
    "generate",
    "--rules",
    "thermo,kropki,sandwich",
    "--stars",
    "2",
    "--seed",
    "1",
  );
  const about = { title: "Sunday's", author: "Ada", source: "The Gazette", level: "Diabolical" };
  await trainer.open(linkTo(JSON.stringify({ ...gameOf(variant), about })));
  await page.evaluate(() => (window.print = () => undefined));
  const margin = { top: "1in", right: "1in", bottom: "1in", left: "1in" };
  for (const [layout, grids] of [
    ["The puzzle and its answers", 2],
    ["Four blank grids", 4],
    ["The puzzle without answers", 1],
  ]) {
    await trainer.press("Print", layout);
    await expect(page.locator(".sheet .grids svg")).toHaveCount(grids);
    if (grids < 4)
      await expect(page.locator(".sheet")).toContainText(/^Sunday's★★☆☆☆☆ MediumBy Ada/);
    const path = test.info().outputPath(`sheet-${grids}.pdf`);
    expect(String(await page.pdf({ format: "Letter", margin, path })), layout).toContain(
      "/Count 1\n",
    );
  }
});
