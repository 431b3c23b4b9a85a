import { interactions, observeMember, observeRecruits, previewSneak } from "@theriapolis/core";
import { percent } from "../../ui/words.ts";
import { toggleMap } from "../direction.ts";
import type { Session } from "../session.ts";
import { type BarAction, ordering } from "./action.ts";

/** The one thing that F does here. */
function nearestErrand(session: Session): BarAction | undefined {
  const { game, aim, view: { value: { sneaking } } } = session;
  if (aim.foes().length > 0) {
    const chance = sneaking ? previewSneak(game) : undefined;
    const label = chance === undefined ? "Attack" : `Surprise ${percent(chance)}`;
    const hint = "Start the fight from where you stand.";
    return { key: "F", label, icon: "crossed-swords", hint, ...ordering(session, { type: "engage" }) };
  }
  const [offer] = interactions(game);
  if (offer) {
    return { key: "F", label: offer.label, icon: "hand", hint: offer.label, ...ordering(session, offer.command) };
  }
  const hint = "See who is looking for work.";
  return observeRecruits(game) &&
    { key: "F", label: "Hire", icon: "shaking-hands", hint, urged: true, run: () => session.open("hire") };
}

function sneakAction(session: Session): BarAction[] {
  const { sneaking } = session.view.value;
  const chance = previewSneak(session.game);
  if (chance === undefined && !sneaking) return [];
  return [{
    key: "X",
    label: chance === undefined ? "Sneak" : `Sneak ${percent(chance)}`,
    icon: "hidden",
    hint: "Move at half pace. If they do not notice you, you can slip past or take them by surprise.",
    chosen: sneaking,
    ...ordering(session, { type: "sneak", on: !sneaking }),
  }];
}

function levelAction(session: Session): BarAction[] {
  const isDue = session.view.value.party.some(({ id }) => observeMember(session.game, id)?.levelsDue);
  const hint = "Take the levels that have been earned.";
  return isDue
    ? [{ key: "L", label: "Level up", icon: "upgrade", hint, urged: true, run: () => session.open("level_up") }]
    : [];
}

export function errandActions(session: Session): BarAction[] {
  const { pilot, aim, stage, view: { value: { journey, unfinished } } } = session;
  const errand = journey ? undefined : nearestErrand(session);
  const onward = unfinished && aim.foes().length === 0;
  const zoom = aim.onMap.value
    ? { label: "Ground", icon: "magnifying-glass", hint: "Zoom in to the hero." }
    : { label: "Map", icon: "treasure-map", hint: "Zoom out to the continent." };
  const atRest: BarAction[] = [
    ...errand ? [errand] : [],
    ...sneakAction(session),
    ...levelAction(session),
    ...onward
      ? [{
        key: "G",
        label: "Travel on",
        icon: "boot-prints",
        hint: "Take up the journey again.",
        run: () => pilot.travel(unfinished),
      }]
      : [],
    {
      key: "R",
      label: "Rest",
      icon: "camping-tent",
      hint: "Sleep 8 hours to heal and gain levels.",
      ...ordering(session, { type: "rest" }),
    },
  ];
  return [
    ...journey
      ? [{ key: "Esc", label: "Halt", icon: "hand", hint: "Stop where you are.", run: () => pilot.stop() }]
      : atRest,
    { key: "M", ...zoom, run: () => toggleMap(stage) },
    { key: "I", label: "Bag", icon: "knapsack", hint: "Belongings and sheets.", run: () => session.open("bag") },
    {
      key: "P",
      label: "Party",
      icon: "three-friends",
      hint: "Who steers whom, and their gambits.",
      run: () => session.open("party"),
    },
  ];
}
