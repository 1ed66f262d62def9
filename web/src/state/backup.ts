// All games, the course's progress and the settings as one file. docs/page.md describes it.
import { download } from "../input/files";
import { unsavedGames } from "./autosave";
import { addProgress, solved } from "./progress";
import { status } from "./notices";
import { change, settings, settingsIn } from "./settings";
import { newId, parse, put, slotOf, slots } from "./shelf";

const FORMAT = "ninefold-backup";
const VERSION = 1;

interface Backup {
  format: string;
  version: number;
  /** Each autosave's own text, by its id, so that even a damaged one is kept as it is. */
  games?: Record<string, unknown>;
  solved?: unknown;
  settings?: Record<string, unknown>;
}

export function saveBackup(): void {
  const games = Object.fromEntries(
    [...slots(), ...unsavedGames()].map(({ id, text }) => [id, text]),
  );
  const backup: Backup = {
    format: FORMAT,
    version: VERSION,
    games,
    solved: solved.peek(),
    settings: settings.peek(),
  };
  download(`Ninefold backup ${new Date().toLocaleDateString("sv")}.json`, JSON.stringify(backup));
}

export const isBackup = (bytes: Uint8Array): boolean =>
  new TextDecoder().decode(bytes.subarray(0, 200)).includes(`"${FORMAT}"`);

function read(bytes: Uint8Array): Backup & { games: Record<string, string> } {
  let backup: Backup;
  try {
    backup = JSON.parse(new TextDecoder().decode(bytes)) as Backup;
  } catch {
    throw new Error("this backup is damaged or cut short, so nothing was taken from it");
  }
  if (backup.version !== VERSION) throw new Error("this backup is from a newer Ninefold");
  const games = { ...backup.games };
  for (const [id, text] of Object.entries(games))
    if (typeof text !== "string")
      throw new Error(`game ${id} of this backup is damaged, so nothing was taken from it`);
  return { ...backup, games: games as Record<string, string> };
}

/** Adds to what this browser has, and replaces none of it. */
export function restoreBackup(bytes: Uint8Array): void {
  const backup = read(bytes);
  const stateOf = (text: string): string => parse(text)?.revision ?? text;
  const known = new Set(slots().map(({ text }) => stateOf(text)));
  const fresh = Object.entries(backup.games).filter(([, text]) => !known.has(stateOf(text)));
  addProgress(backup.solved);
  if (JSON.stringify(settings.peek()) === JSON.stringify(settingsIn({})))
    change(settingsIn({ ...backup.settings }));
  fresh.forEach(([id, text], done) => {
    try {
      put(slotOf(id) ? newId() : id, text);
    } catch {
      throw new Error(
        `only ${done} of ${fresh.length} games could be added: this browser's storage is full or switched off`,
      );
    }
  });
  status.value = `Games added, under Open: ${fresh.length}`;
}
