/** Fights that take in more than the group that began them. */
import { assert, assertEquals } from "@std/assert";
import type { Game } from "../../../core/mod.ts";
import { startFight } from "../../../core/play/fights/encounter.ts";
import { heroOf } from "../../../core/play/game.ts";
import type { Creature } from "../../../core/rules/creature.ts";
import { awaitTurn } from "../../support/bot.ts";
import { harm } from "../../support/effects.ts";
import { ofType, only } from "../../support/events.ts";
import { beside, build, must, reloaded, settle, summon } from "../../support/games.ts";
import type { Fields } from "../../support/rules.ts";
import { inField, skirmish, slay, withTrait } from "../../support/skirmish.ts";

function tollAsked(stranger: boolean): { game: Game; robber: Creature; other?: Creature } {
  const game = inField();
  const robber = summon(game, "dummy", beside(game, 1, 0), "robbers");
  const other = stranger ? summon(game, "dummy", beside(game, -1, 0), "others") : undefined;
  startFight(game, other ? [robber, other] : [robber], { toll: { from: robber.id, fangs: -7 } });
  settle(game);
  return { game, robber, other };
}

Deno.test("the end of a fight tells of the toll paid, or of none", () => {
  assertEquals(only(must(tollAsked(false).game, { type: "accept_truce" }), "fight_ended").toll, 7);
  const { game, robber } = tollAsked(false);
  assertEquals(only(slay(game, robber), "fight_ended").toll, 0);
});

Deno.test("a toll buys off the speaker's group alone, for no XP or loot, and the rest fight on", () => {
  const { game: paying, robber, other } = tollAsked(true);
  must(paying, { type: "accept_truce" });
  assertEquals([robber.side, other!.side], ["neutral", "hostile"]);
  const game = reloaded(paying);
  const { outcome, xp, fangs, toll } = only(slay(game, game.state.creatures[other!.id]!), "fight_ended");
  assertEquals([outcome, xp, fangs, toll, game.state.fangs], ["victory", 60, 3, 7, 100 - 7 + 3]);
  assert(game.state.gone.includes(robber.id));
});

Deno.test("only those who ask a toll wait for the answer", () => {
  const { game, other } = tollAsked(true);
  const attackers: string[] = [];
  while (game.state.fight!.round === 1) {
    const { order, current } = game.state.fight!;
    const events = must(game, { type: order[current]!.id === heroOf(game).id ? "end_turn" : "proceed" });
    attackers.push(...ofType(events, "attacked").map(({ who }) => who));
  }
  assertEquals(attackers, [other!.id]);
});

/** The hero sets off a burst past the end of a wall, behind which two of the seed's creatures stand unseen. */
function burstRoundCorner(effect: Fields): Game {
  const burst = { target: "tile", range: 10, area: { shape: "sphere", size: 2, affects: "foes" }, effects: [effect] };
  const game = inField({ ...withTrait({ powers: ["burst"] }), powers: { burst } });
  for (let y = -12; y <= 0; y++) build(game, beside(game, 1, y), "stone_wall");
  const spawns = [{ id: "near", ...beside(game, 3, -1) }, { id: "far", ...beside(game, 3, -8) }];
  game.ground.spawnsIn = () => spawns.map((spawn) => ({ ...spawn, template: "dummy", group: "lurkers" }));
  summon(game, "dummy", beside(game, -5, 0));
  settle(game);
  awaitTurn(game);
  assertEquals(game.state.fight!.order.length, 2);
  must(game, { type: "power", power: "burst", at: beside(game, 2, 1) });
  return game;
}

Deno.test("a foe outside the fight keeps its wound, and joins with its group", () => {
  const game = burstRoundCorner(harm("5"));
  const joined = game.state.fight!.order.filter(({ id }) => id === "near" || id === "far");
  assertEquals([game.state.creatures.near?.hp, game.state.creatures.far?.hp], [15, 20]);
  assertEquals(joined.map(({ lastSeen }) => lastSeen), [beside(game, 0, 0), beside(game, 0, 0)]);
});

Deno.test("a foe outside the fight stays where it is pushed", () => {
  const game = burstRoundCorner({ type: "push", tiles: 1 });
  const { x, y } = game.state.creatures.near!.at;
  assertEquals({ x, y }, beside(game, 4, -2));
});

Deno.test("a foe slain from outside the fight stays dead, and gives its XP", () => {
  const game = burstRoundCorner(harm("20"));
  const rest = Object.values(game.state.creatures).filter(({ side, hp }) => side === "hostile" && hp > 0);
  assertEquals([only(slay(game, ...rest), "fight_ended").xp, game.state.gone.includes("near")], [3 * 60, true]);
});

Deno.test("a trigger on foes brings in a hidden one that it strikes", () => {
  const { game } = skirmish(["dummy"], {
    ...withTrait({ triggers: [{ on: "turn_end", target: "foes", radius: 3, effects: [harm("5")] }] }),
    npc_templates: {
      ghost: { speed_ft: 0, traits: [{ id: "faint", name: "Faint", modifiers: [{ type: "flag", flag: "unseen" }] }] },
    },
  });
  game.ground.spawnsIn = () => [{ id: "ghost", template: "ghost", group: "ghosts", ...beside(game, -3, 0) }];
  must(game, { type: "end_turn" });
  assertEquals([game.state.creatures.ghost?.hp, game.state.fight!.order.length], [15, 3]);
});
