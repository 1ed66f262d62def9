// A seeded random walk over the page's actions. After it the board, the clock and the review must
// agree with a plain model, which keeps whole copies where the page keeps patches and events.
import { expect } from "@playwright/test";
import { LOKI, SOLUTION, test, type Trainer } from "./trainer";

/** Each is the only blank of its row, so that any hint is a full house. */
const BLANKS = [0, 13, 26, 28, 41, 51, 56, 66, 79];
const PUZZLE = [...SOLUTION].map((digit, cell) => (BLANKS.includes(cell) ? "." : digit)).join("");
const STEPS = 70;

const emptyBoard = () => ({ digits: {}, corners: {} });
const emptyRecord = () => ({ seconds: 0, mistake: undefined, hinted: [], helps: [] });
const clock = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

class Model {
  board = emptyBoard();
  record = emptyRecord();
  /** The records that a restart has put aside. */
  earlier = [];
  past = [];
  future = [];

  get wrong() {
    return BLANKS.filter(
      (cell) => this.board.digits[cell] && this.board.digits[cell] !== SOLUTION[cell],
    );
  }
  get empty() {
    return BLANKS.filter((cell) => !this.board.digits[cell]);
  }
  get isSolved() {
    return this.wrong.length + this.empty.length === 0;
  }
  get line() {
    return [...PUZZLE].map((digit, cell) => this.board.digits[cell] || digit).join("");
  }

  edit(change, isRestart = false) {
    this.past.push({ board: structuredClone(this.board), isRestart });
    this.future = [];
    change(this.board);
    if (isRestart) this.putAside();
  }
  enter(cell, digit) {
    const isThere = this.board.digits[cell] === digit;
    this.edit(({ digits }) => (digits[cell] = isThere ? "" : digit));
    if (!isThere && digit !== SOLUTION[cell])
      this.record.mistake ??= { cell, digit, seconds: this.record.seconds };
  }
  putAside() {
    this.earlier.push(this.record);
    this.record = emptyRecord();
  }
  takeUp() {
    const [before, { seconds, mistake, hinted, helps }] = [this.earlier.pop(), this.record];
    this.record = {
      seconds: before.seconds + seconds,
      mistake:
        before.mistake ?? (mistake && { ...mistake, seconds: mistake.seconds + before.seconds }),
      hinted: [...before.hinted, ...hinted],
      helps: [...before.helps, ...helps],
    };
  }
  travel(from, to) {
    const edit = from.pop();
    if (!edit) return;
    to.push({ ...edit, board: this.board });
    this.board = edit.board;
    if (edit.isRestart && from === this.past) this.takeUp();
    else if (edit.isRestart) this.putAside();
  }
}

function actionsOn(trainer: Trainer, model: Model, pick) {
  const { page } = trainer;
  const type = async (cell, key) => {
    await trainer.cell(cell).click();
    await trainer.keys(key);
  };
  const enter = async (cell, digit) => {
    await type(cell, `Digit${digit}`);
    model.enter(cell, digit);
  };
  const wait = async () => {
    const seconds = pick([1, 2, 7]);
    await page.clock.runFor(1000 * seconds);
    if (!model.isSolved) model.record.seconds += seconds;
  };
  const undo = async () => {
    await trainer.keys("Control+z");
    model.travel(model.past, model.future);
  };
  /** Presses the button, and returns whether it has shown a mistake in place of its own work. */
  const showsMistake = async (press) => {
    await press();
    if (model.wrong.length === 0) return false;
    await trainer.says("There is a mistake");
    model.record.helps.push("were shown a mistake");
    await trainer.press("Take it back");
    const { wrong } = model;
    model.edit(({ digits }) => wrong.forEach((cell) => (digits[cell] = "")));
    model.record.helps.push("had a mistake taken back");
    return true;
  };
  const hint = async () => {
    if (model.isSolved || (await showsMistake(() => trainer.press("Hint")))) return;
    await trainer.press("Where?", "Show the step");
    const [, row, column] = /So r(.)c(.) is/.exec(await page.locator(".words").textContent());
    const cell = 9 * row + Number(column) - 10;
    model.record.hinted.push(cell);
    const isApplied = pick([true, false]);
    await trainer.press(isApplied ? "Apply" : "Close");
    if (isApplied) model.edit(({ digits }) => (digits[cell] = SOLUTION[cell]));
  };
  return {
    enter,
    random: [
      wait,
      wait,
      undo,
      undo,
      undo,
      hint,
      hint,
      () => enter(pick(BLANKS), pick([..."123456789"])),
      (cell = pick(BLANKS)) => enter(cell, SOLUTION[cell]),
      async function redo() {
        await trainer.keys("Control+y");
        model.travel(model.future, model.past);
      },
      async function mark(cell = pick(model.empty)) {
        if (cell === undefined) return;
        await type(cell, "Shift+Digit5");
        model.edit(({ corners }) => (corners[cell] = !corners[cell]));
      },
      async function fillSingles() {
        if (model.isSolved || (await showsMistake(() => trainer.pressMore("Fill singles")))) return;
        model.edit(({ digits }) => BLANKS.forEach((cell) => (digits[cell] = SOLUTION[cell])));
        model.record.helps.push("had singles filled in");
      },
      async function restart() {
        await trainer.pressMore("Restart");
        model.edit((board) => Object.assign(board, emptyBoard()), true);
      },
      async function pause() {
        await page.locator(".timer").click();
        await page.clock.runFor(5000);
        if (pick([true, false])) await page.reload();
        await trainer.press("Resume");
      },
      () => page.reload(),
      async function playAnother() {
        await trainer.paste(LOKI);
        await trainer.shows(LOKI);
        await page.clock.runFor(3000);
        await trainer.paste(PUZZLE);
      },
    ],
  };
}

async function agrees(trainer: Trainer, model: Model) {
  await trainer.shows(model.line);
  await expect(trainer.page.locator(".timer")).toHaveText(clock(model.record.seconds));
  await expect(trainer.page.getByRole("gridcell", { name: /corner marks/ })).toHaveCount(
    model.empty.filter((cell) => model.board.corners[cell]).length,
  );
  const review = trainer.page.locator(".advice .good");
  await expect(review).toHaveCount(Number(model.isSolved));
  if (!model.isSolved) return;
  const { seconds, mistake, hinted, helps } = model.record;
  const text = await review.textContent();
  expect(text).toContain(
    `Your time${model.earlier.length > 0 ? " since the restart" : ""}: ${clock(seconds)}`,
  );
  expect(text).toContain(
    mistake ? `at ${clock(mistake.seconds)}: you entered ${mistake.digit} in` : "No mistake",
  );
  expect(Number(/Full house \((\d)\)/.exec(text)?.[1] ?? 0)).toBe(new Set(hinted).size);
  for (const help of ["were shown a mistake", "had a mistake taken back", "had singles filled in"])
    expect(text.includes(help), help).toBe(helps.includes(help));
  expect(text.includes("You took no hint")).toBe(hinted.length + helps.length === 0);
}

for (const seed of (process.env.WALK_SEEDS ?? "1 2").split(" "))
  test(`walk ${seed}`, async ({ trainer, page }) => {
    let state = Number(seed);
    const pick = (items) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return items[Math.floor((state / 2 ** 32) * items.length)];
    };
    page.on("dialog", (question) => void question.accept());
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    await trainer.open(`#puzzle=${PUZZLE}`);
    const model = new Model();
    const { enter, random } = actionsOn(trainer, model, pick);
    for (let step = 0; step < STEPS; step++) {
      const action = pick(random);
      await test.step(`${step}: ${action.name}`, async () => {
        await action();
        await agrees(trainer, model);
      });
    }
    for (const cell of [...model.wrong, ...model.empty]) await enter(cell, SOLUTION[cell]);
    await agrees(trainer, model);
  });
