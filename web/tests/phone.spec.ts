// Small screens, and fingers.
import { expect } from "@playwright/test";
import { CLASSIC, LOKI, ninefold, test, withEntry } from "./trainer";

test.use({ isMobile: true, hasTouch: true });

for (const [width, height] of [
  [375, 553],
  [360, 640],
  [844, 340],
]) {
  test.describe(`${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    test("the board, the tools, the pad and Undo fit one view", async ({ trainer, page }) => {
      for (const line of [
        CLASSIC,
        ninefold("generate", "--size", "16", "--stars", "1", "--seed", "1"),
      ]) {
        await trainer.open(`#puzzle=${line}`);
        await trainer.shows(line);
        await trainer.inspect(`play-${line.length}`);
        for (const part of [
          page.getByRole("grid"),
          page.locator(".pad"),
          trainer.button("Corner"),
          trainer.button("Undo"),
        ])
          await expect(part).toBeInViewport({ ratio: 0.99 });
        const { width: side } = await trainer.cell(0).boundingBox();
        expect(side).toBeGreaterThanOrEqual(line === CLASSIC ? 30 : 20);
      }
    });

    test("what a button opens is in sight", async ({ trainer, page }) => {
      const areInSight = async (name, ...parts) => {
        for (const part of [page.getByRole("grid"), ...parts])
          await expect(part).toBeInViewport({ ratio: 0.95 });
        await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
      };
      await trainer.open(`#puzzle=${CLASSIC}`);
      await trainer.tab("Learn");
      await areInSight("learn", trainer.button("Practise"));
      await trainer.press("Rate");
      await expect(page.locator(".chart")).toBeAttached();
      await areInSight("rate", page.locator("dl"));
      await trainer.tab("Watch");
      await trainer.press("Fast Step", "Fast Step");
      await page.getByRole("list", { name: "Event log" }).getByRole("button").nth(1).click();
      await areInSight("entry", page.locator(".current h3"), trainer.button("Fast Step"));
      await trainer.chooseLesson("Basics", "pointing");
      await trainer.press("Worked example");
      await areInSight("example", page.locator(".advice h3"), page.locator(".task button"));
      await trainer.press("Practise");
      await areInSight(
        "practice",
        page.getByText("Strike out a"),
        page.locator(".pad"),
        trainer.button("Hint"),
      );
      await trainer.startTyping("9");
      await areInSight(
        "typing",
        page.locator(".pad"),
        trainer.button("Blank"),
        trainer.button("Done"),
      );
      await page.keyboard.type(CLASSIC.slice(0, 25) + "2" + CLASSIC.slice(26));
      await trainer.press("Done");
      await areInSight("mends", trainer.button("Change r3c8 to 6"));
    });

    test("centre marks can be read", async ({ trainer, page }) => {
      await trainer.open(`#puzzle=${CLASSIC}`);
      await trainer.press("Centre");
      await trainer.enter(2, "1");
      await trainer.press(..."2468");
      await expect(page.locator(".pad [aria-pressed=true]")).toHaveText([..."12468"]);
      const pixels = await page
        .locator(".board text.entry")
        .first()
        .evaluate((text) => text.getScreenCTM().a * text.getAttribute("font-size"));
      expect(pixels).toBeGreaterThanOrEqual(13);
      await page.screenshot({ path: test.info().outputPath("marks.png") });
    });

    test("the board stays in view while a step is read", async ({ trainer, page }) => {
      const isInView = async (name) => {
        await page.locator(".words").scrollIntoViewIfNeeded();
        await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
        await expect(page.locator(".words")).toBeInViewport();
        expect((await trainer.cell(0).boundingBox()).width).toBeGreaterThanOrEqual(30);
        await trainer.inspect(name);
      };
      await trainer.open(`#puzzle=${LOKI}`);
      await trainer.press("Hint", "Where?", "Show the step");
      await isInView("hint");
      await trainer.tab("Watch");
      await trainer.press("Next hard");
      await page.getByRole("list", { name: "Event log" }).getByRole("button").last().click();
      await isInView("log");
    });
  });
}

test.describe("fingers", () => {
  test.use({ viewport: { width: 375, height: 553 } });

  test("a tap that dismisses the wheel or a dialog presses nothing", async ({ trainer, page }) => {
    await trainer.open(`#puzzle=${CLASSIC}`);
    await trainer.enter(2, "4");
    const key = await trainer.button("1").boundingBox();
    for (const opener of ["Wheel", "New"]) {
      await trainer.press(opener);
      await expect(page.getByRole("dialog")).toBeVisible();
      await page.touchscreen.tap(key.x + 5, key.y + key.height - 5);
      await expect(page.getByRole("dialog")).toHaveCount(0);
      await trainer.shows(withEntry(2, "4"));
    }
  });

  test("panning a zoomed board keeps the selection", async ({ trainer, page, context }) => {
    await trainer.open(`#puzzle=${CLASSIC}`);
    await trainer.press("Zoom in", "Zoom in");
    await trainer.cell(2).tap();
    const finger = await context.newCDPSession(page);
    for (const [type, x] of [
      ["touchStart", 250],
      ["touchMove", 200],
      ["touchMove", 100],
      ["touchEnd"],
    ])
      await finger.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: x ? [{ x, y: 250 }] : [],
      });
    await expect(page.getByRole("gridcell", { selected: true })).toHaveAccessibleName(
      /^row 1, column 3/,
    );
  });
});
