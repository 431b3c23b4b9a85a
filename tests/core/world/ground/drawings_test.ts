import { assertEquals } from "@std/assert";
import { BASE_PACK, loadPacks } from "../../../../content/mod.ts";
import { pinAt, placeAt, tileOf } from "../../../../core/world/tiles/drawing.ts";
import { packOf } from "./lands.ts";

const legend = { fixtures: { "#": "timber_wall", "+": "door" } };

function faultsOf(kind: string, entry: object): string[] {
  return loadPacks([BASE_PACK, packOf(kind, entry)]).problems.map(({ message }) => message);
}

function shedFaults(...rows: string[]): string[] {
  const roofs = [{ style: "thatch", colour: "#b8964e" }];
  return faultsOf("buildings", { id: "shed", name: "Shed", purpose: "store", roofs, rows, legend });
}

Deno.test("a drawing turns clockwise", () => {
  const drawing = { rows: ["...", "..."], legend: { fixtures: {}, surfaces: {}, posts: {} } };
  const corners = [0, 1, 2, 3].map((turn) => tileOf(placeAt(drawing, { x: 10, y: 20 }, turn), { x: 0, y: 0 }));
  assertEquals(corners, [{ x: 10, y: 20 }, { x: 11, y: 20 }, { x: 12, y: 21 }, { x: 10, y: 22 }]);
  assertEquals(pinAt(drawing, { x: 0, y: 0 }, { x: 12, y: 21 }, 2), { x: 10, y: 20, width: 3, height: 2, turn: 2 });
});

Deno.test("a faulty building is refused with its fault", () => {
  assertEquals(shedFaults("###", "#.#", "#+#"), []);
  assertEquals(shedFaults("###", "#..#", "#+#"), [
    '"rows" must be of one length, but this has 4 characters and the first 3.',
  ]);
  assertEquals(shedFaults("###", "#?#", "#+#"), ['"rows" uses "?", which is not in the legend.']);
  assertEquals(shedFaults("###", "..#", "#+#"), ['"rows" has a gap in the outer wall.']);
  assertEquals(shedFaults("#+#", "#.#", "###"), [
    '"rows" needs a door, "+", in the last row, which is the front wall.',
  ]);
  assertEquals(shedFaults(), ['"rows" must list at least 1.']);
  assertEquals(shedFaults("").length, 1);
});

Deno.test("a site needs its point, and a town its full size", () => {
  assertEquals(faultsOf("set_pieces", { id: "pit", sites: ["cave"], rows: ["#."], legend }), [
    '"rows" needs one "@" for the site\'s own point, not 0.',
  ]);
  assertEquals(faultsOf("towns", { id: "millhaven", override: true, rows: ["#."], legend }), [
    '"rows" must be 96 by 96, not 2 by 1.',
  ]);
});
