// Saving, and the clipboard.
import { quickCore } from "../core/client";
import { hasProgress, isVariant } from "../game/game";
import { variantName } from "../state/variants";
import { capitalised } from "../game/words";
import { withAnswer } from "../state/answers";
import { status } from "../state/notices";
import { game, isWhollyRead, saved } from "../state/session";

const LONGEST_NAME = 60;

export const linkTo = (key: "game" | "puzzle", text: string): string =>
  `${location.href.split("#")[0]}#${key}=${encodeURIComponent(text.trim())}`;

export function download(name: string, contents: string | Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  status.value = `Saved as ${name}`;
}

/** The game's name; or else what it is, and when it was saved. */
export function fileName(ending: string, remark = ""): string {
  const { about, size, rules } = game.peek();
  const time = new Date().toLocaleString("sv").slice(0, 16).replace(":", ".");
  const kind = [capitalised(about.level ?? ""), variantName(rules) || `${size}x${size}`, "sudoku"];
  const safe = (text = ""): string =>
    text.replace(/[\p{Cc}\\/:*?"<>|\s]+/gu, " ").replace(/^[. ]+|[. ]+$/g, "");
  const name = safe(about.title) || safe([...kind, time].join(" "));
  return `${[...name].slice(0, LONGEST_NAME).join("")}${remark}.${ending}`;
}

export function saveGame(withAnswers: boolean): void {
  const save = (answers?: number[]): void =>
    download(
      fileName("json", answers ? " with answers" : ""),
      `${JSON.stringify({ ...saved(), answers })}\n`,
    );
  if (withAnswers) withAnswer(save);
  else save();
}

/** A plain HTTP host has no clipboard API, but may copy a selection. */
function copyBySelection(text: string): void {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  (document.querySelector("dialog") ?? document.body).append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  if (!isCopied) throw new Error("the browser refused to copy");
}

export async function copy(text: string, what: string): Promise<void> {
  if (isSecureContext) await navigator.clipboard.writeText(text);
  else copyBySelection(text);
  status.value = `${what} copied`;
}

/** In the shortest form that keeps the entries and candidates. */
export async function positionText(): Promise<string> {
  const now = game.peek();
  if (!isWhollyRead.peek()) return JSON.stringify(saved());
  const isBare = !hasProgress(now) && !now.kept.candidates;
  const fitsHodoku = now.size === 9 && !now.kept.candidates && !isVariant(now);
  const format = isBare ? (isVariant(now) ? "iss" : "line") : fitsHodoku ? "hodoku" : "game";
  return (await quickCore.ask("write", { game: saved(), format })).text.trim();
}
