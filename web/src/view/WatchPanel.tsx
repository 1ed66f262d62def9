// SDKSolve's simulation and its event log.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { NamedStep, Steps } from "../game/steps";
import { isHard } from "../state/catalogue";
import { pathScene } from "../state/scene";
import { change, settings } from "../state/settings";
import { tab } from "../state/view";
import * as watch from "../state/watch";
import { Advice } from "./Advice";
import { Button, Choice, Field, Limit, Switch } from "./controls";
import { Drawing } from "./Drawing";
import { conclusionOf } from "./LearnPanel";
import { useReveal } from "./reveal";
import { StepText } from "./StepText";

const ENDINGS: Partial<Record<Steps["status"], string>> = {
  solved: "Solved",
  "multiple solutions": "Logic ends here: this puzzle has several solutions",
};

function Current({ path, at }: { path: Steps; at: number }): JSX.Element {
  const step = path.steps[at];
  return (
    <div class="card">
      <h3>
        {step
          ? `${at + 1}. ${step.name}`
          : (ENDINGS[path.status] ?? "Stuck: these methods do not go on")}
      </h3>
      {step && <StepText step={step} />}
      <div class="row">
        <Button label="Back" act={() => watch.showStep(at - 1)} disabled={at === 0} />
        <Button
          label="Play from here"
          act={() => {
            watch.playFromHere();
            tab.value = "Play";
          }}
        />
      </div>
    </div>
  );
}

/** Drawn only while it is in sight, since a log may hold hundreds. */
function Picture({ index, step }: { index: number; step: NamedStep }): JSX.Element {
  const frame = useRef<HTMLSpanElement>(null);
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((seen) =>
      setSeen(seen.at(-1)?.isIntersecting ?? false),
    );
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  const picture = useMemo(
    () => isSeen && <Drawing scene={pathScene(index)} withDigits />,
    [isSeen, step],
  );
  return (
    <span class="picture" ref={frame}>
      {picture}
    </span>
  );
}

function Log({ steps }: Steps): JSX.Element {
  const [form, setForm] = useState("Text");
  const list = useRef<HTMLOListElement>(null);
  const end = watch.reached.value + 1;
  const first = Math.max(0, end - settings.value.logLimit);
  useLayoutEffect(() => {
    if (list.current) list.current.scrollTop = list.current.scrollHeight;
  }, [end, form]);
  return (
    <>
      <div class="row ends">
        <h3>Event log</h3>
        <div class="segments" role="group" aria-label="Form of the log">
          {["Text", "Pictures"].map((name) => (
            <Button key={name} label={name} pressed={form === name} act={() => setForm(name)} />
          ))}
        </div>
      </div>
      {first > 0 && <p class="aside">The log is limited to the last {end - first} events.</p>}
      <ol class={`list ${form}`} aria-label="Event log" ref={list}>
        {steps.slice(first, end).map((step, i) => (
          <li key={first + i}>
            <button
              aria-current={watch.shownAt.value === first + i}
              onClick={() => watch.showStep(first + i)}
            >
              {form === "Pictures" && <Picture index={first + i} step={step} />}
              {first + i + 1}. {step.name}
              {form === "Text" && <span class="aside"> {conclusionOf(step)}</span>}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

function Options(): JSX.Element {
  return (
    <details class="more">
      <summary>Methods and limits</summary>
      <Field label="Method order, such as 12RS3NT4UVGHJKLM5Z">
        <input
          value={settings.value.methods}
          placeholder="All techniques, easiest first"
          onChange={(event) => change({ methods: event.currentTarget.value })}
        />
      </Field>
      <Switch label="Look for a shorter path" name="shortest" />
      <Switch label="Assume one solution" name="uniqueness" />
      <Limit label="Events kept in the log" name="logLimit" most={5000} />
      <Choice
        label="Seconds for each step"
        value={settings.value.secondsPerStep}
        options={[0.1, 0.5, 1, 3].map((time) => [time, String(time)])}
        set={(time) => change({ secondsPerStep: Number(time) })}
      />
    </details>
  );
}

export function WatchPanel(): JSX.Element {
  const path = watch.path.value;
  const at = watch.shownAt.value;
  const isRunning = watch.isRunning.value;
  const current = useReveal<HTMLDivElement>(watch.requests.value);
  return (
    <>
      <div class="row even">
        <Button primary label="Start" act={watch.start} disabled={isRunning} />
        <Button label="Pause" act={() => (watch.isRunning.value = false)} disabled={!isRunning} />
        <Button label="Stop" title="Back to your own game" act={watch.stop} />
        <Button label="Reset" title="Clear the log too" act={watch.reset} />
      </div>
      <div class="row even stepping">
        <Button label="Step" title="Shows each clean-up too" act={() => watch.stepTo(() => true)} />
        <Button
          label="Fast Step"
          title="Skips the clean-ups"
          act={() => watch.stepTo((step) => !watch.isCleanUp(step))}
        />
        <Button
          label="Next hard"
          title="Skips singles, intersections and subsets"
          act={() => watch.stepTo(isHard)}
        />
      </div>
      <Advice />
      <div class="current" aria-live={isRunning ? "off" : "polite"} ref={current}>
        {path && at !== null && <Current path={path} at={at} />}
      </div>
      <div class="segments" role="group" aria-label="Grid">
        {[false, true].map((on) => (
          <Button
            key={on}
            label={on ? "Candidate grid" : "Work grid"}
            pressed={watch.showsCandidateGrid.value === on}
            act={() => (watch.showsCandidateGrid.value = on)}
          />
        ))}
      </div>
      {path && <Log {...path} />}
      <Options />
    </>
  );
}
