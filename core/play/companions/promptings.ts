/** What sets a companion talking, and how often it may. */
import { calendar, HOUR, MINUTE } from "../../world/clock.ts";
import { isUnderground } from "../../world/underground.ts";
import type { GameEvent } from "../events.ts";
import { type Game, heroOf } from "../game.ts";
import type { RemarkTrigger } from "./content.ts";
import { companionOf, companionsInParty } from "./state.ts";
import { banter, remark } from "./voices.ts";

/** The quiet that each needs since anyone last spoke, the most pressing first. */
const QUIET = [
  ["friend_dead", 0],
  ["friend_down", 0],
  ["crime", 10 * MINUTE],
  ["victory", 45 * MINUTE],
  ["fight", 90 * MINUTE],
  ["dungeon", 10 * MINUTE],
  ["town", 10 * MINUTE],
  ["camp", HOUR],
  ["story", 5 * MINUTE],
  ["weather", 3 * HOUR],
  ["night", 8 * HOUR],
] as const satisfies readonly (readonly [RemarkTrigger, number])[];
const BANTER_GAP = 14 * HOUR;
/** Asking every `when` at every step would cost too much. */
const REVIEW_GAP = 5 * MINUTE;

function triggerOf({ state }: Game, event: GameEvent): RemarkTrigger | undefined {
  switch (event.type) {
    case "fight_began":
      return state.fight ? "fight" : undefined;
    case "fell":
      return state.fight && state.party.includes(event.who) ? "friend_down" : undefined;
    case "fight_ended":
      if (event.members.some(({ fate }) => fate === "died")) return "friend_dead";
      return event.outcome === "victory" ? "victory" : undefined;
    case "dungeon_entered":
      return "dungeon";
    case "rested":
      return event.kind === "camp" ? "camp" : undefined;
    case "deed_done":
      return event.ill ? "crime" : undefined;
    default:
      return undefined;
  }
}

/** What may be remarked on though nothing has just happened. */
function standingTriggers(game: Game): RemarkTrigger[] {
  const { clock, fight, talk, companions: { last } } = game.state;
  if (fight || talk.current || clock < last.review + REVIEW_GAP) return [];
  last.review = clock;
  const { at } = heroOf(game);
  if (isUnderground(at) || game.ground.buildingAt(at.x, at.y)) return ["story"];
  return calendar(clock).phase === "night" ? ["story", "weather", "night"] : ["story", "weather"];
}

/** One remark or one exchange at most, for all that a command has caused. */
export function speakUp(game: Game): void {
  const { events, state: { clock, fight, lastTown, companions } } = game;
  const isNewTown = companions.town !== "" && companions.town !== lastTown;
  companions.town = lastTown;
  if (companionsInParty(game).length === 0) return;
  for (const event of events) {
    if (event.type === "companion_joined" && !event.waits && remark(game, "joined", [event.who])) return;
    if (event.type === "rejoined") {
      const isFirstTime = companions.together[companionOf(game, event.who)?.id ?? ""] === 0;
      if (remark(game, isFirstTime ? "joined" : "returned", [event.who])) return;
    }
  }
  const triggers = [...events.map((event) => triggerOf(game, event)), ...standingTriggers(game)];
  if (isNewTown) triggers.push("town");
  const isIdle = !fight && !isNewTown && (triggers.includes("camp") || events.some(({ type }) => type === "travelled"));
  if (isIdle && clock >= companions.last.banter + BANTER_GAP && banter(game)) return;
  for (const [trigger, quiet] of QUIET) {
    if (triggers.includes(trigger) && clock >= companions.last.remark + quiet && remark(game, trigger)) return;
  }
}
