/** The shipped packs, checked, in the forms that the page and its loader take them in. */
import { writeChecked } from "../../content/checked.ts";
import { type Footing, outlineOf } from "../../content/load/footing.ts";
import { summaryOf } from "../../content/load/summary.ts";
import { BASE_PACK, CLASSIC_PACK, loadContent, loadPacks, PackError } from "../../content/mod.ts";

export function shippedDefines(): Record<string, string> {
  const classic = outlineOf(CLASSIC_PACK);
  const base: Footing = { content: loadContent(), outlines: [outlineOf(BASE_PACK)] };
  const { content, problems } = loadPacks([CLASSIC_PACK], { onto: base, prove: false });
  if (!content) throw new PackError(problems);
  return {
    BASE_CONTENT: JSON.stringify(writeChecked(base.content)),
    CLASSIC_CONTENT: JSON.stringify(writeChecked(content, base.content)),
    CLASSIC_ADDITIONS: JSON.stringify(summaryOf(CLASSIC_PACK, content).additions),
    CLASSIC_MANIFEST: JSON.stringify(classic.manifest),
    SHIPPED_OUTLINES: JSON.stringify(JSON.stringify([...base.outlines, classic])),
  };
}
