import { assertEquals } from "@std/assert";
import { nextServing } from "../../tools/build/served_packs.ts";
import { gear, packOf } from "../content/packs.ts";

Deno.test("a served pack that breaks or goes leaves its last sound version in service", () => {
  const withLamp = (more: object) => () => [packOf("moths", { "items.json": gear("lamp", more) })];
  const sound = nextServing({ packs: [], trouble: "Earlier" }, withLamp({}));
  assertEquals([sound.trouble, sound.packs[0]?.additions], [undefined, [{
    kind: "items",
    added: ["lamp"],
    replaced: [],
  }]]);

  const { packs, trouble } = nextServing(sound, withLamp({ weight_lb: "heavy" }));
  assertEquals(packs, sound.packs);
  assertEquals(typeof trouble === "object" && trouble.map(({ file, line }) => [file, line]), [["moths/items.json", 6]]);

  const gone = nextServing(sound, () => {
    throw new Error("There is no folder.");
  });
  assertEquals(gone, { packs, trouble: "There is no folder." });
});
