import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ReadRecord, SavedGame } from "../../core/protocol";
import { currentId } from "../../state/autosave";
import { report } from "../../state/jobs";
import { choices, openFile, openRecord, openText, resume } from "../../state/opening";
import { discard, slots } from "../../state/shelf";
import { Button, Field } from "../controls";

function summaryOf({ givens, entries, about, note }: SavedGame): string {
  const size = Math.sqrt(givens.length);
  const count = (grid: unknown): number => (Array.isArray(grid) ? grid.filter(Boolean).length : 0);
  const name = about?.title ?? about?.source ?? about?.level ?? note;
  const parts = [`${size}×${size}`, String(name ?? "").slice(0, 60), `${count(givens)} clues`];
  return [...parts, entries && `${count(entries)} entered`].filter(Boolean).join(" · ");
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

export function Open({ close }: { close: () => void }): JSX.Element {
  const [text, setText] = useState("");
  return (
    <>
      <Field label="Paste a puzzle or a link, in any format">
        <textarea
          rows={4}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Field>
      <Button
        primary
        label="Open the text"
        disabled={!text.trim()}
        act={() => {
          close();
          openText(text);
        }}
      />
      <Field label="Or choose a file">
        <input
          type="file"
          onChange={(event) => {
            const file = event.currentTarget.files?.[0];
            if (file) openFile(file);
            close();
          }}
        />
      </Field>
      <Shelf close={close} />
    </>
  );
}

export function Chooser({ records, count }: { records: ReadRecord[]; count: number }): JSX.Element {
  return (
    <>
      {count > records.length && (
        <p class="aside">
          These are the first {records.length} of {count}.
        </p>
      )}
      <div class="list">
        {records.map((record, i) => (
          <Button
            key={i}
            label={`Line ${record.line}: ${record.game ? summaryOf(record.game) : record.error}`}
            disabled={!record.game}
            act={() => {
              choices.value = null;
              openRecord(record);
            }}
          />
        ))}
      </div>
    </>
  );
}
