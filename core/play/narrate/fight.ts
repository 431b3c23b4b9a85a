import { DEATH_SAVE_DC } from "../../rules/combat/dying.ts";
import type { Life } from "../../rules/creature.ts";
import { itemise } from "../../rules/effects/itemise.ts";
import type { RulesEvent } from "../../rules/events.ts";
import { tally } from "../../rules/tally.ts";
import { plural } from "../../rules/words.ts";
import type { LogLine } from "../state.ts";
import { type Cast, line } from "./line.ts";
import { amountText, testText } from "./rolls.ts";

function deathSaveText(life: Life): string {
  if (life.state === "dying") return `rolls a death save (${life.successes} passed, ${life.failures} failed)`;
  return { up: "staggers back up with 1 HP", stable: "is stable", dead: "fails a third death save" }[life.state];
}

const STEP_CAUSES: ReadonlyMap<string, string> = new Map([
  ["Saved", "the save"],
  ["Immune", "immunity"],
  ["Weak", "weakness"],
  ["Resistant", "resistance"],
]);

function damageDetail({ rolled, steps, absorbed }: RulesEvent & { type: "damaged" }): string {
  const changes = steps.flatMap(({ label, value }, index) => {
    const before = steps[index - 1]?.value ?? rolled.total;
    return value === before
      ? []
      : [`${value < before ? "cut" : "raised"} to ${value} by ${STEP_CAUSES.get(label) ?? label}`];
  });
  const isSum = rolled.dice.flatMap(({ faces }) => faces).length + rolled.bonus.terms.length > 1;
  return [
    amountText(rolled) + (isSum && changes.length > 0 ? ` = ${rolled.total}` : ""),
    ...changes,
    ...absorbed > 0 ? [`of which temporary HP take ${absorbed}`] : [],
  ].join(", ");
}

export function narrateRule(event: RulesEvent, cast: Cast): LogLine | undefined {
  const who = cast.nameOf(event.who);
  const [boon, harm] = cast.inParty(event.who) ? ["good", "bad"] as const : ["bad", "good"] as const;
  switch (event.type) {
    case "moved":
    case "turn_began":
    case "scenery_changed":
      return undefined;
    case "hauled":
      return line(`${who} is hauled out of the way.`);
    case "thrown_about":
      return line(`${who} ${event.willing ? "leaps" : "is thrown off their spot"}.`);
    case "initiative":
      return line(`${who} rolls initiative.`, "plain", testText(event.roll));
    case "turn_lost":
      return line(`${who} loses the turn.`, harm);
    case "dashed":
      return line(`${who} dashes.`);
    case "gambit_fired":
      return line(`${who} follows gambit ${event.rank}.`, "plain", event.gambit);
    case "improvised":
      return line(`${who} has no gambit to follow, and makes do.`);
    case "attacked": {
      const miss = event.roll.natural === 1 ? "fumbles, and misses" : "misses";
      const verb = { miss, hit: "hits", critical: "critically hits" }[event.outcome];
      const changes = itemise(tally(event.acChanges));
      const detail = `${testText(event.roll)} against AC ${event.ac}${changes && ` (with ${changes})`}`;
      return line(`${who} ${verb} ${cast.nameOf(event.target)} with ${event.weapon}.`, "plain", detail);
    }
    case "tested": {
      if (event.dc === undefined) {
        return line(`${who} tries to resist with ${event.what}.`, "plain", testText(event.roll));
      }
      return line(
        `${who} ${event.passed ? "passes" : "fails"} the ${event.what}.`,
        "plain",
        `${testText(event.roll)} against DC ${event.dc}`,
      );
    }
    case "damaged":
      return line(`${who} takes ${event.amount} ${event.damageType}.`, harm, damageDetail(event));
    case "healed":
      if (event.amount === 0) return undefined;
      return line(`${who} regains ${event.amount} HP.`, boon, amountText(event.rolled));
    case "shielded":
      return line(`${who} has ${event.amount} temporary HP.`, boon, amountText(event.rolled));
    case "mp_changed":
      if (event.amount === 0) return undefined;
      return line(
        `${who} ${event.amount < 0 ? "loses" : "regains"} ${Math.abs(event.amount)} MP.`,
        event.amount < 0 ? harm : boon,
        amountText(event.rolled),
      );
    case "power_used":
      return line(`${who} uses ${event.power}.`, event.item ? "plain" : "notable");
    case "triggered":
      if (event.zone) return line(`${who} is caught by the ${event.trait.toLowerCase()}.`);
      return line(event.reaction ? `${who} reacts with ${event.trait}.` : `${who}'s ${event.trait} takes effect.`);
    case "condition_gained":
      return line(`${who} is now ${event.condition}.`, event.harmful ? harm : boon);
    case "condition_lost":
      return line(`${who} is no longer ${event.condition}.`);
    case "condition_shrugged":
      return line(`${who} cannot be ${event.condition}.`);
    case "concentration_lost":
      return line(`${who} stops concentrating on ${event.power}.`);
    case "gained":
      return line(`${who} gains ${event.what}.`);
    case "summoned":
      return line(`${who} answers ${event.by ? `${cast.nameOf(event.by)}'s` : "a"} call.`, boon);
    case "vanished":
      return line(`${who} is gone.`);
    case "zone_laid":
      return line(`${event.zone} spreads over the ground.`);
    case "equipped":
      return line(`${who} readies ${event.item}.`);
    case "unequipped":
      return line(`${who} stows ${event.item}.`);
    case "fell":
      return line(`${who} falls.`, harm);
    case "stabilised":
      return line(`${who} is stable.`, boon);
    case "death_save":
      return line(
        `${who} ${deathSaveText(event.life)}.`,
        "notable",
        `${testText(event.roll)} against ${DEATH_SAVE_DC}`,
      );
    case "died":
      return event.outright
        ? line(
          `${who} dies outright.`,
          harm,
          "The damage past 0 HP was their most HP or more, which allows no death saves",
        )
        : line(`${who} dies.`, harm);
    case "routed":
      return line(`${who} turns tail.`, "notable");
    case "surrendered":
      return line(`${who} surrenders.`, "notable");
    case "paid_off":
      return line(`${who} stands aside.`);
    case "got_away":
      return line(`${who} gets away.`);
    case "truce_offered": {
      const fangs = plural(Math.abs(event.fangs), "fang");
      return line(`${who} ${event.fangs < 0 ? `asks a toll of ${fangs}` : `offers ${fangs} to be let go`}.`, "notable");
    }
  }
}
