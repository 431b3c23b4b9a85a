/** Well-formed commands of every type, at random, about things that the party can see. Many are refused. */
import { PAPERS_TYPES, papersMakers } from "./monkeys/papers.ts";
import { COMPANIONS_TYPES, companionsMakers } from "./monkeys/companions.ts";
import { SCENES_TYPES, scenesMakers } from "./monkeys/scenes.ts";
import { CODEX_TYPES, codexMakers } from "./monkeys/codex.ts";
import { QUESTS_TYPES, questsMakers } from "./monkeys/quests.ts";
import { ROADS_TYPES, roadsMakers } from "./monkeys/roads.ts";
import { CRAFTS_TYPES, craftsMakers } from "./monkeys/crafts.ts";
import { TRAPS_TYPES, trapsMakers } from "./monkeys/traps.ts";
import { DELVE_TYPES, delveMakers } from "./monkeys/delve.ts";
import type { Roller } from "../../core/math/dice.ts";
import {
  choicesOf,
  type Command,
  type Game,
  observe,
  observeMember,
  observeRecruits,
  observeShop,
  type Point,
  previewDeed,
  previewMove,
  type View,
} from "../../core/mod.ts";
import type { Possession } from "../../core/rules/items/holdings.ts";
import { SLOTS } from "../../core/rules/items/item.ts";
import { makeOne, type Makers, picker } from "./makers.ts";
import { TOWN_TYPES, townMakers } from "./town_monkey.ts";

export const COMMAND_TYPES = [
  ...["step", "travel", "halt", "sneak", "engage", "work", "burn", "drop", "take", "unequip", "hire"] as const,
  ...["dismiss", "rest", "set_gambits", "set_automatic", "set_reaction", "delegate", "move", "walk", "attack"] as const,
  ...["power", "use_item", "equip", "dash", "end_turn", "proceed", "undo", "accept_truce"] as const,
  ...["give", "mend", "refit", "rename", "grip", "level_up", "auto_level", "force_march"] as const,
  ...["buy", "buy_back", "sell", "haggle", "treat"] as const,
  ...TOWN_TYPES,
  ...SCENES_TYPES,
  ...COMPANIONS_TYPES,
  ...PAPERS_TYPES,
  ...DELVE_TYPES,
  ...TRAPS_TYPES,
  ...CRAFTS_TYPES,
  ...ROADS_TYPES,
  ...QUESTS_TYPES,
  ...CODEX_TYPES,
];

/** The type checker holds `COMMAND_TYPES`, the makers and `Command` to the same types. */
export function makersFor(game: Game, view: View, roll: Roller): Makers<Command["type"]> {
  const pick = picker(roll);
  const self = view.fight?.turn && view.fight.active || pick(view.party)!;
  const who = self.id;
  const member = observeMember(game, who)!;
  const offset = (radius: number) => roll(2 * radius + 1) - radius - 1;
  const near = (radius: number): Point => ({ x: self.at.x + offset(radius), y: self.at.y + offset(radius) });
  function possession(): Possession {
    const belonging = pick(member.belongings);
    return { item: belonging?.item.id ?? "nothing", which: belonging?.which };
  }
  function deal(type: "buy" | "buy_back" | "sell"): Command {
    return {
      ...pick(observeShop(game, who)?.[type] ?? [])?.deal ?? { type, item: "nothing" },
      who,
      count: roll(3) - 1,
    };
  }
  const anyone = () => pick(view.creatures)!;

  /** Half the time, it is what the preview would do first. */
  function deed(type: "attack" | "power" | "use_item", otherwise: Command): Command {
    const choice = pick(choicesOf(game).filter(({ deed }) => deed.type === type));
    if (!choice) return otherwise;
    const foe = choice.aim === "foe" ? pick(view.creatures.filter(({ side }) => side === "hostile")) : undefined;
    const aim = choice.aim === "tile" ? { at: pick(choice.spots) ?? near(4) } : { target: (foe ?? anyone()).id };
    return roll(2) === 1 && previewDeed(game, choice.deed, aim)?.commands[0] || { ...choice.deed, ...aim };
  }

  const makers: Makers<typeof COMMAND_TYPES[number]> = {
    ...townMakers(game, view, roll),
    ...delveMakers(game, view, roll),
    ...trapsMakers(game, view, roll),
    ...craftsMakers(game, view, roll),
    ...roadsMakers(game, view, roll),
    ...questsMakers(game, view, roll),
    ...codexMakers(game, view, roll),
    ...scenesMakers(game, view, roll),
    ...companionsMakers(game, view, roll),
    ...papersMakers(game, view, roll),
    step: [12, () => ({ type: "step", dx: offset(1), dy: offset(1) })],
    travel: [4, () => ({ type: "travel", to: near(pick([60, 60, 400])!) })],
    halt: [1, () => ({ type: "halt" })],
    sneak: [1, () => ({ type: "sneak", on: roll(2) === 1 })],
    engage: [2, () => ({ type: "engage" })],
    work: [1, () => ({ type: "work", at: near(1) })],
    burn: [1, () => ({ type: "burn" })],
    drop: [1, () => ({ type: "drop", who, ...possession(), count: roll(3) - 1 })],
    take: [2, () => ({ type: "take", who, at: pick(view.piles)?.at ?? near(1) })],
    equip: [2, () => ({ type: "equip", who, ...possession(), slot: pick([undefined, ...SLOTS]) })],
    unequip: [1, () => ({ type: "unequip", who, ...possession() })],
    hire: [2, () => ({ type: "hire", recruit: pick(observeRecruits(game) ?? [])?.id ?? "nobody" })],
    buy: [1, () => deal("buy")],
    buy_back: [1, () => deal("buy_back")],
    sell: [1, () => deal("sell")],
    haggle: [1, () => ({ type: "haggle", who, manner: pick(["persuade", "bluff"] as const)! })],
    treat: [1, () => ({ type: "treat", who })],
    dismiss: [1, () => ({ type: "dismiss", who: roll(8) === 1 ? who : "nobody" })],
    give: [1, () => ({ type: "give", who, ...possession(), to: pick(view.party)!.id })],
    mend: [1, () => ({ type: "mend", who, ...possession() })],
    refit: [1, () => ({ type: "refit", who, ...possession() })],
    rename: [1, () => ({ type: "rename", who, ...possession(), name: pick(["", "Biter", "Old Faithful"])! })],
    grip: [1, () => ({ type: "grip", who, hands: roll(2) === 1 ? 1 : 2 })],
    rest: [2, () => ({ type: "rest", kind: pick(["short", "camp", "inn"] as const) })],
    level_up: [1, () => ({ type: "level_up", who, roll: roll(2) === 1 })],
    auto_level: [1, () => ({ type: "auto_level", who, on: roll(2) === 1 })],
    force_march: [1, () => ({ type: "force_march", on: roll(2) === 1 })],
    set_gambits: [1, () => {
      const gambits = [...game.content.gambit_sets.values()].flatMap(({ gambits }) => gambits);
      return { type: "set_gambits", who, gambits: Array.from({ length: roll(14) - 1 }, () => pick(gambits)!) };
    }],
    set_automatic: [1, () => ({ type: "set_automatic", who: pick(view.party)!.id, on: roll(4) === 1 })],
    set_reaction: [1, () => ({ type: "set_reaction", who, reaction: pick(member.reactions)!, on: roll(2) === 1 })],
    delegate: [1, () => ({ type: "delegate", on: roll(4) === 1 })],
    move: [5, () => ({ type: "move", to: near(4) })],
    walk: [3, () => ({ type: "walk", path: previewMove(game, near(4))?.path ?? [near(1), near(2)] })],
    attack: [8, () => deed("attack", { type: "attack", attack: "main_hand", target: anyone().id })],
    power: [12, () => deed("power", { type: "power", who, power: pick(member.powers)?.id ?? "", target: anyone().id })],
    use_item: [2, () => deed("use_item", { type: "use_item", who, item: possession().item, target: anyone().id })],
    dash: [1, () => ({ type: "dash" })],
    end_turn: [6, () => ({ type: "end_turn" })],
    proceed: [view.journey ? 120 : 24, () => ({ type: "proceed" })],
    undo: [2, () => ({ type: "undo" })],
    accept_truce: [1, () => ({ type: "accept_truce" })],
  };
  return makers;
}

export function randomCommand(game: Game, roll: Roller): Command {
  return makeOne(makersFor(game, observe(game), roll), COMMAND_TYPES, roll);
}
