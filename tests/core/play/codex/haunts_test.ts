import { assert, assertArrayIncludes } from "@std/assert";
import { entry } from "../../../../core/math/table.ts";
import { dropsOf, hauntsOf } from "../../../../core/play/codex/haunts.ts";
import { content } from "../../../support/content.ts";

Deno.test("whatever a dungeon's roster holds has a habitat", () => {
  for (const { rosters } of content.dungeons.values()) {
    for (const id of rosters.flatMap((roster) => Object.keys(entry(content.rosters, roster).foes))) {
      assert(hauntsOf(content, entry(content.npc_templates, id)).length > 0, id);
    }
  }
});

Deno.test("the bestiary lists a material among the drops of a foe that carries it", () => {
  assertArrayIncludes(dropsOf(content, entry(content.npc_templates, "leftover_paw")), ["Grave dust"]);
});
