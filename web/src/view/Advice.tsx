// What the coach has to say: a diagnosis, a mistake, a hint, or that the puzzle is done.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Diagnosis, Mend } from "../core/protocol";
import { candidateOf, filledOf, nameOf, symbolOf } from "../game/game";
import { capitalised, listing } from "../game/words";
import {
  diagnosis,
  earlierSteps,
  hint,
  laterStep,
  mend,
  mistakesIn,
  nextHint,
  removeMistakes,
  type Hint,
} from "../state/coach";
import { verdict } from "../state/course";
import { facts, game, isTyping } from "../state/session";
import { Button } from "./controls";
import { VerdictCard } from "./Course";
import { Lesson } from "./Lesson";
import { Review } from "./Review";
import { StepText } from "./StepText";

function mendLabel(item: Mend): string {
  const [remove, add] = [item.remove, item.add].map((clue) =>
    clue ? candidateOf(game.value, clue) : null,
  );
  const symbol = (value: number): string => symbolOf(game.value, value);
  const name = (cell: number): string => nameOf(game.value, cell);
  if (!remove) return add ? `Add ${symbol(add[1])} at ${name(add[0])}` : "";
  if (!add) return `Remove ${name(remove[0])}`;
  if (add[0] === remove[0]) return `Change ${name(add[0])} to ${symbol(add[1])}`;
  return `Move ${name(remove[0])} to ${name(add[0])}`;
}

function DiagnosisCard({ text, mends }: Diagnosis): JSX.Element {
  const [summary = "", ...details] = text.trim().split("\n");
  return (
    <div class="card bad">
      <h3>{capitalised(summary)}</h3>
      <div class="words" tabIndex={0} role="group" aria-label="Diagnosis">
        {details.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <div class="row">
        {mends
          .filter((item) => item.unique || !mends.some((other) => other.unique))
          .map((item, i) => (
            <Button key={i} label={mendLabel(item)} act={() => mend(item)} />
          ))}
        {!isTyping.value && <Button label="Edit the clues" act={() => (isTyping.value = true)} />}
        <Button
          label="Play it as it is"
          act={() => {
            diagnosis.value = null;
            isTyping.value = false;
          }}
        />
      </div>
    </div>
  );
}

function MistakeCard(found: Hint): JSX.Element {
  const { wrong, lacking } = mistakesIn(found);
  const names = (cells: number[]): string => listing(cells.map((cell) => nameOf(game.value, cell)));
  return (
    <div class="card bad">
      <h3>There is a mistake</h3>
      {wrong.length > 0 && (
        <p>
          {names(wrong)} {wrong.length > 1 ? "are" : "is"} wrong.
        </p>
      )}
      {lacking.length > 0 && <p>Your candidates in {names(lacking)} leave out the true digit.</p>}
      <div class="row">
        <Button label="Take it back" act={() => removeMistakes(found)} />
      </div>
    </div>
  );
}

function HintCard(shown: Hint): JSX.Element | null {
  const { step, grade, status, steps, isWay } = shown;
  if (status === "solved") return null;
  if (!step) return <p class="card">No known technique leads to a digit from here.</p>;
  return (
    <div class="card">
      <h3>{step.name}</h3>
      {isWay && steps.length > 1 && (
        <p class="aside">
          Step {earlierSteps(shown).length + 1} of {steps.length} to the next digit
        </p>
      )}
      {status === "multiple solutions" && <p>This puzzle has several solutions.</p>}
      {grade === 2 && <p>{capitalised(step.where.slice(step.name.length + 2))}</p>}
      {grade === 3 && <StepText step={step} />}
      <div class="row">
        <Button
          primary
          label={
            ["Where?", "Show the step", laterStep(shown) ? "Next step" : "Apply"][grade - 1] ?? ""
          }
          act={nextHint}
        />
        <Button label="Close" act={() => (hint.value = null)} />
      </div>
      <Lesson id={step.technique} />
    </div>
  );
}

export function Advice(): JSX.Element {
  const Card = hint.value?.status === "mistake" ? MistakeCard : HintCard;
  const element = useRef<HTMLDivElement>(null);
  const isFull = !isTyping.value && filledOf(game.value).every(Boolean);
  const isWrong = isFull && facts.value?.solved === false && facts.value.conflicts.length > 0;
  // On a phone the panel scrolls by itself, and new advice could be out of sight.
  useLayoutEffect(() => {
    if (element.current?.firstChild)
      element.current.parentElement?.scrollTo(0, element.current.offsetTop - 4);
  }, [hint.value, diagnosis.value, verdict.value?.text, isFull]);
  return (
    <div class="advice" aria-live="polite" ref={element}>
      {diagnosis.value && <DiagnosisCard {...diagnosis.value} />}
      {hint.value && <Card {...hint.value} />}
      {!hint.value && <VerdictCard />}
      {isWrong && !hint.value && (
        <div class="card bad">
          <h3>The grid is full, but not right</h3>
          <div class="row">
            <Button label="Show me where" act={nextHint} />
          </div>
        </div>
      )}
      {facts.value?.solved && !isTyping.value && <Review />}
    </div>
  );
}
