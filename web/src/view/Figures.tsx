// Paints the core's figures. A role is a class, which board.css and rules.css style.
import type { CSSProperties, JSX } from "preact";
import type { Figure } from "../core/protocol";

/** The colours that a figure has in place of its role's. */
function ownStyle({ style }: Figure): CSSProperties | undefined {
  if (!style) return undefined;
  const { fill, stroke, width = 0, pattern } = style;
  const dashes = { dashed: `${3 * width + 2} ${2 * width + 1}`, dotted: `0 ${2 * width}` };
  return {
    fill: fill?.rgb ?? "none",
    fillOpacity: fill?.strength,
    stroke: stroke?.rgb ?? "none",
    strokeOpacity: stroke?.strength,
    strokeWidth: width,
    strokeDasharray: pattern && dashes[pattern],
    strokeLinecap: pattern === "dashed" ? "butt" : "round",
  };
}

function painted(figure: Figure): JSX.Element {
  const { role, form, points, size, text, angle } = figure;
  const [{ x, y } = { x: 0, y: 0 }, ...rest] = points;
  const look = { class: role, style: ownStyle(figure) };
  if (form === "text") {
    const turn = angle ? `rotate(${angle} ${x} ${y})` : undefined;
    return (
      <text {...look} x={x} y={y} font-size={size} transform={turn}>
        {text}
      </text>
    );
  }
  if (form === "disc") return <circle {...look} cx={x} cy={y} r={size} />;
  if (form === "square")
    return <rect {...look} x={x - size} y={y - size} width={2 * size} height={2 * size} />;
  const onwards = rest.map((point) => `${point.x} ${point.y}`).join(" ");
  if (form === "area") return <polygon {...look} points={`${x} ${y} ${onwards}`} />;
  return <path {...look} d={`M${x} ${y}${form === "curve" ? "Q" : "L"}${onwards}`} />;
}

export const Figures = ({ of }: { of: Figure[] }): JSX.Element => <g>{of.map(painted)}</g>;
