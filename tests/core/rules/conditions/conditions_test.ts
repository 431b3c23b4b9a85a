/** What each of the base pack's conditions does. */
import { assertEquals } from "@std/assert";
import { checkTest, saveTest } from "../../../../core/rules/checks.ts";
import { attackOdds } from "../../../../core/rules/combat/attack_odds.ts";
import { canReact, OPPORTUNITY_ATTACK } from "../../../../core/rules/combat/reactions.ts";
import { hasFlag, isAble } from "../../../../core/rules/effects/influences.ts";
import { sheetOf } from "../../../../core/rules/sheet.ts";
import { speedInTiles } from "../../../../core/rules/stats.ts";
import { arena, power, STARTING_DC } from "../../../support/arena.ts";
import { harm, withTrick } from "../../../support/effects.ts";
import { ofType, only } from "../../../support/events.ts";

const UNTOUCHED = {
  toHit: 4,
  damage: 3,
  ac: 14,
  attacks: "normal",
  attacked: "normal",
  dexSave: "normal",
  checks: "normal",
  speed: 6,
  acts: true,
  reacts: true,
  bonusAction: true,
  helpless: false,
};

type Profile = typeof UNTOUCHED;

function profileUnder(...conditions: string[]): Profile {
  const { battle, who, odds } = arena("Ab", { b: { conditions } });
  const self = who("b");
  const mine = attackOdds(battle, self, sheetOf(battle.content, self.build).attacks[0]!, who("A"));
  return {
    toHit: mine.bonus.total,
    damage: mine.damageBonus.total,
    ac: odds("b").ac.total,
    attacks: mine.mode,
    attacked: odds("b").mode,
    dexSave: saveTest(battle, self, "DEX").mode,
    checks: checkTest(battle, self, "athletics").mode,
    speed: speedInTiles({ scene: battle, self }),
    acts: isAble(battle.content, self),
    reacts: canReact(battle, self, OPPORTUNITY_ATTACK),
    bonusAction: !hasFlag(battle.content, self, "no_bonus_action"),
    helpless: odds("b").merciless !== undefined,
  };
}

const OUT = { acts: false, reacts: false };

/** What each changes, how many of its bearer's turns it lasts, and the save that ends it sooner. */
const CONDITIONS: Readonly<Record<string, [changes: Partial<Profile>, turns?: number, save?: string]>> = {
  poisoned: [{ attacks: "disadvantage" }, 3, "CON"],
  burning: [{}, 3, "DEX"],
  frozen: [{ toHit: 2, ac: 12 }, 2, "CON"],
  paralyzed: [{ ...OUT, ac: 10 }, 2, "CON"],
  stunned: [OUT, 1],
  frightened: [{ attacks: "disadvantage", damage: 1 }, 2, "WIS"],
  slowed: [{ toHit: 2, damage: 1 }, 2],
  prone: [{ attacks: "disadvantage", ac: 12 }, 1],
  asleep: [OUT, 3, "WIS"],
  confused: [{ toHit: 0 }, 2, "INT"],
  restrained: [{ speed: 0, attacks: "disadvantage", attacked: "advantage", dexSave: "disadvantage" }, 3, "STR"],
  grappled: [{ speed: 0 }],
  dazed: [{ reacts: false, bonusAction: false }, 1],
  exhausted: [{ checks: "disadvantage", speed: 4 }],
  blinded: [{ attacks: "disadvantage", attacked: "advantage", reacts: false }, 1],
  unconscious: [{ ...OUT, attacked: "advantage", dexSave: "disadvantage", helpless: true }, 2],
  enraged: [{ damage: 6, ac: 12 }, 3],
  hasted: [{ toHit: 6, ac: 16 }, 3],
  inspired: [{ toHit: 6, damage: 5 }, 3],
  raging: [{ damage: 6 }, 5],
  sneak_stance: [{ ac: 16 }, 2],
};

const LONGEST_WAIT = 8;

/** Lets rounds pass, with every die showing 1. Gives the turns that it lasted, if it ended, and the saves made. */
function endure(id: string): { turns?: number; saves: string[] } {
  const fight = arena("Ab", { b: { conditions: [id] } });
  const saves = new Set<string>();
  Object.assign(fight.battle, { roll: () => 1 });
  for (let turns = 1; turns <= LONGEST_WAIT; turns++) {
    do for (const { what } of ofType(fight.endTurn(), "tested")) saves.add(what.slice(0, 3)); while (
      fight.active() !== "A"
    );
    if (fight.conditions("b").length === 0) return { turns, saves: [...saves] };
  }
  return { turns: undefined, saves: [...saves] };
}

for (const [id, [changes, turns, save]] of Object.entries(CONDITIONS)) {
  Deno.test(`${id}: what it changes, how long it lasts and what ends it`, () => {
    assertEquals(profileUnder(id), { ...UNTOUCHED, ...changes });
    assertEquals(endure(id), { turns, saves: save ? [save] : [] });
  });
}

Deno.test("different conditions add up", () => {
  assertEquals(profileUnder("frozen", "slowed", "hasted"), { ...UNTOUCHED, toHit: 4 - 2 - 2 + 2, damage: 1 });
});

Deno.test("poison does 1d4 and burning 1d6 as the turn begins", () => {
  for (const [id, sides, type] of [["poisoned", 4, "poison"], ["burning", 6, "fire"]] as const) {
    const { rolled, damageType } = only(
      arena("Ab", { b: { conditions: [id] } }).endTurn(sides, STARTING_DC),
      "damaged",
    );
    assertEquals([rolled.dice[0]?.sides, rolled.total, damageType], [sides, sides, type]);
  }
});

Deno.test("the dazed are told why they have no bonus action, and the held why they cannot move", () => {
  const dazed = withTrick("Ab", { cost: "bonus", effects: [harm("1")] }, { A: { conditions: ["dazed"] } });
  assertEquals(dazed.whyNot(power("trick", "b")), "A is dazed, and has no bonus action.");
  const { whyNot } = arena(".Ab", { A: { conditions: ["grappled"] } });
  for (const action of [{ type: "dash" }, { type: "move", to: { x: 0, y: 0 } }] as const) {
    assertEquals(whyNot(action), "A is grappled, and cannot move.");
  }
});
