import type { JSX } from "preact";
import { filledOf, range, symbolOf, valuesOf } from "../game/game";
import { COLOURS, erase, input, isInSelection, openWheel, selectsSeveral } from "../input/entry";
import { tool, toolInHand, TOOLS } from "../input/entry";
import { isMarking, padField } from "../input/sketch";
import { fillSingles, nextHint } from "../state/coach";
import { redo, undo } from "../state/diagnosis";
import {
  canTravel,
  exercise,
  focusDigit,
  game,
  isStudio,
  isTyping,
  isWhollyRead,
  restart,
  setStudio,
  seenGame,
} from "../state/session";
import { canHaveRules, isSetting } from "../state/tools";
import { Advice } from "./Advice";
import { AutoCandidates, Button, Check, Choice } from "./controls";
import { Task } from "./Course";
import { colourName } from "./Drawing";
import { Lesson } from "./Lesson";
import { Combinations, Rules } from "./Rules";
import { RuleList, SymmetryChoice, Texts, WholeGridRules } from "./studio/Contents";
import { Findings } from "./studio/Findings";
import { Publish } from "./studio/Publish";
import { SketchControls, ToolChoice } from "./studio/Tools";

/** A key is lit while the selected cells have its mark, which a small cell may not show well. */
function Pad(): JSX.Element {
  const now = seenGame.value;
  const using = toolInHand();
  const filled = filledOf(now);
  // A total is typed in decimal digits, whatever the size.
  const shape =
    isMarking.value && padField.value !== "digits" ? { ...now, size: 9, alphabet: "" } : now;
  const isDone = (value: number): boolean =>
    !isMarking.value && filled.filter((v) => v === value).length >= now.size;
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

function openStudio(): void {
  setStudio(true);
  isTyping.value = true;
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
        {!isStudio.value && <Button label="Edit clues" act={() => (isTyping.value = true)} />}
        {canHaveRules.value && !isStudio.value && (
          <Button label="Open in the studio" title="Shows the solution" act={openStudio} />
        )}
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
        <ToolChoice />
        <Pad />
        {edits}
        <SketchControls />
        {isSetting.value && isWhollyRead.value && <Findings />}
        {canHaveRules.value && <WholeGridRules />}
        <RuleList />
        {isSetting.value && <Texts />}
        {isSetting.value && <Publish />}
        {isSetting.value && <SymmetryChoice />}
        {canHaveRules.value && (
          <Check
            label="Studio: show the solutions and the path at each change"
            on={isStudio.value}
            set={setStudio}
          />
        )}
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
      {isStudio.value && <Button label="Back to the studio" act={openStudio} />}
      {exercise.value && <Lesson id={exercise.value.technique} />}
      <Combinations />
      <Rules of={game.value} prose={game.value.about.rules} />
      <AutoCandidates label="Auto candidates" />
      <More />
    </>
  );
}
