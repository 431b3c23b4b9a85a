import { createHero } from "../../core/rules/character/creation.ts";
import { MAX_LEVEL } from "../../core/rules/character/levels.ts";
import { sheetOf } from "../../core/rules/sheet.ts";
import { SURFACE } from "../../core/world/place.ts";
import { loadContent } from "../../mod.ts";
import { outfitted } from "../sim/outfit.ts";
import { type Bench, type Result, result, timed } from "./measure.ts";

const DERIVED_IN_A_RUN = 50;

/** Every species with every class, fully equipped. Sheets are remembered by their builds, so each is derived from a copy. */
function sheets(): Result[] {
  const content = loadContent();
  const at = { x: 0, y: 0, level: SURFACE, span: 1 };
  const timesAt = (level: number) =>
    [...content.species.keys()].flatMap((species, taste) =>
      [...content.classes.keys()].map((id) => {
        const hero = createHero(content, "", { name: "Bench", species, class: id }, at, level, taste);
        const { build } = outfitted(content, hero);
        const copies = Array.from({ length: DERIVED_IN_A_RUN }, () => ({ ...build }));
        return timed(() => copies.forEach((copy) => sheetOf(content, copy))) / DERIVED_IN_A_RUN;
      })
    );
  return [result("sheet/level-1", timesAt(1), "ms", null), result("sheet", timesAt(MAX_LEVEL), "ms", 0.05)];
}

export const HERO_BENCHES: Readonly<Record<string, Bench>> = { sheet: sheets };
