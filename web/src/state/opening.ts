// The ways in which a puzzle comes to the board.
import { signal } from "@preact/signals";
import { quickCore } from "../core/client";
import type { Order, ReadRecord, SavedGame } from "../core/protocol";
import { fromSaved, hasProgress, isBlank } from "../game/game";
import { download } from "../input/files";
import { switchTo, tabMemory, type Arrival } from "./autosave";
import { checkPuzzle } from "./coach";
import { report, runJob } from "./jobs";
import { dismiss, status, warn } from "./notices";
import { openPhoto } from "./photo";
import { game as board, isReady, isTyping } from "./session";
import { change, settings } from "./settings";
import { discard, slots, type Slot } from "./shelf";
import { dialog } from "./view";

const LARGEST_FILE = 32 << 20;

/** From Sunday on: a newspaper's week. */
const DAILY_LEVELS = ["expert", "easy", "medium", "medium", "hard", "hard", "expert"];

/** Some of the puzzles of a file that holds several, from the one at `first`. */
export interface Choices {
  records: ReadRecord[];
  count: number;
  first: number;
  bytes: Uint8Array;
}
export const choices = signal<Choices | null>(null);

export const randomSeed = (): string => String(crypto.getRandomValues(new Uint32Array(1))[0]);
export const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);

/** The link no longer names what is on the board. */
const forgetLink = (): void => history.replaceState(null, "", location.href.split("#")[0]);

const digestOf = (text: string): string =>
  `${text.length}-${bytesOf(text).reduce((sum, byte) => Math.imul(sum ^ byte, 16777619), 0)}`;

type Start = Arrival & { byLink?: boolean };

export function start(game: SavedGame, how: Start = {}): boolean {
  const { player } = settings.peek();
  if (!how.byLink) forgetLink();
  if (!switchTo(player ? { ...game, about: { player, ...game.about } } : game, how)) return false;
  // Automatic candidates would hide the player's own marks.
  if (game.candidates || (game.marks && !game.centre && !game.corner && !how.diary))
    change({ candidates: true });
  if (!how.dealt && !isTyping.peek()) checkPuzzle();
  return true;
}

/** A fresh copy would hide the work on a game that was begun. */
async function resumeOrStart(game: SavedGame, how: Start): Promise<boolean> {
  const puzzleOf = ({ box, givens, candidates, rules }: SavedGame): string =>
    JSON.stringify([box, givens, candidates, rules]);
  const isBare = !hasProgress(fromSaved(game)) && !isBlank(game);
  const begun = slots().find(({ shelved }) => {
    if (!shelved || shelved.diary?.exercise) return false;
    if (!isBare) return how.origin !== undefined && shelved.origin === how.origin;
    const { entries, corner, centre, marks, colours, mark_colours } = shelved.game;
    const isBegun = entries ?? corner ?? centre ?? marks ?? colours ?? mark_colours;
    return (isBegun !== undefined || how.byLink) && puzzleOf(shelved.game) === puzzleOf(game);
  });
  if (!begun || !(await resume(begun, how.byLink))) return start(game, how);
  if (hasProgress(board.peek())) status.value = "You had begun this puzzle";
  if (!how.dealt && !isTyping.peek()) checkPuzzle();
  return true;
}

export function deal(
  order: Order,
  { byLink, title }: { byLink?: boolean; title?: string } = {},
): void {
  const seed = order.seed.trim() || randomSeed();
  const options = [
    `--level ${order.level.replace(/ stars?/g, "")}`,
    order.size === 9 ? "" : ` --size ${order.size}`,
    order.rules ? ` --rules ${order.rules}` : "",
    order.symmetric ? " --symmetry rotate180" : "",
  ];
  const comment = `ninefold generate ${options.join("")} --seed ${seed}`;
  runJob("Making a puzzle", async (core) => {
    const game = await core.ask("generate", { ...order, seed });
    const about = { ...game.about, comment, ...(title && { title }) };
    await resumeOrStart({ ...game, about }, { dealt: true, byLink });
  });
}

/** The same for everyone whose calendar shows that date. */
export function dealDaily(): void {
  const today = new Date();
  const seed = String(
    today.getFullYear() * 10_000 + (today.getMonth() + 1) * 100 + today.getDate(),
  );
  const level = DAILY_LEVELS[today.getDay()] ?? "easy";
  const title = `Daily, ${today.toLocaleDateString("en-GB", { dateStyle: "medium" })}`;
  deal({ size: 9, level, symmetric: true, seed }, { title });
}

export function typeIn(size: number): void {
  quickCore.ask("blank", { size }).then((game) => start(game, { dealt: true }), report);
}

export async function openRecord(
  { game, error, line, warnings }: ReadRecord,
  how: Start = {},
): Promise<void> {
  if (!game) throw new Error(`line ${line}: ${error}`);
  dialog.value = choices.value = null;
  if ((await resumeOrStart(game, how)) && warnings.length > 0)
    warn({ topic: "read", text: `Opened, but ${warnings.join("; ")}.` });
}

/** An open dialog stays if this fails, and with it what was pasted there. */
export function openBytes(bytes: Uint8Array, first = 0): void {
  runJob("Reading", async (core) => {
    const found = await core.ask("read", { bytes, first });
    const [only] = found.records;
    if (!only) throw new Error("no puzzle was found in that");
    if (found.count === 1) return openRecord(only);
    choices.value = { ...found, first, bytes };
    dialog.value = null;
  });
}

export const openText = (text: string): void => openBytes(bytesOf(text));

export function openFile(file: File): void {
  if (file.type.startsWith("image/")) openPhoto(file);
  else if (file.size > LARGEST_FILE)
    report(`${file.name} is larger than ${LARGEST_FILE >> 20} MiB`);
  else file.arrayBuffer().then((buffer) => openBytes(new Uint8Array(buffer)), report);
}

async function readOne(text: string): Promise<ReadRecord> {
  const [first] = (await quickCore.ask("read", { bytes: bytesOf(text) })).records;
  return first ?? { line: 1, error: "no puzzle was found", warnings: [] };
}

function reportDamage({ id, text }: Slot): void {
  warn({
    topic: id,
    text: "An autosaved game is damaged, or from a newer Ninefold. It has been left as it is.",
    actions: {
      "Download it": () => download("damaged-game.txt", text),
      "Discard it": () => {
        discard(id);
        dismiss(id);
      },
    },
  });
}

/** The core reads it, like any other file, so that no damage reaches the board. */
export async function resume(slot: Slot, byLink = false): Promise<boolean> {
  const game = slot.shelved && (await readOne(JSON.stringify(slot.shelved.game))).game;
  if (!game) reportDamage(slot);
  else if (!byLink) forgetLink();
  return game !== undefined && switchTo(game, { slot });
}

/** Returns whether the address names a puzzle. */
async function followLink(): Promise<boolean> {
  const link = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
  const seed = link.get("seed");
  if (seed !== null) {
    const size = Number(link.get("size") ?? 9);
    const [level, rules] = [link.get("level") ?? "easy", link.get("rules") ?? ""];
    deal({ seed, size, level, rules, symmetric: link.has("symmetric") }, { byLink: true });
    return true;
  }
  const text = link.get("puzzle") ?? link.get("game");
  if (text === null) return false;
  const record = await readOne(text);
  if (!record.game) throw new Error(`the link's puzzle cannot be read: ${record.error}`);
  await openRecord(record, { byLink: true, origin: digestOf(text) });
  return true;
}

export async function openFirstGame(): Promise<void> {
  addEventListener("hashchange", () => void followLink().catch(report));
  const shelf = slots();
  shelf.filter((slot) => !slot.shelved).forEach(reportDamage);
  const memory = tabMemory();
  const own = shelf.find((slot) => slot.id === memory.id);
  if (own && memory.link === location.hash && (await resume(own, true))) return;
  if (await followLink().catch(report)) return;
  for (const slot of shelf) if (await resume(slot)) return;
  const order = { size: 9, level: "easy", symmetric: true, seed: randomSeed() };
  const game = await quickCore.ask("generate", order);
  if (!isReady.peek()) start(game, { dealt: true });
}
