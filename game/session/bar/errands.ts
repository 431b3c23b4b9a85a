import { interactions, observeMember, previewSneak, whyNot } from "@theriapolis/core";
import { isAtInn } from "../../../core/play/townsfolk/inns.ts";
import { DAYS_MARCH_SECONDS } from "../../../core/play/party/march.ts";
import { shopAt, whyShut } from "../../../core/play/townsfolk/shops.ts";
import { formatDuration } from "../../../core/world/clock.ts";
import { percent } from "../../words.ts";
import { FEATURES } from "../features/features.ts";
import { errandOf } from "../interaction.ts";
import type { Session } from "../session.ts";
import { type Bar, type BarAction, ordering } from "./action.ts";
import { journalActions } from "./journal.ts";
import { lawActions } from "./law.ts";
import { mapAction } from "./map.ts";
import { scentActions, scentOffers } from "./scent.ts";
import { sensesActions } from "./senses.ts";
import { talkActions } from "./talk.ts";

/** What `act` does here, if there is anything more pressing than talk. */
function nearestErrand(session: Session): BarAction | undefined {
  const { game, aim, view: { value: { sneaking } } } = session;
  if (aim.foes().length > 0) {
    const chance = sneaking ? previewSneak(game) : undefined;
    const label = chance === undefined ? "Attack" : `Surprise ${percent(chance)}`;
    const hint = "Start the fight from where you stand.";
    return { does: "act", label, icon: "crossed-swords", hint, ...ordering(session, { type: "engage" }) };
  }
  const [offer] = interactions(game);
  if (offer) {
    const { label, lines, act } = errandOf(session.view.value, offer);
    return {
      does: "act",
      label,
      icon: offer.icon ?? "hand",
      hint: lines.join(" · ") || label,
      refused: offer.refused,
      run: () => act(session.pilot),
    };
  }
}

function hireAction(session: Session): BarAction[] {
  const hint = "See who is looking for work.";
  return isAtInn(session.game)
    ? [{ does: "hire", label: "Hire", icon: "shaking-hands", hint, urged: true, run: () => session.open("hire") }]
    : [];
}

function tradeAction(session: Session): BarAction[] {
  const shop = shopAt(session.game);
  if (!shop) return [];
  const refused = whyShut(session.game, shop)?.refused;
  return [{
    does: "trade",
    label: "Trade",
    icon: "two-coins",
    hint: "Buy, sell and haggle.",
    tag: refused,
    urged: !refused,
    refused,
    run: () => refused ? session.notices.tell(refused) : session.open("shop"),
  }];
}

function sneakAction(session: Session): BarAction[] {
  const { sneaking, delve } = session.view.value;
  const chance = previewSneak(session.game);
  // Under the ground a foe is seldom seen before it is near enough to attack.
  if (chance === undefined && !sneaking && !delve.floor) return [];
  return [{
    does: "sneak",
    label: chance === undefined ? "Sneak" : `Sneak ${percent(chance)}`,
    icon: "hidden",
    hint: "Move at half pace. If they do not notice you, you can slip past or take them by surprise.",
    chosen: sneaking,
    ...ordering(session, { type: "sneak", on: !sneaking }),
  }];
}

function restAction(session: Session): BarAction {
  const refused = whyNot(session.game, { type: "rest", kind: "short" });
  const run = () => refused ? session.notices.tell(refused) : session.open("rest");
  return { does: "rest", label: "Rest", icon: "camping-tent", hint: "Heal, and gain the levels earned.", refused, run };
}

function goToAction(session: Session): BarAction[] {
  const { game: { ground }, view: { value: { hero: { at } } } } = session;
  const hint = "Walk to a shop, an inn or someone you have met.";
  return ground.settlementAt(at.x, at.y)
    ? [{ does: "go_to", label: "Go to", icon: "direction-signs", hint, run: () => session.open("people") }]
    : [];
}

function marchAction(session: Session): BarAction {
  const { forcedMarch } = session.view.value;
  const hint = `Journeys make camp after ${formatDuration(DAYS_MARCH_SECONDS)} of walking. A forced march goes on, ` +
    "and each further hour takes a harder CON save against exhaustion.";
  function run(): void {
    session.send({ type: "force_march", on: !forcedMarch });
    session.notices.post(
      forcedMarch ? { text: "You will camp after each day's march.", tone: "plain" } : {
        text: "You will march on without camping.",
        detail: "Each hour past a day's march risks exhaustion",
        tone: "bad",
      },
    );
  }
  return { does: "march", label: "Forced march", icon: "sprint", hint, chosen: forcedMarch, run };
}

export function hasLevelsDue({ game, latest }: Session): boolean {
  return latest.value.party.some(({ id }) => observeMember(game, id)?.levelsDue);
}

function levelAction(session: Session): BarAction[] {
  const hint = "Take the levels that have been earned.";
  return hasLevelsDue(session)
    ? [{ does: "level_up", label: "Level up", icon: "upgrade", hint, urged: true, run: () => session.open("level_up") }]
    : [];
}

/** With whoever is about. None of them can be seen from the map. */
function dealings(session: Session, mayAct: boolean): BarAction[] {
  return [
    ...talkActions(session, mayAct),
    ...hireAction(session),
    ...tradeAction(session),
    ...lawActions(session),
    ...scentOffers(session),
  ];
}

export function errandBar(session: Session): Bar {
  const { pilot, aim, view: { value: { journey, unfinished, law, delve } } } = session;
  const errand = journey ? undefined : nearestErrand(session);
  const onward = unfinished && !delve.floor && aim.foes().length === 0;
  const offers: BarAction[] = [
    ...errand ? [errand] : [],
    ...aim.onMap.value && !law.arrest ? [] : dealings(session, !errand),
    ...FEATURES.flatMap(({ offers }) => offers?.(session) ?? []),
    ...sneakAction(session),
    ...levelAction(session),
    ...onward
      ? [
        {
          does: "travel_on",
          label: "Travel on",
          icon: "boot-prints",
          hint: "Take up the journey again.",
          run: () => pilot.travel(unfinished),
        } satisfies BarAction,
      ]
      : [],
  ];
  const halt: BarAction = {
    does: "back",
    label: "Halt",
    icon: "hand",
    hint: "Stop where you are.",
    run: () => pilot.stop(),
  };
  const main: BarAction[] = [
    ...journey
      ? [halt]
      : [...goToAction(session), ...sensesActions(session), ...scentActions(session), restAction(session)],
    ...journey || aim.onMap.value ? [marchAction(session)] : [],
    mapAction(session),
    ...journalActions(session),
    ...FEATURES.flatMap(({ actions }) => actions?.(session) ?? []),
    { does: "bag", label: "Bag", icon: "knapsack", hint: "Gear and belongings.", run: () => session.showMember("bag") },
    {
      does: "sheet",
      label: "Sheet",
      icon: "scroll-unfurled",
      hint: "Scores, skills, features and powers.",
      run: () => session.showMember("sheet"),
    },
    {
      does: "party",
      label: "Party",
      icon: "three-friends",
      hint: "Who steers whom, and their gambits.",
      run: () => session.open("party"),
    },
  ];
  return { offers: journey ? [] : offers, main };
}
