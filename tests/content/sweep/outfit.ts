/** Arms and dresses a character as a scene needs. */
import type { Character } from "../../../core/rules/character/character.ts";
import { trainingFor } from "../../../core/rules/character/gear.ts";
import type { RulesContent } from "../../../core/rules/content.ts";
import { type Equipment, slotsCleared, slotsFor, without } from "../../../core/rules/items/equipment.ts";
import { cutFor } from "../../../core/rules/items/fit.ts";
import type { ItemDef, Slot } from "../../../core/rules/items/item.ts";
import { type Attack, type Sheet, sheetOf } from "../../../core/rules/sheet.ts";
import type { Bearer, Bearers } from "./bearers.ts";
import { type Atom, sought, type Way } from "./needs.ts";

function putOn(content: RulesContent, character: Character, item: ItemDef, slot: Slot): Character {
  const piece = cutFor(item, sheetOf(content, character).size);
  const bared = slotsCleared(content, character.equipment, slot, piece).reduce(without, character.equipment);
  return { ...character, equipment: { ...bared, [slot]: piece } };
}

function isTrainedIn({ trainings }: Sheet, item: ItemDef): boolean {
  const training = trainingFor(item);
  return !training || trainings.includes(training);
}

/** Those of some bearers who can use an item, with it on. */
export function wearersOf(content: RulesContent, item: ItemDef, bearers: Bearers): Bearers {
  return function* () {
    for (const { character } of bearers()) {
      const sheet = sheetOf(content, character);
      const [slot] = slotsFor(item, sheet);
      if (!slot || !isTrainedIn(sheet, item)) continue;
      const wearer = putOn(content, character, item, slot);
      yield { character: wearer, keeps: { [slot]: wearer.equipment[slot] } };
    }
  };
}

/** Whether some answers agree with a way. No answer means that the question is about something else. */
function agrees(way: Way, answer: (atom: Atom) => boolean | undefined): boolean {
  return way.every(({ atom, wanted }) => (answer(atom) ?? wanted) === wanted);
}

export function suitsWay(way: Way, { tags, type }: Pick<Attack, "tags" | "type">): boolean {
  return agrees(
    way,
    (atom) =>
      atom.test === "attack_is" ? tags.includes(atom.tag) : atom.test === "damage_is" ? type === atom.type : undefined,
  );
}

function isDressed(way: Way, { wearing }: Sheet): boolean {
  return agrees(way, (atom) => {
    if (atom.test === "unarmoured") return wearing.every((worn) => worn === "shields");
    return atom.test === "wearing" ? wearing.includes(atom.training) : undefined;
  });
}

function isArmed(way: Way, { attacks }: Sheet): boolean {
  const held = attacks.filter(({ id }) => id.endsWith("_hand")).flatMap(({ tags }) => tags);
  return agrees(way, (atom) => atom.test === "wielding" ? held.includes(atom.tag) : undefined);
}

/** The character as it is, with each of some slots bare, and with each ordinary thing of some kinds that it can use. */
function* changes(content: RulesContent, character: Character, kinds: string[], slots: Slot[]): Iterable<Character> {
  yield character;
  for (const slot of slots) yield { ...character, equipment: without(character.equipment, slot) };
  const sheet = sheetOf(content, character);
  for (const item of content.items.values()) {
    if (!kinds.includes(item.kind) || item.rare || !isTrainedIn(sheet, item)) continue;
    let changed = character;
    for (const slot of slotsFor(item, sheet)) yield changed = putOn(content, changed, item, slot);
  }
}

function hasOn({ equipment }: Character, keeps: Equipment): boolean {
  return Object.values(keeps).every((piece) => Object.values(equipment).includes(piece));
}

/** When no gear would do, the character stays as it is: the attack in question may be a power, or a foe's. */
export function outfitted(content: RulesContent, { character, keeps = {} }: Bearer, way: Way): Character {
  function first(options: Iterable<Character>, suits: (sheet: Sheet) => boolean): Character | undefined {
    for (const option of options) if (hasOn(option, keeps) && suits(sheetOf(content, option))) return option;
    return undefined;
  }
  const armour = changes(content, character, ["armor", "shield"], ["body", "off_hand"]);
  const dressed = first(armour, (sheet) => isDressed(way, sheet)) ?? character;
  const arms = changes(content, dressed, ["weapon"], ["off_hand", "main_hand"]);
  const mustThrow = sought(way, "attack_is").some(({ tag }) => tag === "thrown");
  const isReady = (sheet: Sheet) =>
    isDressed(way, sheet) && isArmed(way, sheet) &&
    sheet.attacks.some((attack) => suitsWay(way, attack) && (mustThrow || !attack.throws));
  return first(arms, isReady) ?? dressed;
}
