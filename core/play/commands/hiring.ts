/** Those who wait for hire at inns, and parting with a member. */
import { sum } from "../../math/dice.ts";
import { below, mix, mixText } from "../../math/hash.ts";
import { streamKey } from "../../math/seed.ts";
import { entry } from "../../math/table.ts";
import { createHero, kitOf } from "../../rules/character/creation.ts";
import type { ItemCount } from "../../rules/character/definitions.ts";
import type { Creature } from "../../rules/creature.ts";
import { holdingsOf } from "../../rules/items/holdings.ts";
import { resalePrice, whyTooDear } from "../../rules/items/prices.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { plural } from "../../rules/words.ts";
import { leaveToWait } from "../companions/lodging.ts";
import { companionOf } from "../companions/state.ts";
import { type Game, heroOf, partyOf } from "../game.ts";
import { enlist, findRoom, MAX_PARTY } from "../party/enlisting.ts";
import { report } from "../report.ts";
import { removeForGood } from "../surroundings/creatures.ts";
import { isAtInn } from "../townsfolk/inns.ts";

const RECRUITS_IN_TOWN = 5;
const FANGS_PER_LEVEL = 5;

export function hiringFee(game: Game): number {
  return FANGS_PER_LEVEL * sheetOf(game.content, heroOf(game).build).level;
}

/** Those still to be had in this town, at the hero's level, each of a different class. There are none outside an inn. */
export function recruitsHere(game: Game): Creature[] | undefined {
  const { content, ground, world, state } = game;
  const { at, build } = heroOf(game);
  const town = ground.settlementAt(at.x, at.y);
  if (!town || !isAtInn(game)) return undefined;
  const key = mixText(streamKey(world.seed, "recruits"), town.id);
  const shuffled = <T extends { id: string }>(all: Iterable<T>) =>
    [...all].sort((a, b) => mixText(key, a.id) - mixText(key, b.id));
  const heroSpecies = build.kind === "character" && build.species;
  const retinue = [...partyOf(game), ...state.companions.waiting.map(({ member }) => member)];
  const clades = shuffled(content.clades.values());
  return shuffled(content.classes.values()).slice(0, RECRUITS_IN_TOWN).flatMap(({ id: classId }, index) => {
    const id = `recruit:${town.id}:${classId}`;
    const clade = clades[index % clades.length]!;
    const [species] = shuffled(content.species.values()).filter(({ clade_id }) => clade_id === clade.id)
      // Tokens go by species, so one like the hero's is a last resort.
      .sort((a, b) => Number(a.id === heroSpecies) - Number(b.id === heroSpecies));
    if (!species || retinue.some((member) => member.id === id) || state.gone.includes(id)) return [];
    const names = entry(content.clades, clade.id).names;
    const first = below(mix(key, index), names.length);
    const name = [...names.slice(first), ...names].find((name) => retinue.every((member) => member.name !== name));
    const background = shuffled(content.backgrounds.values()).find(({ suits }) => suits.includes(classId))?.id;
    const choices = { name: name ?? species.name, species: species.id, class: classId, background };
    return [createHero(content, id, choices, at, sheetOf(content, build).level, mixText(key, classId) >>> 1)];
  });
}

export function checkHire(game: Game, id: string): Checked {
  const { state } = game;
  const recruit = recruitsHere(game)?.find((recruit) => recruit.id === id);
  if (!recruit) return refuse("Nobody like that is for hire here. Ask at an inn.");
  const fee = hiringFee(game);
  if (state.party.length >= MAX_PARTY) return refuse(`A party has ${MAX_PARTY} members at most.`);
  const tooDear = whyTooDear(fee, state.fangs, "The fee is");
  if (tooDear) return tooDear;
  if (!findRoom(game, recruit)) return refuse("There is no room here for another.");
  return () => {
    state.fangs -= fee;
    enlist(game, recruit);
    report(game, { type: "hired", who: recruit.id, fee });
  };
}

/** A hireling who leaves with less than they came with is owed what the difference would sell for. */
export function previewDismissal(game: Game, who: string): number {
  const { content, state } = game;
  const member = state.creatures[who];
  if (member?.build.kind !== "character" || companionOf(game, who)) return 0;
  const worth = (things: readonly ItemCount[]) =>
    sum(things.map(({ item, count }) => count * resalePrice(entry(content.items, item))));
  const held = holdingsOf(member).map(({ piece: { item }, count }) => ({ item, count }));
  return Math.max(0, worth(kitOf(content, member.build)) - worth(held));
}

export function checkDismiss(game: Game, member: Creature): Checked {
  if (member === heroOf(game)) return refuse("The hero cannot leave the party.");
  if (companionOf(game, member.id)) return () => leaveToWait(game, member);
  const fangs = previewDismissal(game, member.id);
  if (fangs > game.state.fangs) {
    return refuse(`${member.name} will not go without their kit, or ${plural(fangs, "fang")} for what is missing.`);
  }
  return () => {
    game.state.fangs -= fangs;
    report(game, { type: "dismissed", who: member.id, fangs });
    removeForGood(game, member);
  };
}
