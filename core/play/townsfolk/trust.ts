/** How townspeople stand towards the party. */
import { entry } from "../../math/table.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { cladeOf } from "../../society/people/acquaintance.ts";
import { authoredAccess } from "../../society/people/authored.ts";
import { moodOf, regardOf } from "../../society/people/minds.ts";
import type { Access, Person, Trust } from "../../society/people/person.ts";
import { isSo } from "../../society/predicate.ts";
import { reputationIn, reputeOf } from "../../society/standing.ts";
import { type Game, heroOf, partyOf } from "../game.ts";
import { occasionOf } from "./occasions.ts";

/** The goodwill that each tier of trust takes. */
const GOODWILL = { real: 20, secret: 55 };
/** What someone's town's opinion counts for beside their own. */
const REPUTATION_SHARE = 0.5;
const WARMEST_FIRST: readonly Access[] = ["insider", "authority", "peer"];
const WELCOME_GOODWILL = 10;
const TONGUE_GOODWILL = 5;

/** Whether anyone in the party speaks the tongue that someone's clade has besides the common one. */
export function speaksWith(game: Game, person: Person): boolean {
  const { content } = game;
  const spoken = partyOf(game).flatMap(({ build }) =>
    build.kind === "character" ? [entry(content.species, build.species).clade_id, build.hybrid ?? []].flat() : []
  ).flatMap((clade) => entry(content.clades, clade).languages);
  return entry(content.clades, cladeOf(game, person)).languages.every((language) => spoken.includes(language));
}

function welcomeFrom(game: Game, person: Person): Access | undefined {
  const isKin = isSo({ test: "same_clade", who: "speaker" }, occasionOf(game, person));
  const welcomes = sheetOf(game.content, heroOf(game).build).traits.flatMap(({ grants }) => grants?.welcome ?? [])
    .filter(({ trades }) => trades ? trades.includes(person.trade) : isKin);
  return WARMEST_FIRST.find((access) => welcomes.some((welcome) => welcome.access === access));
}

/** What the party is to someone. */
export function accessOf(game: Game, person: Person): Access {
  const isShunned = reputeOf(reputationIn(game, person.town)) === "hostile" && regardOf(game, person) <= 0;
  if (isShunned || moodOf(game, person) === "hostile") return "hostile";
  return authoredAccess(occasionOf(game, person), person) ?? welcomeFrom(game, person) ?? "public";
}

/** How far someone trusts the party, as a number that `GOODWILL` divides into tiers. */
export function goodwillOf(game: Game, person: Person): number {
  const access = accessOf(game, person);
  return regardOf(game, person) + Math.trunc(REPUTATION_SHARE * reputationIn(game, person.town)) +
    (access === "insider" ? GOODWILL.real : access === "peer" || access === "authority" ? WELCOME_GOODWILL : 0) +
    (speaksWith(game, person) ? TONGUE_GOODWILL : 0);
}

export function trustOf(game: Game, person: Person): Trust {
  const goodwill = goodwillOf(game, person);
  return goodwill >= GOODWILL.secret ? "secret" : goodwill >= GOODWILL.real ? "real" : "surface";
}
