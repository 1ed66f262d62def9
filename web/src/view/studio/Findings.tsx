// What the studio has found out about the draft.
import type { JSX } from "preact";
import type { Addition, Parts } from "../../core/protocol";
import { cellsOf, nameOf, symbolOf } from "../../game/game";
import { setGivens } from "../../game/moves";
import { capitalised, LEVELS, listing } from "../../game/words";
import { addRules } from "../../input/editing";
import { game, play } from "../../state/session";
import { countInWords, findings, humanPath, shownStep } from "../../state/studio";
import { offeredCells, showsTrueCandidates, verdict } from "../../state/studio";
import { Button, Check } from "../controls";
import { StepText } from "../StepText";
import { RuleRow } from "./Contents";

const clueName = (cell: number, value = game.value.givens[cell] ?? 0): string =>
  `the ${symbolOf(game.value, value)} in ${nameOf(game.value, cell)}`;

function PartList({
  label,
  clues = [],
  rules = [],
}: Partial<Parts> & { label: string }): JSX.Element | null {
  if (clues.length + rules.length === 0) return null;
  return (
    <section aria-label={label}>
      <h4>{label}</h4>
      <ul class="list">
        {rules.map((index) => (
          <RuleRow key={index} index={index} />
        ))}
        {clues.map((cell) => (
          <li class="row" key={`clue ${cell}`}>
            <span>{capitalised(clueName(cell))}</span>
            <button
              aria-label={`Remove ${clueName(cell)}`}
              onClick={() => play(setGivens(game.peek(), [cell], 0))}
            >
              Remove
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function preview(rules: Addition["rules"], givens: Addition["givens"]): void {
  const cells = rules.flatMap((rule) => cellsOf(game.peek(), rule));
  offeredCells.value = [...cells, ...givens.map(([cell]) => cell)];
}

function Offers({ additions }: { additions: Addition[] }): JSX.Element {
  if (additions.length === 0) return <p class="aside">It needs more than a few additions.</p>;
  return (
    <section aria-label="For one solution">
      <h4>For one solution</h4>
      <ul class="list">
        {additions.map(({ rules, names, givens }, i) => (
          <li
            key={i}
            onPointerEnter={() => preview(rules, givens)}
            onFocusIn={() => preview(rules, givens)}
            onPointerLeave={() => preview([], [])}
            onFocusOut={() => preview([], [])}
          >
            <Button
              label={`Add ${listing([...names, ...givens.map((given) => clueName(...given))])}`}
              act={() => addRules(rules, givens)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

function ShownStep({ index }: { index: number }): JSX.Element | null {
  const { moments = [] } = humanPath.value ?? {};
  const step = moments[index]?.step;
  if (!step) return null;
  const isLast = index === moments.length - 1;
  return (
    <section aria-label="The step on the board" aria-live="polite">
      <h4>
        Step {index + 1} of {moments.length}: {step.name}
      </h4>
      <div class="row even">
        <Button label="Previous" disabled={index === 0} act={() => (shownStep.value = index - 1)} />
        <Button label="Next" disabled={isLast} act={() => (shownStep.value = index + 1)} />
        <Button label="Close" act={() => (shownStep.value = undefined)} />
      </div>
      <StepText step={step} />
      {isLast && <p>{findings.value.review?.contradiction}</p>}
    </section>
  );
}

function Path(): JSX.Element | null {
  const [{ review }, path] = [findings.value, humanPath.value];
  if (!review || !path) return null;
  if (shownStep.value !== undefined) return <ShownStep index={shownStep.value} />;
  const { moments, end } = path;
  if (moments.length === 0)
    return <p>{capitalised(review.contradiction ?? "Logic has no step yet.")}</p>;
  const placed =
    (end?.digits.filter(Boolean).length ?? 0) - game.value.givens.filter(Boolean).length;
  const steps = `${moments.length} step${moments.length === 1 ? "" : "s"}`;
  const whole = {
    none: `Why: ${steps}`,
    one: `The whole path: ${steps}`,
    several: `The path so far: ${steps}, for ${placed} digit${placed === 1 ? "" : "s"}`,
  }[verdict.value ?? "one"];
  const stop = (label: string, index?: number): JSX.Element | false =>
    index !== undefined &&
    verdict.value !== "none" && (
      <li>
        <Button
          label={`${label}: ${moments[index]?.step.name}, step ${index + 1}`}
          act={() => (shownStep.value = index)}
        />
      </li>
    );
  return (
    <>
      <ul class="list" aria-label="The path">
        <li>
          <Button label={whole} act={() => (shownStep.value = 0)} />
        </li>
        {stop("Break-in", review.break_in)}
        {stop("Hardest", review.hardest)}
      </ul>
      {verdict.value === "one" && review.break_in === undefined && (
        <p class="aside">Every step is routine, so it has no break-in.</p>
      )}
    </>
  );
}

export function Findings(): JSX.Element {
  const { blame, review, stars, additions, spares, failure, isComplete } = findings.value;
  const look = { none: " bad", one: " good", several: "" }[verdict.value ?? "several"];
  return (
    <div class={`card findings${look}`} role="group" aria-label="Findings" aria-busy={!isComplete}>
      <h3 aria-live="polite">
        {countInWords.value || "Counting…"}
        {stars && ` · ${stars}★ ${LEVELS[stars - 1]}`}
      </h3>
      <PartList label="These cannot stand together" {...blame} />
      <Path />
      {additions && <Offers additions={additions} />}
      <PartList label="The path never uses" rules={review?.unused} />
      <PartList label="Any one of these could go" {...spares} />
      {[blame, spares].some((parts) => parts?.exhaustive === false) && (
        <p class="aside">Some searches took too long, so that list may not be exact.</p>
      )}
      {failure && <p>{failure}</p>}
      {!isComplete && <p class="aside late">Looking further…</p>}
      <Check
        label="Show the true candidates"
        on={showsTrueCandidates.value}
        set={(on) => (showsTrueCandidates.value = on)}
      />
      {showsTrueCandidates.value && verdict.value === "several" && (
        <p class="aside">
          A cell shows none while it can hold any digit. A <s class="searched">struck</s> one is in
          no solution, but logic has not ruled it out.
        </p>
      )}
    </div>
  );
}
