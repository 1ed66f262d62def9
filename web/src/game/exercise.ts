// A position in which one technique is to be found, and the verdict on what was played there.
import type { SavedGame } from "../core/protocol";
import { candidatesOf, fromSaved, nameOf, symbolOf, type Candidate, type Game } from "./game";
import { latestMoves, type Event, type History } from "./history";
import { isWrong, movesBetween, type Move } from "./moves";
import type { NamedStep, Steps } from "./steps";

export interface Exercise {
  technique: string;
  start: SavedGame;
  /** Whether it is the lesson's own position, which is shown rather than asked. */
  isExample?: boolean;
  /** Whether it has been answered rightly. Only the first such answer can count. */
  isSettled?: boolean;
  /** Whether that answer had been given away. */
  wasAided?: boolean;
}

/** All that the technique gives where the exercise starts, and the puzzle's solution. */
export type AnswerKey = Steps & { solution: number[] };

export interface Verdict {
  kind: "right" | "beside the point" | "wrong";
  /** What there is to say besides the step. */
  text: string;
  move: Move;
  /** The step that a right move follows from. */
  step?: NamedStep;
}

/** A digit that the step's removals leave is as good as they are, and so is the reverse. */
function stepShowing(
  game: Game,
  { cell, value, isRemoval }: Move,
  { steps }: AnswerKey,
): NamedStep | undefined {
  const isMove = ([at, digit]: Candidate): boolean => at === cell && digit === value;
  const follows = (step: NamedStep): boolean =>
    isRemoval
      ? candidatesOf(game, step.place).some(([at, digit]) => at === cell && digit !== value)
      : (step.uncovered ?? []).some(isMove);
  return (
    steps.find((step) =>
      candidatesOf(game, isRemoval ? step.eliminate : step.place).some(isMove),
    ) ?? steps.find(follows)
  );
}

/** The moves on the board that the technique does not show. */
export const strayMoves = (game: Game, { start }: Exercise, key: AnswerKey): Move[] =>
  movesBetween(fromSaved(start), game).filter((move) => !stepShowing(game, move, key));

export function verdictOn(
  game: Game,
  history: History,
  { start }: Exercise,
  key: AnswerKey,
): Verdict | null {
  const moves = movesBetween(fromSaved(start), game);
  const move =
    moves.find((one) => isWrong(one, key.solution)) ??
    latestMoves(game, history).at(-1) ??
    moves.find((one) => stepShowing(game, one, key)) ??
    moves.at(-1);
  if (!move || moves.length === 0) return null;
  const [name, symbol] = [nameOf(game, move.cell), symbolOf(game, move.value)];
  if (isWrong(move, key.solution)) {
    const text = move.isRemoval
      ? `${symbol} is the true digit of ${name}, so nothing can rule it out.`
      : `With ${symbol} in ${name}, the grid cannot be finished.`;
    return { kind: "wrong", move, text };
  }
  const claim = `${name} is ${move.isRemoval ? "not " : ""}${symbol}`;
  const step = stepShowing(game, move, key);
  if (!step) {
    const text = `It is true that ${claim}, but this technique does not show it.`;
    return { kind: "beside the point", move, text };
  }
  const isItsOwn = move.isRemoval === (step.place.length === 0);
  return { kind: "right", move, step, text: isItsOwn ? "" : `After this step, ${claim}.` };
}

/** Help gives an answer away, and so does the verdict on a wrong move in the same cell. */
export const isGivenAway = ({ cell }: Move, events: Event[], { solution }: AnswerKey): boolean =>
  events.some(
    (event) =>
      event.kind === "help" ||
      (event.kind === "hint" && event.isShown) ||
      (event.kind === "move" && event.cell === cell && isWrong(event, solution)),
  );
