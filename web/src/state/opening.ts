// The ways in which a puzzle comes to the board.
import { signal } from "@preact/signals";
import { quickCore } from "../core/client";
import type { Order, ReadRecord, SavedGame } from "../core/protocol";
import { fromSaved, hasProgress, isBlank, toSaved } from "../game/game";
import { withoutOptions } from "../game/words";
import { download } from "../input/files";
import { switchTo, tabMemory, type Arrival } from "./autosave";
import { isBackup, restoreBackup } from "./backup";
import { checkPuzzle } from "./diagnosis";
import { report, runJob } from "./jobs";
import { dismiss, status, warn } from "./notices";
import { isPicture, openPhoto } from "./photo";
import { describe, game as board, isReady, isTyping } from "./session";
import { settings } from "./settings";
import { discard, slotOf, slots, type Slot } from "./shelf";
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
/** What the Open dialog holds: a text to read, and the symbols of its grid if they are in doubt. */
export const pasted = signal("");
export const alphabet = signal("");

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
  if (!how.dealt && !isTyping.peek()) checkPuzzle();
  return true;
}

const puzzleOf = ({ box, givens, candidates, rules, drawings }: SavedGame): string =>
  JSON.stringify([box, givens, candidates, rules, drawings]);

function workOf(game: SavedGame): string {
  const { entries, corner, centre, marks, colours, mark_colours, fog } = game;
  return JSON.stringify([entries, corner, centre, marks, colours, mark_colours, fog?.guesses]);
}

/** The kept game that this one would only be a copy of, or would hide the work of. */
function slotFor(game: SavedGame, { origin }: Start): Slot | undefined {
  const work = workOf(toSaved(fromSaved(game)));
  const alike = slots().filter(
    ({ shelved }) =>
      shelved && !shelved.exercise && !shelved.typing && puzzleOf(shelved.game) === puzzleOf(game),
  );
  const hasSameWork = ({ shelved }: Slot): boolean =>
    shelved !== undefined && workOf(shelved.game) === work;
  if (!hasProgress(fromSaved(game))) return alike.find((slot) => !hasSameWork(slot)) ?? alike[0];
  return (
    alike.find(({ shelved }) => origin && shelved?.origin === origin) ?? alike.find(hasSameWork)
  );
}

export async function resumeOrStart(game: SavedGame, how: Start = {}): Promise<boolean> {
  const slot = isBlank(game) ? undefined : slotFor(game, how);
  if (!slot || !(await isIntact(slot))) return start(game, how);
  if (!switchToSlot(slot, how.byLink)) return false;
  // The newcomer may know more of the puzzle, such as its title, or that a rule was not read.
  const { about, kept } = board.peek();
  describe({
    about: { ...game.about, ...about },
    kept: { ...kept, unread: game.unread ?? kept.unread },
  });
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

export async function openRecord(
  { game, error, line, warnings }: ReadRecord,
  how: Start = {},
): Promise<void> {
  if (!game) throw new Error(line > 1 ? `line ${line}: ${error}` : error);
  dialog.value = choices.value = null;
  pasted.value = alphabet.value = "";
  if ((await resumeOrStart(game, how)) && warnings.length > 0)
    warn({ topic: "read", text: `Opened, but ${withoutOptions(warnings.join("; "))}.` });
}

/** An open dialog stays if this fails, and with it what was pasted there. */
export function openBytes(bytes: Uint8Array, first = 0): void {
  runJob("Reading", async (core) => {
    if (isBackup(bytes)) {
      restoreBackup(bytes);
      dialog.value = null;
      return;
    }
    const found = await core.ask("read", { bytes, first, alphabet: alphabet.peek().trim() });
    const [only] = found.records;
    if (!only) throw new Error("no puzzle was found in that");
    const hasNoPuzzle =
      found.count === found.records.length && !found.records.some(({ game }) => game);
    if (found.count === 1 || hasNoPuzzle) return openRecord(only);
    choices.value = { ...found, first, bytes };
    dialog.value = null;
  });
}

export const openText = (text: string): void => openBytes(bytesOf(text));

export function openFile(file: File): void {
  if (isPicture(file)) openPhoto(file);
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
    isLasting: true,
  });
}

/** The core reads it, like any other file, so that no damage reaches the board. */
async function isIntact(slot: Slot): Promise<boolean> {
  const game = slot.shelved && (await readOne(JSON.stringify(slot.shelved.game))).game;
  if (!game) reportDamage(slot);
  return game !== undefined;
}

/** The slot is read again, since the clock may have run on in it while it was being checked. */
function switchToSlot({ id, shelved }: Slot, byLink = false): boolean {
  const slot = slotOf(id);
  const game = slot?.shelved?.game ?? shelved?.game;
  if (!byLink) forgetLink();
  return game !== undefined && switchTo(game, { slot });
}

export const resume = async (slot: Slot, byLink = false): Promise<boolean> =>
  (await isIntact(slot)) && switchToSlot(slot, byLink);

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
  // Read as a link, it may end in the full stop of the sentence that it stood in.
  const alone = await readOne(text);
  const record = alone.game ? alone : await readOne(`ninefold.html${location.hash}`);
  if (!record.game) throw new Error(`the link's puzzle cannot be read: ${alone.error}`);
  await openRecord(record, { byLink: true, origin: digestOf(text) });
  return true;
}

async function openLatestOrDeal(shelf: Slot[]): Promise<void> {
  for (const slot of shelf) if (await resume(slot)) return;
  const order = { size: 9, level: "easy", symmetric: true, seed: randomSeed() };
  const game = await quickCore.ask("generate", order);
  if (!isReady.peek()) start(game, { dealt: true });
}

export async function openFirstGame(): Promise<void> {
  addEventListener("hashchange", () => void followLink().catch(report));
  const shelf = slots();
  shelf.filter((slot) => !slot.shelved).forEach(reportDamage);
  const memory = tabMemory();
  const own = shelf.find((slot) => slot.id === memory.id);
  if (own && memory.link === location.hash && (await resume(own, true))) return;
  try {
    if (await followLink()) return;
  } catch (refusal) {
    // The refusal comes last, since a game that arrives clears the notices.
    await openLatestOrDeal(shelf);
    throw refusal;
  }
  await openLatestOrDeal(shelf);
}
