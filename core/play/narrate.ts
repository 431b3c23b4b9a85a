/** Turns events into the lines of the log, with every roll itemised. */
import type { Life } from "../rules/creature.ts";
import type { D20 } from "../rules/d20.ts";
import type { RolledAmount } from "../rules/events.ts";
import type { Tally } from "../rules/tally.ts";
import { formatDuration } from "../world/clock.ts";
import type { GameEvent, Goods } from "./events.ts";
import type { LogLine } from "./state.ts";

export interface Cast {
  nameOf(id: string): string;
  inParty(id: string): boolean;
}

function line(text: string, tone: LogLine["tone"] = "plain", detail = ""): LogLine {
  return { text, detail, tone };
}

function terms({ terms }: Tally): string {
  return terms.map(({ label, value }) => ` ${value < 0 ? "−" : "+"} ${Math.abs(value)} ${label}`).join("");
}

function d20Text({ mode, faces, natural }: D20): string {
  return mode === "normal" ? `d20: ${natural}` : `d20: ${natural} (${mode}: ${faces.join(", ")})`;
}

function checkText(d20: D20, bonus: Tally): string {
  return `${d20Text(d20)}${terms(bonus)} = ${d20.natural + bonus.total}`;
}

function amountText({ dice, bonus }: RolledAmount): string {
  const thrown = dice.filter(({ faces }) => faces.length > 0).map(({ label, sides, faces }, index) =>
    `${faces.length}d${sides}: ${faces.join(" + ")}${index > 0 ? ` ${label}` : ""}`
  );
  return `${thrown.join(" + ")}${terms(bonus)}`.replace(/^ \+ /, "");
}

export function listGoods(goods: readonly Goods[]): string {
  return goods.map(({ name, count }) => count > 1 ? `${name} ×${count}` : name).join(", ");
}

function deathSaveText(life: Life): string {
  if (life.state === "dying") return `clings on (${life.successes} passed, ${life.failures} failed)`;
  return { up: "staggers back up with 1 HP", stable: "is stable", dead: "fails a third death save" }[life.state];
}

function aftermath({ outcome, xp, fangs, dropped }: Extract<GameEvent, { type: "fight_ended" }>): LogLine {
  const gains = [
    xp > 0 && `${xp} XP`,
    fangs > 0 && `${fangs} fangs`,
    dropped.length > 0 && `dropped: ${listGoods(dropped)}`,
  ];
  const text =
    { victory: "Victory.", defeat: "The fight is lost.", parted: "You have lost sight of each other." }[outcome];
  return line(text, outcome === "defeat" ? "bad" : "notable", gains.filter(Boolean).join(" · "));
}

/** The line for an event, unless it is too small to mention. */
export function narrate(event: GameEvent, cast: Cast): LogLine | undefined {
  const who = "who" in event ? cast.nameOf(event.who) : "";
  const harm = "who" in event && cast.inParty(event.who) ? "bad" : "good";
  switch (event.type) {
    case "moved":
    case "travelled":
    case "turn_began":
      return undefined;
    case "initiative":
      return line(`${who} rolls initiative.`, "plain", checkText(event.d20, event.bonus));
    case "dashed":
      return line(`${who} dashes.`);
    case "attacked": {
      const verb = { miss: "misses", hit: "hits", critical: "critically hits" }[event.outcome];
      const detail = `${checkText(event.d20, event.toHit)} against AC ${event.ac}`;
      return line(`${who} ${verb} ${cast.nameOf(event.target)} with ${event.weapon}.`, "plain", detail);
    }
    case "damaged":
      return line(`${who} takes ${event.amount} ${event.damageType}.`, harm, amountText(event.rolled));
    case "healed":
      return line(`${who} regains ${event.amount} HP.`, "good", amountText(event.rolled));
    case "item_used":
      return line(`${who} uses ${event.item}.`);
    case "fell":
      return line(`${who} falls.`, harm);
    case "death_save":
      return line(`${who} ${deathSaveText(event.life)}.`, "notable", `${d20Text(event.d20)} against 10`);
    case "died":
      return line(`${who} dies.`, harm);
    case "set_out":
      return line(`You set out on a journey of ${formatDuration(event.seconds)}.`);
    case "journey_ended":
      return event.reason === "foe" ? undefined : line(event.reason === "arrived" ? "You arrive." : "You halt.");
    case "foe_sighted":
      return line(`Danger in sight: ${who}${event.count > 1 ? ` and ${event.count - 1} more` : ""}.`, "bad");
    case "discovered":
      return line(
        `${event.kind === "site" ? "You discover" : "You come to"} ${event.name}.`,
        "notable",
        event.xp ? `${event.xp} XP` : "",
      );
    case "fight_began":
      return line("A fight begins.", "notable");
    case "fight_ended":
      return aftermath(event);
    case "woke":
      return line(
        `You wake ${formatDuration(event.seconds)} later in a ditch, ${event.fangsLost} fangs the poorer.`,
        "bad",
      );
    case "worked":
      return line(`${event.verb}: ${event.fixture}.`, "plain", event.gained ? `Gained ${event.gained}` : "");
    case "land_burnt":
      return line(`Fire runs through the ${event.biome.toLowerCase()} and leaves only ash.`, "notable");
    case "dropped":
      return line(`${who} drops ${listGoods(event.goods)}.`);
    case "took":
      return line(`${who} takes ${listGoods(event.goods)}.`);
    case "equipped":
      return line(`${who} readies ${event.item}.`);
    case "unequipped":
      return line(`${who} stows ${event.item}.`);
    case "rested":
      return line(`You sleep for ${formatDuration(event.seconds)} and wake mended.`, "good");
    case "levelled":
      return line(`${who} reaches level ${event.level}.`, "notable");
  }
}
