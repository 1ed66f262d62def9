import type { JSX } from "preact";
import { filledOf, range, symbolOf, valuesOf } from "../game/game";
import { COLOURS, erase, input, isInSelection, openWheel, selectsSeveral } from "../input/entry";
import { tool, toolInHand, TOOLS } from "../input/entry";
import { isMarking } from "../input/marking";
import { fillSingles, nextHint } from "../state/coach";
import { redo, undo } from "../state/diagnosis";
import {
  canTravel,
  exercise,
  focusDigit,
  game,
  isTyping,
  restart,
  seenGame,
} from "../state/session";
import { Advice } from "./Advice";
import { AutoCandidates, Button, Choice } from "./controls";
import { Task } from "./Course";
import { colourName } from "./Drawing";
import { Lesson } from "./Lesson";
import { Marking, Parts } from "./Marking";
import { Combinations, Rules } from "./Rules";

/** A key is lit while the selected cells have its mark, which a small cell may not show well. */
function Pad(): JSX.Element {
  const now = seenGame.value;
  const using = toolInHand();
  const filled = filledOf(now);
  // A total is typed in decimal digits, whatever the size.
  const shape = isMarking.value ? { ...now, size: 9, alphabet: "" } : now;
  const isDone = (value: number): boolean => filled.filter((v) => v === value).length >= now.size;
  const keys = using === "Colour" ? COLOURS : shape.size;
  const columns =
    using === "Colour" ? 3 : now.box[0] > 1 ? now.box[1] : Math.ceil(Math.sqrt(now.size));
  return (
    <div
      class={`pad ${using}`}
      role="group"
      aria-label="Number pad"
      style={{ "--columns": columns, "--in-a-row": Math.ceil(keys / Math.ceil(keys / 10)) }}
    >
      {using === "Colour"
        ? range(COLOURS).map((i) => (
            <button
              key={i}
              class={`colour-${i + 1}`}
              aria-label={`Colour ${colourName(i + 1)}`}
              onClick={() => input(i + 1)}
            >
              {colourName(i + 1)}
            </button>
          ))
        : valuesOf(shape).map((value) => (
            <button
              key={value}
              class={isDone(value) ? "done" : undefined}
              aria-pressed={using === "Digit" ? undefined : isInSelection(value)}
              onClick={() => input(value)}
            >
              {symbolOf(shape, value)}
            </button>
          ))}
    </div>
  );
}

function More(): JSX.Element {
  const digits = valuesOf(game.value).map((v): [number, string] => [v, symbolOf(game.value, v)]);
  return (
    <details class="more">
      <summary>More tools</summary>
      <Choice
        label="Show only one digit's candidates"
        value={focusDigit.value}
        options={[[0, "Off"], ...digits]}
        set={(value) => (focusDigit.value = Number(value))}
      />
      <div class="row">
        <Button label="Fill singles" act={fillSingles} />
        <Button label="Restart" act={restart} />
        <Button label="Edit clues" act={() => (isTyping.value = true)} />
      </div>
    </details>
  );
}

export function PlayPanel(): JSX.Element {
  const edits = (
    <div class="row even edits">
      <Button label="Undo" act={undo} disabled={!canTravel("past")} />
      <Button label="Redo" act={redo} disabled={!canTravel("future")} />
      <Button label="Erase" act={erase} />
      <Button label="Wheel" act={openWheel} disabled={isMarking.value} />
      {!isTyping.value && (
        <Button
          label="Several"
          title="Select several cells, until the next entry"
          pressed={selectsSeveral.value}
          act={() => (selectsSeveral.value = !selectsSeveral.value)}
        />
      )}
      {!isTyping.value && <Button primary label="Hint" act={nextHint} />}
    </div>
  );
  if (isTyping.value)
    return (
      <>
        <Advice />
        <Parts />
        <Pad />
        {edits}
        <Marking />
      </>
    );
  return (
    <>
      <Advice>
        <Task />
      </Advice>
      <div class="keys">
        <div class="segments" role="group" aria-label="What a digit enters">
          {TOOLS.map((name) => (
            <Button
              key={name}
              label={name}
              pressed={tool.value === name}
              act={() => (tool.value = name)}
            />
          ))}
        </div>
        <Pad />
      </div>
      {edits}
      {exercise.value && <Lesson id={exercise.value.technique} />}
      <Combinations />
      <Rules of={game.value} prose={game.value.about.rules} />
      <AutoCandidates label="Auto candidates" />
      <More />
    </>
  );
}
