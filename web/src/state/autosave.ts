// Keeps this tab's game on the shelf. It never writes over what it has not seen.
import { batch, computed, effect } from "@preact/signals";
import type { SavedGame } from "../core/protocol";
import { isBlank } from "../game/game";
import { saveGame } from "../input/files";
import { dismiss, warn } from "./notices";
import {
  begin,
  exercise,
  history,
  game,
  isPaused,
  isReady,
  isStudio,
  isTyping,
  saved,
  seconds,
  setClock,
  type Outset,
} from "./session";
import { discard, newId, put, slotOf, textOf, type Slot } from "./shelf";

const TAB_KEY = "ninefold.tab";
/** With more, the player has gone on to solve it, and it is kept like any game. */
const MOVES_OF_AN_EXERCISE = 4;

let id = "";
let revision = "";
let changedAt = 0;
/** The game as it was last shelved, without its clock. */
let contents = "";
/** The texts of a puzzle as the page dealt it. It is not worth keeping until it is named or played. */
let dealtAbout: string | undefined;
let isUnsaved = false;
let origin: string | undefined;
/** The clock as this tab last shelved it. */
let shelvedSeconds = 0;

const contentsNow = (): string =>
  JSON.stringify([game.peek(), isTyping.peek(), isStudio.peek(), history.peek().events]);

/** The game that this tab had before a reload, and the link that it came by. */
export function tabMemory(): { id?: string; link?: string } {
  try {
    return { ...(JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "{}") as object) };
  } catch {
    return {};
  }
}

function isChangedElsewhere(slot: Slot | undefined): boolean {
  return slot !== undefined && slot.shelved?.revision !== revision;
}

const textOnShelf = (stamp: { revision: string; changedAt: number }): string =>
  textOf({
    ...stamp,
    typing: isTyping.peek(),
    studio: isStudio.peek() || undefined,
    paused: isPaused.peek(),
    history: history.peek(),
    exercise: exercise.peek(),
    origin,
    game: saved(),
  });

/** The game on the board, if storage has refused it. */
export const unsavedGames = (): Slot[] =>
  isUnsaved ? [{ id, text: textOnShelf({ revision: newId(), changedAt: Date.now() }) }] : [];

function shelve(): void {
  const isChanged = contentsNow() !== contents;
  const stored = slotOf(id);
  if (!stored && !isChanged) return; // another tab has deleted it
  if (isChangedElsewhere(stored)) {
    if (!isChanged) return;
    id = newId();
    warn({
      topic: "tab",
      text: "This game was also changed in another tab. Both versions are kept, under Open.",
    });
  } else if (
    stored?.shelved &&
    (stored.shelved.game.seconds ?? 0) > Math.max(shelvedSeconds, seconds.peek())
  ) {
    // Another tab has run the clock on.
    shelvedSeconds = stored.shelved.game.seconds ?? 0;
    setClock(shelvedSeconds);
  }
  const next = isChanged ? { revision: newId(), changedAt: Date.now() } : { revision, changedAt };
  put(id, textOnShelf(next));
  shelvedSeconds = seconds.peek();
  ({ revision, changedAt } = next);
  contents = contentsNow();
  sessionStorage.setItem(TAB_KEY, JSON.stringify({ id, link: location.hash }));
}

function autosave(): void {
  if (!isReady.peek()) return;
  try {
    shelve();
    isUnsaved = false;
    dismiss("storage");
  } catch {
    isUnsaved = true;
    warn({
      topic: "storage",
      text: "The game cannot be autosaved: this browser's storage is full or switched off.",
      actions: { "Save to a file": () => saveGame(false) },
      isLasting: true,
    });
  }
}

/** Whether the game is one that nobody would look for again. */
function isSpent(): boolean {
  const { past, future } = history.peek();
  const { about } = game.peek();
  const edits = past.length + future.length;
  if (exercise.peek())
    return edits <= MOVES_OF_AN_EXERCISE && /^(Example|Practice): /.test(about.title ?? "");
  return edits === 0 && JSON.stringify(about) === dealtAbout;
}

const wouldLoseWork = (): boolean => isUnsaved && history.peek().past.length > 0;

export interface Arrival extends Partial<Outset> {
  slot?: Slot;
  dealt?: boolean;
  origin?: string;
}

/** Puts another game on the board. Returns false if the player would rather keep this one. */
export function switchTo(next: SavedGame, how: Arrival = {}): boolean {
  if (wouldLoseWork() && !confirm("This game could not be autosaved. Leave it anyway?"))
    return false;
  if (isSpent() && how.slot?.id !== id && !isUnsaved && !isChangedElsewhere(slotOf(id)))
    discard(id);
  const shelved = how.slot?.shelved;
  batch(() => {
    begin(next, shelved ?? { typing: isBlank(next), ...how });
    origin = shelved?.origin ?? how.origin;
    shelvedSeconds = next.seconds ?? 0;
    id = how.slot?.id ?? newId();
    revision = shelved?.revision ?? "";
    changedAt = shelved?.changedAt ?? 0;
    contents = shelved ? contentsNow() : "";
    dealtAbout = how.dealt ? JSON.stringify(game.peek().about) : undefined;
  });
  return true;
}

export const currentId = (): string => id;

effect(() => {
  void [game.value, isTyping.value, isReady.value, isPaused.value, history.value, exercise.value];
  void isStudio.value;
  autosave();
});
seconds.subscribe(() => {
  if (!isUnsaved) autosave();
});
addEventListener("beforeunload", (event) => {
  if (wouldLoseWork()) event.preventDefault();
});

// A browser may clear a site's storage, Safari after a week without a visit. Firefox asks the player
// whether to spare it, so the request waits until there is work to lose.
const hasWork = computed(() => history.value.past.length > 0);
hasWork.subscribe((isWorthKeeping) => {
  if (isWorthKeeping && isSecureContext) void navigator.storage.persist().catch(() => false);
});
