/** Masks, salves and forged scent. */
import { distance } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import type { Creature } from "../../rules/creature.ts";
import { holdingOf, NOT_CARRIED, partWith } from "../../rules/items/holdings.ts";
import { scentUseOf } from "../../rules/items/item.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { freeze } from "../../society/people/acquaintance.ts";
import { PARTY } from "../../society/society.ts";
import { HOUR, MINUTE } from "../../world/clock.ts";
import { advance } from "../advance.ts";
import { type Game, heroOf } from "../game.ts";
import { report } from "../report.ts";
import { partyNose } from "./noses.ts";
import { scentName } from "./recognition.ts";
import { pushCapped } from "./state.ts";
import { ownerOfScent, trailsReadingAs } from "./tracking.ts";

export const MOST_SAMPLES = 3;
const SAMPLE_TILES = 2;
const SAMPLE_FRESHNESS = 30 * MINUTE;
const WORK_SECONDS = MINUTE;

/** On a whole minute, so that a trail changes at the same moment however the time is passed. */
function endOf({ state }: Game, seconds: number): number {
  return Math.ceil((state.clock + seconds) / MINUTE) * MINUTE;
}

/** From now, and for some seconds, the trail of a person or of `PARTY` reads as someone else's. */
export function disguise(game: Game, wearer: string, as: string, seconds: number): void {
  game.state.scent.guises[wearer] = { as, since: game.state.clock, until: endOf(game, seconds) };
}

export function checkDab(game: Game, member: Creature, item: string): Checked {
  const holding = holdingOf(member, { item });
  if (!holding) return NOT_CARRIED;
  const def = entry(game.content.items, item);
  const use = scentUseOf(def);
  if (!use || use.does === "sample") return refuse(`${def.name} is neither a mask nor a salve for the nose.`);
  const { does, hours, lasting } = use;
  return () => {
    const { scent } = game.state;
    const field = does === "mask" ? "maskedUntil" : "keenUntil";
    scent[field] = Math.max(scent[field], endOf(game, hours * HOUR));
    if (does === "mask") delete scent.guises[PARTY];
    if (!lasting) partWith(game.content, member, holding, 1);
    report(game, { type: "scent_dabbed", does, seconds: scent[field] - game.state.clock });
    advance(game, WORK_SECONDS);
  };
}

/** Someone who stands beside the hero is at the fresh end of their own trail. */
export function checkTakeSample(game: Game, member: Creature, item: string, scent: string): Checked {
  const holding = holdingOf(member, { item });
  if (!holding) return NOT_CARRIED;
  const def = entry(game.content.items, item);
  const use = scentUseOf(def);
  if (use?.does !== "sample") return refuse(`${def.name} will not hold a scent.`);
  const { at } = heroOf(game);
  const owner = ownerOfScent(game, scent) ?? "";
  const near = trailsReadingAs(game, owner).flatMap(({ prints }) => prints)
    .filter((print) => distance(print, at) <= SAMPLE_TILES);
  if (near.length === 0) return refuse(`You must be within ${SAMPLE_TILES} tiles of the trail.`);
  const person = game.census.person(owner);
  if (!person) return refuse("Only a townsperson's scent is worth forging.");
  if (near.every(({ time }) => game.state.clock - time > SAMPLE_FRESHNESS)) {
    return refuse(`It must be no more than ${SAMPLE_FRESHNESS / MINUTE} minutes old.`);
  }
  return () => {
    freeze(game, person);
    pushCapped(game.state.scent.samples, { of: person.id, hours: use.hours }, MOST_SAMPLES);
    if (!use.lasting) partWith(game.content, member, holding, 1);
    report(game, { type: "scent_sampled", of: scentName(game, partyNose(game), person) });
    advance(game, WORK_SECONDS);
  };
}

export function checkWearSample(game: Game, index: number): Checked {
  const { scent } = game.state;
  const sample = Number.isInteger(index) ? scent.samples[index] : undefined;
  const person = sample && game.census.person(sample.of);
  if (!sample || !person) return refuse("You have no such sample.");
  return () => {
    scent.samples.splice(index, 1);
    scent.maskedUntil = 0;
    disguise(game, PARTY, person.id, sample.hours * HOUR);
    report(game, { type: "scent_worn", of: scentName(game, partyNose(game), person), seconds: sample.hours * HOUR });
    advance(game, WORK_SECONDS);
  };
}
