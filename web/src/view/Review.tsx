// What a finished game has to teach. All of it follows from the game's history.
import type { JSX } from "preact";
import { filledOf, nameOf, symbolOf } from "../game/game";
import { attemptIn, type Event, type Help } from "../game/history";
import { isWrong } from "../game/moves";
import { clock, listing } from "../game/words";
import { catalogue } from "../state/catalogue";
import { chosenLesson } from "../state/course";
import { game, history, seconds, select } from "../state/session";
import { dialog, tab } from "../state/view";
import { Button } from "./controls";
import { reveal } from "./reveal";

const HELPS: Record<Help, string> = {
  "mistake shown": "were shown a mistake",
  "mistake taken back": "had a mistake taken back",
  "singles filled": "had singles filled in",
  "steps listed": "looked at all the steps",
  "solve watched": "watched it being solved",
  "solve taken over": "played on from a watched solve",
  "answers shown": "saw the answers",
  "example shown": "started from a lesson's example",
};

function openLesson(id: string): void {
  chosenLesson.value = id;
  tab.value = "Learn";
  setTimeout(() => reveal(document.getElementById("course")));
}

function FirstMistake({ events }: { events: Event[] }): JSX.Element {
  const now = game.value;
  const solution = filledOf(now);
  const move = events
    .filter((event) => event.kind === "move")
    .find((one) => isWrong(one, solution));
  if (!move) return <p>No mistake was noted.</p>;
  const name = nameOf(now, move.cell);
  return (
    <div class="row ends">
      <p>
        Your first mistake was at {clock(move.seconds)}: you{" "}
        {move.isRemoval ? "ruled out" : "entered"} {symbolOf(now, move.value)} in {name}, which is{" "}
        {symbolOf(now, solution[move.cell] ?? 0)}.
      </p>
      <Button label={`Show ${name}`} act={() => select(move.cell)} />
    </div>
  );
}

export function Review(): JSX.Element {
  const events = attemptIn(history.value.events);
  const since = events.length < history.value.events.length ? " since the restart" : "";
  const hasUnknownPast = events.some(({ kind }) => kind === "arrival");
  const helps = new Set(
    events.flatMap((event) => (event.kind === "help" ? HELPS[event.help] : [])),
  );
  const hints = events.filter((event) => event.kind === "hint");
  const stepsOf = (id: string): number =>
    new Set(hints.filter(({ technique }) => technique === id).map(({ step }) => step)).size;
  const hinted = catalogue.value.techniques.filter(({ id }) => stepsOf(id) > 0);
  return (
    <div class="card good">
      <h3>Solved. Well done!</h3>
      <p>
        Your time{since}: {clock(seconds.value)}
      </p>
      {hasUnknownPast && <p>The game came with work on it, which this review knows nothing of.</p>}
      <FirstMistake events={events} />
      {helps.size > 0 && <p>You {listing([...helps])}.</p>}
      {hinted.length > 0 && <p>Hints told you of these. Each opens its lesson.</p>}
      {helps.size + hints.length === 0 && (
        <p>You took no hint{hasUnknownPast ? " here" : since}.</p>
      )}
      <div class="row last">
        {hinted.map(({ id, name }) => (
          <Button key={id} label={`${name} (${stepsOf(id)})`} act={() => openLesson(id)} />
        ))}
        <Button primary label="Another puzzle" act={() => (dialog.value = "New")} />
      </div>
    </div>
  );
}
