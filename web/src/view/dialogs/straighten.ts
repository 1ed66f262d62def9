// A square of a photo's grid, seen from straight above.
import type { Point } from "../../core/protocol";

const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** `square` is in cells, and may reach beyond the grid. The result has `side` pixels a side. */
export function straighten(
  photo: ImageData,
  crossings: Point[],
  square: { left: number; top: number; cells: number },
  side: number,
): ImageData {
  const clamp = (value: number, most: number): number => Math.max(0, Math.min(value, most));
  /** Between the four values around a place, in a table of this width and height. */
  const between = (
    value: (index: number) => number,
    [width, height]: [number, number],
    x: number,
    y: number,
  ): number => {
    const left = clamp(Math.floor(x), width - 2);
    const top = clamp(Math.floor(y), height - 2);
    const first = top * width + left;
    const upper = mix(value(first), value(first + 1), x - left);
    return mix(upper, mix(value(first + width), value(first + width + 1), x - left), y - top);
  };
  const size: [number, number] = [photo.width, photo.height];
  const across = (index: number): number => crossings[index]?.x ?? 0;
  const down = (index: number): number => crossings[index]?.y ?? 0;
  const channels = [0, 1, 2, 3].map((i) => (index: number) => photo.data[4 * index + i] ?? 0);
  const result = new ImageData(side, side);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const column = square.left + (((pixel % side) + 0.5) * square.cells) / side;
    const row = square.top + ((Math.floor(pixel / side) + 0.5) * square.cells) / side;
    const x = clamp(between(across, [10, 10], column, row) - 0.5, photo.width - 1);
    const y = clamp(between(down, [10, 10], column, row) - 0.5, photo.height - 1);
    channels.forEach((channel, i) => (result.data[4 * pixel + i] = between(channel, size, x, y)));
  }
  return result;
}
