/** Choosing what companions say. Nothing that they say unasked is said twice. */
import { mix, pickOne, shortHash } from "../../math/hash.ts";
import { streamKey } from "../../math/seed.ts";
import { entry } from "../../math/table.ts";
import { type Creature, isUp } from "../../rules/creature.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { fill } from "../../society/knowledge/words.ts";
import { isSo, type SocialPredicate } from "../../society/predicate.ts";
import { type Game, heroOf } from "../game.ts";
import { report } from "../report.ts";
import { occasionOf, townAt } from "../townsfolk/occasions.ts";
import type { RemarkTrigger } from "./content.ts";
import { companionOf, companionsInParty, creatureIdOf } from "./state.ts";

interface Saying {
  readonly id: string;
  readonly who: string;
  readonly text: string;
  readonly when?: SocialPredicate;
}

function holds(game: Game, { when }: { readonly when?: SocialPredicate }): boolean {
  return !when || isSo(when, occasionOf(game));
}

function speakersOf(game: Game): string[] {
  return companionsInParty(game).flatMap(({ member }) => isUp(member) ? [member.id] : []);
}

/** In the order of the pack, whether or not they fit the moment. */
function sayingsOf(game: Game, who: string, trigger: RemarkTrigger): Saying[] {
  const companion = companionOf(game, who)?.id;
  return [...game.content.remarks.values()].filter((def) => def.companion === companion && def.trigger === trigger)
    .flatMap(({ id, when, lines }) => lines.map((text) => ({ id: `${id}/${shortHash(text)}`, who, text, when })));
}

/** One that was written for this moment comes before one that would do at any. */
function freshest(game: Game, sayings: readonly Saying[]): Saying | undefined {
  const fresh = sayings.filter((saying) => !game.state.companions.heard.includes(saying.id) && holds(game, saying));
  return fresh.find(({ when }) => when) ?? fresh[0];
}

function drawn<T>({ world, state }: Game, options: readonly T[]): T | undefined {
  return pickOne(mix(streamKey(world.seed, "remarks"), state.clock), options);
}

function markHeard({ state: { companions: { heard } } }: Game, id: string): void {
  if (heard.includes(id)) heard.splice(heard.indexOf(id), 1);
  heard.push(id);
}

function speak(game: Game, who: string, text: string): void {
  const slots = { hero: heroOf(game).name, town: entry(game.census.towns, townAt(game)).name };
  report(game, { type: "spoke", who, text: fill(text, slots) });
  game.state.companions.last.remark = game.state.clock;
}

function utter(game: Game, { id, who, text }: Saying): void {
  markHeard(game, id);
  speak(game, who, text);
}

/** Has one of some members speak, and returns whether any had something new to say. */
export function remark(game: Game, trigger: RemarkTrigger, speakers: readonly string[] = speakersOf(game)): boolean {
  const saying = drawn(game, speakers.flatMap((who) => freshest(game, sayingsOf(game, who, trigger)) ?? []));
  if (saying) utter(game, saying);
  return saying !== undefined;
}

/** Returns whether there was an exchange to be had. */
export function banter(game: Game): boolean {
  const { clock, companions: { heard, last } } = game.state;
  const speakers = speakersOf(game);
  const open = [...game.content.banter.values()].filter((def) =>
    !heard.includes(def.id) && def.lines.every(({ companion }) => speakers.includes(creatureIdOf(companion))) &&
    holds(game, def)
  );
  const exchange = open.find(({ when }) => when) ?? drawn(game, open);
  if (!exchange) return false;
  markHeard(game, exchange.id);
  last.banter = clock;
  for (const { companion, text } of exchange.lines) speak(game, creatureIdOf(companion), text);
  return true;
}

/** What a companion has yet to tell, or else what they told longest ago and still think. */
export function mindOf(game: Game, who: string): (Saying & { readonly isNew: boolean }) | undefined {
  const { heard } = game.state.companions;
  const sayings = sayingsOf(game, who, "asked");
  const fresh = freshest(game, sayings);
  if (fresh) return { ...fresh, isNew: true };
  const [stalest] = sayings.filter((saying) => holds(game, saying))
    .sort((a, b) => heard.indexOf(a.id) - heard.indexOf(b.id));
  return stalest && { ...stalest, isNew: false };
}

export function checkChat(game: Game, member: Creature): Checked {
  const saying = isUp(member) && mindOf(game, member.id);
  return saying ? () => utter(game, saying) : refuse(`${member.name} has nothing to say.`);
}
