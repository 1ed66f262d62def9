// The difference between two games, small enough to store for each step of undo.
import type { Game } from "./game";

/** A part of the game, the cell or key within it if any, and the value to put there. */
export type Patch = [part: keyof Game, place: string | null, value: unknown][];

type Keyed = Record<string, unknown>;

const isSame = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

/** Lists of one length are compared item by item, and objects key by key. */
const hasSamePlaces = (a: unknown, b: unknown): boolean =>
  Array.isArray(a) && Array.isArray(b) ? a.length === b.length : typeof a === "object";

export function patchBetween(from: Game, to: Game): Patch {
  return (Object.keys(to) as (keyof Game)[]).flatMap((part): Patch => {
    if (isSame(from[part], to[part])) return [];
    if (!hasSamePlaces(from[part], to[part])) return [[part, null, to[part]]];
    const [old, next] = [from[part] as Keyed, to[part] as Keyed];
    return Object.keys({ ...old, ...next })
      .filter((place) => !isSame(old[place], next[place]))
      .map((place) => [part, place, next[place] ?? null]);
  });
}

/** In JSON a missing value becomes null, so null takes a key away. */
export function patched(game: Game, patch: Patch): Game {
  const next: Keyed = { ...game };
  for (const [part, place, value] of patch) {
    const old = next[part];
    if (place === null) next[part] = value;
    else if (Array.isArray(old)) next[part] = old.with(Number(place), value);
    else {
      const entries = Object.entries({ ...(old as Keyed), [place]: value });
      next[part] = Object.fromEntries(entries.filter(([, item]) => item !== null));
    }
  }
  return next as unknown as Game;
}

export const changesClues = (patch: Patch): boolean =>
  patch.some(([part]) => ["givens", "rules", "box"].includes(part));
