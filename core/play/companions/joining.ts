/** A companion's coming, the growth of their trust, and their death. */
import { entry } from "../../math/table.ts";
import { createHero } from "../../rules/character/creation.ts";
import { HOUR, MINUTE } from "../../world/clock.ts";
import { type Game, heroOf } from "../game.ts";
import { enlist, findRoom, MAX_PARTY } from "../party/enlisting.ts";
import { report } from "../report.ts";
import { applyOutcomes } from "../story/outcomes.ts";
import { occasionOf } from "../townsfolk/occasions.ts";
import type { CompanionDef, Milestone } from "./content.ts";
import { caughtUp } from "./lodging.ts";
import { companionOf, creatureIdOf, tasteOf } from "./state.ts";

export const TRUST_MINUTES = 36 * HOUR / MINUTE;

export function passMilestone(game: Game, def: CompanionDef, milestone: Milestone): void {
  const outcomes = def.milestones.flatMap(({ on, outcomes }) => on === milestone ? outcomes : []);
  applyOutcomes(game, occasionOf(game), `companion ${def.id} ${milestone}`, outcomes);
}

/** Nobody joins twice, so the dead stay dead. One who `isLate` comes once the command is over. */
export function recruit(game: Game, id: string, isLate = false): void {
  const { content, state, state: { companions: { together, coming, waiting } } } = game;
  if (Object.hasOwn(together, id) || coming.includes(id)) return;
  if (state.fight || isLate) return void coming.push(id);
  const def = entry(content.companions, id);
  const who = creatureIdOf(id);
  const novice = createHero(content, who, def, { ...heroOf(game).at }, 1, tasteOf(game, who));
  const member = caughtUp(game, { ...novice, levelsItself: true });
  const waits = state.party.length >= MAX_PARTY || !findRoom(game, member);
  together[id] = 0;
  if (waits) waiting.push({ member, since: state.clock });
  else enlist(game, member);
  report(game, { type: "companion_joined", who, name: def.name, waits });
  passMilestone(game, def, "joining");
}

export function admitLatecomers(game: Game): void {
  if (game.state.fight) return;
  for (const id of game.state.companions.coming.splice(0)) recruit(game, id);
}

export function spendMinuteTogether(game: Game): void {
  const { party, companions: { together } } = game.state;
  for (const who of party) {
    const def = companionOf(game, who);
    if (!def) continue;
    together[def.id] = (together[def.id] ?? 0) + 1;
    if (together[def.id] === TRUST_MINUTES) passMilestone(game, def, "trust");
  }
}
