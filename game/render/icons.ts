/** The icons. The clades' heads come with this module, and the rest follow the frame that first asks for one. */
import { type Signal, signal } from "@preact/signals";
import { ICON_NAMES } from "../../content/icon_names.ts";
import { afterFrame } from "../after_frame.ts";
import { cargo } from "../cargo/files.ts";
import { ICON_BOX, outlineReader } from "../cargo/outlines.ts";

/** Pairs of a name and an outline, as JSON. The build fills it in. */
declare const HEAD_OUTLINES: string;

export { ICON_BOX };

const RETRY_MS = 3000;
/** Reading them all would hold up a frame or a key. */
const READ_AT_ONCE = 60;

const paths = new Map<string, Path2D>();
let heads: ReadonlyMap<string, string> | undefined;
let isAskedFor = false;

/** Every outline by name, once they have come. A component that shows an icon is then drawn again by itself. */
export const allIcons: Signal<ReadonlyMap<string, string> | undefined> = signal();

function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** To be awaited before a picture that is drawn only once. */
export const fetchIcons: () => Promise<void> = cargo("icons", async (bytes) => {
  const nextOutline = outlineReader(bytes);
  const outlines = new Map<string, string>();
  for (const name of ICON_NAMES) {
    if (outlines.set(name, nextOutline()).size % READ_AT_ONCE === 0) await nextTask();
  }
  allIcons.value = outlines;
});

function keepFetching(): void {
  fetchIcons().catch(() => setTimeout(keepFetching, RETRY_MS));
}

/** Empty until it has come. */
export function iconOutline(name: string): string {
  heads ??= new Map(JSON.parse(HEAD_OUTLINES));
  const outline = heads.get(name) ?? allIcons.value?.get(name);
  if (!outline && !isAskedFor) {
    isAskedFor = true;
    afterFrame().then(keepFetching);
  }
  return outline ?? "";
}

/** Fills an icon, centred on (x, y), in the current fill style. */
export function fillIcon(
  pen: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  name: string,
  x: number,
  y: number,
  size: number,
): void {
  const outline = iconOutline(name);
  if (!outline) return;
  let path = paths.get(name);
  if (!path) paths.set(name, path = new Path2D(outline));
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / ICON_BOX, size / ICON_BOX);
  pen.fill(path);
  pen.restore();
}
