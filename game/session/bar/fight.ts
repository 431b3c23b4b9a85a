import { type Choice, type Swap, swapsOf, whyNot } from "@theriapolis/core";
import { describeItem } from "../../../core/rules/items/describe_item.ts";
import { capitalised } from "../../../core/rules/words.ts";
import { SLOT_NAMES } from "../../input/actions.ts";
import { keyOf, type TrayName } from "../hand.ts";
import type { Session } from "../session.ts";
import { type Bar, type BarAction, ordering } from "./action.ts";

/** A member's first attacks and powers have these slots to themselves. */
const BAR_SLOTS = SLOT_NAMES.slice(0, 6);

interface Tray extends Pick<BarAction, "does" | "label" | "icon" | "hint"> {
  readonly name: TrayName;
  readonly actions: readonly BarAction[];
}

function choosing({ aim }: Session, choice: Choice): BarAction {
  const { name, icon, cost, text, mp, count, refused } = choice;
  return {
    label: name,
    icon,
    hint: `${cost}. ${text}`,
    mp,
    count,
    refused,
    chosen: keyOf(choice) === keyOf(aim.hand.choice.value),
    run: () => aim.choose(choice),
    point: (over) => aim.consider(over ? choice : undefined),
  };
}

const SWAP_COSTS: Readonly<Record<Swap["cost"], { tag: string; text: string }>> = {
  free: { tag: "Free", text: "Free, as the turn's first change of weapon" },
  action: { tag: "Action", text: "Action, as is a turn's second change, or any that moves a shield" },
};

function swapping(session: Session, { thing: { name, item, which }, cost }: Swap): BarAction {
  const { tag, text } = SWAP_COSTS[cost];
  return {
    label: name,
    icon: item.icon,
    tag,
    hint: `Take it in hand. ${text}. ${capitalised(describeItem(session.game.content, item))}`,
    ...ordering(session, { type: "equip", item: item.id, which }),
  };
}

function delegating(session: Session): BarAction {
  const on = !session.latest.value.fight?.delegated;
  const hint = on ? "Hand this fight to the party's gambits." : "Steer the party again.";
  return {
    does: "delegate",
    label: on ? "Auto" : "Take back",
    icon: "gears",
    hint,
    chosen: !on,
    run: () => session.send({ type: "delegate", on }),
  };
}

/** The tray of powers has them all, and any attack that has no slot. */
function traysOf(session: Session, slotted: readonly Choice[]): Tray[] {
  const offer = (...kinds: Choice["kind"][]) =>
    session.aim.hand.choices.value
      .filter((choice) => kinds.includes(choice.kind) && !(choice.kind === "attack" && slotted.includes(choice)))
      .map((choice) => choosing(session, choice));
  const dash = {
    label: "Dash",
    icon: "run",
    hint: "Action. Move your speed again.",
    ...ordering(session, { type: "dash" }),
  };
  return [{
    name: "powers",
    does: "powers",
    label: "Powers",
    icon: "star-swirl",
    hint: "Every power, with its cost.",
    actions: offer("power", "attack"),
  }, {
    name: "items",
    does: "items",
    label: "Items",
    icon: "knapsack",
    hint: "Things to use up, and spare weapons and shields.",
    actions: [...offer("item"), ...swapsOf(session.game).map((swap) => swapping(session, swap))],
  }, {
    name: "scenery",
    does: "scenery",
    label: "Scenery",
    icon: "barrel",
    hint: "Turn what stands nearby against your foes.",
    actions: offer("scenery"),
  }, {
    name: "standard",
    does: "more",
    label: "More",
    icon: "chess-knight",
    hint: "Dash, Dodge, Hide, Shove and the rest.",
    actions: [dash, ...offer("common")],
  }];
}

/** A tray with nothing usable in it is dimmed, but still opens to give the reasons. */
function opening({ aim, notices }: Session, { name, actions, ...face }: Tray, isSlotInHand: boolean): BarAction {
  const isOpen = aim.hand.tray.value === name;
  const refused = actions.length > 0 ? undefined : `No ${name} to use.`;
  return {
    ...face,
    refused,
    faint: actions.every(({ refused }) => refused),
    chosen: !isSlotInHand && actions.some(({ chosen }) => chosen),
    open: isOpen,
    run: () => refused ? notices.tell(refused) : aim.openTray(isOpen ? undefined : name),
  };
}

function inTray({ aim }: Session, action: BarAction, index: number): BarAction {
  return {
    ...action,
    does: SLOT_NAMES[index],
    run() {
      if (!action.refused) aim.hand.tray.value = undefined;
      action.run();
    },
  };
}

export function fightBar(session: Session): Bar {
  const { aim: { hand }, game, view: { value: { fight } } } = session;
  if (!fight?.turn) return { main: [delegating(session)] };
  const slotted = hand.choices.value.filter(({ kind }) => kind === "attack" || kind === "power")
    .slice(0, BAR_SLOTS.length);
  const trays = traysOf(session, slotted);
  const open = trays.find(({ name }) => name === hand.tray.value);
  const isSlotInHand = slotted.some((choice) => choice === hand.choice.value);
  const undo: BarAction = {
    does: "undo",
    label: "Undo",
    icon: "anticlockwise-rotation",
    hint: "Take back the move.",
    ...ordering(session, { type: "undo" }),
  };
  return {
    tray: open && { label: open.label, actions: open.actions.map((action, index) => inTray(session, action, index)) },
    slots: BAR_SLOTS.map((does, index) =>
      slotted[index] && { ...choosing(session, slotted[index]), does: open ? undefined : does }
    ),
    main: [
      ...trays.map((tray) => opening(session, tray, isSlotInHand)),
      whyNot(game, { type: "undo" }) ? delegating(session) : undo,
      {
        does: "end_turn",
        label: "End turn",
        icon: "hourglass",
        hint: "End this turn.",
        urged: fight.turn.actions + fight.turn.strikes === 0,
        ...ordering(session, { type: "end_turn" }),
      },
    ],
  };
}
