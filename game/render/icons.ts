/** The outline of every icon in `ICON_NAMES`, on a 512-unit square, as JSON. The build fills it in. */
declare const ICON_PATHS_JSON: string;

export const ICON_BOX = 512;

let outlines: Readonly<Record<string, string>> | undefined;
const paths = new Map<string, Path2D>();

export function iconOutline(name: string): string {
  outlines ??= JSON.parse(ICON_PATHS_JSON);
  return outlines?.[name] ?? "";
}

/** Fills an icon, centred on (x, y), in the current fill style. */
export function fillIcon(
  pen: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  name: string,
  x: number,
  y: number,
  size: number,
): void {
  let path = paths.get(name);
  if (!path) paths.set(name, path = new Path2D(iconOutline(name)));
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / ICON_BOX, size / ICON_BOX);
  pen.fill(path);
  pen.restore();
}
