// Keys, pastes and drops, anywhere on the page.
import { report } from "../state/jobs";
import { openFile, openText } from "../state/opening";
import { dialog } from "../state/view";
import { copy, positionText } from "./files";
import { isTaken, onKey } from "./keyboard";

function open(event: Event, data: DataTransfer | null): void {
  const file = data?.files[0];
  const text = data?.getData("text");
  if (file) openFile(file);
  else if (text && !isTaken(event)) openText(text);
  else return;
  event.preventDefault();
  dialog.value = null;
}

export function listen(): void {
  document.addEventListener("keydown", onKey);
  document.addEventListener("paste", (event) => open(event, event.clipboardData));
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => open(event, event.dataTransfer));
  document.addEventListener("copy", (event) => {
    if (isTaken(event) || getSelection()?.toString()) return;
    positionText()
      .then((text) => copy(text, "Position"))
      .catch(report);
  });
}
