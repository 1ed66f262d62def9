// The cells, for hands and screen readers. All that is not a digit is drawn behind them.
import type { DOMAttributes, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { drawnCellsOf, isVariant, nameOf, range, symbolOf } from "../game/game";
import { isLine } from "../game/placing";
import { openWheel, selectsSeveral } from "../input/entry";
import { dragTo, endDrag, startDrag, tap } from "../input/gestures";
import { earlierSets, isMarking, sketchTool } from "../input/sketch";
import { gridPicture } from "../state/pictures";
import { scene, type Scene } from "../state/scene";
import { cursor, isPaused, isReady, isTyping, select, selection } from "../state/session";
import { settings } from "../state/settings";
import { zoom } from "../state/view";
import { Drawing, kindOf } from "./Drawing";

/** What a screen reader cannot see of the rules that are drawn. */
function rulesAt({ shape, hidden = [] }: Scene, cell: number): string[] {
  if (hidden.includes(cell)) return ["in fog"];
  return shape.rules
    .filter((rule) => rule.cells?.includes(nameOf(shape, cell)))
    .flatMap((rule) => {
      const [first] = drawnCellsOf(shape, rule);
      if (first === undefined) return [];
      const more = hidden.includes(first) ? [] : [rule.value, "from", nameOf(shape, first)];
      return [rule.kind.replaceAll("_", " "), ...more].filter(Boolean).join(" ");
    });
}

/** Where the cells lie in the drawing, as shares of its side, and the size of their digits. */
function measuresOf({ shape }: Scene): Record<string, string> {
  const grid = gridPicture(shape);
  if (!grid || !isVariant(shape)) return {};
  const share = (length: number): number => (100 * length) / grid.side;
  return {
    "--before": `${share(grid.margin)}%`,
    "--after": `${100 - share(grid.margin + shape.size * grid.cell_side)}%`,
    "--digits": `${share(grid.digit_size)}cqw`,
  };
}

function labelOf(shown: Scene, cell: number): string {
  const { shape, work } = shown;
  const digit = shown.digits[cell];
  const listed = (name: string, values: number[] = []): string | false =>
    !digit && values.length > 0 && `${name} ${values.map((v) => symbolOf(shape, v)).join(" ")}`;
  return [
    `row ${Math.floor(cell / shape.size) + 1}, column ${(cell % shape.size) + 1}`,
    digit ? `${symbolOf(shape, digit)}, ${kindOf(shown, cell)}` : "empty",
    listed("candidates", (shown.candidates ?? work?.centre)?.[cell]),
    listed("ruled out only by search", shown.searched?.[cell]),
    listed("corner marks", work?.corner[cell]),
    work?.colours[cell] && `colour ${work.colours[cell]}`,
    shown.flags?.get(cell),
    ...rulesAt(shown, cell),
  ]
    .filter(Boolean)
    .join(", ");
}

function cellAt({ clientX, clientY }: MouseEvent): number | undefined {
  const element = document.elementFromPoint(clientX, clientY);
  const cell = element instanceof HTMLElement ? element.dataset.cell : undefined;
  return cell === undefined ? undefined : Number(cell);
}

/** The corners of a cell count for nothing, so that a drag can go diagonally between them. */
function middleOfCellAt(event: MouseEvent): number | undefined {
  const box = document.elementFromPoint(event.clientX, event.clientY)?.getBoundingClientRect();
  if (!box) return undefined;
  const [x, y] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  return Math.hypot(x - 0.5, y - 0.5) < 0.45 ? cellAt(event) : undefined;
}

/** A press is a drag once it reaches another cell, and otherwise a tap. */
function useDrawing(): DOMAttributes<HTMLDivElement> {
  const press = useRef<{ start: number; isDrag: boolean }>(null);
  return {
    onPointerDown: (event) => {
      const start = event.button === 0 ? cellAt(event) : undefined;
      press.current = start === undefined ? null : { start, isDrag: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove: (event) => {
      const cell = press.current ? middleOfCellAt(event) : undefined;
      if (!press.current || cell === undefined) return;
      const { start, isDrag } = press.current;
      if (cell === (isDrag ? cursor.peek() : start)) return;
      if (!isDrag) startDrag(start);
      press.current.isDrag = true;
      dragTo(cell);
    },
    onPointerUp: () => {
      if (press.current) (press.current.isDrag ? endDrag : tap)(press.current.start);
      press.current = null;
    },
    // The browser has taken the finger for panning.
    onPointerCancel: () => (press.current = null),
  };
}

/** While the clock stands still, there is nothing to think about. */
function Cover(): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <div class="viewport paused">
      <p>The game is paused.</p>
      <button class="primary" ref={button} onClick={() => (isPaused.value = false)}>
        Resume
      </button>
    </div>
  );
}

export const Board = (): JSX.Element => (isPaused.value ? <Cover /> : <Grid />);

function Grid(): JSX.Element {
  const shown = scene.value;
  const { size } = shown.shape;
  const selected = new Set([...earlierSets.value.flat(), ...selection.value]);
  const drawing = useDrawing();
  const layout = isMarking.value ? sketchTool.value?.layout : undefined;
  const sketch = layout && isLine(layout) ? selection.value : undefined;
  const matched = settings.value.matching && selected.size === 1 && shown.digits[cursor.value];
  const isDragging = useRef(false);

  // A finger on a zoomed board may be about to pan, so it selects only with a tap.
  const isPanning = useRef(false);

  useEffect(() => {
    const cell = document.querySelector(`[data-cell="${cursor.peek()}"]`);
    if (zoom.value > 1) cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [zoom.value]);

  const isExtending = ({ shiftKey, ctrlKey, metaKey }: MouseEvent): boolean =>
    shiftKey || ctrlKey || metaKey || selectsSeveral.peek();
  const onPointerDown = (event: PointerEvent): void => {
    isPanning.current = event.pointerType === "touch" && zoom.value > 1;
    if (!isPanning.current) choose(event);
  };
  const onClick = (event: MouseEvent): void => {
    if (isPanning.current) choose(event);
    if (settings.value.wheel && !isExtending(event)) openWheel();
  };
  const choose = (event: MouseEvent): void => {
    const cell = cellAt(event);
    if (cell === undefined) return;
    const extend = isExtending(event);
    isDragging.current = !(extend && selected.has(cell));
    // A right click in the selection is for the wheel, and keeps the selection.
    if (event.button === 2 && selected.has(cell)) cursor.value = cell;
    else if (isDragging.current) select(cell, extend);
    else selection.value = selection.peek().filter((other) => other !== cell);
  };
  const onPointerMove = (event: PointerEvent): void => {
    if (event.buttons !== 1 || isPanning.current) isDragging.current = false;
    const cell = isDragging.current ? cellAt(event) : undefined;
    if (cell !== undefined && cell !== cursor.peek()) select(cell, true);
  };
  const selectMatching = (): void => {
    const digit = shown.digits[cursor.peek()];
    if (digit) selection.value = range(size * size).filter((cell) => shown.digits[cell] === digit);
  };
  const offerWheel = (event: Event): void => {
    event.preventDefault();
    openWheel();
  };

  const selecting: DOMAttributes<HTMLDivElement> = {
    onPointerDown,
    onPointerMove,
    onClick,
    onDblClick: selectMatching,
    onContextMenu: offerWheel,
    onKeyDown: (event) => event.key === "Enter" && offerWheel(event),
  };

  const cellView = (cell: number): JSX.Element => {
    const digit = shown.digits[cell] ?? 0;
    const looks = [
      digit ? kindOf(shown, cell) : settings.value.questionMarks && !shown.candidates && "asking",
      digit === matched && digit > 0 && "matching",
      shown.flags?.has(cell) && "flagged",
    ];
    return (
      <div
        key={cell}
        role="gridcell"
        class={looks.filter(Boolean).join(" ")}
        data-cell={cell}
        tabIndex={cell === cursor.value ? 0 : -1}
        aria-label={labelOf(shown, cell)}
        aria-selected={selected.has(cell)}
        aria-readonly={!isTyping.value && Boolean(shown.givens[cell])}
        aria-invalid={shown.flags?.has(cell)}
        onFocus={(event) => {
          const byKey = event.currentTarget.matches(":focus-visible");
          if (byKey && selection.peek().length === 0 && !isMarking.peek()) select(cell);
        }}
      >
        {symbolOf(shown.shape, digit)}
      </div>
    );
  };

  return (
    <div class="viewport">
      <div
        class={`board${zoom.value > 1 ? " zoomed" : ""}${shown.shape.drawings ? " drawn" : ""}`}
        style={{ "--size": size, "--zoom": zoom.value, ...measuresOf(shown) }}
      >
        <Drawing scene={{ ...shown, sketch }} />
        {["columns", "rows"].map((side) => (
          <div key={side} class={`ruler ${side}`} aria-hidden="true">
            {range(size).map((i) => (
              <span key={i}>{i + 1}</span>
            ))}
          </div>
        ))}
        {isReady.value && (
          <div
            role="grid"
            aria-label="Sudoku"
            aria-multiselectable
            {...(isMarking.value ? drawing : selecting)}
          >
            {range(size).map((row) => (
              <div key={row} role="row">
                {range(size).map((column) => cellView(row * size + column))}
              </div>
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
