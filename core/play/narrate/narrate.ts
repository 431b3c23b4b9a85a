/** Turns events into the lines of the log, with every roll itemised. */
import type { Difficulty } from "../../rules/challenge.ts";
import type { FightOutcome } from "../../rules/combat/turns.ts";
import { listed, midSentence, plural } from "../../rules/words.ts";
import { formatDuration } from "../../world/clock.ts";
import { isCodexEvent, narrateCodex } from "../codex/events.ts";
import { isCompanionsEvent, narrateCompanions } from "../companions/events.ts";
import { isContrabandEvent, narrateContraband } from "../contraband/events.ts";
import { isCraftsEvent, narrateCrafts } from "../crafts/events.ts";
import { isDelveEvent, narrateDelve } from "../delve/events.ts";
import type { GameEvent } from "../events.ts";
import { isJournalEvent, narrateJournal } from "../journal/events.ts";
import { isLawEvent, narrateLaw } from "../law/events.ts";
import { isPapersEvent, narratePapers } from "../papers/events.ts";
import type { RestKind } from "../party/rests.ts";
import { isQuestsEvent, narrateQuests } from "../quests/events.ts";
import { isRoadsEvent, narrateRoads } from "../roads/events.ts";
import { isScenesEvent, narrateScenes } from "../scenes/events.ts";
import { isScentEvent, narrateScent } from "../scent/events.ts";
import { isSensesEvent, narrateSenses } from "../senses/events.ts";
import { isSkyEvent, narrateSky } from "../sky/events.ts";
import type { LogLine } from "../state.ts";
import { isStoryEvent, narrateStory } from "../story/events.ts";
import { isTalkEvent, narrateTalk } from "../talk/events.ts";
import { isTrapsEvent, narrateTraps } from "../traps/events.ts";
import { narrateRule } from "./fight.ts";
import { listGoods } from "./goods.ts";
import { type Cast, line } from "./line.ts";

export const OUTCOME_TEXT: Readonly<Record<FightOutcome, string>> = {
  victory: "Victory",
  defeat: "The fight is lost",
  parted: "You have lost sight of each other",
  fled: "You get away",
  truce: "You pay, and they let you pass",
  stalemate: "Neither side can finish it, and you withdraw",
};

const LOOKS: Readonly<Record<Difficulty, string>> = {
  easy: "It looks an easy fight",
  medium: "It looks a fair fight",
  hard: "It looks a hard fight",
  deadly: "It looks deadly",
};

const REST_TEXT: Readonly<Record<RestKind, string>> = {
  short: "You rest for an hour.",
  camp: "You make camp, sleep for 8 hours and wake mended.",
  inn: "You sleep for 8 hours in proper beds, and wake as new.",
};

function aftermath({ outcome, xp, fangs, dropped }: Extract<GameEvent, { type: "fight_ended" }>): LogLine {
  const gains = [
    xp > 0 && `${xp} XP`,
    fangs > 0 && plural(fangs, "fang"),
    dropped.length > 0 && `dropped: ${listGoods(dropped)}`,
  ];
  return line(`${OUTCOME_TEXT[outcome]}.`, outcome === "defeat" ? "bad" : "notable", gains.filter(Boolean).join(" · "));
}

/** The line for an event, unless it is too small to mention. */
export function narrate(event: GameEvent, cast: Cast): LogLine | undefined {
  if (isTalkEvent(event)) return narrateTalk(event, cast);
  if (isSensesEvent(event)) return narrateSenses(event, cast);
  if (isLawEvent(event)) return narrateLaw(event, cast);
  if (isScentEvent(event)) return narrateScent(event, cast);
  if (isJournalEvent(event)) return narrateJournal(event);
  if (isStoryEvent(event)) return narrateStory(event, cast);
  if (isDelveEvent(event)) return narrateDelve(event);
  if (isTrapsEvent(event)) return narrateTraps(event, cast);
  if (isSkyEvent(event)) return narrateSky(event);
  if (isCraftsEvent(event)) return narrateCrafts(event, cast);
  if (isRoadsEvent(event)) return narrateRoads(event);
  if (isQuestsEvent(event)) return narrateQuests(event);
  if (isCodexEvent(event)) return narrateCodex(event);
  if (isScenesEvent(event)) return narrateScenes(event);
  if (isCompanionsEvent(event)) return narrateCompanions(event, cast);
  if (isPapersEvent(event)) return narratePapers(event);
  if (isContrabandEvent(event)) return narrateContraband(event, cast);
  const who = "who" in event ? cast.nameOf(event.who) : "";
  switch (event.type) {
    case "travelled":
      return undefined;
    case "spoke":
      return line(`${who}: “${event.text}”`);
    case "set_out":
      return line(`You set out on a journey of ${formatDuration(event.seconds)}.`);
    case "journey_ended":
      return event.reason === "foe" ? undefined : line(event.reason === "arrived" ? "You arrive." : "You halt.");
    case "foe_sighted":
      return line(
        `Danger in sight: ${who}${event.count > 1 ? ` and ${event.count - 1} more` : ""}.`,
        "bad",
        LOOKS[event.difficulty],
      );
    case "unnoticed":
      return line("They have not noticed you.", "good");
    case "ambushed":
      return line(
        `Ambush: ${event.band}.`,
        "bad",
        LOOKS[event.difficulty],
      );
    case "discovered":
      return line(
        `${event.kind === "site" ? "You make out" : "You come to"} ${midSentence(event.name)}.`,
        "notable",
        event.xp ? `${event.xp} XP` : "",
      );
    case "fight_began":
      return line("A fight begins.", "notable");
    case "fight_ended":
      return aftermath(event);
    case "woke":
      return line(
        `You wake ${formatDuration(event.seconds)} later in a ditch, ${plural(event.fangsLost, "fang")} the poorer.`,
        "bad",
      );
    case "recovered":
      return line(`A carter brings you to ${event.town}.`, "bad", `Fangs: ${event.fangsBefore} → ${event.fangsAfter}`);
    case "worked":
      return line(
        `You ${event.verb.toLowerCase()} the ${event.fixture.toLowerCase()}.`,
        "plain",
        event.gained ? `Gained ${event.gained}` : "",
      );
    case "land_burnt":
      return line(`Fire runs through the ${event.biome.toLowerCase()} and leaves only ash.`, "notable");
    case "dropped":
      return line(`${who} drops ${listGoods(event.goods)}.`);
    case "took":
      return line(`${who} takes ${listGoods(event.goods)}.`);
    case "bought":
      return line(`${who} buys ${listGoods(event.goods)} for ${plural(event.fangs, "fang")}.`);
    case "sold":
      return line(`${who} sells ${listGoods(event.goods)} for ${plural(event.fangs, "fang")}.`);
    case "haggled":
      return event.discount > 0
        ? line(`${who} talks the prices down by ${event.discount}%.`, "good")
        : line("The prices stand.");
    case "treated":
      return line(`${who} is washed, stitched and dosed for ${plural(event.fangs, "fang")}.`, "good");
    case "hired":
      return line(`${who} joins you for ${plural(event.fee, "fang")}.`, "notable");
    case "dismissed":
      return line(
        `${who} goes their own way.`,
        "plain",
        event.fangs > 0 ? `Paid ${plural(event.fangs, "fang")} for their kit` : "",
      );
    case "gave":
      return line(`${who} hands ${cast.nameOf(event.to)} ${listGoods(event.goods)}.`);
    case "gear_wore":
      return line(`${who}'s ${event.item} is ${event.condition}.`, event.condition === "damaged" ? "bad" : "plain");
    case "mended":
      return line(`An hour's work makes ${who}'s ${event.item} sound again.`, "good");
    case "refitted":
      return line(`${who} spends an hour cutting ${event.item} to fit ${cast.nameOf(event.wearer)}.`, "good");
    case "footsore":
      return line("You have walked a day's march.", "bad", "Each further hour risks exhaustion");
    case "rested":
      return line(REST_TEXT[event.kind], "good", event.fangs > 0 ? `Paid ${plural(event.fangs, "fang")}` : "");
    case "level_due":
      return line(`${who} is ready for level ${event.level}.`, "notable");
    case "levelled":
      return line(
        `${who} reaches level ${event.level}${event.gains.length > 0 ? `: ${listed(event.gains)}` : ""}.`,
        "notable",
        `+${event.hp} HP, ${
          event.sides ? `rolling ${event.hitDie} on a d${event.sides}` : `taking ${event.hitDie} for the die`
        }`,
      );
    default:
      return narrateRule(event, cast);
  }
}
