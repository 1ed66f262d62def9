// A game with all that happened in it. Undo, the clock and the review follow from this one value.
//
//     events   move  hint  move | restart | move  help        what happened; undo erases none of it
//                                           '- attempt -'     but a restart
//     past     edit  edit  edit <- undo     redo -> future    how to get from one board to the next
import type { Game } from "./game";
import { movesBetween, type Move } from "./moves";
import { changesClues, patchBetween, patched, type Patch } from "./patch";

/** The ways to be helped, other than a hint's step. */
export type Help =
  | "mistake shown"
  | "mistake taken back"
  | "singles filled"
  | "steps listed"
  | "solve watched"
  | "solve taken over"
  | "answers shown"
  | "example shown";

export type Happening =
  | ({ kind: "move" } & Move)
  /** `step` is its conclusion, so that a hint which is opened again is known as the same. */
  | { kind: "hint"; technique: string; step: string; isShown: boolean }
  | { kind: "help"; help: Help }
  /** The game came with work already done, of which nothing is known. */
  | { kind: "arrival" }
  | { kind: "restart" };

/** A happening, with the time on the clock. */
export type Event = Happening & { seconds: number };

/** Who changed the board. Only the player's own moves can be their mistakes. */
export type Cause = "player" | "coach" | "mend" | "restart";

export interface Edit {
  cause: Cause;
  patch: Patch;
}

export interface History {
  events: Event[];
  past: Edit[];
  future: Edit[];
}

export interface Sitting {
  game: Game;
  seconds: number;
  history: History;
}

export const NO_HISTORY: History = { events: [], past: [], future: [] };

const lastRestartIn = (events: Event[]): number =>
  events.findLastIndex(({ kind }) => kind === "restart");

/** What happened since the last restart. */
export const attemptIn = (events: Event[]): Event[] => events.slice(lastRestartIn(events) + 1);

/** Each happening is noted once in an attempt, which also bounds the size of the history. */
export function noted(now: Sitting, happenings: Happening[]): Sitting {
  const keyOf = (one: Happening): string => JSON.stringify({ ...one, seconds: undefined });
  const known = new Set(attemptIn(now.history.events).map(keyOf));
  const news = happenings.filter((one) => !known.has(keyOf(one)));
  if (news.length === 0) return now;
  const events = [...now.history.events, ...news.map((one) => ({ ...one, seconds: now.seconds }))];
  return { ...now, history: { ...now.history, events } };
}

const restarted = (now: Sitting): Sitting => ({ ...noted(now, [{ kind: "restart" }]), seconds: 0 });

/** The attempt before the last restart goes on, and what happened since is added to it. */
function unrestarted(now: Sitting): Sitting {
  const { events } = now.history;
  const index = lastRestartIn(events);
  const before = events[index]?.seconds ?? 0;
  const since = attemptIn(events).map((event) => ({ ...event, seconds: event.seconds + before }));
  const joined = [...events.slice(0, Math.max(index, 0)), ...since];
  return { ...now, seconds: now.seconds + before, history: { ...now.history, events: joined } };
}

export function played(now: Sitting, game: Game, cause: Cause): Sitting {
  const patch = patchBetween(game, now.game);
  if (patch.length === 0 && cause !== "restart") return now;
  const { events, past } = now.history;
  // A text that is typed letter by letter is undone at once, by the patch of its first letter.
  const textOf = (edit?: Patch): unknown =>
    edit?.length === 1 && edit[0]?.[0] === "about" && edit[0][1];
  if (textOf(patch) && textOf(patch) === textOf(past.at(-1)?.patch))
    return { ...now, game, history: { events, past, future: [] } };
  // Under other clues, the moves so far would be judged by another solution.
  const kept = changesClues(patch) ? events.filter(({ kind }) => kind !== "move") : events;
  const history = { events: kept, past: [...past, { cause, patch }], future: [] };
  const next = { ...now, game, history };
  if (cause === "restart") return restarted(next);
  const moves = cause === "player" ? movesBetween(now.game, game) : [];
  return noted(
    next,
    moves.map((move) => ({ kind: "move", ...move })),
  );
}

/** Undoes the last edit of the past, or redoes that of the future. */
export function travelled(now: Sitting, into: "past" | "future"): Sitting {
  const edit = now.history[into].at(-1);
  if (!edit) return now;
  const game = patched(now.game, edit.patch);
  const other = into === "past" ? "future" : "past";
  const history = {
    ...now.history,
    [into]: now.history[into].slice(0, -1),
    [other]: [...now.history[other], { ...edit, patch: patchBetween(game, now.game) }],
  };
  const next = { ...now, game, history };
  if (edit.cause !== "restart") return next;
  return into === "past" ? unrestarted(next) : restarted(next);
}

/** The moves of the last edit. */
export const latestMoves = (game: Game, { past }: History): Move[] =>
  movesBetween(patched(game, past.at(-1)?.patch ?? []), game);
