/** Effects on the field of the fight, rather than on a creature. */
import { formatDice, signed, sum } from "../../../math/dice.ts";
import { distance, type Point } from "../../../math/grid.ts";
import { entry } from "../../../math/table.ts";
import { checkTest, rollCheck } from "../../checks.ts";
import { combatantOf } from "../../combat/fight.ts";
import { roomToSummon, summon } from "../../combat/summons.ts";
import { isInZone, layZone } from "../../combat/zones.ts";
import { isUp } from "../../creature.ts";
import { chanceToReach } from "../../d20.ts";
import { sphereTiles } from "../../powers/areas.ts";
import { refuse } from "../../refusal.ts";
import { isBattle } from "../../scene.ts";
import { knownFoes, standingFoes } from "../../senses.ts";
import { sheetOf } from "../../sheet.ts";
import { capitalised, plural, spoken } from "../../words.ts";
import { valueTo, worthOfEffects } from "../casting.ts";
import { describeZone } from "../describe.ts";
import type { Casting, Effect, Handlers } from "../effect.ts";
import { flaggedBy } from "../influences.ts";
import { explainTest } from "../itemise.ts";
import { wordingFor } from "../wording.ts";

const FLEE_DC = { againstOne: 10, forEachOther: 2 };
/** What it is worth to have a foe slowed or blinded by a zone. */
const HINDRANCE_WORTH = 2;

function tilesOf({ radius }: Effect<"zone">, { scene, tiles, aim }: Casting): readonly Point[] {
  return tiles?.() ?? sphereTiles(scene.board, aim, radius);
}

/** Only foes in sight count, so that the odds can be shown without giving any away. */
function fleeDc({ scene, self }: Casting): number {
  return FLEE_DC.againstOne + FLEE_DC.forEachOther * Math.max(0, knownFoes(scene, self).length - 1);
}

export const FIELD_HANDLERS: Handlers<"summon" | "zone" | "scenery" | "flee"> = {
  summon: {
    whole: true,
    apply({ template, count }, { scene, self, aim, bound = false }) {
      if (isBattle(scene)) summon(scene, self, template, count, aim, bound);
    },
    worth: ({ template, count }, { scene, self }) =>
      Math.min(count, roomToSummon(scene, self)) * entry(scene.content.npc_templates, template).hp,
    describe: ({ template, count }, content) =>
      `summon ${count > 1 ? `${count} × ` : ""}${entry(content.npc_templates, template).name}`,
    gloss({ template }, content) {
      const { name, hp, ac, attacks } = entry(content.npc_templates, template);
      const blows = attacks.map(({ to_hit, damage, type }) =>
        `${signed(to_hit)} to hit for ${formatDice(damage)} ${type}`
      );
      return `${name}: ${[`${hp} HP`, `AC ${ac}`, ...blows.slice(0, 1)].join(", ")}.`;
    },
    futile: (_, { scene, self }) => roomToSummon(scene, self) > 0 ? undefined : refuse("No more will answer."),
  },
  zone: {
    whole: true,
    apply(effect, casting) {
      const { scene, by, bound = false } = casting;
      if (!isBattle(scene)) return;
      layZone(scene, { id: effect.zone, tiles: tilesOf(effect, casting), rounds: effect.rounds, source: by.id, bound });
    },
    worth(effect, casting) {
      const { scene } = casting;
      const { effects, slow, obscures } = entry(scene.content.zones, effect.zone);
      const tiles = tilesOf(effect, casting);
      const caught = scene.creatures.filter((creature) =>
        isUp(creature) && tiles.some((tile) => distance(tile, creature.at) === 0) &&
        !scene.fight?.zones.some((zone) => zone.id === effect.zone && isInZone(zone, creature.at))
      );
      const hindrance = slow || obscures ? -HINDRANCE_WORTH : 0;
      return worthOfEffects(effects, casting, caught) + sum(caught.map((one) => valueTo(casting, one, hindrance)));
    },
    describe({ zone, rounds }, content) {
      const def = entry(content.zones, zone);
      return `${def.name} for ${plural(rounds, "round")} (${describeZone(content, def)})`;
    },
    forecast({ zone, rounds }, { scene, by }) {
      const def = entry(scene.content.zones, zone);
      const rule = describeZone(wordingFor(scene.content, sheetOf(scene.content, by.build)), def);
      return [{ text: `${def.name} for ${plural(rounds, "round")}`, reasons: [`${def.name}: ${rule}`] }];
    },
  },
  scenery: {
    whole: true,
    apply({ becomes }, { scene, self, origin }) {
      const at = { x: origin.x, y: origin.y };
      scene.setFixture(at, becomes);
      scene.emit({ type: "scenery_changed", who: self.id, at });
    },
    worth: () => 0,
    describe: ({ becomes }) =>
      becomes ? `the scenery becomes ${capitalised(spoken(becomes))}` : "the scenery is cleared away",
  },
  flee: {
    whole: true,
    apply(_, casting) {
      const { scene, self } = casting;
      if (scene.fight && rollCheck(scene, self, "DEX", fleeDc(casting))) scene.fight.ended = "fled";
    },
    worth: () => 0,
    describe: () =>
      `DEX against DC ${FLEE_DC.againstOne}, and ${FLEE_DC.forEachOther} more for each foe in sight after the first: ` +
      "the whole party gets away. Never from a boss",
    forecast(_, casting) {
      const [test, dc] = [checkTest(casting.scene, casting.self, "DEX"), fleeDc(casting)];
      return [{ chance: chanceToReach(test, dc), text: "to get away", reasons: explainTest(test, `DC ${dc}`) }];
    },
    futile(_, { scene, self }) {
      const { content, fight } = scene;
      const boss = standingFoes(scene, self).find((foe) =>
        sheetOf(content, foe.build).roles.includes("boss") && fight && combatantOf(fight, foe)
      );
      const held = flaggedBy(content, self, "no_movement");
      if (held) return refuse(`${self.name} is ${held.toLowerCase()}.`);
      return boss && refuse("There is no fleeing from a boss.");
    },
  },
};
