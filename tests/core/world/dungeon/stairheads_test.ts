import { assertEquals } from "@std/assert";
import { contains, distance } from "../../../../core/math/grid.ts";
import { sureWayOf } from "../../../../core/play/delve/locks.ts";
import { goToLevel } from "../../../../core/play/delve/stairs.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { must, startGame } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";

Deno.test("a party that fell past a locked stairhead climbs back into it, and can draw the bolt", () => {
  const game = startGame();
  const names = [...game.content.rooms.values()].filter(({ role }) => role === "stairhead").map(({ name }) => name);
  const [dungeon, room] = present(
    game.world.sites.values().map(({ id }) => game.ground.dungeonOf(id)!).flatMap((dungeon) =>
      dungeon.floors[0]!.rooms.filter(({ name }) => names.includes(name ?? "")).map((room) => [dungeon, room] as const)
    ).next().value,
    "No first floor has a stairhead.",
  );
  const [floor, beneath] = [dungeon.floors[0]!, dungeon.floors[1]!];
  goToLevel(game, dungeon.id, beneath.level);
  must(game, { type: "take_stairs", at: beneath.up });
  const { at } = heroOf(game);
  const door = floor.locks.toSorted((a, b) => distance(a, at) - distance(b, at))[0]!;
  assertEquals([contains(room, at.x, at.y), sureWayOf(game, { dungeon, floor }, door)], [true, "unbarred"]);
});
