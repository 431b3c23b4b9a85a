/** The action bar's buttons, which are also what their keys do. */
import { type Command, interactions, observeMember, whyNot } from "@theriapolis/core";
import type { IconName } from "../../content/icon_names.ts";
import { describeItem } from "../../core/rules/effects/describe.ts";
import { toggleMap } from "./direction.ts";
import type { Session } from "./session.ts";

export interface BarAction {
  readonly label: string;
  readonly icon: string;
  readonly key: string;
  readonly hint: string;
  readonly chosen?: boolean;
  /** Why it cannot be done now. Running it says so. */
  readonly refused?: string;
  readonly run: () => void;
}

function ordering({ game, pilot }: Session, command: Command): Pick<BarAction, "refused" | "run"> {
  return { refused: whyNot(game, command), run: () => pilot.order(command) };
}

function opening(key: string, label: string, icon: IconName, hint: string, run: () => void): BarAction {
  return { key, label, icon, hint, run };
}

function fightActions(session: Session): BarAction[] {
  const { game, aim, view: { value: { fight, hero } } } = session;
  const member = observeMember(game, fight?.turn && fight.active ? fight.active.id : hero.id);
  if (!member) return [];
  const attacks = member.sheet.attacks.map(({ name, icon }, index) => ({
    label: name,
    icon,
    hint: `Attack with ${name}: click a foe, or press F.`,
    chosen: index === aim.attack.value,
    refused: fight?.turn?.action ? undefined : whyNot(game, { type: "dash" }),
    run: () => aim.choose(index),
  }));
  const remedies = member.belongings.filter(({ item }) => item.kind === "consumable").map(({ item, count }) => ({
    label: `${item.name} ×${count}`,
    icon: item.icon,
    hint: `${describeItem(item)}. The first item in a turn is a bonus action.`,
    ...ordering(session, { type: "use_item", item: item.id }),
  }));
  const dash = {
    label: "Dash",
    icon: "run",
    hint: "Spend your action to move again.",
    ...ordering(session, { type: "dash" }),
  };
  return [
    ...[...attacks, dash, ...remedies].slice(0, 9).map((action, index) => ({ ...action, key: String(index + 1) })),
    {
      label: "End turn",
      icon: "hourglass",
      key: "Space",
      hint: "End your turn.",
      ...ordering(session, { type: "end_turn" }),
    },
  ];
}

function travelActions(session: Session): BarAction[] {
  const { game, pilot, view, aim } = session;
  if (view.value.journey) return [opening("Esc", "Halt", "hand", "Stop where you are.", () => pilot.stop())];
  const [offer] = interactions(game);
  const destination = pilot.unfinished.value;
  const [foe] = aim.foes();
  return [
    ...(foe
      ? [opening("F", "Engage", "crossed-swords", `Walk up to ${foe.name} and fight.`, () => aim.walkTo(foe.at))]
      : offer
      ? [{ label: offer.label, icon: "hand", key: "F", hint: offer.label, ...ordering(session, offer.command) }]
      : []),
    ...(destination
      ? [opening("G", "Travel on", "boot-prints", "Take up the journey again.", () => pilot.travel(destination))]
      : []),
    {
      label: "Rest",
      icon: "camping-tent",
      key: "R",
      hint: "Sleep 8 hours to heal and gain levels.",
      ...ordering(session, { type: "rest" }),
    },
  ];
}

export function barActions(session: Session): BarAction[] {
  const { view, aim, stage } = session;
  const bag = opening("I", "Bag", "knapsack", "Your belongings and your sheet.", () => session.open("bag"));
  if (view.value.fight) return [...fightActions(session), bag];
  const map = aim.onMap.value
    ? opening("M", "Ground", "magnifying-glass", "Zoom in to the hero.", () => toggleMap(stage))
    : opening("M", "Map", "treasure-map", "Zoom out to the continent.", () => toggleMap(stage));
  return [...travelActions(session), map, bag];
}
