import { expect } from "@playwright/test";
import { CLASSIC, LOKI, ninefold, NUGGET, ROOT, SOLUTION, test } from "./trainer";

test("step through Loki to its tridagon @phone", async ({ trainer, page }) => {
  await trainer.open(`#puzzle=${LOKI}`);
  await trainer.tab("Watch");
  const heading = page.locator(".card h3");
  await trainer.press("Step");
  await expect(heading).toHaveText("1. Clean-up (method 0)");
  for (const step of JSON.parse(ninefold("explain", "--json", LOKI)).steps) {
    await trainer.press("Fast Step");
    await expect(page.locator(".words")).toHaveText(step.text.replaceAll("\n", ""));
    if (step.technique === "tridagon") break;
  }
  await expect(heading).toContainText("Tridagon");
  await expect(page.locator(".board .pattern")).toHaveCount(12);
  await trainer.inspect("tridagon");
  await trainer.press("Next hard", "Next hard", "Pictures");
  await expect(page.locator(".board .weak").first()).toBeAttached();
  await trainer.inspect("pictures");
  await page.getByRole("list", { name: "Event log" }).getByRole("button").first().click();
  await trainer.shows(LOKI);
});

test("start, stop, reset and the order of methods", async ({ trainer, page }) => {
  await trainer.open(`#puzzle=${CLASSIC}`);
  await trainer.tab("Watch");
  await page.getByText("Methods and limits").click();
  await page.getByLabel("Seconds for each step").selectOption("0.1");
  await page.getByLabel("Events kept").fill("5");
  await trainer.press("Start", "Work grid");
  await trainer.shows(SOLUTION);
  const log = page.getByRole("list", { name: "Event log" }).getByRole("listitem");
  await expect(log).toHaveCount(5);
  await trainer.press("Stop");
  await trainer.shows(CLASSIC);
  await trainer.press("Reset");
  await expect(log).toHaveCount(0);

  await trainer.paste(LOKI);
  await trainer.shows(LOKI);
  await trainer.tab("Watch");
  await page.getByText("Methods and limits").click();
  await page.getByLabel("Method order").fill("1Y");
  await trainer.press("Step");
  await trainer.says("'Y' is not a method");
  await page.getByLabel("Method order").fill("1Z");
  await trainer.press("Next hard");
  await trainer.says("This is brute force");
});

test("a nested chain unfolds", async ({ trainer, page }) => {
  await trainer.open(`#puzzle=${NUGGET}`);
  await trainer.tab("Watch");
  await trainer.press("Next hard", "Next hard");
  const nested = page.locator(".words details").first();
  await expect(nested.locator("p").first()).toBeHidden();
  await nested.locator("summary").first().click();
  await expect(nested.locator("p").first()).toBeVisible();
  await trainer.inspect("nested");
});

test("cancel a long job, and play on meanwhile @phone", async ({ trainer, page }) => {
  await trainer.open(`#puzzle=${CLASSIC}`);
  await page.evaluate(() => (location.hash = "#seed=1&level=extreme&size=16&rules=killer"));
  await trainer.enter(2, "5");
  await expect(trainer.cell(2)).toHaveAttribute("aria-invalid", "true");
  await trainer.inspect("busy");
  await trainer.press("Cancel");
  await expect(page.getByRole("status")).toHaveText("Cancelled");
  await trainer.press("Hint");
  await trainer.says("r1c3 is wrong");
});

test("all steps, the rating and practice @phone", async ({ trainer, page }) => {
  const stuck = `${ROOT}/examples/stuck.txt`;
  await page.goto(ninefold("play", "--no-open", stuck));
  await expect(page.locator("[role=gridcell].entry").first()).toBeVisible();
  await trainer.tab("Learn");
  await trainer.press("Rate");
  const { se } = JSON.parse(ninefold("rate", "--json", stuck));
  await expect(page.getByRole("definition").nth(2)).toHaveText(se.toFixed(1));
  await expect(page.getByRole("img", { name: /^Breadth/ })).toBeVisible();
  await trainer.press("All steps");
  await page.locator(".list button").first().click();
  await trainer.says("r7c9 is 2 or 5");
  await trainer.inspect("learn");

  for (const [track, name] of [
    ["Patterns", "Swordfish"],
    ["Hardest", "Tridagon"],
  ]) {
    await trainer.chooseLesson(track, name.toLowerCase());
    await trainer.press("Practise");
    await trainer.says(`Practice: ${name}`);
    await trainer.press("Hint");
    await expect(page.locator(".advice h3")).toHaveText(name);
  }
});

test("a hint leads to a digit, and shows where to look @phone", async ({ trainer, page }) => {
  const paper = ninefold("convert", "--to", "line", `${ROOT}/examples/paper.txt`);
  await trainer.open(`#puzzle=${paper}`);
  await trainer.press("Hint");
  await trainer.says("Step 1 of 2");
  await trainer.press("Where?");
  await expect(page.locator(".board .pattern")).toHaveCount(17);
  await trainer.inspect("where");
  await trainer.press("Show the step", "Next step", "Apply");
  await expect(trainer.cell(46)).toHaveText("1");
  await expect(page.getByLabel("Auto candidates")).not.toBeChecked();

  await trainer.paste(CLASSIC);
  await trainer.shows(CLASSIC);
  await trainer.press("Hint", "Where?", "Show the step");
  await expect(page.locator(".board .blocker").first()).toBeAttached();
  await expect(page.locator(".board .candidate")).toHaveCount(0);
  await trainer.tab("Solve");
  await expect(page.locator(".advice .card")).toHaveCount(0);
});

test("a review names the first mistake and the hints", async ({ trainer, page }) => {
  await trainer.open(`#puzzle=..${SOLUTION.slice(2)}`);
  await trainer.enter(1, "5");
  await trainer.enter(0, "3");
  await trainer.says("full, but not right");
  await trainer.press("Show me where", "Take it back", "Hint", "Where?", "Show the step", "Apply");
  await page.reload();
  await trainer.pressMore("Fill singles");
  await trainer.says("you entered 5 in r1c2, which is 3");
  await trainer.inspect("review");
  await trainer.press("Full house (1)");
  await trainer.says("The last empty cell of a row");
});

test("a hint says that it stopped a rating", async ({ trainer, page }) => {
  await trainer.open(`#puzzle=${NUGGET}`);
  await trainer.tab("Learn");
  await trainer.press("Rate", "Cancel");
  await expect(page.getByRole("status")).toHaveText("Cancelled");
  await trainer.press("Rate");
  await trainer.tab("Play");
  await trainer.press("Hint");
  await expect(page.getByRole("status")).toHaveText("Rating was stopped");
});
