import { assert, assertEquals } from "@std/assert";
import { around, distance, tilesOf } from "../../../core/math/grid.ts";
import { type Game, type GameEvent, observe, previewAttack, stateHash, whyNot } from "../../../core/mod.ts";
import { heroOf } from "../../../core/play/game.ts";
import { creaturesIn } from "../../../core/play/surroundings.ts";
import type { Creature } from "../../../core/rules/creature.ts";
import { fightOut, nextCommand, standStill } from "../../support/bot.ts";
import { ofType, only, typesOf } from "../../support/events.ts";
import { beside, build, must, reloaded, settle, startInField, summon, teleport } from "../../support/games.ts";
import { present } from "../../support/present.ts";

/** A fight against foes five tiles to the east. */
function against(...templates: string[]): { game: Game; foes: Creature[] } {
  const game = startInField();
  const foes = templates.map((template, i) => summon(game, template, beside(game, 5, 2 * i)));
  settle(game);
  return { game, foes };
}

function slay(game: Game, ...victims: Creature[]): readonly GameEvent[] {
  for (const victim of victims) Object.assign(victim, { hp: 0, life: { state: "dead" } });
  return settle(game);
}

function knockOut(game: Game): readonly GameEvent[] {
  Object.assign(heroOf(game), { hp: 0, life: { state: "stable" } });
  return settle(game);
}

function namesInFight(game: Game): string[] | undefined {
  return observe(game).fight?.order.map(({ name }) => name).sort();
}

Deno.test("a fight begins when a foe in sight is within 8 tiles, and its whole group joins", () => {
  const game = startInField();
  summon(game, "wolf", beside(game, 9, 0));
  summon(game, "wolf", beside(game, 24, 0));
  assertEquals(typesOf(settle(game)), ["foe_sighted"]);
  only(must(game, { type: "step", dx: 1, dy: 0 }), "fight_began");
  assertEquals([game.state.fight?.order.length, namesInFight(game)], [3, ["Grev", "Wild Wolf A"]]);
});

Deno.test("a foe behind a wall starts no fight", () => {
  const game = startInField();
  build(game, beside(game, 1, 0), "stone_wall");
  summon(game, "wolf", beside(game, 2, 0));
  assertEquals([settle(game), observe(game).fight], [[], undefined]);
});

Deno.test("another group that comes into sight joins the fight, and no two foes share a name", () => {
  const { game } = against("wolf", "wolf");
  for (const dy of [0, 1]) summon(game, "wolf", beside(game, -15, dy), "others");
  assertEquals(ofType(settle(game), "initiative").length, 2);
  assertEquals(namesInFight(game), ["Grev", ..."ABCD"].map((name, i) => i > 0 ? `Wild Wolf ${name}` : name));
});

Deno.test("an attack is made with the walk and the numbers that its preview gave, and the log itemises it", () => {
  const { game, foes: [foe] } = against("brigand_footpad");
  while (!observe(game).fight?.turn) must(game, { type: "proceed" });
  const { path, odds } = present(previewAttack(game, "main_hand", foe!.id));
  if (path.length > 0) must(game, { type: "move", to: path.at(-1)! });
  const { d20, toHit, ac } = only(must(game, { type: "attack", attack: "main_hand", target: foe!.id }), "attacked");
  assertEquals([toHit, ac, odds.chance], [odds.toHit, 12, 15 / 20]);
  assertEquals(
    observe(game).log.findLast(({ text }) => text.includes("Rend-sword"))?.detail,
    `d20: ${d20.natural} + 3 STR + 2 Proficiency + 1 Drilled = ${d20.natural + 6} against AC 12`,
  );
});

Deno.test("saving and loading after every command of a fight gives the same log and hash, and no time passes", () => {
  const { game: unbroken } = against("brigand_footpad", "giant_rat");
  let broken = reloaded(unbroken);
  const { clock } = observe(unbroken);
  while (observe(unbroken).fight) {
    assertEquals(observe(unbroken).clock, clock);
    assertEquals(must(broken, nextCommand(broken)), must(unbroken, nextCommand(unbroken)));
    broken = reloaded(broken);
  }
  assertEquals([observe(broken).log, stateHash(broken)], [observe(unbroken).log, stateHash(unbroken)]);
});

Deno.test("victory gives each slain foe's experience and coin, and leaves its goods where it fell", () => {
  const { game, foes } = against(...Array<string>(8).fill("brigand_footpad"));
  const before = { xp: heroOf(game).xp, fangs: game.state.fangs };
  const { outcome, xp, fangs, dropped } = only(slay(game, ...foes), "fight_ended");
  assertEquals([outcome, xp, heroOf(game).xp, game.state.fangs], [
    "victory",
    200,
    before.xp + 200,
    before.fangs + fangs,
  ]);
  assert(fangs > 0 && fangs <= 8 * 6 && dropped.length > 0);
  const { piles, creatures } = observe(game);
  assertEquals(piles.length, dropped.reduce((total, { count }) => total + count, 0));
  assert(piles.every((pile) => foes.some((foe) => distance(foe.at, pile.at) === 0)));
  assertEquals(creatures.length, 1);
});

Deno.test("a site's guards, once slain, stay gone after a save", () => {
  const game = startInField();
  const guardsIn = (game: Game) =>
    creaturesIn(game, around(game.world.sites[0]!, 20)).filter(({ group }) => group.startsWith("guard:"));
  teleport(game, present(guardsIn(game)[0]).at);
  assertEquals(only(slay(game, ...guardsIn(game)), "fight_ended").outcome, "victory");
  assertEquals(guardsIn(reloaded(game)), []);
});

Deno.test("a dead hero ends the game, and every command is refused", () => {
  const { game } = against("brigand_captain");
  assertEquals(only(slay(game, heroOf(game)), "fight_ended").outcome, "defeat");
  assertEquals([observe(game).over, observe(reloaded(game)).over], [true, true]);
  for (const type of ["rest", "proceed"] as const) assertEquals(whyNot(game, { type }), "The hero is dead.");
});

Deno.test("a hero who never fights back is beaten", () => {
  assertEquals(only(fightOut(against("brigand_marauder").game, standStill), "fight_ended").outcome, "defeat");
});

Deno.test("a stable hero wakes four hours later at 1 HP, 30% poorer, out of the victors' sight and no wiser", () => {
  const { game, foes } = against("wolf", "wolf");
  const { xp } = heroOf(game);
  game.state.fangs = 100;
  slay(game, foes[0]!);
  assertEquals(only(knockOut(game), "woke").fangsLost, 30);
  const { hero, clock, fangs, creatures, fight, over } = observe(game);
  assertEquals([hero.hp, hero.life, clock, fangs], [1, { state: "up" }, 12 * 3600, 70]);
  assertEquals([creatures.length, fight, over, heroOf(game).xp], [1, undefined, false, xp]);
});

Deno.test("a beaten hero does not wake among other foes", () => {
  const { game } = against("wolf");
  for (const { x, y } of tilesOf({ x: -1, y: -1, span: 3 })) {
    if (x !== 0 || y !== 0) summon(game, "wolf", beside(game, 22 * x, 22 * y), `pack ${x} ${y}`);
  }
  knockOut(game);
  assertEquals([observe(game).fight, observe(game).creatures.filter(({ side }) => side === "hostile")], [
    undefined,
    [],
  ]);
});

Deno.test("a fight that is broken off pays for the slain, and the survivors keep their wounds", () => {
  const { game, foes: [slain, hurt] } = against("wolf", "wolf");
  slay(game, slain!);
  Object.assign(hurt!, { hp: 2, at: { ...hurt!.at, ...beside(game, 23, 0) } });
  const { outcome, xp } = only(fightOut(game, standStill), "fight_ended");
  assertEquals([outcome, xp, reloaded(game).state.creatures[hurt!.id]?.hp], ["parted", 50, 2]);
});
