// The reading of a photo with the photo, to be checked and mended before play.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { PhotoReading } from "../../core/protocol";
import { nameOf, range, toSaved } from "../../game/game";
import { capitalised } from "../../game/words";
import { MOVES } from "../../input/keyboard";
import { job, report } from "../../state/jobs";
import { resumeOrStart } from "../../state/opening";
import {
  changePhoto,
  KINDS,
  mendChosen,
  mendedGame,
  mendOf,
  photo,
  readAgain,
  typeInChosen,
  type Photo as Draft,
} from "../../state/photo";
import { dialog } from "../../state/view";
import { Button } from "../controls";
import { Corners, Pixels } from "./Corners";
import { straighten } from "./straighten";

async function playPhoto(reading: PhotoReading, mends: Draft["mends"]): Promise<void> {
  const game = { ...toSaved(mendedGame(reading, mends)), auto_candidates: undefined };
  if (await resumeOrStart(game)) photo.value = dialog.value = null;
}

const focusCell = (cell: number): void =>
  document.querySelectorAll<HTMLElement>(".review .read button")[cell]?.focus();

/** The keys work wherever the focus is. */
function onKeyDown(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const [down, right] = MOVES[event.code] ?? [];
  const digit = /^\d$/.exec(event.key) ?? /(?<=^Digit)\d$/.exec(event.code);
  if (digit) typeInChosen(Number(digit[0]));
  else if (event.key === "Delete" || event.key === "Backspace") typeInChosen(0);
  else if (down !== undefined && right !== undefined) {
    const chosen = ((photo.peek()?.chosen ?? 0) + 9 * down + right + 81) % 81;
    changePhoto({ chosen });
    focusCell(chosen);
  } else return;
  event.preventDefault();
  event.stopPropagation();
}

type Read = Draft & { reading: PhotoReading };

function CloseView({ pixels, reading, mends, chosen }: Read): JSX.Element {
  const close = useMemo(() => {
    const square = { left: (chosen % 9) - 0.15, top: Math.floor(chosen / 9) - 0.15, cells: 1.3 };
    return straighten(pixels, reading.crossings, square, 200);
  }, [pixels, reading, chosen]);
  const game = mendedGame(reading, mends);
  const mend = mendOf(reading, mends, chosen);
  const next = reading.unsure.find((cell) => cell > chosen) ?? reading.unsure[0] ?? chosen;
  return (
    <div class="close-view">
      <Pixels of={close} label="The chosen cell in the photo" />
      <div class="row ends">
        <output>
          {nameOf(game, chosen)}: <b>{mend.values.join(" ") || "empty"}</b>
        </output>
        {next !== chosen && (
          <Button label="Next unsure" act={() => changePhoto({ chosen: next })} />
        )}
      </div>
      <div class="segments" role="group" aria-label="What the chosen cell holds">
        {KINDS.map((kind) => (
          <Button
            key={kind}
            label={kind}
            pressed={kind === mend.kind}
            act={() => mendChosen({ ...mend, kind })}
          />
        ))}
      </div>
    </div>
  );
}

function Review(draft: Read): JSX.Element {
  const { pixels, reading, mends, chosen } = draft;
  const { unsure, warnings } = reading;
  const game = mendedGame(reading, mends);
  const straight = useMemo(
    () => straighten(pixels, reading.crossings, { left: 0, top: 0, cells: 9 }, 720),
    [pixels, reading],
  );
  useLayoutEffect(() => {
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, []);
  useEffect(() => focusCell(photo.peek()?.chosen ?? 0), []);
  const choose = (cell: number): void => changePhoto({ chosen: cell });
  const looksOf = (cell: number): string =>
    [unsure.includes(cell) && "unsure", cell === chosen && "chosen"].filter(Boolean).join(" ");
  const cellView = (cell: number): JSX.Element => {
    const { kind, values } = mendOf(reading, mends, cell);
    const holds = values.length ? (kind === "Marks" ? "marks " : "") + values.join(" ") : "empty";
    return (
      <button
        key={cell}
        class={`${looksOf(cell)} is-${kind.toLowerCase()}`}
        aria-label={[nameOf(game, cell), holds, unsure.includes(cell) && "unsure"]
          .filter(Boolean)
          .join(", ")}
        tabIndex={cell === chosen ? 0 : -1}
        onClick={() => choose(cell)}
      >
        {values.length > 0 && <span>{values.join("")}</span>}
      </button>
    );
  };
  return (
    <div class="review">
      <div class="both">
        <div class="straight">
          <Pixels of={straight} label="The grid in the photo" />
          <div class="cells">
            {range(81).map((cell) => (
              <span key={cell} class={looksOf(cell)} onClick={() => choose(cell)} />
            ))}
          </div>
        </div>
        <div class="cells read" role="group" aria-label="What was read">
          {range(81).map(cellView)}
        </div>
      </div>
      <CloseView {...draft} />
      <div class="digits" role="group" aria-label="Digit of the chosen cell">
        {range(9).map((i) => (
          <Button key={i} label={String(i + 1)} act={() => typeInChosen(i + 1)} />
        ))}
      </div>
      <div class="row even">
        <Button label="Blank" act={() => typeInChosen(0)} />
        <Button label="Corners" act={() => changePhoto({ isAdjusting: true })} />
        <Button
          primary
          label="Play this"
          act={() => void playPhoto(reading, mends).catch(report)}
        />
      </div>
      <p>
        {warnings.map((text) => `${capitalised(text)}. `)}
        To mend a cell, choose it and then its digit.
      </p>
    </div>
  );
}

export function Photo(): JSX.Element | null {
  const draft = photo.value;
  if (!draft) return null;
  const { reading, refusal, isAdjusting } = draft;
  if (reading && !isAdjusting) return <Review {...draft} reading={reading} />;
  const goBack = (): void =>
    changePhoto({ isAdjusting: false, refusal: undefined, corners: reading?.corners });
  return (
    <>
      <p>
        {refusal && `${capitalised(refusal)}. `}Drag the four handles to the corners of the grid.
      </p>
      <Corners {...draft} />
      <div class="row even">
        {reading && <Button label="Back" act={goBack} />}
        <Button
          primary
          label="Read it again"
          disabled={job.value !== null}
          act={() => readAgain(draft)}
        />
      </div>
    </>
  );
}
