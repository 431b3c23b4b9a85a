import svgpath from "svgpath";
import * as z from "zod/mini";
import { ICON_BOX } from "../../game/cargo/outlines.ts";

const ICON_SET = new URL(import.meta.resolve("@iconify-json/game-icons/icons.json"));
const ARTISTS_BOX = 512;

/** The outline of each of these icons as its artist drew it, scaled to `ICON_BOX`. */
export function iconOutlines(names: readonly string[]): string[] {
  const { icons } = z.object({ icons: z.record(z.string(), z.object({ body: z.string() })) })
    .parse(JSON.parse(Deno.readTextFileSync(ICON_SET)));
  return names.map((name) => {
    const outline = /\bd="([^"]+)"/.exec(icons[name]?.body ?? "")?.[1];
    if (!outline) throw new Error(`The icon set has no "${name}".`);
    return svgpath(outline).scale(ICON_BOX / ARTISTS_BOX).toString();
  });
}
