// Watching a solve: a path from the player's position, and a place in it.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Core } from "../core/client";
import { named, positionsAlong, type NamedStep, type Steps } from "../game/steps";
import { filledOf } from "../game/game";
import { applySteps, isSound } from "./coach";
import { judge } from "./diagnosis";
import { job, jobCore } from "./jobs";
import { game, noteHelp, position } from "./session";
import { settings } from "./settings";

export const path = signal<Steps | null>(null);
/** The step on the board; one past the last shows the end. Null shows the player's game. */
export const shownAt = signal<number | null>(null);
/** How far the log goes. */
export const reached = signal(-1);
export const isRunning = signal(false);
/** How often the player has asked for a step. Unlike the steps of a run, these come into sight. */
export const requests = signal(0);
export const showsCandidateGrid = signal(true);

const request = computed(() => {
  const { methods, uniqueness, shortest } = settings.value;
  return JSON.stringify({ methods: methods.trim(), noUniqueness: !uniqueness, shortest });
});

export const positions = computed(() =>
  path.value ? positionsAlong(game.peek(), filledOf(game.peek()), path.value) : [],
);

export function stop(): void {
  if (job.peek()?.isAboutPosition) jobCore.cancel();
  isRunning.value = false;
  shownAt.value = null;
}

export function reset(): void {
  batch(() => {
    isRunning.value = false;
    shownAt.value = path.value = null;
    reached.value = -1;
  });
}
position.subscribe(reset);
request.subscribe(reset);

function goTo(index: number): void {
  const end = path.peek()?.steps.length ?? 0;
  batch(() => {
    shownAt.value = Math.max(0, Math.min(index, end));
    reached.value = Math.max(reached.peek(), Math.min(index, end - 1));
    if (index >= end) isRunning.value = false;
    if (
      path
        .peek()
        ?.steps.slice(0, index + 1)
        .some((step) => !isCleanUp(step))
    )
      noteHelp("solve watched");
  });
}

/** What was asked for while the path was being found. */
let queued: (() => void)[] = [];

function withPath(act: () => void): void {
  if (path.peek()) return act();
  const label = "Finding the path";
  if (job.peek()?.label === label) return void queued.push(act);
  queued = [act];
  const find = async (core: Core): Promise<void> => {
    const options = JSON.parse(request.peek()) as object;
    const found = named(await core.ask("path", { ...options, game: position.peek() }));
    if (!(await isSound(core, found))) return;
    path.value = found;
    for (const next of queued) next();
  };
  judge(label, find, true);
}

function nextStep(isWanted: (step: NamedStep) => boolean): number {
  const steps = path.peek()?.steps ?? [];
  const next = steps.findIndex((step, i) => i > (shownAt.peek() ?? -1) && isWanted(step));
  return next < 0 ? steps.length : next;
}

/** Pauses, and shows that step. */
export function showStep(index: number): void {
  isRunning.value = false;
  goTo(index);
  requests.value++;
}

/** Pauses, and shows the next step of a kind. */
export function stepTo(isWanted: (step: NamedStep) => boolean): void {
  isRunning.value = false;
  withPath(() => showStep(nextStep(isWanted)));
}

export const isCleanUp = (step: NamedStep): boolean => step.technique === "clean-up";

export function start(): void {
  withPath(() => {
    if (shownAt.peek() === null || shownAt.peek() === path.peek()?.steps.length) goTo(0);
    isRunning.value = true;
  });
}

effect(() => {
  if (!isRunning.value) return;
  const delay = settings.value.secondsPerStep * 1000;
  const timer = setInterval(() => goTo(nextStep((step) => !isCleanUp(step))), delay);
  return () => clearInterval(timer);
});

export function playFromHere(): void {
  const steps = path.peek()?.steps.slice(0, shownAt.peek() ?? 0) ?? [];
  if (!steps.every(isCleanUp)) noteHelp("solve taken over");
  applySteps(steps, true);
  stop();
}
