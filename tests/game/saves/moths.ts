/** A pack with one of most things, each a base entry under another id, and a game that uses them. */
import type { Table } from "../../../core/math/table.ts";
import type { Content, Game } from "../../../core/mod.ts";
import { heroOf } from "../../../core/play/game.ts";
import { leavePile } from "../../../core/play/surroundings/piles.ts";
import { addTo } from "../../../core/rules/items/bag.ts";
import { equipmentOf, setEquipment } from "../../../core/rules/items/holdings.ts";
import { content } from "../../support/content.ts";
import { startInField } from "../../support/games.ts";
import { present } from "../../support/present.ts";

export const MOTHS = { id: "moths", name: "Moths", version: "1" };

/** With no id to copy, it copies the first. */
function plus<T extends { id: string }>(table: Table<T>, id: string, copied?: string): Table<T> {
  return new Map(table).set(id, { ...present(copied ? table.get(copied) : [...table.values()][0]), id });
}

export const modded: Content = {
  ...content,
  packs: [...content.packs, MOTHS],
  items: plus(content.items, "moth_blade", "rend_sword"),
  species: plus(content.species, "moth_folk", "wolf"),
  classes: plus(content.classes, "lamplighter", "fangsworn"),
  talents: plus(content.talents, "dusty"),
  powers: plus(content.powers, "flutter"),
  npc_templates: plus(content.npc_templates, "tallow_moth", "wolf"),
  companions: plus(content.companions, "wick"),
  mounts: plus(content.mounts, "great_moth"),
  papers: plus(content.papers, "moth_notes"),
};

/** The hero holds one blade and carries two, and three lie at their feet. */
export function mothGame(choices = {}): Game {
  const game = startInField(choices, modded);
  const hero = heroOf(game);
  setEquipment(modded, hero, { ...equipmentOf(hero), main_hand: { item: "moth_blade", name: "Singe" } });
  addTo(hero.bag, { item: "moth_blade" }, 2);
  leavePile(game, hero.at, [{ item: "moth_blade", count: 3 }]);
  return game;
}
