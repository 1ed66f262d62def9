// The reading of a photo beside the photo, to be checked and mended before play.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { PhotoReading } from "../../core/protocol";
import { filledOf, nameOf, range, toSaved } from "../../game/game";
import { capitalised } from "../../game/words";
import { MOVES } from "../../input/keyboard";
import { job, report } from "../../state/jobs";
import { resumeOrStart } from "../../state/opening";
import { changePhoto, mendedGame, photo, readAgain, type Photo as Draft } from "../../state/photo";
import { dialog } from "../../state/view";
import { Button, Check } from "../controls";
import { Corners, Pixels } from "./Corners";

function greyPixels(levels: number[]): ImageData {
  const bytes = new Uint8ClampedArray(4 * levels.length).fill(255);
  levels.forEach((level, i) => bytes.fill(level, 4 * i, 4 * i + 3));
  return new ImageData(bytes, Math.sqrt(levels.length));
}

async function playPhoto(reading: PhotoReading, mends: Draft["mends"]): Promise<void> {
  const game = { ...toSaved(mendedGame(reading, mends)), auto_candidates: undefined };
  if (await resumeOrStart(game)) photo.value = dialog.value = null;
}

function Review({ reading, mends, chosen }: Draft & { reading: PhotoReading }): JSX.Element {
  const { unsure, warnings } = reading;
  const game = mendedGame(reading, mends);
  const straight = useMemo(() => greyPixels(reading.straight), [reading]);
  const filled = filledOf(game);
  const isEntry = mends[chosen]?.isEntry ?? Boolean(game.entries[chosen]);
  const choose = (cell: number): void => changePhoto({ chosen: cell });
  const put = (value: number, asEntry = isEntry): void =>
    changePhoto({ mends: { ...mends, [chosen]: { value, isEntry: asEntry } } });
  const onKeyDown = (event: KeyboardEvent): void => {
    const [down, right] = MOVES[event.code] ?? [];
    if (/^\d$/.test(event.key)) put(Number(event.key));
    else if (event.key === "Delete" || event.key === "Backspace") put(0);
    else if (down !== undefined && right !== undefined) {
      const cell = (chosen + 9 * down + right + 81) % 81;
      choose(cell);
      document.querySelectorAll<HTMLElement>(".review .read button")[cell]?.focus();
    } else return;
    event.preventDefault();
  };
  const looksOf = (cell: number): string =>
    [unsure.includes(cell) && "unsure", cell === chosen && "chosen"].filter(Boolean).join(" ");
  const cellView = (cell: number): JSX.Element => (
    <button
      key={cell}
      class={`${looksOf(cell)} ${game.givens[cell] ? "given" : "entry"}`}
      aria-label={[nameOf(game, cell), filled[cell] || "empty", unsure.includes(cell) && "unsure"]
        .filter(Boolean)
        .join(", ")}
      tabIndex={cell === chosen ? 0 : -1}
      autofocus={cell === chosen}
      onClick={() => choose(cell)}
    >
      {filled[cell] || ""}
    </button>
  );
  return (
    <div class="review" onKeyDown={onKeyDown}>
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
      <p>
        {warnings.map((text) => `${capitalised(text)}. `)}
        Is this your puzzle? To mend a cell, choose it and then its digit.
      </p>
      <div class="digits" role="group" aria-label="Digit of the chosen cell">
        {range(9).map((i) => (
          <Button key={i} label={String(i + 1)} act={() => put(i + 1)} />
        ))}
      </div>
      <div class="row even">
        <Check label="Handwritten" on={isEntry} set={(on) => put(filled[chosen] ?? 0, on)} />
        <Button label="Blank" act={() => put(0)} />
        <Button label="Corners" act={() => changePhoto({ isAdjusting: true })} />
        <Button
          primary
          label="Play this"
          act={() => void playPhoto(reading, mends).catch(report)}
        />
      </div>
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
