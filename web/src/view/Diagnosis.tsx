// What is wrong with the puzzle itself: a clue that was miscopied, or a rule that was not read.
import type { JSX } from "preact";
import type { Diagnosis, Mend } from "../core/protocol";
import { candidateOf, nameOf, symbolOf } from "../game/game";
import { capitalised, withoutOptions } from "../game/words";
import { namesOf } from "../state/coach";
import { diagnosis, ignoreUnreadRules, mend, mendBoxes, suspectsIn } from "../state/diagnosis";
import { game, isTyping } from "../state/session";
import { Button } from "./controls";

const MOST_MENDS = 40;

function mendLabel(item: Mend): string {
  const [remove, add] = [item.remove, item.add].map((clue) =>
    clue ? candidateOf(game.value, clue) : null,
  );
  const symbol = (value: number): string => symbolOf(game.value, value);
  const name = (cell: number): string => nameOf(game.value, cell);
  if (!remove) return add ? `Add ${symbol(add[1])} at ${name(add[0])}` : "";
  if (!add) return `Remove ${name(remove[0])}`;
  if (add[0] === remove[0]) return `Change ${name(add[0])} to ${symbol(add[1])}`;
  return `Move ${name(remove[0])} to ${name(add[0])}`;
}

const mendButtons = (mends: Mend[]): JSX.Element[] =>
  mends
    .filter((item) => item.unique || !mends.some((other) => other.unique))
    .slice(0, MOST_MENDS)
    .map((item, i) => <Button key={i} label={mendLabel(item)} act={() => mend(item)} />);

const paragraphs = (lines: string[]): JSX.Element[] =>
  lines.map((line) => <p key={line}>{line}</p>);

/** Any mend for several solutions gives a digit of one away, so the mends wait for a click. */
function SeveralSolutions(found: Diagnosis): JSX.Element {
  const { count, more, mends, exhaustive, slips = [] } = found;
  const suspects = suspectsIn(found);
  return (
    <>
      {paragraphs(slips)}
      <p>
        It has {more && "more than "}
        {count} solutions.{" "}
        {suspects.length > 0
          ? `Compare ${namesOf(suspects)} with your source first.`
          : exhaustive && "No single clue makes it unique, whether added or changed."}
      </p>
      {mends.length > 0 && (
        <details>
          <summary>Mends, which give digits away</summary>
          <div class="row">{mendButtons(mends)}</div>
        </details>
      )}
    </>
  );
}

export function DiagnosisCard(found: Diagnosis): JSX.Element {
  const { status, text, mends, better_box: box } = found;
  const [summary = "", ...details] = withoutOptions(text).trim().split("\n");
  const hasSeveral = status === "multiple solutions";
  return (
    <div class="card bad">
      <h3>{hasSeveral ? "A clue may be missing or miscopied" : capitalised(summary)}</h3>
      {hasSeveral ? (
        <SeveralSolutions {...found} />
      ) : (
        <div class="words" tabIndex={0} role="group" aria-label="Diagnosis">
          {paragraphs(details)}
        </div>
      )}
      <div class="row">
        {box && <Button label={`Use boxes of ${box[0]} rows`} act={() => mendBoxes(box)} />}
        {!hasSeveral && mendButtons(mends)}
        {!isTyping.value && <Button label="Edit the clues" act={() => (isTyping.value = true)} />}
        <Button
          label="Play it as it is"
          act={() => {
            diagnosis.value = null;
            isTyping.value = false;
          }}
        />
      </div>
    </div>
  );
}

/** It stays as long as its puzzle does, and folds to one line so that the puzzle can be played. */
export function UnreadCard({ unread }: { unread: string[] }): JSX.Element {
  const { about, kept } = game.value;
  return (
    <details class="card bad" open={!about.rules}>
      <summary>Not all of this puzzle's rules were read</summary>
      <p>
        You can play, but get no hint or answer.{" "}
        {kept.answers
          ? "A full grid is checked against the setter's solution."
          : "It came without a solution, so a full grid cannot be checked."}
      </p>
      <div class="words" tabIndex={0} role="group" aria-label="What was not read">
        {paragraphs(unread.map((sentence) => `${capitalised(withoutOptions(sentence))}.`))}
      </div>
      <Button label="Judge it by the rules that were read" act={ignoreUnreadRules} />
    </details>
  );
}
