// What follows from a draft. The questions are asked anew at each change, the quickest first.
import { batch, computed, effect, signal } from "@preact/signals";
import { Cancelled, Core } from "../core/client";
import type { Addition, Marks, Parts, Result, SavedGame } from "../core/protocol";
import { named, positionsAlong } from "../game/steps";
import { capitalised, withoutOptions } from "../game/words";
import { game, isWhollyRead, puzzleKey } from "./session";
import { isSetting } from "./tools";

/** The true candidates have a worker to themselves, so that no slower question holds them up. */
const candidatesCore = new Core(40);
const slowCore = new Core();

export interface Findings {
  candidates?: Marks;
  count?: Result<"count">;
  blame?: Parts;
  review?: Result<"review">;
  stars?: number;
  additions?: Addition[];
  spares?: Parts;
  /** Why the questions ended early. */
  failure?: string;
  isComplete?: boolean;
}

export const findings = signal<Findings>({});
/** The step of the path that is on the board. */
export const shownStep = signal<number | undefined>(undefined);
/** The cells of the addition that is under the pointer or has the focus. */
export const offeredCells = signal<number[]>([]);
export const showsTrueCandidates = signal(true);

type Verdict = "none" | "one" | "several";

function verdictOf(candidates: Marks): Verdict {
  if (candidates.some((values) => values.length === 0)) return "none";
  return candidates.every((values) => values.length === 1) ? "one" : "several";
}

export const verdict = computed(() => {
  const { candidates } = findings.value;
  return candidates && verdictOf(candidates);
});

/** Each step of the path with the position before it, and the position at the end. */
export const humanPath = computed(() => {
  const { review } = findings.value;
  if (!review) return undefined;
  const path = named(review.path);
  const positions = positionsAlong(game.peek(), game.peek().givens, path);
  const moments = path.steps.map((step, i) => ({ ...positions[i], step }));
  return {
    moments: moments.filter(({ step }) => step.technique !== "clean-up"),
    end: positions.at(-1),
  };
});

async function analyse(draft: SavedGame, learn: (news: Findings) => void): Promise<void> {
  const request = { game: draft };
  const candidates = await candidatesCore.ask("candidates", request);
  learn({ candidates });
  const solutions = verdictOf(candidates);
  if (solutions === "none") learn({ blame: await slowCore.ask("blame", request) });
  if (solutions === "several") learn({ count: await slowCore.ask("count", request) });
  learn({ review: await slowCore.ask("review", request) });
  if (solutions === "several") learn({ additions: await slowCore.ask("additions", request) });
  if (solutions !== "none") learn({ spares: await slowCore.ask("spares", request) });
  if (solutions === "one")
    learn({ stars: (await slowCore.ask("rate", { ...request, starsOnly: true })).stars });
}

effect(() => {
  const draft = isSetting.value && isWhollyRead.value && puzzleKey.value;
  batch(() => {
    findings.value = {};
    shownStep.value = undefined;
    offeredCells.value = [];
  });
  if (!draft) return;
  slowCore.start();
  const learn = (news: Findings): void => void (findings.value = { ...findings.peek(), ...news });
  analyse(JSON.parse(draft) as SavedGame, learn).then(
    () => learn({ isComplete: true }),
    (error: Error) =>
      error instanceof Cancelled ||
      learn({ failure: `${capitalised(withoutOptions(error.message))}.`, isComplete: true }),
  );
  return () => [candidatesCore, slowCore].forEach((core) => core.cancel());
});

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** "About 6.7 × 10²¹ solutions" */
export const countInWords = computed(() => {
  const { count } = findings.value;
  if (verdict.value !== "several")
    return { none: "No solution", one: "One solution", "": "" }[verdict.value ?? ""];
  if (!count) return "Several solutions";
  if (count.error === 0) return `${count.solutions.toLocaleString("en-GB")} solutions`;
  const [figures = "", power = ""] = count.solutions.toExponential(1).split("e+");
  const raised = [...power].map((figure) => SUPERSCRIPTS[Number(figure)]).join("");
  const rounded = Number(count.solutions.toPrecision(2)).toLocaleString("en-GB");
  return `About ${Number(power) < 7 ? rounded : `${figures} × 10${raised}`} solutions`;
});
