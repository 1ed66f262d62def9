// One picture of a scene, for the board, the log and paper.
import type { JSX } from "preact";
import type { Step } from "../core/protocol";
import { range, symbolOf, type Shape } from "../game/game";
import type { Scene } from "../state/scene";
import { CELL, centreOf, curveOf, placeOf, radiusOf, type Point } from "./layout";

export const ROLES = ["on", "off", "extras", "place", "eliminate"] as const;

/** The corners first, then the middles of the sides. */
const CORNER_SPOTS = [0, 2, 6, 8, 1, 7, 3, 5];

export const kindOf = (scene: Scene, cell: number): string =>
  scene.givens[cell] ? "given" : scene.isAnswer ? "answer" : "entry";

/** Each role has a shape of its own, as well as a colour. */
export function Badge(props: { role: (typeof ROLES)[number]; at: Point; r: number }): JSX.Element {
  const { role, at, r } = props;
  return (
    <g class={role} transform={`translate(${at.x} ${at.y})`}>
      {role === "extras" ? <rect x={-r} y={-r} width={2 * r} height={2 * r} /> : <circle r={r} />}
      {role === "eliminate" && <path d={`M${-r} ${r}L${r} ${-r}`} />}
    </g>
  );
}

function square(shape: Shape, cell: number, look: string): JSX.Element {
  const { x, y } = centreOf(shape, cell);
  return <rect class={look} x={x - CELL / 2} y={y - CELL / 2} width={CELL} height={CELL} />;
}

function lines({ size, box }: Shape, thick: boolean): string {
  const side = size * CELL;
  const along = (width: number): number[] =>
    range(size + 1).filter((i) => (i % width === 0) === thick);
  return [
    ...along(box[0]).map((i) => `M0 ${i * CELL}H${side}`),
    ...along(box[1]).map((i) => `M${i * CELL} 0V${side}`),
  ].join("");
}

function stepMarks(shape: Shape, step: Step, withCandidates: boolean): JSX.Element {
  const points = (loop: number[]): string =>
    loop.flatMap((cell) => Object.values(centreOf(shape, cell)) as number[]).join(" ");
  if (!withCandidates)
    return (
      <g class="step">
        {step.place.map(([cell, value]) => (
          <text key={cell} class="answer" {...centreOf(shape, cell)} font-size={62}>
            {symbolOf(shape, value)}
          </text>
        ))}
      </g>
    );
  return (
    <g class="step">
      {step.loops.map((loop, i) => (
        <polygon key={i} class="loop" points={points(loop)} />
      ))}
      {step.links.map((link, i) => (
        <path key={i} class={link.strong ? "link" : "link weak"} d={curveOf(shape, link)} />
      ))}
      {ROLES.flatMap((role) =>
        step[role].map((candidate, i) => (
          <Badge key={role + i} role={role} at={placeOf(shape, candidate)} r={radiusOf(shape)} />
        )),
      )}
    </g>
  );
}

function marks({ shape, candidates, work }: Scene, cell: number): JSX.Element[] {
  const symbol = (value: number): string => symbolOf(shape, value);
  const { x, y } = centreOf(shape, cell);
  const corner = work?.corner[cell] ?? [];
  if (candidates) {
    const size = radiusOf(shape) * (shape.alphabet ? 1.8 : 1.3);
    return (candidates[cell] ?? []).map((value) => (
      <text
        key={value}
        class={corner.includes(value) ? "candidate noted" : "candidate"}
        {...placeOf(shape, [cell, value])}
        font-size={size}
      >
        {symbol(value)}
      </text>
    ));
  }
  const centre = (work?.centre[cell] ?? []).map(symbol).join(shape.alphabet ? "" : " ");
  const texts = corner.map((value, i) => {
    const spot = CORNER_SPOTS[i] ?? 4;
    const at = { x: x + ((spot % 3) - 1) * 31, y: y + (Math.floor(spot / 3) - 1) * 31 };
    return (
      <text key={value} class="entry" {...at} font-size={26}>
        {symbol(value)}
      </text>
    );
  });
  if (centre)
    texts.push(
      <text class="entry" x={x} y={y} font-size={Math.min(30, 150 / centre.length)}>
        {centre}
      </text>,
    );
  return texts;
}

function colours({ shape, work, digits }: Scene): JSX.Element {
  return (
    <g>
      {work?.colours.map((colour, cell) => {
        const { x, y } = centreOf(shape, cell);
        return (
          colour > 0 && (
            <g key={cell}>
              {square(shape, cell, `colour-${colour}`)}
              <text class="candidate" x={x + 42} y={y + 18} font-size={15}>
                {colourName(colour)}
              </text>
            </g>
          )
        );
      })}
      {work?.markColours.map(([cell, value, colour], i) => {
        const { x, y } = placeOf(shape, [cell, value]);
        const dashes = `${colour + 1} 3`;
        return (
          !digits[cell] && (
            <circle
              key={i}
              class={`painted colour-${colour}`}
              cx={x}
              cy={y}
              r={radiusOf(shape)}
              stroke-dasharray={dashes}
            />
          )
        );
      })}
    </g>
  );
}

/** A letter tells colours apart for those who cannot. */
export const colourName = (colour: number): string => String.fromCharCode(96 + colour);

interface Props {
  scene: Scene;
  /** The board has its digits in its cells instead. */
  withDigits?: boolean;
  questionMarks?: boolean;
}

export function Drawing({ scene, withDigits, questionMarks }: Props): JSX.Element {
  const { shape, step, digits } = scene;
  const side = shape.size * CELL;
  const digit = (value: number, cell: number): JSX.Element | false | undefined =>
    (value > 0 || (questionMarks && !scene.candidates)) && (
      <text
        class={value ? kindOf(scene, cell) : "candidate"}
        {...centreOf(shape, cell)}
        font-size={62}
      >
        {symbolOf(shape, value) || "?"}
      </text>
    );
  return (
    <svg class="drawing" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      {colours(scene)}
      {step?.cells.map((cell) => square(shape, cell, "pattern"))}
      <path class="thin" d={lines(shape, false)} />
      <path class="thick" d={lines(shape, true)} />
      {step && stepMarks(shape, step, scene.candidates !== undefined)}
      {digits.map((value, cell) => (
        <g key={cell}>
          {withDigits && digit(value, cell)}
          {value === 0 && marks(scene, cell)}
        </g>
      ))}
    </svg>
  );
}
