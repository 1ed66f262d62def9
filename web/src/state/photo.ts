// A photo on its way to the board. Nothing is played until the player has seen the reading, and
// until then the photo and its mends outlast the dialog, and a reload.
import { effect, signal } from "@preact/signals";
import { Cancelled, type Core } from "../core/client";
import type { PhotoReading, Point } from "../core/protocol";
import { fromSaved, without, type Game } from "../game/game";
import { clearMarks, enter, mark, setGivens } from "../game/moves";
import { runJob } from "./jobs";
import { dialog } from "./view";

const MOST_PIXELS = 60_000_000;
const LONGEST_SIDE = 1600;
const DRAFT_KEY = "ninefold.photo.draft";
const PICTURE_KEY = "ninefold.photo.picture";
const DAMAGED = "the picture is damaged, or of an unknown kind";
const NO_HEIC = "this browser cannot open a HEIC picture: take a screenshot of it, or save a JPEG";

export const KINDS = ["Clue", "Entry", "Marks"] as const;

export interface CellMend {
  kind: (typeof KINDS)[number];
  /** Only marks can be several. */
  values: number[];
}

export interface Photo {
  pixels: ImageData;
  /** The corners of the grid, clockwise, in pixels. */
  corners: Point[];
  reading?: PhotoReading;
  /** Why the grid at `corners` could not be read. */
  refusal?: string;
  /** The player's corrections, by cell. They apply to any reading. */
  mends: Record<number, CellMend>;
  chosen: number;
  /** Whether the corners are shown, rather than the reading. */
  isAdjusting: boolean;
}
export const photo = signal<Photo | null>(null);

export function changePhoto(changes: Partial<Photo>): void {
  const now = photo.peek();
  if (now) photo.value = { ...now, ...changes };
}

/** What a cell holds. An empty one takes an entry if the game has any, and else a clue. */
export function mendOf({ game }: PhotoReading, mends: Photo["mends"], cell: number): CellMend {
  const [given, entry] = [game.givens[cell], game.entries?.[cell]];
  const marks = (game.centre ?? game.corner)?.[cell] ?? [];
  if (mends[cell]) return mends[cell];
  if (given) return { kind: "Clue", values: [given] };
  if (marks.length > 0) return { kind: "Marks", values: marks };
  return { kind: game.entries ? "Entry" : "Clue", values: entry ? [entry] : [] };
}

export function mendChosen({ kind, values }: CellMend): void {
  const now = photo.peek();
  const mend = { kind, values: kind === "Marks" || values.length === 1 ? values : [] };
  if (now) changePhoto({ mends: { ...now.mends, [now.chosen]: mend } });
}

/** A digit replaces the cell's own, or is switched among its marks. 0 empties the cell. */
export function typeInChosen(digit: number): void {
  const now = photo.peek();
  if (!now?.reading) return;
  const { kind, values } = mendOf(now.reading, now.mends, now.chosen);
  const switched = values.includes(digit) ? without(values, [digit]) : [...values, digit].sort();
  mendChosen({ kind, values: digit === 0 ? [] : kind === "Marks" ? switched : [digit] });
}

export function mendedGame({ game }: PhotoReading, mends: Photo["mends"]): Game {
  const notes = game.corner ? "corner" : "centre";
  return Object.entries(mends).reduce((before, [place, { kind, values }]) => {
    const cells = [Number(place)];
    const cleared = clearMarks(setGivens(before, cells, 0), cells);
    return values.reduce((mended, value) => {
      if (kind === "Marks") return mark(mended, cells, notes, value);
      return (kind === "Entry" ? enter : setGivens)(mended, cells, value);
    }, cleared);
  }, fromSaved(game));
}

/** The browser turns the picture by its EXIF data. */
async function canvasOf(address: string, unreadable = DAMAGED): Promise<CanvasRenderingContext2D> {
  const picture = Object.assign(new Image(), { src: address });
  // Its size is known before it is decoded.
  await new Promise((resolve, reject) => {
    picture.onload = resolve;
    picture.onerror = () => reject(new Error(unreadable));
  });
  const { naturalWidth: width, naturalHeight: height } = picture;
  if (width * height > MOST_PIXELS) throw new Error("the picture has more than 60 million pixels");
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const [across = 1, down = 1] = [width, height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width: across, height: down });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw the picture");
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, across, down);
  return context;
}

const pixelsOn = (context: CanvasRenderingContext2D): ImageData =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height);

function middleSquare({ width, height }: ImageData): Point[] {
  const reach = 0.4 * Math.min(width, height);
  return [0, 1, 2, 3].map((i) => ({
    x: width / 2 + (i % 3 === 0 ? -reach : reach),
    y: height / 2 + (i < 2 ? -reach : reach),
  }));
}

/** Without room for them, the photo and its mends still last until the tab is reloaded. */
function keepInTab(key: string, text: string | null): void {
  try {
    sessionStorage.removeItem(key);
    if (text !== null) sessionStorage.setItem(key, text);
  } catch {
    // The autosave reports storage that refuses.
  }
}

async function read(core: Core, before: Photo, corners?: Point[]): Promise<void> {
  const { width, height, data } = before.pixels;
  try {
    const bytes = new Uint8Array(data.buffer);
    const reading = await core.ask("photo", { width, height, corners, bytes });
    const found = { reading, corners: reading.corners, chosen: reading.unsure[0] ?? 0 };
    photo.value = { ...before, ...found, refusal: undefined, isAdjusting: false };
  } catch (error) {
    if (error instanceof Cancelled || !(error instanceof Error)) throw error;
    photo.value = { ...before, refusal: error.message, isAdjusting: true };
  }
  dialog.value = "Photo";
}

/** A system that cannot show HEIC gives its files no type. */
const isHeic = ({ name, type }: File): boolean =>
  [name, type].some((text) => /[./]hei[cf]$/i.test(text));
export const isPicture = (file: File): boolean => file.type.startsWith("image/") || isHeic(file);

export function openPhoto(file: File): void {
  runJob("Reading the picture", async (core) => {
    const address = URL.createObjectURL(file);
    const unreadable = isHeic(file) ? NO_HEIC : DAMAGED;
    const context = await canvasOf(address, unreadable).finally(() => URL.revokeObjectURL(address));
    const pixels = pixelsOn(context);
    await read(core, {
      pixels,
      corners: middleSquare(pixels),
      mends: {},
      chosen: 0,
      isAdjusting: false,
    });
    keepInTab(PICTURE_KEY, context.canvas.toDataURL("image/jpeg", 0.9));
  });
}

export const readAgain = (shown: Photo): void =>
  runJob("Reading the picture", (core) => read(core, shown, shown.corners));

/** Brings back the photo that this tab had before a reload, and keeps it from now on. */
export async function restorePhoto(): Promise<void> {
  try {
    const [draft, picture] = [DRAFT_KEY, PICTURE_KEY].map((key) => sessionStorage.getItem(key));
    if (draft && picture) {
      const { wasOpen, ...rest } = JSON.parse(draft) as Photo & { wasOpen: boolean };
      photo.value = { ...rest, pixels: pixelsOn(await canvasOf(picture)) };
      if (wasOpen) dialog.value = "Photo";
    }
  } catch {
    // Without storage there is nothing to bring back.
  }
  effect(() => {
    const wasOpen = dialog.value === "Photo";
    keepInTab(
      DRAFT_KEY,
      photo.value && JSON.stringify({ ...photo.value, pixels: undefined, wasOpen }),
    );
    if (!photo.value) keepInTab(PICTURE_KEY, null);
  });
}
