// The whole photo, with a handle on each corner of its grid.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Point } from "../../core/protocol";
import { changePhoto, type Photo } from "../../state/photo";

const NUDGES: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function Pixels({ of, label }: { of: ImageData; label: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => canvas.current?.getContext("2d")?.putImageData(of, 0, 0), [of]);
  return <canvas ref={canvas} width={of.width} height={of.height} role="img" aria-label={label} />;
}

export function Corners({ pixels, corners }: Photo): JSX.Element {
  const { width, height } = pixels;
  const frame = useRef<HTMLDivElement>(null);
  const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));
  const move = (index: number, { x, y }: Point): void => {
    const moved = { x: within(x, width), y: within(y, height) };
    changePhoto({ corners: corners.map((at, i) => (i === index ? moved : at)) });
  };
  const handle = ({ x, y }: Point, i: number): JSX.Element => (
    <button
      key={i}
      aria-label={`Corner ${i + 1}`}
      style={{ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={(event) => {
        const box = frame.current?.getBoundingClientRect();
        if (!box || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
        const scale = width / box.width;
        move(i, { x: (event.clientX - box.x) * scale, y: (event.clientY - box.y) * scale });
      }}
      onKeyDown={(event) => {
        const [right, down] = NUDGES[event.key] ?? [];
        if (right === undefined || down === undefined) return;
        event.preventDefault();
        move(i, { x: x + (right * width) / 100, y: y + (down * width) / 100 });
      }}
    />
  );
  return (
    <div class="corners" ref={frame} style={{ "--ratio": width / height }}>
      <Pixels of={pixels} label="The photo" />
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <polygon points={corners.map(({ x, y }) => `${x},${y}`).join(" ")} />
      </svg>
      {corners.map(handle)}
    </div>
  );
}
