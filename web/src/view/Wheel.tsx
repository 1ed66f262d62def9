// SSolver's number wheel: digits around a question mark that clears the cell.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { quickCore } from "../core/client";
import { nameOf, range, symbolOf } from "../game/game";
import { COLOURS, inputFromWheel, isInSelection, toolInHand } from "../input/entry";
import { valueOf } from "../input/keyboard";
import { report } from "../state/jobs";
import { cursor, game, isWhollyRead, saved, selection } from "../state/session";
import { showsWheel } from "../state/view";
import { Modal } from "./controls";
import { colourName } from "./Drawing";

const BUTTON = 44;
/** More than fit one ring start a second. */
const INNER_RING = 16;

const ringRadius = (count: number): number => Math.max(62, (count * BUTTON) / 6);

/** The digits that the filled cells leave to at least one of these cells. */
async function unusedIn(cells: number[]): Promise<number[]> {
  const asked = cells.map((cell) => quickCore.ask("unused", { game: saved(), cell }));
  return (await Promise.all(asked)).flat();
}

function Ring(): JSX.Element | null {
  const [cell, cells] = [cursor.value, selection.value];
  const [unused, setUnused] = useState<number[]>();
  useEffect(() => void unusedIn(cells).then(setUnused, report), [cells]);
  if (!unused) return null;

  const now = game.value;
  const isColour = toolInHand() === "Colour";
  const count = isColour ? COLOURS : now.size;
  const isOffered = (value: number): boolean =>
    isColour || !isWhollyRead.value || unused.includes(value) || isInSelection(value);
  const inner = count > INNER_RING ? Math.floor(count * 0.42) : count;
  const outerRadius = ringRadius(inner) + (inner < count ? BUTTON : 0);
  const reach = outerRadius + BUTTON / 2 + 6;
  const box = document.querySelector(`[data-cell="${cell}"]`)?.getBoundingClientRect();
  const within = (at: number, room: number): string =>
    `${Math.max(0, Math.min(at - reach, room - 2 * reach))}px`;
  const onKeyDown = (event: KeyboardEvent): void => {
    const value = valueOf(event);
    if (value > 0 && value <= count && isOffered(value)) inputFromWheel(value);
  };
  const spot = (i: number): Record<string, string> => {
    const turn = i < inner ? i / inner : (i - inner) / (count - inner);
    const radius = i < inner ? ringRadius(inner) : outerRadius;
    const angle = 2 * Math.PI * turn;
    return { translate: `${radius * Math.sin(angle)}px ${-radius * Math.cos(angle)}px` };
  };
  const style = {
    left: within(box ? box.x + box.width / 2 : 0, innerWidth),
    top: within(box ? box.y + box.height / 2 : 0, innerHeight),
    width: `${2 * reach}px`,
  };
  return (
    <Modal
      label={`Number wheel for ${cells.length > 1 ? `${cells.length} cells` : nameOf(now, cell)}`}
      class="wheel"
      style={style}
      close={() => (showsWheel.value = false)}
    >
      {range(count).map((i) => (
        <button
          key={i}
          class={isColour ? `colour-${i + 1}` : undefined}
          style={spot(i)}
          disabled={!isOffered(i + 1)}
          aria-label={isColour ? `Colour ${colourName(i + 1)}` : undefined}
          aria-pressed={isInSelection(i + 1)}
          onClick={() => inputFromWheel(i + 1)}
          onKeyDown={onKeyDown}
        >
          {isColour ? colourName(i + 1) : symbolOf(now, i + 1)}
        </button>
      ))}
      <button title="Clear" onClick={() => inputFromWheel(0)} onKeyDown={onKeyDown}>
        ?
      </button>
    </Modal>
  );
}

export const Wheel = (): JSX.Element | null => (showsWheel.value ? <Ring /> : null);
