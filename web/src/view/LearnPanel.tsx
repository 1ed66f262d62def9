import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Rating } from "../core/protocol";
import type { NamedStep, Steps } from "../game/steps";
import { candidatesOf, nameOf, symbolOf } from "../game/game";
import { capitalised, clock } from "../game/words";
import {
  allSteps,
  hint,
  listSteps,
  nextHint,
  profile,
  ratePuzzle,
  rating,
  showHint,
} from "../state/coach";
import { game } from "../state/session";
import { Advice } from "./Advice";
import { Chart } from "./Chart";
import { Button } from "./controls";
import { Course } from "./Course";
import { useReveal } from "./reveal";

const MOST_OF_A_KIND = 50;

/** "r4c5=3", "r1c2<>5, r1c3<>5, …" */
export function conclusionOf({ place, eliminate }: NamedStep): string {
  const parts = candidatesOf(game.value, [...place, ...eliminate]).map(
    ([cell, value], i) =>
      `${nameOf(game.value, cell)}${i < place.length ? "=" : "<>"}${symbolOf(game.value, value)}`,
  );
  return parts.slice(0, 4).join(", ") + (parts.length > 4 ? ", …" : "");
}

function StepList(found: Steps): JSX.Element {
  const [longKinds, setLongKinds] = useState<string[]>([]);
  const kinds = [...new Set(found.steps.map((step) => step.name))];
  if (kinds.length === 0) return <p class="aside">There is no step to take.</p>;
  return (
    <div class="list">
      {kinds.map((name) => {
        const steps = found.steps.filter((step) => step.name === name);
        const shown = longKinds.includes(name) ? steps : steps.slice(0, MOST_OF_A_KIND);
        return (
          <details key={name} open={name === kinds[0]}>
            <summary>
              {name} ({steps.length})
            </summary>
            {shown.map((step, i) => (
              <Button
                key={i}
                label={conclusionOf(step)}
                pressed={hint.value?.step === step}
                act={() => showHint({ ...found, step, grade: 3 })}
              />
            ))}
            {shown.length < steps.length && (
              <Button label="Show the rest" act={() => setLongKinds([...longKinds, name])} />
            )}
          </details>
        );
      })}
    </div>
  );
}

function Figures({
  level,
  se,
  effort = 0,
  breadth = 0,
  te_depth = 0,
  stars = 0,
}: Rating): JSX.Element {
  const figures = {
    Level: capitalised(level ?? ""),
    Stars: `${stars} of 6`,
    // A variant has none of the other scales.
    ...(se !== undefined && {
      "SE rating": se.toFixed(1),
      "Typical time": clock(effort),
      "Mean breadth": breadth.toFixed(1),
      "Trial depth": te_depth,
    }),
  };
  return (
    <dl>
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function LearnPanel(): JSX.Element {
  const steps = useReveal<HTMLDivElement>(allSteps.value);
  const figures = useReveal<HTMLDivElement>(rating.value, profile.value);
  return (
    <>
      <div class="row even">
        <Button primary label="Hint" act={nextHint} />
        <Button label="All steps" act={listSteps} />
        <Button label="Rate" act={ratePuzzle} />
      </div>
      <Advice />
      <div ref={steps}>{allSteps.value && <StepList {...allSteps.value} />}</div>
      <div class="rating" ref={figures}>
        {rating.value && <Figures {...rating.value} />}
        {profile.value && <Chart steps={profile.value} />}
      </div>
      <Course />
    </>
  );
}
