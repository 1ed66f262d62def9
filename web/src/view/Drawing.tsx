// One picture of a scene, for the board, the log and paper.
import type { JSX } from "preact";
import type { Figure, GridPicture, Point } from "../core/protocol";
import { candidatesOf, range, symbolOf } from "../game/game";
import { gridPicture, stepPicture } from "../state/pictures";
import type { Scene } from "../state/scene";
import { Figures } from "./Figures";

/** The corners first, then the middles of the sides. */
const CORNER_SPOTS = [0, 2, 6, 8, 1, 7, 3, 5];
const MARKS_OF_A_STEP = ["strong", "weak", "supposed", "off", "on", "extra", "placed", "removed"];

export const kindOf = (scene: Scene, cell: number): string =>
  scene.givens[cell] ? "given" : scene.isAnswer ? "answer" : "entry";

/** The centre of a cell, or the place of one of its candidates. */
function placeOf({ cells, slots }: GridPicture, cell: number, value = 0): Point {
  const { x = 0, y = 0 } = cells[cell] ?? {};
  const slot = slots[value - 1];
  return slot ? { x: x + slot.x, y: y + slot.y } : { x, y };
}

/** Without candidates, a step shows only its cells, what blocks a single, and what it places. */
function linesAndStep(scene: Scene, grid: GridPicture): JSX.Element {
  const { shape, step, candidates, region = [], hidden = [] } = scene;
  const figures = step && stepPicture(shape, step)?.figures;
  const around = (cell: number, role: string, form: Figure["form"], share: number): Figure => ({
    role,
    form,
    points: [placeOf(grid, cell)],
    size: grid.cell_side * share,
    text: "",
  });
  // Fog covers the rules and drawings, but not the grid's own lines, nor what a step shows.
  const fog = [
    ...hidden.map((cell) => around(cell, "fog", "square", 0.5)),
    ...grid.lines.filter(({ role }) => hidden.length > 0 && ["thin", "thick"].includes(role)),
  ];
  const withFog = (all: Figure[]): Figure[] => [
    ...all.filter(({ role }) => !MARKS_OF_A_STEP.includes(role)),
    ...fog,
    ...all.filter(({ role }) => MARKS_OF_A_STEP.includes(role)),
  ];
  const patterns = region.map((cell) => around(cell, "pattern", "square", 0.5));
  if (!figures) return <Figures of={withFog([...patterns, ...grid.lines])} />;
  if (candidates) return <Figures of={withFog(figures)} />;
  const cells = figures.filter(({ role }) => ["pattern", "blocker"].includes(role));
  return (
    <>
      <Figures of={withFog([...cells, ...grid.lines])} />
      <Figures
        of={candidatesOf(shape, step.place).map(([cell]) => around(cell, "placed", "disc", 0.4))}
      />
      {candidatesOf(shape, step.place).map(([cell, value]) => (
        <text key={cell} class="given" {...placeOf(grid, cell)} font-size={grid.digit_size}>
          {symbolOf(shape, value)}
        </text>
      ))}
    </>
  );
}

/** Centre marks take up to three lines, so that they stay large. Beside corner marks they take one. */
function centreMarks(
  symbols: string[],
  gap: string,
  { x, y }: Point,
  isAlone: boolean,
): JSX.Element[] {
  const length = symbols.join(gap).length;
  const lines = isAlone ? Math.min(3, Math.ceil(length / 4)) : Math.min(1, length);
  const perLine = Math.ceil(symbols.length / lines);
  return range(lines).map((line) => {
    const text = symbols.slice(line * perLine, (line + 1) * perLine).join(gap);
    const widest = symbols.slice(0, perLine).join(gap).length;
    const size = Math.min(isAlone ? 42 : 36, 155 / widest, 90 / lines);
    return (
      <text
        key={`centre ${line}`}
        class="entry"
        x={x}
        y={y + (line - (lines - 1) / 2) * size * 0.95}
        font-size={size}
      >
        {text}
      </text>
    );
  });
}

/** Among automatic candidates, a corner mark is a filled tile, and a centre mark is bold. */
function candidateMarks(
  { shape, candidates, searched, work }: Scene,
  grid: GridPicture,
  cell: number,
): JSX.Element[] {
  const corner = work?.corner[cell] ?? [];
  const radius = grid.candidate_radius;
  const struck = searched?.[cell] ?? [];
  return [...new Set([...(candidates?.[cell] ?? []), ...corner, ...struck])].map((value) => {
    const { x, y } = placeOf(grid, cell, value);
    const look = corner.includes(value)
      ? " cornered"
      : work?.centre[cell]?.includes(value)
        ? " noted"
        : struck.includes(value)
          ? " searched"
          : "";
    return (
      <g key={value}>
        {corner.includes(value) && (
          <rect
            class="tile"
            x={x - radius}
            y={y - radius}
            width={2 * radius}
            height={2 * radius}
            rx={radius / 3}
          />
        )}
        <text class={`candidate${look}`} x={x} y={y} font-size={grid.candidate_size}>
          {symbolOf(shape, value)}
        </text>
      </g>
    );
  });
}

function marks(scene: Scene, grid: GridPicture, cell: number): JSX.Element[] {
  const { shape, candidates, work } = scene;
  if (candidates) return candidateMarks(scene, grid, cell);
  const symbol = (value: number): string => symbolOf(shape, value);
  const { x, y } = placeOf(grid, cell);
  const corner = work?.corner[cell] ?? [];
  // The corners of a cage are for its total.
  const isCrowded =
    corner.length > CORNER_SPOTS.length + 1 ||
    grid.lines.some(({ role }) => role === "cage" || role === "total");
  const texts = corner.map((value, i) => {
    const spot = CORNER_SPOTS[i] ?? 4;
    const at = isCrowded
      ? placeOf(grid, cell, value)
      : { x: x + ((spot % 3) - 1) * 32, y: y + (Math.floor(spot / 3) - 1) * 32 };
    return (
      <text key={value} class="entry" {...at} font-size={isCrowded ? grid.candidate_size : 30}>
        {symbol(value)}
      </text>
    );
  });
  const centre = (work?.centre[cell] ?? []).map(symbol);
  return [
    ...texts,
    ...centreMarks(centre, shape.alphabet ? "" : " ", { x, y }, corner.length === 0),
  ];
}

function colours({ work, digits }: Scene, grid: GridPicture): JSX.Element {
  return (
    <g>
      {work?.colours.map((colour, cell) => {
        const { x, y } = placeOf(grid, cell);
        return (
          colour > 0 && (
            <g key={cell}>
              <Figures
                of={[
                  {
                    role: `colour-${colour}`,
                    form: "square",
                    points: [{ x, y }],
                    size: grid.cell_side / 2,
                    text: "",
                  },
                ]}
              />
              <text class="candidate" x={x + 42} y={y + 18} font-size={15}>
                {colourName(colour)}
              </text>
            </g>
          )
        );
      })}
      {work?.markColours.map(([cell, value, colour], i) => {
        const { x, y } = placeOf(grid, cell, value);
        const dashes = `${colour + 1} 3`;
        return (
          !digits[cell] && (
            <circle
              key={i}
              class={`painted colour-${colour}`}
              cx={x}
              cy={y}
              r={grid.candidate_radius}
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

export function Drawing({ scene, withDigits, questionMarks }: Props): JSX.Element | null {
  const { shape, digits } = scene;
  const grid = gridPicture(shape);
  if (!grid) return null;
  const picture = scene.step?.proof?.length
    ? undefined
    : scene.step && stepPicture(shape, scene.step);
  const digit = (value: number, cell: number): JSX.Element | false | undefined =>
    (value > 0 || (questionMarks && !scene.candidates)) && (
      <text
        class={value ? kindOf(scene, cell) : "candidate"}
        {...placeOf(grid, cell)}
        font-size={grid.digit_size}
      >
        {symbolOf(shape, value) || "?"}
      </text>
    );
  return (
    <svg
      class={shape.drawings ? "drawing drawn" : "drawing"}
      viewBox={`0 0 ${grid.side} ${grid.side}`}
      aria-hidden="true"
    >
      {!scene.hidden?.length && colours(scene, grid)}
      {linesAndStep(scene, grid)}
      {Boolean(scene.hidden?.length) && <g class="over-fog">{colours(scene, grid)}</g>}
      {scene.sketch && (
        <polyline
          class="sketch"
          points={scene.sketch
            .map((cell) => placeOf(grid, cell))
            .map(({ x, y }) => `${x},${y}`)
            .join(" ")}
        />
      )}
      {digits.map((value, cell) => (
        <g key={cell}>
          {withDigits && digit(value, cell)}
          {value === 0 && picture?.in_play[cell] !== false && marks(scene, grid, cell)}
        </g>
      ))}
    </svg>
  );
}
