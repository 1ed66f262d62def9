// A variant's rules in words, and the combinations of the selected cage.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { quickCore } from "../core/client";
import type { Calls } from "../core/protocol";
import { cellsOf, isVariant, symbolOf, toSaved, type Shape } from "../game/game";
import { report } from "../state/jobs";
import { gridPicture } from "../state/pictures";
import { cursor, seenGame, selection } from "../state/session";
import { Figures } from "./Figures";

/** The setter's own words, if there are any, and the rules that were read, one to a line. */
export function Rules({ of, prose }: { of: Shape; prose?: string }): JSX.Element | null {
  const read = isVariant(of) ? (gridPicture(of)?.rules ?? []) : [];
  if (!prose && read.length === 0) return null;
  const isOurs = prose?.split("\n").every((line) => read.some(({ text }) => text === line));
  return (
    <div class="rules aside">
      {prose && !isOurs && <blockquote aria-label="The setter's rules">{prose}</blockquote>}
      <ul>
        {read.map(({ text, sample }) => (
          <li key={text}>
            <svg class="drawing" viewBox="-145 -55 290 110" aria-hidden="true">
              <Figures of={sample} />
            </svg>
            {text}
          </li>
        ))}
      </ul>
    </div>
  );
}

type Sets = Calls["combinations"]["result"];

/** Those that the digits on the board rule out are struck through. */
export function Combinations(): JSX.Element | null {
  const now = seenGame.value;
  const rule = now.rules.findIndex(
    (one) => one.kind === "killer" && one.value && cellsOf(now, one).includes(cursor.value),
  );
  const cage = selection.value.length > 0 ? now.rules[rule] : undefined;
  const [found, setFound] = useState<{ cage: typeof cage; sets: Sets }>();
  useEffect(() => {
    if (!cage) return;
    quickCore
      .ask("combinations", { game: toSaved(now), rule })
      .then((sets) => setFound({ cage, sets }), report);
  }, [now, cage]);
  if (!cage || found?.cage !== cage) return null;
  return (
    <p class="combinations" role="note" aria-label="Combinations of this cage">
      <b>
        {cage.value} in {cage.cells?.length}:
      </b>
      {found.sets.map(({ digits, fits }) => {
        const text = digits.map((digit) => symbolOf(now, digit)).join("");
        return fits ? <span key={text}>{text}</span> : <s key={text}>{text}</s>;
      })}
    </p>
  );
}
