/** What the classic pack promises of its spells. */
import { assert, assertEquals } from "@std/assert";
import { parseSeed } from "../../core/math/seed.ts";
import { checkAction } from "../../core/rules/combat/actions.ts";
import { activeCreature } from "../../core/rules/combat/fight.ts";
import { endTurn } from "../../core/rules/combat/turns.ts";
import { afflict } from "../../core/rules/conditions/lifecycle.ts";
import { isRefusal } from "../../core/rules/refusal.ts";
import { creatureIn } from "../../core/rules/scene.ts";
import { enlist, stageBattle } from "../../tools/sim/battle.ts";
import { power } from "../support/arena.ts";
import { classic } from "../support/classic.ts";
import { content } from "../support/content.ts";
import { present } from "../support/present.ts";

/** The damage that a blinded wizard of level 1 does to a dodging, heavily armoured foe, with every die on one face. */
function blindCast(spell: string, faceOf: (sides: number) => number): number {
  const cast = [
    enlist(classic, { name: "Grev", species: "fox", class: "wizard", level: 1 }, "wizard", "party", { x: 0, y: 0 }),
    enlist(classic, "oath_bailiff", "foe", "hostile", { x: 6, y: 0 }),
  ];
  const staged = stageBattle(classic, cast, { seed: parseSeed("1"), trial: 0 });
  const [wizard, foe] = [present(creatureIn(staged, "wizard")), present(creatureIn(staged, "foe"))];
  if (activeCreature(staged) !== wizard) endTurn(staged);
  const cause = { source: foe.id, dc: 10, bound: false, until: "their_turn_end" } as const;
  afflict(staged, wizard, "blinded", cause);
  afflict(staged, foe, "dodging", cause);

  const before = foe.hp;
  const checked = checkAction({ ...staged, roll: faceOf }, power(spell, foe.id));
  if (isRefusal(checked)) throw new Error(`${spell} was refused: ${checked.refused}`);
  checked();
  return before - foe.hp;
}

Deno.test("Magic Missile hits whatever a d20 would show, where a ray would miss", () => {
  for (let d20 = 1; d20 <= 20; d20++) {
    assertEquals(blindCast("magic_missile", (sides) => sides === 20 ? d20 : 1), 6, `on a ${d20}`);
  }
  assertEquals(blindCast("magic_missile", (sides) => sides), 15);
  assertEquals(blindCast("ray_of_frost", () => 1), 0);
});

Deno.test("the classic pack has 60 or more powers that cost MP, and its casters can learn 45 or more", () => {
  const paid = [...classic.powers.values()].filter(({ id, mp }) => mp > 0 && !content.powers.has(id));
  const casters = ["wizard", "sorcerer", "warlock", "cleric", "druid", "bard"];
  const spells = paid.filter(({ classes }) => classes.some((id) => casters.includes(id)));
  assert(paid.length >= 60, `There are ${paid.length} powers.`);
  assert(spells.length >= 45, `There are ${spells.length} spells.`);
});
