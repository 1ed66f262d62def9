// Keeps this tab's game on the shelf. It never writes over what it has not seen.
import { batch, effect } from "@preact/signals";
import type { SavedGame } from "../core/protocol";
import { saveGame } from "../input/files";
import { dismiss, warn } from "./notices";
import { begin, game, isReady, isTyping, past, saved, seconds } from "./session";
import { discard, newId, put, slotOf, type Slot } from "./shelf";

const TAB_KEY = "ninefold.tab";

let id = "";
let revision = "";
let changedAt = 0;
/** The game as it was last shelved, without its clock. */
let contents = "";
/** A puzzle that the page dealt is not worth keeping until it is played. */
let isDisposable = false;
let isUnsaved = false;

const contentsNow = (): string => JSON.stringify([game.peek(), isTyping.peek()]);

/** The game that this tab had before a reload, and the link that it came by. */
export function tabMemory(): { id?: string; link?: string } {
  try {
    return { ...(JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "{}") as object) };
  } catch {
    return {};
  }
}

function isChangedElsewhere(): boolean {
  const slot = slotOf(id);
  return slot !== undefined && slot.shelved?.revision !== revision;
}

function shelve(): void {
  const isChanged = contentsNow() !== contents;
  if (isChangedElsewhere()) {
    if (!isChanged) return;
    id = newId();
    warn({
      topic: "tab",
      text: "This game was also changed in another tab. Both versions are kept, under Open.",
    });
  }
  const next = isChanged ? { revision: newId(), changedAt: Date.now() } : { revision, changedAt };
  put(id, { ...next, typing: isTyping.peek(), game: saved() });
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
    });
  }
}

const wouldLoseWork = (): boolean => isUnsaved && past.peek().length > 0;

/** Puts another game on the board. Returns false if the player would rather keep this one. */
export function switchTo(next: SavedGame, how: { slot?: Slot; dealt?: boolean } = {}): boolean {
  if (wouldLoseWork() && !confirm("This game could not be autosaved. Leave it anyway?"))
    return false;
  if (isDisposable && !isUnsaved && past.peek().length === 0 && !isChangedElsewhere()) discard(id);
  const shelved = how.slot?.shelved;
  batch(() => {
    begin(next, shelved?.typing ?? !(next.givens.some(Boolean) || next.candidates));
    id = how.slot?.id ?? newId();
    revision = shelved?.revision ?? "";
    changedAt = shelved?.changedAt ?? 0;
    contents = shelved ? contentsNow() : "";
    isDisposable = how.dealt ?? false;
  });
  return true;
}

export const currentId = (): string => id;

effect(() => {
  void [game.value, isTyping.value, isReady.value];
  autosave();
});
seconds.subscribe(() => {
  if (!isUnsaved) autosave();
});
addEventListener("beforeunload", (event) => {
  if (wouldLoseWork()) event.preventDefault();
});
