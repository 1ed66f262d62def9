// The tools for typing in and drawing a puzzle, around the number pad.
import type { JSX } from "preact";
import type { Tool } from "../../core/protocol";
import { hasSets, isLine, type Spot } from "../../game/placing";
import { addSketch, finishTyping, movePicked, reversePicked } from "../../input/editing";
import { input, typeClue } from "../../input/entry";
import { CLUES, earlierSets, inHand, nextSet, padField, picked, SELECT } from "../../input/sketch";
import { setField, sketchTool, takeInHand, typed, type Field as Asked } from "../../input/sketch";
import { game, selection } from "../../state/session";
import { canHaveRules, isSetting, needsTyping, tools } from "../../state/tools";
import { Button, Field } from "../controls";

const GROUPS: Record<string, Tool["layout"][]> = {
  Lines: ["line", "arrow", "loop"],
  Cages: ["cage", "cages", "region"],
  "Between cells": ["edge", "corner"],
  "In cells": ["cell", "cells", "neighbours", "shapes"],
  "Outside the grid": ["outside", "diagonal"],
  "Rules about rules": ["nest"],
};

const LINE = "Drag along the line, or tap its cells and add it.";
const AREA = "Drag over its cells, or tap them and add it.";
const MARK = "Tap a cell to mark it, and again to take the mark away.";
const GUIDES: Partial<Record<Tool["layout"], string>> = {
  line: LINE,
  loop: LINE,
  arrow: "Drag from the circle along the arrow, or tap the cells and add it.",
  cage: "Drag over a cage or tap its cells, type its clue, and add it. Tap a cage to correct or erase it.",
  cages: "Select each set of cells, with Next set between them, and add the rule.",
  region:
    "Drag over a region or tap its cells. The last one adds itself. Tap a region to correct or erase it.",
  edge: "Drag from a cell to its neighbour, or tap both. The same again takes the mark away.",
  corner: "Tap the cell above and to the left of the corner, type the digits, and add it.",
  cell: MARK,
  neighbours: MARK,
  cells: AREA,
  shapes:
    "Select a shape, press Next set, tap the cell of the copy that matches its first, and add it.",
  outside:
    "Tap the cell beside the clue, and in a corner the next one too. Type the clue, and add it.",
  diagonal: "Tap the cell beside the clue and the next on its diagonal. Type the clue, and add it.",
  nest: "Draw the rules first. Then select all their cells, and add it. Erasing it leaves them.",
};

const DIRECTIONS: [sign: string, name: string, step: Spot][] = [
  ["←", "left", [0, -1]],
  ["↑", "up", [-1, 0]],
  ["↓", "down", [1, 0]],
  ["→", "right", [0, 1]],
];

export function ToolChoice(): JSX.Element | null {
  if (!canHaveRules.value) return null;
  const isDrawing = ![CLUES, SELECT].includes(inHand.value);
  const byName = tools.value.toSorted((a, b) => a.name.localeCompare(b.name));
  return (
    <div class="segments tools" role="group" aria-label="What to type in">
      {[CLUES, SELECT].map((name) => (
        <Button
          key={name}
          label={name}
          pressed={inHand.value === name}
          act={() => takeInHand(name)}
        />
      ))}
      <select
        aria-label="Draw a rule"
        class={isDrawing ? "pressed" : undefined}
        value={isDrawing ? inHand.value : ""}
        onChange={(event) => takeInHand(event.currentTarget.value || CLUES)}
      >
        <option value="">Draw a rule…</option>
        {Object.entries(GROUPS).map(([group, layouts]) => (
          <optgroup key={group} label={group}>
            {byName
              .filter(({ layout }) => layouts.includes(layout))
              .map(({ kind, name }) => (
                <option key={kind} value={kind}>
                  {name}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </div>
  );
}

function Fields({ asks }: Tool): JSX.Element | null {
  const asked = Object.entries(asks) as [Asked, string][];
  if (asked.length === 0) return null;
  return (
    <div class="row even" onKeyDown={(event) => event.key === "Enter" && addSketch()}>
      {asked.map(([field, label]) => (
        <Field key={field} label={label}>
          <input
            value={typed.value[field] ?? ""}
            onInput={(event) => setField(field, event.currentTarget.value)}
          />
        </Field>
      ))}
    </div>
  );
}

function Handles({ layout, order }: Tool): JSX.Element {
  const hasDirection =
    isLine(layout) || ["outside", "diagonal"].includes(layout) || (layout === "edge" && order);
  return (
    <div class="row even" role="group" aria-label="The selected rule">
      {DIRECTIONS.map(([sign, name, step]) => (
        <button key={name} aria-label={`Move it ${name}`} onClick={() => movePicked(step)}>
          {sign}
        </button>
      ))}
      {hasDirection && <Button label="Reverse" act={reversePicked} />}
    </div>
  );
}

/** "Add it (15)", "Add it (4 of 9)" */
function labelOfAdding(tool: Tool): string {
  const clue = needsTyping(tool) && padField.value && typed.value[padField.value];
  const detail =
    tool.layout === "region" ? `${selection.value.length} of ${game.value.size}` : clue;
  return `${picked.value ? "Change" : "Add"} it${detail ? ` (${detail})` : ""}`;
}

function guide(tool?: Tool): string {
  if (inHand.value === CLUES) return "Type row by row. 0, a dot or a space leaves a cell blank.";
  if (inHand.value === SELECT)
    return "Tap a rule, and again for the one beneath it. Drag to move it.";
  if (!tool) return "";
  const isTypedMark = tool.layout === "cell" && needsTyping(tool);
  const how = isTypedMark ? "Tap a cell, type its digits, and add it." : GUIDES[tool.layout];
  return `${tool.layout === "cage" && !needsTyping(tool) ? AREA : how} ${tool.order}`;
}

export function SketchControls(): JSX.Element {
  const tool = inHand.value === CLUES ? undefined : sketchTool.value;
  return (
    <>
      <div class="row even">
        {inHand.value === CLUES && <Button label="Blank" act={() => typeClue(0)} />}
        {tool && padField.value === "value" && <Button label="0" act={() => input(0)} />}
        {tool && hasSets(tool.layout) && (
          <Button label={`Next set (${earlierSets.value.length} so far)`} act={nextSet} />
        )}
        {tool && <Button label={labelOfAdding(tool)} act={addSketch} />}
        <Button primary label={isSetting.value ? "Play it" : "Done"} act={finishTyping} />
      </div>
      {tool && picked.value && <Handles {...tool} />}
      {tool && <Fields {...tool} />}
      <p class="aside">{guide(tool)}</p>
    </>
  );
}
