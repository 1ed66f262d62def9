// The controls for typing in a puzzle, around the number pad.
import type { JSX } from "preact";
import { typeClue } from "../input/entry";
import { addArea, finishTyping, part, PARTS, setUndrawn, total } from "../input/marking";
import { game, selection } from "../state/session";
import { undrawnKinds } from "../state/variants";
import { Button, Check } from "./controls";

const LARGEST_VARIANT = 16;

const GUIDES = {
  Clues: "Type row by row. 0, a dot or a space leaves a cell blank.",
  Cages:
    "Drag over a cage or tap its cells, type its total, and add it. Tap a cage to correct or erase it.",
  Regions:
    "Drag over a region or tap its cells, and add it. The last one adds itself. Tap a region to correct or erase it.",
};

export function Parts(): JSX.Element | null {
  if (game.value.size > LARGEST_VARIANT) return null;
  return (
    <div class="segments" role="group" aria-label="What to type in">
      {PARTS.map((name) => (
        <Button
          key={name}
          label={name}
          pressed={part.value === name}
          act={() => (part.value = name)}
        />
      ))}
    </div>
  );
}

export function Marking(): JSX.Element {
  const { size, rules } = game.value;
  return (
    <>
      <div class="row even">
        {part.value === "Clues" && <Button label="Blank" act={() => typeClue(0)} />}
        {part.value === "Cages" && (
          <>
            <Button label="0" act={() => typeClue(0)} />
            <Button label={`Add cage${total.value ? ` of ${total.value}` : ""}`} act={addArea} />
          </>
        )}
        {part.value === "Regions" && (
          <Button label={`Add region (${selection.value.length} of ${size})`} act={addArea} />
        )}
        <Button primary label="Done" act={finishTyping} />
      </div>
      <p class="aside">{GUIDES[part.value]}</p>
      {size <= LARGEST_VARIANT && (
        <details class="more">
          <summary>Other rules</summary>
          {undrawnKinds.value.map(({ id, title }) => (
            <Check
              key={id}
              label={title}
              on={rules.some(({ kind }) => kind === id)}
              set={(on) => setUndrawn(id, on)}
            />
          ))}
        </details>
      )}
    </>
  );
}
