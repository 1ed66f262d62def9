// The game in another program's format.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { quickCore } from "../../core/client";
import type { Result, SavedGame } from "../../core/protocol";
import { FORMATS } from "../../game/formats";
import { toPuzzle, toSaved } from "../../game/game";
import { capitalised, withoutOptions } from "../../game/words";
import { download, fileName } from "../../input/files";
import { game, isWhollyRead } from "../../state/session";
import { Button, Check, Choice } from "../controls";

type Texts = Map<string, Result<"write">>;

/** The game in each format that can hold it. */
async function textsOf(contents: SavedGame): Promise<Texts> {
  const texts: Texts = new Map();
  for (const format of Object.keys(FORMATS))
    await quickCore.ask("write", { game: contents, format }).then(
      (written) => texts.set(format, written),
      () => undefined,
    );
  return texts;
}

function Formats(): JSX.Element | null {
  const now = game.value;
  const [isBare, setBare] = useState(false);
  const [chosen, choose] = useState("");
  const [texts, setTexts] = useState<Texts>(new Map());
  useEffect(() => {
    let isWanted = true;
    const bare = { ...toPuzzle(now), note: undefined, columns: undefined };
    void textsOf(isBare ? bare : { ...toSaved(now), answers: undefined }).then(
      (found) => isWanted && setTexts(found),
    );
    return () => (isWanted = false);
  }, [now, isBare]);
  const format = texts.has(chosen) ? chosen : ([...texts.keys()][0] ?? "");
  const written = texts.get(format);
  if (!written) return null;
  const warnings = written.warnings.map((text) =>
    withoutOptions(text).replace(`${format} has`, "this format has"),
  );
  if (!isWhollyRead.value) warnings.push("the rules that were not read are left out");
  return (
    <>
      <div class="row ends">
        <Choice
          label="Format"
          value={format}
          options={[...texts.keys()].map((name) => [name, FORMATS[name]?.[0] ?? name])}
          set={choose}
        />
        <Button
          label="Download"
          act={() => download(fileName(FORMATS[format]?.[1] ?? "txt"), written.text)}
        />
      </div>
      <Check label="Only the puzzle, without its texts and my work" on={isBare} set={setBare} />
      <textarea aria-label="The puzzle in that format" readOnly rows={4} value={written.text} />
      <p class="aside">{warnings.map((text) => `${capitalised(text)}. `)}</p>
    </>
  );
}

export function Export(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="more" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>For another program</summary>
      {isOpen && <Formats />}
    </details>
  );
}
