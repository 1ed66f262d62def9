// The page as a player meets it, from file://.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PAGE = `${ROOT}/build/ninefold.html`;
export const CLASSIC =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const LOKI =
  "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";
export const NUGGET =
  ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";

export const withEntry = (cell: number, digit: string) =>
  CLASSIC.slice(0, cell) + digit + CLASSIC.slice(cell + 1);

export const ninefold = (...words: string[]) =>
  execFileSync(process.env.NINEFOLD ?? `${ROOT}/build/ninefold`, words, { stdio: "pipe" })
    .toString()
    .trim();

export const linkTo = (puzzle: string) => `#puzzle=${encodeURIComponent(puzzle)}`;
export const gameOf = (puzzle: string) => JSON.parse(ninefold("convert", "--to", "game", puzzle));
/** From a name such as r1c2, or 5r1c2. */
export const indexOf = (name: string, size = 9) =>
  (Number(name.at(-3)) - 1) * size + Number(name.at(-1)) - 1;

export class Trainer {
  constructor(readonly page: Page) {}

  async open(fragment = "") {
    await this.page.goto(pathToFileURL(PAGE).href + fragment);
    await expect(this.cell(0)).toBeVisible();
  }
  cell(index: number) {
    return this.page.getByRole("gridcell").nth(index);
  }
  async line() {
    const texts = await this.page.getByRole("gridcell").allTextContents();
    return texts.map((text) => text || ".").join("");
  }
  async shows(line: string) {
    await expect.poll(() => this.line()).toBe(line);
  }
  async says(text: string | RegExp) {
    await expect(this.page.locator("main").getByText(text).first()).toBeVisible();
  }
  button(name: string) {
    return this.page.getByRole("button", { name, exact: true }).last();
  }
  async press(...names: string[]) {
    for (const name of names) await this.button(name).click();
  }
  async tab(name: string) {
    await this.page.getByRole("tab", { name }).click();
  }
  async enter(cell: number, digit: string) {
    await this.cell(cell).click();
    await this.press(digit);
  }
  async keys(text: string) {
    for (const key of text.split(" ")) await this.page.keyboard.press(key);
  }
  async pressMore(name: string) {
    if (!(await this.button(name).isVisible())) await this.page.getByText("More tools").click();
    await this.press(name);
  }
  async restart() {
    this.page.once("dialog", (question) => void question.accept());
    await this.pressMore("Restart");
  }
  async startTyping(size: string, rules = "") {
    await this.press("New");
    await this.page.getByLabel("Rules", { exact: true }).selectOption(rules);
    await this.page.getByLabel("Size").selectOption(size);
    await this.press("Type one in");
    await this.says("Type the clues");
  }
  async chooseLesson(track: string, technique: string) {
    await this.tab("Learn");
    await this.page.getByLabel("Track").selectOption(track);
    await this.page.getByLabel("Technique", { exact: true }).selectOption(technique);
  }
  async openFile(name: string, contents: string | Buffer) {
    await this.press("Open");
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(contents) };
    await this.page.getByLabel("choose a file").setInputFiles(file);
  }
  /** The name and text of the file that these buttons save. */
  async download(...names: string[]) {
    const saving = this.page.waitForEvent("download");
    await this.press(...names);
    const file = await saving;
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
  }
  /** The autosaves, the latest first. */
  shelf() {
    return this.page.evaluate(() =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith("ninefold.game."))
        .map((key) => JSON.parse(localStorage[key]))
        .sort((a, b) => b.changedAt - a.changedAt),
    );
  }
  async paste(text: string, withPicture = false) {
    await this.page.evaluate(
      ([pasted, picture]) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", pasted);
        if (picture) clipboardData.items.add(new File(["x"], "image.png", { type: "image/png" }));
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      },
      [text, withPicture] as const,
    );
  }
  /** Leaves a screenshot in build/page-tests, and checks what a machine can of it. */
  async inspect(name: string) {
    await this.page.screenshot({ path: base.info().outputPath(`${name}.png`), fullPage: true });
    const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
    const serious = violations.filter(
      ({ impact }) => impact === "serious" || impact === "critical",
    );
    expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    expect(width).toBeLessThanOrEqual(this.page.viewportSize()?.width ?? 0);
  }
}

/** Every test also fails on an uncaught error, or a request beyond its own host. */
export const test = base.extend<{ trainer: Trainer }>({
  trainer: async ({ page, context }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      if (!/^(file:|blob:|data:|http:\/\/(127\.0\.0\.1|plain\.test):)/.test(request.url()))
        faults.push(request.url());
    });
    await use(new Trainer(page));
    expect(faults).toEqual([]);
  },
});
