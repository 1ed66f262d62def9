import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { quickCore } from "../../core/client";
import { isVariant, toPuzzle, toSaved, type Game } from "../../game/game";
import { copy, linkTo, saveGame } from "../../input/files";
import { saveBackup } from "../../state/backup";
import { report } from "../../state/jobs";
import { game, puzzleKey, seconds } from "../../state/session";
import { Button, Check, Field } from "../controls";
import { Export } from "./Export";
import { About } from "./Settings";

/** A line holds neither a Sukaku's candidates, tall boxes, nor the shapes of these rules. */
const RESPELT = ["maximum", "minimum", "clone"];

async function linkToPuzzle(now: Game): Promise<string> {
  const { kept, box, rules } = now;
  const fitsALine =
    !kept.candidates &&
    !kept.unread &&
    box[0] <= box[1] &&
    !rules.some(({ kind }) => RESPELT.includes(kind));
  if (!fitsALine) return linkTo("game", JSON.stringify(toPuzzle(now)));
  const format = isVariant(now) ? "iss" : "line";
  return linkTo("puzzle", (await quickCore.ask("write", { game: toPuzzle(now), format })).text);
}

function Share({ close }: { close: () => void }): JSX.Element {
  const [withWork, setWithWork] = useState(false);
  const [bareLink, setBareLink] = useState("");
  useEffect(() => void linkToPuzzle(game.peek()).then(setBareLink, report), [puzzleKey.value]);
  const link = withWork
    ? linkTo("game", JSON.stringify({ ...toSaved(game.value, seconds.value), answers: undefined }))
    : bareLink;
  // The link changes with the clock, and must stay selected meanwhile.
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === field.current) field.current?.select();
  }, [link]);
  return (
    <>
      <Field label="Share link">
        <input
          ref={field}
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
      </Field>
      <div class="row even">
        <Check label="With my progress" on={withWork} set={setWithWork} />
        <Button
          label="Copy the link"
          act={() => void copy(link, "Link").catch(report).finally(close)}
        />
      </div>
    </>
  );
}

export function Save({ close }: { close: () => void }): JSX.Element {
  const save = (withAnswers: boolean) => (): void => {
    close();
    saveGame(withAnswers);
  };
  return (
    <>
      <About label="Name of this game" name="title" />
      <div class="row even">
        <Button primary label="Save the game" act={save(false)} />
        <Button label="Save with answers" act={save(true)} />
      </div>
      <Share close={close} />
      <Export />
      <details class="more">
        <summary>All games and progress</summary>
        <p class="aside">
          A browser may clear what it keeps; Safari does after a week without a visit. A backup
          holds all your games, the course's progress and the settings. Open adds it to any browser.
        </p>
        <Button
          label="Save a backup"
          act={() => {
            close();
            saveBackup();
          }}
        />
      </details>
    </>
  );
}
