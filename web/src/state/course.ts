// The course: its lessons, and the exercise on the board.
import { batch, computed, effect, signal } from "@preact/signals";
import { quickCore, type Core } from "../core/client";
import type { SavedGame, Technique } from "../core/protocol";
import {
  isGivenAway,
  strayMoves,
  verdictOn,
  type AnswerKey,
  type Exercise,
} from "../game/exercise";
import { fromSaved, toPuzzle } from "../game/game";
import { takeBack } from "../game/moves";
import { named } from "../game/steps";
import { trackOf, TRACKS } from "../game/tracks";
import { catalogue } from "./catalogue";
import { showHint } from "./coach";
import { report, runJob } from "./jobs";
import { bytesOf, randomSeed, start } from "./opening";
import { countSolved } from "./progress";
import { describe, exercise, game, history, note, play } from "./session";

/** Track by track, and in each from the easiest to the hardest. */
export const lessons = computed(() =>
  TRACKS.flatMap((track) =>
    catalogue.value.techniques.filter((one) => one.example && trackOf(one) === track),
  ),
);
/** The lesson that the Learn tab shows; empty for the first that is not learnt. */
export const chosenLesson = signal("");

async function exampleOf(core: Core, { name, example = "" }: Technique): Promise<SavedGame> {
  const position = (await core.ask("read", { bytes: bytesOf(example) })).records[0]?.game;
  if (!position) throw new Error(`there is no example of ${name}`);
  return position;
}

export function practise(technique: Technique, isExample = false): void {
  const { id, name, family } = technique;
  runJob("Looking for a position", async (core) => {
    const example = await exampleOf(core, technique);
    const position = isExample
      ? example
      : await core.ask("practise", { technique: id, seed: randomSeed() });
    const about = { title: `${isExample ? "Example" : "Practice"}: ${name}` };
    const shown = { ...position, about, auto_candidates: family !== "singles" };
    chosenLesson.value = id;
    if (!start(shown, { dealt: true, exercise: { technique: id, start: position, isExample } }))
      return;
    // Where no other position is found, the lesson's own is asked.
    if (
      JSON.stringify([position.givens, position.rules]) ===
      JSON.stringify([example.givens, example.rules])
    )
      note({ kind: "help", help: "example shown" });
    if (!isExample) return;
    const found = named(await quickCore.ask("hint", { game: position, technique: id }));
    showHint({ ...found, step: found.steps[0], grade: 3 });
  });
}

export const answerKey = signal<AnswerKey | null>(null);
/** Whether the exercise is to rule candidates out, rather than to enter a digit. */
export const asksForRemovals = computed(() => answerKey.value?.steps[0]?.place.length === 0);
const exerciseStart = computed(() => exercise.value?.start);

async function findAnswerKey({ technique, start: position }: Exercise): Promise<void> {
  const request = { game: position, technique, all: true, uncovered: true };
  const found = named(await quickCore.ask("hint", request));
  const { grids } = await quickCore.ask("solve", { game: toPuzzle(fromSaved(position)), limit: 1 });
  if (exerciseStart.peek() !== position) return;
  answerKey.value = { ...found, solution: grids[0] ?? [] };
  if (asksForRemovals.peek() && !game.peek().autoCandidates) describe({ autoCandidates: true });
}

exerciseStart.subscribe(() => {
  const asked = exercise.peek();
  answerKey.value = null;
  if (asked) findAnswerKey(asked).catch(report);
});

export const verdict = computed(() => {
  const [asked, key] = [exercise.value, answerKey.value];
  return asked && key && !asked.isExample ? verdictOn(game.value, history.value, asked, key) : null;
});

/** Takes back every move that the technique does not show, and keeps the others. */
export function tryAgain(): void {
  const [asked, key] = [exercise.peek(), answerKey.peek()];
  if (asked && key) play(strayMoves(game.peek(), asked, key).reduce(takeBack, game.peek()));
}

effect(() => {
  const [asked, key, given] = [exercise.peek(), answerKey.peek(), verdict.value];
  if (given?.kind !== "right" || !asked || !key || asked.isSettled) return;
  const wasAided = isGivenAway(given.move, history.peek().events, key);
  batch(() => {
    exercise.value = { ...asked, isSettled: true, wasAided };
    if (!wasAided) countSolved(asked.technique);
  });
});
