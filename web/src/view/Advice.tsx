// What the coach has to say: a diagnosis, a mistake, a hint, or that the puzzle is done.
import type { ComponentChildren, JSX } from "preact";
import { filledOf } from "../game/game";
import { capitalised } from "../game/words";
import {
  earlierSteps,
  hint,
  laterStep,
  mistakesIn,
  namesOf,
  nextHint,
  removeMistakes,
  type Hint,
} from "../state/coach";
import { verdict } from "../state/course";
import { diagnosis } from "../state/diagnosis";
import { facts, game, hidden, isTyping, isWhollyRead, seenGame } from "../state/session";
import { Button } from "./controls";
import { VerdictCard } from "./Course";
import { DiagnosisCard, UnreadCard } from "./Diagnosis";
import { Lesson } from "./Lesson";
import { useReveal } from "./reveal";
import { Review } from "./Review";
import { StepText } from "./StepText";

function MistakeCard(found: Hint): JSX.Element {
  const { wrong, lacking } = mistakesIn(found);
  return (
    <div class="card bad">
      <h3>There is a mistake</h3>
      {wrong.length > 0 && (
        <p>
          {namesOf(wrong)} {wrong.length > 1 ? "are" : "is"} wrong.
        </p>
      )}
      {lacking.length > 0 && (
        <p>
          Your candidates in {namesOf(lacking)} leave out the true digit. Taking that back puts in
          all that the filled cells allow.
        </p>
      )}
      <div class="row">
        <Button label="Take it back" act={() => removeMistakes(found)} />
      </div>
    </div>
  );
}

function HintCard(shown: Hint): JSX.Element | null {
  const { step, grade, status, steps, isWay } = shown;
  if (status === "solved") return null;
  if (!step && hidden.value.length > 0)
    return (
      <p class="card">
        No digit follows from the clues that are wholly out of the fog. Look at those that are
        partly in it.
      </p>
    );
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

function FullGrid(): JSX.Element | null {
  if (!isWhollyRead.value && !game.value.kept.answers)
    return <p class="card">The grid is full. Check it against the setter's rules yourself.</p>;
  if (facts.value?.solved) return <Review />;
  if (!isWhollyRead.value)
    return <p class="card bad">The grid is full, but it is not the setter's solution.</p>;
  if (hint.value || !facts.value?.conflicts.length) return null;
  return (
    <div class="card bad">
      <h3>The grid is full, but not right</h3>
      <div class="row">
        <Button label="Show me where" act={nextHint} />
      </div>
    </div>
  );
}

/** Its children stand above all advice. */
export function Advice({ children }: { children?: ComponentChildren }): JSX.Element {
  const Card = hint.value?.status === "mistake" ? MistakeCard : HintCard;
  const { unread } = game.value.kept;
  const isFull = !isTyping.value && filledOf(seenGame.value).every(Boolean);
  const isOver = isFull && facts.value?.solved;
  const element = useReveal<HTMLDivElement>(
    hint.value,
    diagnosis.value,
    verdict.value?.text,
    verdict.value?.step,
    isFull,
    isOver,
  );
  return (
    <div class="advice" aria-live="polite" ref={element}>
      {children}
      {diagnosis.value && <DiagnosisCard {...diagnosis.value} />}
      {hint.value && <Card {...hint.value} />}
      {!hint.value && <VerdictCard />}
      {isFull && <FullGrid />}
      {unread && !isWhollyRead.value && <UnreadCard unread={unread} />}
    </div>
  );
}
