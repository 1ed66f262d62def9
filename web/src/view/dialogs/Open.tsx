import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SavedGame } from "../../core/protocol";
import { currentId } from "../../state/autosave";
import { report } from "../../state/jobs";
import { notices } from "../../state/notices";
import {
  alphabet,
  pasted,
  openBytes,
  openFile,
  openRecord,
  openText,
  resume,
  type Choices,
} from "../../state/opening";
import { photo } from "../../state/photo";
import { discard, slots } from "../../state/shelf";
import { dialog } from "../../state/view";
import { Button, Field } from "../controls";

function summaryOf({ givens, entries, about, note, rules }: SavedGame): string {
  const size = Math.sqrt(givens.length);
  const count = (grid: unknown): number => (Array.isArray(grid) ? grid.filter(Boolean).length : 0);
  const name = about?.title || about?.source || about?.level || note;
  const parts = [
    `${size}×${size}`,
    String(name ?? "").slice(0, 60),
    count(rules) > 0 && `${count(rules)} rules`,
    `${count(givens)} clues`,
  ];
  return [...parts, entries && `${count(entries)} entered`].filter(Boolean).join(" · ");
}

/** From storage that the core has not read yet, so it assumes little. */
function Preview({ givens, entries }: SavedGame): JSX.Element {
  const size = Math.ceil(Math.sqrt(givens.length));
  const square = (value: unknown, cell: number, kind: string): JSX.Element | false =>
    Boolean(value) && (
      <rect
        key={cell}
        class={kind}
        x={(cell % size) + 0.1}
        y={Math.floor(cell / size) + 0.1}
        width={0.8}
        height={0.8}
      />
    );
  return (
    <svg class="preview" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      {givens.map(
        (value, cell) => square(value, cell, "given") || square(entries?.[cell], cell, "entry"),
      )}
    </svg>
  );
}

function Shelf({ close }: { close: () => void }): JSX.Element | null {
  const [shelf, setShelf] = useState(slots);
  const others = shelf.filter((slot) => slot.id !== currentId());
  if (others.length === 0) return null;
  return (
    <>
      <h3>Your other games</h3>
      <ul class="list">
        {others.map((slot) => (
          <li key={slot.id} class="row">
            <button
              onClick={() => {
                close();
                resume(slot).catch(report);
              }}
            >
              {slot.shelved && <Preview {...slot.shelved.game} />}
              {slot.shelved ? summaryOf(slot.shelved.game) : "A damaged game"}
              {slot.shelved && (
                <span class="aside"> {new Date(slot.shelved.changedAt).toLocaleString()}</span>
              )}
            </button>
            <Button
              label="Delete"
              act={() => {
                if (confirm("Delete this game for good?")) discard(slot.id);
                setShelf(slots());
              }}
            />
          </li>
        ))}
      </ul>
    </>
  );
}

function openChosen({ currentTarget }: { currentTarget: HTMLInputElement }): void {
  const file = currentTarget.files?.[0];
  if (file) openFile(file);
  currentTarget.value = ""; // or the same file could not be chosen again
}

export function Open({ close }: { close: () => void }): JSX.Element {
  const text = pasted.value;
  const refusal = notices.value.find(({ topic }) => topic === "error");
  return (
    <>
      <Field label="Paste a puzzle or a link, in any format">
        <textarea
          autofocus
          rows={3}
          spellcheck={false}
          value={text}
          onInput={(event) => (pasted.value = event.currentTarget.value)}
        />
      </Field>
      <Button primary label="Open the text" disabled={!text.trim()} act={() => openText(text)} />
      {refusal && <p class="card bad">{refusal.text}</p>}
      {(alphabet.value || /alphabet|blank/.test(refusal?.text ?? "")) && (
        <Field label="Its symbols, such as 1-G, 0-F, A-P or numbers">
          <input
            value={alphabet.value}
            onInput={(event) => (alphabet.value = event.currentTarget.value)}
          />
        </Field>
      )}
      {photo.value && (
        <div class="row even">
          <Button label="Go on with the photo" act={() => (dialog.value = "Photo")} />
          <Button label="Discard the photo" act={() => (photo.value = null)} />
        </div>
      )}
      <Field label="Or choose a file, a picture or a backup">
        <input type="file" onChange={openChosen} />
      </Field>
      <Field label="Or take a photo">
        <input type="file" accept="image/*" capture="environment" onChange={openChosen} />
      </Field>
      <Shelf close={close} />
    </>
  );
}

export function Chooser({ records, count, first, bytes }: Choices): JSX.Element {
  const showFrom = (number: number): void =>
    openBytes(bytes, Math.max(0, Math.min(Math.round(number) || 1, count) - 1));
  return (
    <>
      {count > records.length && (
        <Field label={`These are ${first + 1} to ${first + records.length} of ${count}. Show from`}>
          <input
            type="number"
            min={1}
            max={count}
            value={first + 1}
            onChange={(event) => showFrom(event.currentTarget.valueAsNumber)}
          />
        </Field>
      )}
      <div class="list">
        {records.map((record, i) => (
          <Button
            key={i}
            label={`Line ${record.line}: ${record.game ? summaryOf(record.game) : record.error}`}
            disabled={!record.game}
            act={() => void openRecord(record).catch(report)}
          />
        ))}
      </div>
    </>
  );
}
