import { assertEquals } from "@std/assert";
import { isInDoorway } from "../../../../core/rules/combat/doorways.ts";
import { OPEN_GROUND } from "../../../../core/rules/scene.ts";
import { floorCorner } from "../../../../core/world/underground.ts";
import { startGame } from "../../../support/games.ts";

const ROWS = ["....#....", "....#....", ".........", "....#....", "....#...."];

function doorwayAt(top: number): string {
  const passageAt = (x: number, y: number) => ROWS[y - top]?.[x] === "." ? "free" : "blocked";
  return [...ROWS[2]!].map((_, x) => isInDoorway({ ...OPEN_GROUND, passageAt }, { x, y: top + 2 }) ? "x" : ".").join(
    "",
  );
}

Deno.test("a doorway is a gap under the ground and the tile at either end of it", () => {
  const { world } = startGame();
  assertEquals(doorwayAt(floorCorner(world, world.sites[0]!.id, 1).y), "...xxx...");
  assertEquals(doorwayAt(0), ".........");
});
