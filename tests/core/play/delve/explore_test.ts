import { assert, assertEquals } from "@std/assert";
import { type Game, observe, type Outing, previewExplore, previewMoves } from "../../../../core/mod.ts";
import { narrateDelve } from "../../../../core/play/delve/events.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { isRemembered, remember } from "../../../../core/play/surroundings/memory.ts";
import { leavePile } from "../../../../core/play/surroundings/piles.ts";
import { setStatus, trapsWhere } from "../../../../core/play/traps/trap.ts";
import { awaitTurn } from "../../../support/bot.ts";
import { DC, type Delve, delveInto, stepTo } from "../../../support/delving.ts";
import { ofType } from "../../../support/events.ts";
import { beside, must, reloaded, settle, startInField, summon } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";

function mapped(delve: Delve): Delve {
  const floor = delve.dungeon.floors[0]!;
  remember(delve.game, { ...floor, flags: new Uint8Array(floor.width * floor.height).fill(1) });
  return delve;
}

/** Explores until there is something to do. */
function nextStop(game: Game): Outing | undefined {
  let outing = previewExplore(game);
  for (; outing?.path[0]; outing = previewExplore(game)) must(game, stepTo(game, outing.path[0]));
  return outing;
}

Deno.test("exploring stops once at a pile, which stays on the map until it is taken", () => {
  for (const takes of [true, false]) {
    const { game, at } = delveInto([["########", "#<....*#", "########"]]);
    leavePile(game, { ...at("*"), level: 1 }, [{ item: "antidote", count: 1 }], "Footpad");
    const { goal, command } = present(nextStop(game));
    assertEquals(goal, "pile");
    must(game, takes ? present(command) : stepTo(game, beside(game, -1, 0)));
    assertEquals([nextStop(reloaded(game)), observe(game).delve.floor?.piles], [undefined, takes ? [] : [at("*")]]);
  }
});

Deno.test("exploring does not pick up what the party has dropped", () => {
  const { game } = delveInto([["#####", "#<..#", "#####"]]);
  must(game, { type: "drop", item: present(game.state.creatures.hero?.bag[0]).item });
  assertEquals(nextStop(game), undefined);
});

Deno.test("exploring offers the pick before it fetches the key, and a used key leaves the ring", () => {
  const { game } = mapped(delveInto([["############", "#k.....<.L.#", "############"]], { dc: DC.hopeless }));
  const stops = Array.from({ length: 3 }, () => {
    const command = present(nextStop(game)?.command);
    must(game, command);
    return [command.type, observe(game).delve.floor?.keys];
  });
  assertEquals(stops, [["pick_lock", []], ["open_cache", ["brass key"]], ["unlock", []]]);
});

Deno.test("exploring stops at a known trap that bars the only way or a far shorter one, and else goes round", () => {
  const stopIn = (...rows: string[]) => {
    const { game, dungeon, at } = mapped(delveInto([["#########", "#<..*..c#", ...rows, "#########"]]));
    Object.assign(dungeon.floors[0]!, { traps: [{ id: "trap", ...at("*") }] });
    for (const trap of trapsWhere(game, () => true)) setStatus(game, trap, "found");
    return nextStop(game)?.command?.type;
  };
  const farRound = [...Array(5).fill("#.####.##"), "#......##"];
  assertEquals([stopIn(), stopIn(...farRound), stopIn("#.......#")], ["disarm", "disarm", "open_cache"]);
});

Deno.test("the range of a move leaves out what has never been seen", () => {
  const { game, at } = delveInto([["######", "#<..g#", "#.####", "#.*..#", "######"]]);
  awaitTurn(game);
  const reach = present(previewMoves(game));
  assert(reach.costTo(at("*")) < Infinity && !isRemembered(game, beside(game, 2, 2)));
  assert(reach.tiles().length > 1 && reach.tiles().every((tile) => isRemembered(game, tile)));
});

Deno.test("a group is reported again when more of it makes for a harder fight, and not as it comes and goes", () => {
  const game = startInField();
  const reports = () => ofType(settle(game), "foe_sighted").map(({ count }) => count);
  summon(game, "brigand_footpad", beside(game, 15, 0));
  assertEquals(reports(), [1]);
  const more = [1, 2, 3, 4, 5].map((dy) => summon(game, "brigand_footpad", beside(game, 15, dy)));
  assertEquals(reports(), [6]);
  for (const dx of [25, 15]) {
    for (const foe of more) foe.at = { ...foe.at, x: heroOf(game).at.x + dx };
    assertEquals(reports(), []);
  }
});

Deno.test("a name's article is in lower case in the middle of a line", () => {
  assertEquals(narrateDelve({ type: "dungeon_left", name: "The Barrow" })?.text, "You climb out of the Barrow.");
});
