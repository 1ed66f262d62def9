// The page without a pointer.
import { expect } from "@playwright/test";
import { CLASSIC, LOKI, test, withEntry, type Trainer } from "./trainer";

/** Presses Tab until the focus is on the control with that text, and then Enter. */
async function reach({ page }: Trainer, text: string) {
  for (let presses = 0; presses < 60; presses++) {
    if (await page.evaluate((wanted) => document.activeElement.textContent === wanted, text))
      return page.keyboard.press("Enter");
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab does not reach ${text}`);
}

test("the wheel, a hint, the pause and every dialog work by keys alone", async ({
  trainer,
  page,
}) => {
  await trainer.open(`#puzzle=${CLASSIC}`);
  await trainer.keys("ArrowRight ArrowRight Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await trainer.keys("Digit1");
  await trainer.shows(withEntry(2, "1"));
  await expect(trainer.cell(2)).toBeFocused();
  await trainer.keys("KeyH");
  await trainer.says("r1c3 is wrong");
  await reach(trainer, "Take it back");
  await trainer.shows(CLASSIC);

  await page.locator(".timer").press("Enter");
  await expect(trainer.button("Resume")).toBeFocused();
  await trainer.keys("Digit4 Enter");
  await trainer.shows(CLASSIC);

  for (const name of ["New", "Save", "Print", "Settings", "Help", "Open"]) {
    await reach(trainer, name);
    await expect(page.getByRole("dialog", { name })).toBeVisible();
    await reach(trainer, "Close");
    await expect(trainer.button(name)).toBeFocused();
  }
  await trainer.keys("Enter");
  await page.keyboard.insertText(LOKI);
  await reach(trainer, "Open the text");
  await trainer.shows(LOKI);
});

test("a cage is typed and corrected by keys alone", async ({ trainer }) => {
  await trainer.open();
  await trainer.startTyping("6", "killer");
  await trainer.keys("ArrowRight Shift+ArrowDown Digit7 Enter");
  await expect(trainer.cell(1)).toHaveAccessibleName(/killer 7/);
  await trainer.keys("ArrowUp Digit1 Digit0 Enter");
  await expect(trainer.cell(7)).toHaveAccessibleName(/killer 10/);
});
