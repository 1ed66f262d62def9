import type { JSX } from "preact";
import type { Technique } from "../core/protocol";
import { trackOf, TRACKS } from "../game/tracks";
import { hint } from "../state/coach";
import * as course from "../state/course";
import { EXERCISES_FOR_A_LESSON, isLearnt, solved } from "../state/progress";
import { exercise } from "../state/session";
import { Button, Choice } from "./controls";
import { Lesson } from "./Lesson";
import { StepText } from "./StepText";

const HEADINGS = {
  right: "Right",
  "beside the point": "True, but not this one",
  wrong: "Not right",
};
const LOOKS = { right: "card good", "beside the point": "card", wrong: "card bad" };

const progressOf = ({ id }: Technique): string =>
  `${Math.min(solved.value[id] ?? 0, EXERCISES_FOR_A_LESSON)} of ${EXERCISES_FOR_A_LESSON} solved`;

function Onward({ technique }: { technique: Technique }): JSX.Element {
  const lessons = course.lessons.value;
  const next = lessons[lessons.indexOf(technique) + 1];
  const isDone = isLearnt(technique);
  return (
    <div class="row">
      <Button primary={!isDone} label="Next position" act={() => course.practise(technique)} />
      {next && (
        <Button primary={isDone} label="Next lesson" act={() => course.practise(next, true)} />
      )}
    </div>
  );
}

const exercised = (): Technique | undefined =>
  course.lessons.value.find(({ id }) => id === exercise.value?.technique);

export function VerdictCard(): JSX.Element | null {
  const technique = exercised();
  const verdict = course.verdict.value;
  if (!technique || !verdict) return null;
  return (
    <div class={LOOKS[verdict.kind]}>
      <h3>{HEADINGS[verdict.kind]}</h3>
      {verdict.kind === "right" && (
        <p class="aside">
          {exercise.value?.wasAided && "This answer was given away, so it does not count. "}
          {progressOf(technique)}
        </p>
      )}
      {verdict.text && <p>{verdict.text}</p>}
      {verdict.step && <StepText step={verdict.step} />}
      {verdict.kind === "right" ? (
        <Onward technique={technique} />
      ) : (
        <div class="row">
          <Button label="Try again" act={course.tryAgain} />
        </div>
      )}
    </div>
  );
}

/** What the exercise on the board asks. It gives way to a hint or a verdict. */
export function Task(): JSX.Element | null {
  const technique = exercised();
  const isExample = exercise.value?.isExample;
  if (!technique || (!isExample && (hint.value || course.verdict.value))) return null;
  const task = course.asksForRemovals.value
    ? "Strike out a candidate that it rules out: choose the cell, then the digit."
    : "Enter a digit that it gives.";
  return (
    <div class="task row ends">
      <p>
        {isExample
          ? "When you have followed the example, try one yourself."
          : `Find the technique. ${task}`}
      </p>
      <Button
        primary={isExample}
        label={isExample ? "Practise" : "Skip"}
        title={isExample ? undefined : "Another position"}
        act={() => course.practise(technique)}
      />
    </div>
  );
}

export function Course(): JSX.Element | null {
  const lessons = course.lessons.value;
  const firstToLearn = (among: Technique[]): Technique | undefined =>
    among.find((one) => !isLearnt(one)) ?? among[0];
  const chosen =
    lessons.find(({ id }) => id === course.chosenLesson.value) ?? firstToLearn(lessons);
  if (!chosen) return null;
  const lessonsOf = (track: string): Technique[] => lessons.filter((one) => trackOf(one) === track);
  const own = lessonsOf(trackOf(chosen));
  return (
    <>
      <div class="row ends" id="course">
        <h3>Course</h3>
        <p class="aside">
          Lesson {own.indexOf(chosen) + 1} of {own.length}: {progressOf(chosen)}
        </p>
      </div>
      <div class="row tracks">
        <Choice
          label="Track"
          value={trackOf(chosen)}
          options={TRACKS.map((track) => [
            track,
            `${track} ${lessonsOf(track).filter(isLearnt).length}/${lessonsOf(track).length}`,
          ])}
          set={(track) => (course.chosenLesson.value = firstToLearn(lessonsOf(track))?.id ?? "")}
        />
        <Choice
          label="Technique"
          value={chosen.id}
          options={own.map((one) => [one.id, isLearnt(one) ? `✓ ${one.name}` : one.name])}
          set={(id) => (course.chosenLesson.value = id)}
        />
      </div>
      <div class="row even">
        <Button label="Worked example" act={() => course.practise(chosen, true)} />
        <Button primary label="Practise" act={() => course.practise(chosen)} />
      </div>
      <Lesson id={chosen.id} open />
      <p class="aside">While you practise, your own game waits under Open.</p>
    </>
  );
}
