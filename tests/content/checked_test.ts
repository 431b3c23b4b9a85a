import { assertEquals } from "@std/assert";
import { readChecked, writeChecked } from "../../content/checked.ts";
import { digest } from "../../core/math/digest.ts";
import { content } from "../support/content.ts";

Deno.test("the base pack, as the page ships it, has every entry that the loader gave, whole and in order", () => {
  const [loaded, shipped] = [content, readChecked(writeChecked(content))].map(({ packs, ...tables }) => ({
    packs,
    tables: Object.entries(tables).map(([kind, table]) => [kind, digest([...table])]),
  }));
  assertEquals(shipped, loaded);
});
