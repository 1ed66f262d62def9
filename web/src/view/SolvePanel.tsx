// SSolver's answers, and SDKSolve's list of solutions.
import type { JSX } from "preact";
import { answer, showsAnswers, solutionIndex, solutions, solve } from "../state/answers";
import { checkPuzzle } from "../state/diagnosis";
import { change, settings } from "../state/settings";
import { Advice } from "./Advice";
import { Button, Check, Field, Limit, Switch } from "./controls";

function Browser({ grids, more }: { grids: number[][]; more: boolean }): JSX.Element {
  const turn = (by: number) => (): void => {
    solutionIndex.value = (solutionIndex.value + by + grids.length) % grids.length;
    showsAnswers.value = true;
  };
  if (grids.length === 1 && !more) return <p class="card good">It has exactly one solution.</p>;
  return (
    <div class="card">
      {grids.length === 0 && <h3>It has no solution</h3>}
      {grids.length > 0 && (
        <h3>
          Solution {solutionIndex.value + 1} of {more && "more than "}
          {grids.length}
        </h3>
      )}
      <div class="row">
        {grids.length > 1 && <Button label="Previous" act={turn(-1)} />}
        {grids.length > 1 && <Button label="Next" act={turn(1)} />}
        <Button label="Why?" act={checkPuzzle} />
      </div>
    </div>
  );
}

export function SolvePanel(): JSX.Element {
  return (
    <>
      <Button primary label="Solve" act={solve} />
      <div aria-live="polite">{solutions.value && <Browser {...solutions.value} />}</div>
      <Advice />
      <Check
        label="Show the answers"
        on={showsAnswers.value}
        set={(on) => (on && !answer.value ? solve() : (showsAnswers.value = on))}
      />
      <Switch label="Highlight the answers" name="highlightAnswers" />
      <Switch label="Question marks in blanks" name="questionMarks" />
      <div class="row even">
        <Field label="Colour of the answers">
          <input
            type="color"
            value={settings.value.answerColour}
            onInput={(event) => change({ answerColour: event.currentTarget.value })}
          />
        </Field>
        <Limit label="Solution limit" name="solutionLimit" most={100_000} />
      </div>
    </>
  );
}
