// What goes to the printer in place of the page.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { range, toPuzzle } from "../game/game";
import { variantName } from "../state/variants";
import { capitalised, LEVELS } from "../game/words";
import { rating } from "../state/coach";
import { runJob } from "../state/jobs";
import { scene, type Scene } from "../state/scene";
import { game, isWhollyRead } from "../state/session";
import { settings } from "../state/settings";
import { Cancelled } from "../core/client";
import { Drawing } from "./Drawing";
import { Rules } from "./Rules";

interface Printed {
  scenes: Scene[];
  isBlank?: boolean;
  stars?: number;
}

/** Null until something is printed. */
const printed = signal<Printed | null>(null);

function send(sheet: Printed): void {
  printed.value = sheet;
  setTimeout(() => print(), 50); // once it is drawn
}
addEventListener("afterprint", () => (printed.value = null));

/** A level that came with the puzzle may be another program's, so the stars are found anew. */
export function printScenes(scenes: Scene[], isBlank = false): void {
  if (isBlank || !isWhollyRead.peek()) return send({ scenes, isBlank });
  runJob("Rating", async (core) => {
    try {
      const { stars } = await core.ask("rate", { game: toPuzzle(game.peek()), starsOnly: true });
      send({ scenes, stars });
    } catch (error) {
      if (error instanceof Cancelled) throw error;
      send({ scenes }); // a puzzle without a rating can be printed too
    }
  });
}

/** The stars that are known without rating: those of a rating on the page, or of a dealt puzzle. */
function knownStars(): number | undefined {
  const { comment, level = "" } = game.value.about;
  const dealt = comment?.startsWith("ninefold generate") ? LEVELS.indexOf(level) + 1 : undefined;
  return rating.value?.stars ?? dealt;
}

export function Credits(): JSX.Element | null {
  const { author, player, source } = game.value.about;
  const parts = [
    author && `By ${author}`,
    player && `Player: ${player}`,
    source && `Source: ${source}`,
  ].filter(Boolean);
  return parts.length > 0 ? <p class="credits">{parts.join(" · ")}</p> : null;
}

function Heading({ stars }: { stars?: number }): JSX.Element {
  const { about, rules } = game.value;
  return (
    <>
      <h2>{about.title || `${variantName(rules)} Sudoku`}</h2>
      {stars && settings.value.level ? (
        <p>
          {range(LEVELS.length).map((i) => (i < stars ? "★" : "☆"))}{" "}
          {capitalised(LEVELS[stars - 1] ?? "")}
        </p>
      ) : null}
      <Credits />
    </>
  );
}

/** The browser's own Print gets the current view. */
export function Sheet(): JSX.Element {
  const { scenes, isBlank, stars } = printed.value ?? {
    scenes: [scene.value],
    stars: knownStars(),
  };
  const prose = isBlank ? undefined : game.value.about.rules;
  return (
    <div class={`sheet of-${scenes.length}`} aria-hidden="true">
      {!isBlank && <Heading stars={stars} />}
      {scenes[0] && <Rules of={scenes[0].shape} prose={prose} />}
      {!isBlank && !prose && !isWhollyRead.value && (
        <p>Not all of its rules were read, so some may be missing here.</p>
      )}
      <div class="grids">
        {scenes.map((shown, i) => (
          <Drawing
            key={i}
            scene={shown}
            withDigits
            questionMarks={settings.value.questionMarks && !isBlank}
          />
        ))}
      </div>
    </div>
  );
}
