// The games in the browser's storage. docs/page.md describes the format.
import type { SavedGame } from "../core/protocol";
import type { Exercise } from "../game/exercise";
import type { Edit, Event, History } from "../game/history";
import type { Move } from "../game/moves";
import type { Outset } from "./session";

const PREFIX = "ninefold.game.";
const VERSION = 2;
/** Storage is small, so it holds only this many steps of undo, and of redo. */
const MOST_EDITS = 100;

export interface Shelved extends Outset {
  /** New with each change of the game, but not of its clock. It tells a second tab's work. */
  revision: string;
  changedAt: number;
  /** A digest of the link with progress that it came by. */
  origin?: string;
  game: SavedGame;
}

export interface Slot {
  id: string;
  text: string;
  /** Missing if the text is damaged, or from a newer release. */
  shelved?: Shelved;
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** What version 1 has in place of `history` and `exercise`. */
interface Diary {
  moves?: (Move & { seconds: number })[];
  hints?: string[];
  exercise?: Exercise;
}

const listed = <Item>(list: Item[] | undefined): Item[] =>
  Array.isArray(list) ? list.filter(Boolean) : [];

function fromDiary({ moves, hints, exercise }: Diary): Pick<Outset, "history" | "exercise"> {
  const events = [
    ...listed(moves).map((move): Event => ({ kind: "move", ...move })),
    ...listed(hints).map((technique, i): Event => ({
      kind: "hint",
      technique,
      step: `${i}`,
      isShown: false,
      seconds: 0,
    })),
  ];
  return { history: { events, past: [], future: [] }, exercise };
}

/** A history that is damaged starts afresh, since the game matters more. */
function soundHistory({ events, past, future }: History): History {
  const edits = (list: Edit[]): Edit[] =>
    listed(list).every(({ patch }) => Array.isArray(patch) && patch.every(Array.isArray))
      ? listed(list).slice(-MOST_EDITS)
      : [];
  return { events: listed(events), past: edits(past), future: edits(future) };
}

/** The game in a text of any version so far; none if the text is damaged, or newer. */
export function parse(text: string): Shelved | undefined {
  try {
    const { version, diary, ...found } = JSON.parse(text) as Shelved & {
      version: unknown;
      diary?: Diary;
    };
    const isWhole = Array.isArray(found.game.givens) && typeof found.changedAt === "number";
    if (!isWhole || (version !== 1 && version !== VERSION)) return undefined;
    const { history, exercise } = diary ? fromDiary(diary) : found;
    return {
      ...found,
      history: history && soundHistory(history),
      exercise: Array.isArray(exercise?.start?.givens) ? exercise : undefined,
    };
  } catch {
    return undefined;
  }
}

export function textOf({ history, ...rest }: Shelved): string {
  return JSON.stringify({ version: VERSION, ...rest, history: history && soundHistory(history) });
}

/** Like put() and discard(), it throws if the browser refuses. */
export function slotOf(id: string): Slot | undefined {
  const text = localStorage.getItem(PREFIX + id);
  return text === null ? undefined : { id, text, shelved: parse(text) };
}

export const put = (id: string, text: string): void => localStorage.setItem(PREFIX + id, text);

export const discard = (id: string): void => localStorage.removeItem(PREFIX + id);

/** The latest first; none if there is no storage. */
export function slots(): Slot[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .flatMap((key) => slotOf(key.slice(PREFIX.length)) ?? [])
      .sort((a, b) => (b.shelved?.changedAt ?? 0) - (a.shelved?.changedAt ?? 0));
  } catch {
    return [];
  }
}
