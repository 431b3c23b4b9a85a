import * as z from "zod/mini";
import { ICON_NAMES } from "../../content/icon_names.ts";

const ICON_SET = new URL(import.meta.resolve("@iconify-json/game-icons/icons.json"));

/** One decimal place is a five-thousandth of an icon, and halves its weight. */
function shortened(outline: string): string {
  const rounded = outline.replace(/-?(?:\d*\.\d+|\d+)/g, (number) => ` ${Math.round(10 * Number(number)) / 10}`);
  return rounded.replace(/(?<=[a-z]) | (?=-)/gi, "").replace(/(?<![\d.])0\./g, ".");
}

/** The outline of each icon that the game uses, by name. */
export function iconOutlines(): Record<string, string> {
  const { icons } = z.object({ icons: z.record(z.string(), z.object({ body: z.string() })) })
    .parse(JSON.parse(Deno.readTextFileSync(ICON_SET)));
  return Object.fromEntries(ICON_NAMES.map((name) => {
    const outline = /\bd="([^"]+)"/.exec(icons[name]?.body ?? "")?.[1];
    if (!outline) throw new Error(`The icon set has no "${name}".`);
    return [name, shortened(outline)];
  }));
}
