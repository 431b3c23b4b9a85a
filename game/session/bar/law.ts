import { previewAlms, whyNot } from "@theriapolis/core";
import { distance } from "../../../core/math/grid.ts";
import { chargesHere, stationAt } from "../../../core/play/law/arrest.ts";
import { isAtPrivateDoor } from "../../../core/play/law/trespass.ts";
import { REACH_TILES } from "../../../core/play/townsfolk/reach.ts";
import { plural } from "../../../core/rules/words.ts";
import type { Session } from "../session.ts";
import { type BarAction, ordering } from "./action.ts";

function crimeAction(session: Session): BarAction[] {
  const { hero, creatures } = session.view.value;
  const hint = "Crime: pick a pocket, or attack someone. You are asked first.";
  return creatures.some(({ doing, at }) => doing && distance(at, hero.at) <= REACH_TILES)
    ? [{ does: "law", label: "Crime…", icon: "robber-hand", hint, discreet: true, run: () => session.open("law") }]
    : [];
}

function almsAction(session: Session): BarAction[] {
  const alms = previewAlms(session.game);
  if (!alms) return [];
  return [{
    does: "alms",
    label: `Give ${plural(alms.fangs, "fang")} in alms`,
    icon: "church",
    hint: `Adds ${alms.reputation} to your name in this town. You can give once a day, and each gift must be greater.`,
    ...ordering(session, { type: "give_alms" }),
  }];
}

function stationAction(session: Session): BarAction[] {
  const { game } = session;
  if (!stationAt(game)) return [];
  function run(): void {
    if (session.send({ type: "ask_watch" }) && chargesHere(game).length > 0) session.open("law");
  }
  const hint = "Learn whether you are wanted here, and settle it.";
  return [{
    does: "alms",
    label: "Ask the watch",
    icon: "gavel",
    hint,
    refused: whyNot(game, { type: "ask_watch" }),
    run,
  }];
}

/** With foes in sight, or once it has begun, sneaking is on the bar already. */
function creepAction(session: Session): BarAction[] {
  const { game, aim, view: { value: { sneaking, law } } } = session;
  if (sneaking || aim.foes().length > 0 || law.bounties.length === 0 && !isAtPrivateDoor(game)) return [];
  const hint = "Move at half pace. Only those close by, and the sharp-eyed, will notice you.";
  return [{ does: "sneak", label: "Sneak", icon: "hidden", hint, ...ordering(session, { type: "sneak", on: true }) }];
}

export function lawActions(session: Session): BarAction[] {
  if (session.view.value.law.arrest) {
    const hint = "You are under arrest. To walk off is to defy the watch.";
    return [{
      does: "law",
      label: "Answer the watch",
      icon: "manacles",
      hint,
      urged: true,
      run: () => session.open("law"),
    }];
  }
  return [...crimeAction(session), ...almsAction(session), ...stationAction(session), ...creepAction(session)];
}
