/** What moves a Handler's pressure, a Witness's fear, an Operator's resources and a Turncoat's loyalty. */
import { isHearsay, type Learning } from "../../society/knowledge/beliefs.ts";
import { defOf } from "../../society/knowledge/catalogue.ts";
import type { FactRole } from "../../society/knowledge/fact.ts";
import { moodOf, stir } from "../../society/people/minds.ts";
import { gaugeOf, motivationOf, shiftGauge } from "../../society/people/parts.ts";
import { isAtLeast, type Person } from "../../society/people/person.ts";
import { isSo, type Occasion } from "../../society/predicate.ts";
import { PARTY } from "../../society/society.ts";
import { isActive, stageKey } from "../../society/story.ts";
import { DAY } from "../../world/clock.ts";
import type { Game } from "../game.ts";
import { report } from "../report.ts";
import { hasEnded } from "../scenes/endings.ts";
import { applyOutcomes } from "./outcomes.ts";

const FEAR_OF: Partial<Record<FactRole, number>> = { threat: 20, assault: 35, killing: 60 };
/** What a day's visit takes off a Witness's fear. */
const REASSURANCE = 10;
/** What a Handler's pressure rises by at news of someone whom they manage, and falls by in a day. */
const PRESSURE = { rise: 20, ease: 5 };
/** The share of a Handler's pressure that those whom they manage take home as stress. */
const PRESSURE_FELT = 0.5;
/** The share of an Anchor's contentment that an evening takes off the stress of those close to them. */
const COMFORT = 0.25;

export function shiftGaugesAtNews(game: Game, { who, fact, belief, isNew }: Learning): void {
  const person = isNew && game.census.person(who);
  if (!person) return;
  if (person.motivation === "witness" && !isHearsay(belief)) {
    const { role } = defOf(game, fact);
    const fright = role && FEAR_OF[role];
    if (fright) shiftGauge(game, person, "fear", fright);
  }
  if (person.motivation !== "handler" && belief.from !== PARTY) return;
  const motivation = motivationOf(game, person);
  if (motivation.type === "handler" && motivation.manages.some((id) => id === fact.who)) {
    shiftGauge(game, person, "pressure", PRESSURE.rise);
  }
  if (motivation.type === "operator") shiftGauge(game, person, "resources", motivation.competence);
}

export function reassure(game: Game, person: Person): void {
  shiftGauge(game, person, "fear", -REASSURANCE);
}

/** The speaker reaches their goal, or changes sides, if the time has come. */
export function pursue(game: Game, occasion: Occasion, person: Person): void {
  const motivation = motivationOf(game, person);
  const resources = gaugeOf(game, person, "resources") ?? 0;
  if (motivation.type === "operator" && resources >= motivation.goal.cost && !hasEnded(game)) {
    applyOutcomes(game, occasion, `goal of ${person.id}`, motivation.goal.outcomes);
  }
  const { flipped } = game.state.story;
  if (motivation.type === "turncoat" && !flipped.includes(person.id) && isSo(motivation.flips, occasion)) {
    flipped.push(person.id);
  }
}

/** The party finds out that a Turncoat has come over only by talking to them. */
export function revealTurncoat(game: Game, { id }: Person): void {
  const { flipped, passed } = game.state.story;
  const key = stageKey(`part of ${id}`, "declared");
  if (!flipped.includes(id) || passed.includes(key)) return;
  passed.push(key);
  report(game, { type: "turned_coat", who: id });
}

function living(game: Game, ids: Iterable<string>): Person[] {
  return [...new Set(ids)].sort().flatMap((id) => game.census.person(id) ?? []).filter((one) => isActive(game, one));
}

function reckonDay(game: Game, person: Person): void {
  const motivation = motivationOf(game, person);
  if (motivation.type === "operator" && game.content.people.has(person.id)) {
    shiftGauge(game, person, "resources", motivation.competence);
  }
  if (motivation.type !== "handler") return;
  const pressure = gaugeOf(game, person, "pressure") ?? 0;
  for (const hand of living(game, motivation.manages)) {
    stir(game, hand, { stress: Math.floor(PRESSURE_FELT * pressure) });
  }
  shiftGauge(game, person, "pressure", -Math.min(PRESSURE.ease, Math.max(0, pressure - motivation.pressure)));
}

function comfort(game: Game, person: Person): void {
  const close = person.ties.flatMap((tie) => isAtLeast(tie.trust, "real") ? [tie.with] : []);
  const anchor = living(game, close).find(({ pattern }) => pattern === "anchor");
  if (anchor) stir(game, person, { stress: -Math.floor(COMFORT * anchor.contentment) });
}

/** At the end of the working day, Operators count their gains, Handlers lean on their people and Anchors steady theirs. */
export function closeDay(game: Game): void {
  const { content, state: { story, society } } = game;
  for (const person of living(game, [...content.people.keys(), ...Object.keys(story.gauges)])) reckonDay(game, person);
  const shaken = Object.entries(society.minds).flatMap(([id, mind]) =>
    game.state.clock - mind.stressedAt < DAY ? [id] : []
  );
  for (const person of living(game, shaken)) if (moodOf(game, person) === "anxious") comfort(game, person);
}
