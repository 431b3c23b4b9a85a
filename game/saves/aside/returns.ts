/** The ways of putting something back into a game that has gone on without it. Each returns whether it is done with. */
import * as z from "zod/mini";
import { digest } from "../../../core/math/digest.ts";
import type { Holder, Orphan } from "../../../core/play/set_aside.ts";
import { companionIdOf } from "../../../core/play/companions/state.ts";
import { leavePile } from "../../../core/play/surroundings/piles.ts";
import type { GameState } from "../../../core/play/state.ts";
import { isAlive } from "../../../core/rules/creature.ts";
import { shedConditions } from "../../../core/rules/conditions/lifecycle.ts";
import { addTo, type Stack } from "../../../core/rules/items/bag.ts";
import { slotsCleared } from "../../../core/rules/items/equipment.ts";
import { SLOTS } from "../../../core/rules/items/item.ts";
import { equipmentOf, stacksHeld } from "../../../core/rules/items/holdings.ts";
import { bagSchema, characterSchema, creatureSchema, pieceSchema } from "../schemas/creature.ts";
import { thrownSchema } from "../schemas/fight.ts";
import { text } from "../schemas/file.ts";
import { ANYTHING } from "../schemas/ids.ts";
import { creatureHolding, homeOf } from "./holders.ts";
import { setAt, valueAt } from "./paths.ts";
import type { Whole } from "./places.ts";

/** To its old place in a list, or under its old key. What has taken that key since is newer, and stays. */
export function entry({ state }: Whole, orphan: Orphan): boolean {
  const path = homeOf(state, orphan);
  if (!path) return true;
  const parent = valueAt(state, path.slice(0, -1));
  if (!Array.isArray(parent)) setAt(state, path, valueAt(state, path) ?? orphan.value);
  else if (!parent.map(digest).includes(digest(orphan.value))) parent.splice(Number(path.at(-1)), 0, orphan.value);
  return true;
}

/** For something of worth, of which there is room for only one. */
export function whenFree(whole: Whole, orphan: Orphan): boolean {
  return valueAt(whole.state, orphan.path) === null && entry(whole, orphan);
}

export function overStandIn({ state }: Whole, orphan: Orphan): boolean {
  const path = homeOf(state, orphan);
  if (path) setAt(state, path, orphan.value);
  return true;
}

/** With their holder gone, the party's things go to the hero, and anyone else's to the ground. */
function stow(state: GameState, holder: Holder | undefined, stacks: readonly Stack[]): boolean {
  const owner = creatureHolding(state, { holder })?.self;
  if (holder && !owner && !holder.inParty) leavePile({ state }, holder.at, stacks, holder.body);
  else for (const one of stacks) addTo((owner ?? state.creatures[state.party[0]!]!).bag, one, one.count);
  return true;
}

export function stack({ state }: Whole, { holder, value }: Orphan): boolean {
  return stow(state, holder, bagSchema(ANYTHING).parse([value]));
}

export function worn(whole: Whole, orphan: Orphan): boolean {
  const { state, content } = whole;
  const [piece, slot] = [pieceSchema(ANYTHING).parse(orphan.value), z.enum(SLOTS).parse(orphan.path.at(-1))];
  const owner = creatureHolding(state, orphan)?.self;
  const equipment = owner && equipmentOf(owner);
  const isFree = equipment && Object.values(equipment).every(({ item }) => content.items.has(item)) &&
    slotsCleared(content, equipment, slot, piece).every((one) => !equipment[one]);
  return isFree ? entry(whole, orphan) : stow(state, orphan.holder, [{ ...piece, count: 1 }]);
}

export function thrown({ state }: Whole, { value }: Orphan): boolean {
  const { by, piece } = thrownSchema(ANYTHING).parse(value);
  const at = state.creatures[state.party[0]!]!.at;
  return stow(state, { id: by, at, inParty: true }, [{ ...piece, count: 1 }]);
}

/** Only one that outlasts a fight. */
export function condition(whole: Whole, orphan: Orphan): boolean {
  const def = whole.content.conditions.get(text.parse(valueAt(orphan.value, ["id"])));
  const owner = creatureHolding(whole.state, orphan)?.self;
  return !def?.lasting || !owner || owner.conditions.some(({ id }) => id === def.id) || entry(whole, orphan);
}

/** Levels that were gained in a stand-in class are due again, to be taken in the true one. */
export function calling({ state }: Whole, orphan: Orphan): boolean {
  const self = creatureHolding(state, orphan)?.self;
  if (self?.build.kind !== "character") return true;
  const was = characterSchema(ANYTHING).parse(orphan.value);
  const since = self.build.levels.slice(was.levels.length);
  const kept = self.build.class === was.class ? since : [];
  self.levelsDue += since.length - kept.length;
  self.build = { ...self.build, class: was.class, levels: [...was.levels, ...kept] };
  self.hitDiceSpent = Math.min(self.hitDiceSpent, self.build.levels.length);
  return true;
}

/** A companion waits at the inns. If the seed has since made another in a creature's place, only its things return. */
export function creature({ state, content }: Whole, { value }: Orphan): boolean {
  const self = creatureSchema(ANYTHING).parse(value);
  if (self.summoned) return true;
  shedConditions({ content }, self);
  self.concentrating = null;
  if (!isAlive(self) || Object.hasOwn(state.creatures, self.id) || state.gone.includes(self.id)) {
    if (!Object.hasOwn(state.creatures, self.id) && !state.gone.includes(self.id)) state.gone.push(self.id);
    const things = stacksHeld(self);
    return stow(state, { at: self.at, inParty: self.side === "party" }, things);
  }
  Object.assign(self, { life: { state: "up" }, hp: Math.max(1, self.hp) });
  if (companionIdOf(self.id) === undefined) state.creatures[self.id] = self;
  else state.companions.waiting.push({ member: self, since: state.clock });
  return true;
}

/** A story that has begun again, with other people or foes, is not had twice. */
export function quest(whole: Whole, orphan: Orphan): boolean {
  const id = text.parse(valueAt(orphan.value, ["def"]));
  const { active, outdated, ended } = whole.state.quests;
  const isBegun = [...active, ...outdated, ...ended].some(({ def }) => def === id);
  return isBegun && !whole.content.quests.get(id)?.contract || entry(whole, orphan);
}
