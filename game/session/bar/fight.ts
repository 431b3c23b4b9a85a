import { type Choice, observeMember, whyNot } from "@theriapolis/core";
import { describeItem } from "../../../core/rules/items/describe_item.ts";
import { keyOf } from "../aim.ts";
import type { Session } from "../session.ts";
import { type Bar, type BarAction, ordering } from "./action.ts";

/** What does not fit on the bar goes in the tray. */
const MOST_ON_BAR = 8;
const KEYS = [..."1234567890", "J", "K", "L", "N", "O", "B"];
const BAR_ORDER: readonly Choice["kind"][] = ["attack", "power", "item", "scenery", "common"];

function choosing({ aim }: Session, choice: Choice): BarAction {
  const { name, icon, cost, text, count, refused } = choice;
  return {
    label: name,
    icon,
    hint: `${cost}. ${text}`,
    count,
    refused,
    chosen: keyOf(choice) === keyOf(aim.choice.value),
    run: () => aim.choose(choice),
    point: (over) => aim.consider(over ? choice : undefined),
  };
}

function weaponSwaps(session: Session): BarAction[] {
  const { game, view: { value: { fight } } } = session;
  const belongings = fight?.active && observeMember(game, fight.active.id)?.belongings || [];
  return belongings.filter(({ item, slots }) => item.kind === "weapon" && slots.length === 0).map(({ item }) => ({
    label: `Draw ${item.name.toLowerCase()}`,
    icon: item.icon,
    hint: `Free once a turn. ${describeItem(game.content, item)}`,
    ...ordering(session, { type: "equip", item: item.id }),
  }));
}

function delegating(session: Session): BarAction {
  const on = !session.latest.value.fight?.delegated;
  const hint = on ? "Hand this fight to the party's gambits." : "Steer the party again.";
  return {
    key: "G",
    label: on ? "Auto" : "Take back",
    icon: "gears",
    hint,
    chosen: !on,
    run: () => session.send({ type: "delegate", on }),
  };
}

export function fightBar(session: Session): Bar {
  const { aim, game, view: { value: { fight } } } = session;
  if (!fight?.turn) return { main: [delegating(session)], tray: [] };
  const choices = BAR_ORDER.flatMap((kind) => aim.choices.value.filter((choice) => choice.kind === kind));
  // Scenery is the choice that a player would least think to look for, so it displaces the last few items.
  const scenery = choices.filter(({ kind }) => kind === "scenery").slice(0, 1);
  const usual = choices.filter(({ kind }) => kind !== "common" && kind !== "scenery");
  const shown = [...usual.slice(0, MOST_ON_BAR - scenery.length), ...scenery];
  const open = aim.trayOpen.value;
  const dash = {
    label: "Dash",
    icon: "run",
    hint: "Action. Move your speed again.",
    ...ordering(session, { type: "dash" }),
  };
  const tray = [
    dash,
    ...choices.filter((choice) => !shown.includes(choice)).map((choice) => choosing(session, choice)),
    ...weaponSwaps(session),
  ];
  const closing = (action: BarAction, index: number): BarAction => ({
    ...action,
    key: KEYS[index],
    run() {
      aim.trayOpen.value = false;
      action.run();
    },
  });
  const isSpent = fight.turn.actions + fight.turn.strikes === 0;
  const undo = {
    key: "U",
    label: "Undo",
    icon: "anticlockwise-rotation",
    hint: "Take back the move.",
    ...ordering(session, { type: "undo" }),
  };
  return {
    tray: open ? tray.map(closing) : [],
    main: [
      ...shown.map((choice, index) => ({ ...choosing(session, choice), key: open ? undefined : KEYS[index] })),
      {
        key: "X",
        label: "More",
        icon: "chess-knight",
        hint: "Dash, Dodge, Hide, Shove and the rest.",
        chosen: open,
        run: () => aim.trayOpen.value = !open,
      },
      whyNot(game, { type: "undo" }) ? delegating(session) : undo,
      {
        key: "Space",
        label: "End turn",
        icon: "hourglass",
        hint: "End this turn.",
        urged: isSpent,
        ...ordering(session, { type: "end_turn" }),
      },
    ],
  };
}
