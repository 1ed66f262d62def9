// Keys, pastes and drops, anywhere on the page.
import { report } from "../state/jobs";
import { openFile, openText } from "../state/opening";
import { copy, positionText } from "./files";
import { isTaken, onKey } from "./keyboard";

function open(event: Event, data: DataTransfer | null): void {
  const text = data?.getData("text");
  // A spreadsheet puts a picture of the cells beside their text.
  const file = [...(data?.files ?? [])].find(({ type }) => !(text && type.startsWith("image/")));
  if (file) openFile(file);
  else if (text && !isTaken(event)) openText(text);
  else return;
  event.preventDefault();
}

/** The button under the last click, and where it was then. */
let clicked: { button: Element | null; box?: DOMRect } = { button: null };

/** The first half of a double click may bring another button under the pointer, which nobody chose. */
function dropStrayClick(event: MouseEvent): void {
  const button =
    event.target instanceof Element ? event.target.closest("button, summary, label") : null;
  const { clientX: x, clientY: y, detail: clicks } = event;
  const { box } = clicked;
  const isInPlace = box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  if (clicks > 1 && isInPlace && button !== clicked.button) {
    event.preventDefault();
    event.stopPropagation();
  } else clicked = { button, box: button?.getBoundingClientRect() };
}

export function listen(): void {
  document.addEventListener("click", dropStrayClick, { capture: true });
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
