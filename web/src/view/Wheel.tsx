// SSolver's number wheel: digits around a question mark that clears the cell.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { quickCore } from "../core/client";
import { nameOf, symbolOf, valuesOf } from "../game/game";
import { setCell } from "../input/entry";
import { report } from "../state/jobs";
import { game, saved } from "../state/session";
import { wheelCell } from "../state/view";
import { Modal } from "./controls";

const BUTTON = 44;
/** More than fit one ring start a second. */
const INNER_RING = 16;

const ringRadius = (count: number): number => Math.max(62, (count * BUTTON) / 6);

function Ring({ cell }: { cell: number }): JSX.Element | null {
  const [unused, setUnused] = useState<number[]>();
  useEffect(
    () => void quickCore.ask("unused", { game: saved(), cell }).then(setUnused, report),
    [cell],
  );
  if (!unused) return null;

  const now = game.value;
  const inner = now.size > INNER_RING ? Math.floor(now.size * 0.42) : now.size;
  const outerRadius = ringRadius(inner) + (inner < now.size ? BUTTON : 0);
  const reach = outerRadius + BUTTON / 2 + 6;
  const box = document.querySelector(`[data-cell="${cell}"]`)?.getBoundingClientRect();
  const within = (at: number, room: number): string =>
    `${Math.max(0, Math.min(at - reach, room - 2 * reach))}px`;
  const close = (): null => (wheelCell.value = null);
  const choose = (value: number): void => {
    setCell(cell, value);
    close();
  };
  const spot = (i: number): Record<string, string> => {
    const turn = i < inner ? i / inner : (i - inner) / (now.size - inner);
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
      label={`Number wheel for ${nameOf(now, cell)}`}
      class="wheel"
      style={style}
      close={close}
    >
      {valuesOf(now).map((value, i) => (
        <button
          key={value}
          style={spot(i)}
          disabled={!unused.includes(value)}
          aria-pressed={value === (now.givens[cell] || now.entries[cell])}
          onClick={() => choose(value)}
        >
          {symbolOf(now, value)}
        </button>
      ))}
      <button title="Clear the cell" onClick={() => choose(0)}>
        ?
      </button>
    </Modal>
  );
}

export const Wheel = (): JSX.Element | null =>
  wheelCell.value === null ? null : <Ring key={wheelCell.value} cell={wheelCell.value} />;
