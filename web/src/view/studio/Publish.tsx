// A finished puzzle as a link or a picture, without any of the setter's own solving.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { quickCore } from "../../core/client";
import type { SavedGame } from "../../core/protocol";
import { toPuzzle, type Game } from "../../game/game";
import { capitalised, withoutOptions } from "../../game/words";
import { copy, download, fileName, linkTo } from "../../input/files";
import { report } from "../../state/jobs";
import { game } from "../../state/session";
import { findings, verdict } from "../../state/studio";
import { Button, Field } from "../controls";

const PNG_WIDTH = 1600;

function published(now: Game): SavedGame {
  const texts = Object.entries(now.about).filter(([key]) =>
    ["title", "author", "rules"].includes(key),
  );
  return {
    ...toPuzzle(now),
    note: undefined,
    columns: undefined,
    about: Object.fromEntries(texts),
  };
}

async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_WIDTH, (PNG_WIDTH * image.height) / image.width);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

async function savePicture(ending: "svg" | "png"): Promise<void> {
  const svg = await quickCore.ask("svg", { game: published(game.peek()) });
  download(fileName(ending), ending === "svg" ? svg : await pngOf(svg));
}

const Link = ({ label, link }: { label: string; link: string }): JSX.Element => (
  <div class="row ends">
    <Field label={label}>
      <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
    </Field>
    <button aria-label={`Copy the ${label}`} onClick={() => void copy(link, "Link").catch(report)}>
      Copy
    </button>
  </div>
);

function Ways(): JSX.Element {
  const now = game.value;
  const answers = verdict.value === "one" ? findings.value.candidates?.flat() : undefined;
  const [pad, setPad] = useState<{ link?: string; remarks: string[] }>({ remarks: [] });
  useEffect(() => {
    quickCore.ask("write", { game: { ...published(now), answers }, format: "sudokupad-link" }).then(
      ({ text, warnings }) => setPad({ link: text.trim(), remarks: warnings }),
      (error: Error) => setPad({ remarks: [error.message] }),
    );
  }, [now, answers?.join()]);
  return (
    <>
      {!answers && <p class="aside">Until it has one solution, no link can check an answer.</p>}
      <Link label="Ninefold link" link={linkTo("game", JSON.stringify(published(now)))} />
      {pad.link && <Link label="SudokuPad link" link={pad.link} />}
      {pad.remarks.map((text) => (
        <p class="aside" key={text}>
          {capitalised(withoutOptions(text).replace("sudokupad-link", "SudokuPad's link"))}.
        </p>
      ))}
      <div class="row even">
        <Button label="Save a PNG" act={() => void savePicture("png").catch(report)} />
        <Button label="Save an SVG" act={() => void savePicture("svg").catch(report)} />
      </div>
    </>
  );
}

export function Publish(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="more" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Publish</summary>
      {isOpen && <Ways />}
    </details>
  );
}
