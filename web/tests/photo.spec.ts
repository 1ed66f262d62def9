import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { CLASSIC, ninefold, SOLUTION, test, withEntry, type Trainer } from "./trainer";

function printed(...options: string[]): string {
  const file = test.info().outputPath("sheet.png");
  ninefold("print", "--dpi", "70", "-o", file, CLASSIC, ...options);
  return file;
}

const reading = async ({ page }: Trainer) =>
  (await page.getByRole("group", { name: "What was read" }).getByRole("button").allTextContents())
    .map((text) => text || ".")
    .join("");

test("a picture is read, checked, mended and played @phone", async ({ trainer, page }) => {
  await trainer.open();
  const cells = page.locator("[data-cell]");
  const before = await cells.allTextContents();
  await trainer.press("Open");
  await page.getByLabel("Or take a photo").setInputFiles(printed());
  await expect.poll(() => reading(trainer)).toBe(CLASSIC);
  await page.screenshot({ path: test.info().outputPath("reading.png") });
  expect(await cells.allTextContents()).toEqual(before);
  await trainer.press("r1c3, empty");
  await page.getByRole("dialog").getByRole("button", { name: "4", exact: true }).click();
  await trainer.press("Entry", "Play this");
  await trainer.shows(withEntry(2, "4"));
  await expect(trainer.cell(2)).toHaveAccessibleName(/4, entry/);
});

test("the check is wide and in colour, with a close view, and takes keys at once @phone", async ({
  trainer,
  page,
}) => {
  await trainer.open();
  await trainer.press("Open");
  const file = printed("--answers-at", "inside", "--answer-color", "blue");
  await page.getByLabel("Or take a photo").setInputFiles(file);
  await expect.poll(() => reading(trainer)).toBe(SOLUTION);
  await trainer.keys("Delete");
  await expect.poll(() => reading(trainer)).toBe("." + SOLUTION.slice(1));
  await trainer.keys("Digit5");
  await expect.poll(() => reading(trainer)).toBe(SOLUTION);
  expect((await trainer.button("r1c1, 5").boundingBox())?.width).toBeGreaterThan(39);
  const hasBlue = (label: string) =>
    page.getByLabel(label).evaluate((canvas: HTMLCanvasElement) => {
      const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data;
      return pixels?.some((red, i) => i % 4 === 0 && pixels[i + 2] - red > 80);
    });
  await expect.poll(() => hasBlue("The grid in the photo")).toBe(true);
  expect(await hasBlue("The chosen cell in the photo")).toBe(false);
  await trainer.press("r1c3, 4");
  await expect.poll(() => hasBlue("The chosen cell in the photo")).toBe(true);
  await expect(trainer.button("Play this")).toBeInViewport({ ratio: 1 });
  await trainer.inspect("check");
});

test("typed marks are read, mended and played @phone", async ({ trainer, page }) => {
  await trainer.open();
  await trainer.press("Open");
  await page.getByLabel("Or take a photo").setInputFiles(printed("--candidates"));
  await trainer.press("r1c3, marks 1 2 4");
  await trainer.keys("Digit2");
  await trainer.inspect("marks");
  await trainer.press("Play this");
  await expect(trainer.cell(2)).toHaveAccessibleName(/1,? 4$/);
});

test("a photo and its mends outlast a stray tap, the corners, Close and a reload", async ({
  trainer,
  page,
}) => {
  await trainer.open();
  await trainer.press("Open");
  await page.getByLabel("Or take a photo").setInputFiles(printed());
  await trainer.press("r1c2, 3");
  await trainer.keys("ArrowRight");
  await trainer.press("Entry");
  await trainer.keys("Digit4");
  for (const interrupt of [
    () => page.mouse.click(2, 2),
    () => trainer.press("Corners", "Back"),
    () => trainer.press("Corners", "Read it again"),
    () => trainer.press("Close", "Open", "Go on with the photo"),
    () => page.reload(),
  ]) {
    await interrupt();
    await expect.poll(() => reading(trainer)).toBe(withEntry(2, "4"));
  }
  await trainer.inspect("mended");
  await trainer.press("Play this");
  await expect(trainer.cell(2)).toHaveAccessibleName(/4, entry/);
  await trainer.press("Open");
  await expect(trainer.button("Go on with the photo")).toHaveCount(0);
});

test("a pasted picture's corners can be dragged", async ({ trainer, page }) => {
  await trainer.open();
  await page.evaluate(
    (bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], "a.png", { type: "image/png" }));
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    [...readFileSync(printed())],
  );
  await trainer.press("Corners");
  const drag = async (right: number, down: number) => {
    const { x, y } = (await trainer.button("Corner 1").boundingBox()) ?? { x: 0, y: 0 };
    await page.mouse.move(x + 20, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + 20 + right, y + 20 + down, { steps: 3 });
    await page.mouse.up();
    await trainer.press("Read it again");
  };
  await drag(200, 200);
  await trainer.says("Those corners do not make a square");
  await trainer.inspect("corners");
  await drag(-196, -204);
  await expect.poll(() => reading(trainer)).toBe(CLASSIC);
});

test("a damaged picture is refused", async ({ trainer, page }) => {
  await trainer.open();
  await trainer.press("Open");
  const file = { name: "a.jpg", mimeType: "image/jpeg", buffer: Buffer.from("no picture") };
  await page.getByLabel("Or take a photo").setInputFiles(file);
  await expect(page.getByRole("dialog").getByText("The picture is damaged")).toBeVisible();
  await page.getByLabel("Or take a photo").setInputFiles({ ...file, name: "a.HEIC", mimeType: "" });
  await expect(page.getByRole("dialog").getByText("cannot open a HEIC")).toBeVisible();
});
