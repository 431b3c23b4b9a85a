import { assertEquals } from "@std/assert";
import { tilesOf } from "../../../core/math/grid.ts";
import { observe, observeMember, whyNot } from "../../../core/mod.ts";
import { heroOf, partyOf } from "../../../core/play/game.ts";
import { combatantOf } from "../../../core/rules/combat/fight.ts";
import { fightOut, standStill } from "../../support/bot.ts";
import { harm, inflict } from "../../support/effects.ts";
import { only } from "../../support/events.ts";
import { beside, must, reloaded, summon } from "../../support/games.ts";
import { SWORD } from "../../support/rules.ts";
import { knockOut, skirmish, slay, withTrait } from "../../support/skirmish.ts";

Deno.test("victory gives each slain foe's experience and coin, and leaves its goods where it fell", () => {
  const { game, foes } = skirmish(["dummy", "dummy"]);
  const { outcome, xp, fangs, dropped } = only(slay(game, ...foes), "fight_ended");
  assertEquals([outcome, xp, fangs, dropped], ["victory", 120, 6, [{ name: "Knife", count: 2 }]]);
  const view = observe(game);
  assertEquals([heroOf(game).xp, view.fangs, view.creatures.length], [120, 106, 1]);
  assertEquals(view.piles.map(({ at }) => [at.x, at.y]).sort(), foes.map(({ at }) => [at.x, at.y]).sort());
});

Deno.test("one who surrenders is worth its experience and its goods, and one who ran only its experience", () => {
  const { game, foes: [yielded, ran, slain] } = skirmish(["dummy", "dummy", "dummy"]);
  yielded!.side = ran!.side = "neutral";
  combatantOf(game.state.fight!, ran!)!.nerve = "routed";
  const { xp, fangs } = only(slay(game, slain!), "fight_ended");
  assertEquals([xp, fangs], [3 * 60, 2 * 3]);
});

Deno.test("one who ran leaves at the hero's feet what its table always gives, though the table has nothing else", () => {
  const { game, foes: [ran, slain] } = skirmish(["thief", "dummy"], {
    loot_tables: { swag: { always: ["tonic"] } },
    npc_templates: { thief: { loot_table: "swag" } },
  });
  ran!.side = "neutral";
  combatantOf(game.state.fight!, ran!)!.nerve = "routed";
  slay(game, slain!);
  const { x, y } = heroOf(game).at;
  const pile = observe(game).piles.find(({ at }) => at.x === x && at.y === y);
  assertEquals(pile?.goods.map(({ name }) => name), ["Tonic"]);
});

Deno.test("experience is shared among those still standing, the fallen come round, and the dead stay dead", () => {
  const { game, foes, mates: [, fallen, dead] } = skirmish(["dummy"], {}, 3);
  knockOut(game, fallen!);
  slay(game, dead!);
  const { members } = only(slay(game, ...foes), "fight_ended");
  assertEquals(members.map(({ fate, xpAfter }) => [fate, xpAfter]), [["standing", 30], ["standing", 30], ["fell", 0], [
    "died",
    0,
  ]]);
  const { party, piles } = observe(reloaded(game));
  assertEquals(party.map(({ hp }) => hp), [11, 11, 1]);
  assertEquals(piles.filter(({ goods }) => goods.some(({ name }) => name === "Mail")).length, 1);
});

Deno.test("a fight's end takes away conditions, temporary HP and summons, and gives back uses but not MP", () => {
  const free = { cost: "free", target: "self", mp: 1 };
  const powers = {
    often: {
      ...free,
      uses: { count: 1, per: "fight" },
      effects: [inflict("raging"), inflict("exhausted"), { type: "temp_hp", dice: "5" }],
    },
    seldom: { ...free, uses: { count: 1, per: "rest" }, effects: [{ type: "summon", template: "dummy" }] },
  };
  const { game, foes } = skirmish(["dummy"], { powers, ...withTrait({ powers: Object.keys(powers) }) });
  for (const power of Object.keys(powers)) must(game, { type: "power", power });
  assertEquals(only(slay(game, ...foes), "fight_ended").xp, 60);
  const hero = heroOf(game);
  const state = () => [hero.conditions.map(({ id }) => id), hero.tempHp, hero.mp, hero.spent];
  assertEquals([state(), observe(game).creatures.length], [[["exhausted"], 0, 2, { seldom: 1 }], 1]);
  must(game, { type: "rest" });
  assertEquals(state(), [[], 0, 4, {}]);
});

Deno.test("the victors take up the very weapons that they threw", () => {
  const { game, foes } = skirmish(["dummy"]);
  const biter = { item: "knife", name: "Biter" };
  Object.assign(heroOf(game), { build: { ...heroOf(game).build, equipment: { main_hand: biter } } });
  const held = () => observeMember(game, "hero")?.character?.equipment.main_hand;
  must(game, { type: "attack", attack: "thrown", target: foes[0]!.id });
  assertEquals(held(), undefined);
  slay(game, ...foes);
  assertEquals(held(), biter);
});

Deno.test("a foe that takes the last member with it leaves a defeat", () => {
  const bomb = {
    hp: 1,
    speed_ft: 0,
    traits: [{ id: "pop", name: "Pop", triggers: [{ on: "died", target: "foes", effects: [harm("11")] }] }],
  };
  const extras = {
    npc_templates: { bomb },
    powers: { dart: { range: 9, effects: [harm("1")] } },
    ...withTrait({ powers: ["dart"] }),
  };
  const { game, foes } = skirmish(["bomb"], extras, 0, "forgiving");
  assertEquals(
    only(must(game, { type: "power", power: "dart", target: foes[0]!.id }), "fight_ended").outcome,
    "defeat",
  );
});

Deno.test("a dead hero ends the game though companions stand, and every command is refused", () => {
  const { game } = skirmish(["dummy"], {}, 1);
  assertEquals(only(slay(game, heroOf(game)), "fight_ended").outcome, "defeat");
  assertEquals([observe(game).over, observe(reloaded(game)).over], [true, true]);
  for (const type of ["rest", "proceed"] as const) assertEquals(whyNot(game, { type }), "The hero is dead.");
});

Deno.test("a hero who never fights back is beaten, and in a forgiving game cannot die of it", () => {
  const npc_templates = { ogre: { speed_ft: 5, attacks: [{ ...SWORD, to_hit: 30, damage: "99" }] } };
  const endings = (["standard", "forgiving"] as const).map((mode) => {
    const { game } = skirmish(["ogre"], { npc_templates }, 0, mode);
    return [only(fightOut(game, standStill), "fight_ended").outcome, observe(game).over];
  });
  assertEquals(endings, [["defeat", true], ["defeat", false]]);
});

Deno.test("a stable hero wakes four hours later at 1 HP, 30% poorer, out of the victors' sight and no wiser", () => {
  const { game, foes } = skirmish(["dummy", "dummy"]);
  slay(game, foes[0]!);
  assertEquals(only(knockOut(game, heroOf(game)), "woke").fangsLost, 30);
  const { hero, clock, fangs, creatures, fight, over } = observe(game);
  assertEquals([hero.hp, hero.life, clock, fangs], [1, { state: "up" }, 12 * 3600, 70]);
  assertEquals([creatures.length, fight, over, heroOf(game).xp], [1, undefined, false, 0]);
});

Deno.test("a beaten hero does not wake among other foes", () => {
  const { game } = skirmish(["dummy"]);
  for (const { x, y } of tilesOf({ x: -1, y: -1, span: 3 })) {
    if (x !== 0 || y !== 0) summon(game, "thug", beside(game, 22 * x, 22 * y), `pack ${x} ${y}`);
  }
  knockOut(game, heroOf(game));
  const { fight, creatures } = observe(game);
  assertEquals([fight, creatures.filter(({ side }) => side === "hostile")], [undefined, []]);
});

Deno.test("in a forgiving game one who is knocked out gains nothing, and drops to the floor of their level", () => {
  const { game, foes, mates: [mate] } = skirmish(["dummy"], {}, 1, "forgiving");
  Object.assign(mate!, { xp: 500, build: { ...mate!.build, level: 2 } });
  knockOut(game, mate!);
  const { members } = only(slay(game, ...foes), "fight_ended");
  assertEquals(members.map(({ xpBefore, xpAfter }) => [xpBefore, xpAfter]), [[0, 60], [500, 300]]);
});

Deno.test("a forgiving defeat wakes the party in the last town at half HP and MP, with a receipt", () => {
  const { game, mates } = skirmish(["dummy"], {}, 1, "forgiving");
  heroOf(game).xp = 250;
  const events = knockOut(game, heroOf(game), ...mates);
  assertEquals(only(events, "recovered"), { type: "recovered", town: "Millhaven", fangsBefore: 100, fangsAfter: 70 });
  assertEquals(only(events, "fight_ended").members.map(({ xpBefore, xpAfter }) => [xpBefore, xpAfter]), [[250, 0], [
    0,
    0,
  ]]);
  assertEquals(partyOf(game).map(({ hp, mp }) => [hp, mp]), [[5, 2], [5, 2]]);
  const { whereabouts, fangs, over } = observe(reloaded(game));
  assertEquals([whereabouts.name, fangs, over], ["Millhaven", 70, false]);
});
