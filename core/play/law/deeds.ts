/** Doing something that people may come to know of. */
import { distance } from "../../math/grid.ts";
import { checkName, checkTest, judge } from "../../rules/checks.ts";
import type { Creature } from "../../rules/creature.ts";
import { rollTest } from "../../rules/d20.ts";
import type { Scene } from "../../rules/scene.ts";
import type { Skill } from "../../rules/skills.ts";
import type { Situation } from "../../society/dialogue/definitions.ts";
import { learn } from "../../society/knowledge/beliefs.ts";
import { factsWithRole } from "../../society/knowledge/catalogue.ts";
import { blaming, type Fact, factOf, type FactRole, type Particulars } from "../../society/knowledge/fact.ts";
import { factText } from "../../society/knowledge/words.ts";
import { sendAlong } from "../../society/people/detours.ts";
import { stir } from "../../society/people/minds.ts";
import { PARTY } from "../../society/society.ts";
import { shiftStanding } from "../../society/standing.ts";
import { MINUTE } from "../../world/clock.ts";
import { type Game, heroOf } from "../game.ts";
import { withKnack } from "../party/knacks.ts";
import { report } from "../report.ts";
import { perceives } from "../surroundings/perception.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { townAt } from "../townsfolk/occasions.ts";
import { callOut } from "../townsfolk/speech.ts";
import { placeName } from "./premises.ts";
import { hearersOf, type Onlooker, vigilanceOf, watchersOf } from "./witnesses.ts";

/** The share of a noise that is left by quiet feet, and again by taking care. */
const MUTED = 0.5;
/** A sleeper wakes at a sound with this much left of it, and lies awake so long. */
const WAKING = { loudness: 0.5, seconds: 10 * MINUTE };
/** A witness gains a point of stress for each point of ill repute in a deed, up to this. */
const MOST_SHOCK = 40;
/** The certainty of someone who only heard it. */
const HEARD_CERTAINTY = 70;

export interface Act extends Pick<Particulars, "whom" | "thing" | "worth" | "at" | "place"> {
  readonly role: FactRole;
  /** Which of the role's entries in `facts` it is. Left out, it is the first. */
  readonly kind?: string;
  /** Whoever must be seen for it to be seen, and where it is unless `at` says otherwise. Left out, it is the hero. */
  readonly by?: Creature;
  /** How many tiles of open air it is heard over. */
  readonly noise?: number;
  /** The skill with which it is hidden from those watching. With none, they all see it. */
  readonly hiddenBy?: Skill;
  /** For something said: only `whom`, and watchers within `noise` tiles, know it for what it is. */
  readonly spoken?: boolean;
  /** What the nearest witness calls out. */
  readonly cry?: Situation;
}

/** One roll serves against everyone. */
function undeceived(scene: Scene, by: Creature, skill: Skill, watchers: readonly Onlooker[]): Onlooker[] {
  if (watchers.length === 0) return [];
  const roll = rollTest(scene.roll, checkTest(scene, by, skill));
  const dcs = watchers.map((watcher) => vigilanceOf(scene, watcher, by));
  judge(scene, by, `${checkName(skill)} check`, roll, Math.max(...dcs));
  return watchers.filter((_, index) => roll.total < dcs[index]!);
}

function witnessesOf(game: Game, scene: Scene, by: Creature, act: Act): { saw: Onlooker[]; heard: Onlooker[] } {
  const { hiddenBy, spoken, whom, noise = 0 } = act;
  const reach = noise * (withKnack(game, "quiet_feet") ? MUTED : 1) * (hiddenBy ? MUTED : 1);
  const hearers = hearersOf(game, scene, by.at, reach);
  const watchers = watchersOf(game, scene, by).filter(({ person }) =>
    !spoken || person.id === whom || hearers.some((hearer) => hearer.person === person)
  );
  const saw = hiddenBy ? undeceived(scene, by, hiddenBy, watchers) : watchers;
  const heard = hearers.filter(({ person, asleep, loudness }) =>
    (!asleep || loudness >= WAKING.loudness) && !watchers.some((watcher) => watcher.person === person)
  );
  return { saw: saw.sort((a, b) => distance(a.body.at, by.at) - distance(b.body.at, by.at)), heard };
}

/**
 * The party does a deed. Its alignment moves at once, those who see it know who did it, and those who only hear it know
 * that somebody did. Returns the true account, or nothing when no pack has a fact for the role.
 */
export function commitDeed(game: Game, act: Act): Fact | undefined {
  const { role, by = heroOf(game), whom, thing, worth, cry } = act;
  const def = factsWithRole(game.content, role).find(({ id }) => id === (act.kind ?? id));
  if (!def) return undefined;
  const { x, y, level } = act.at ?? by.at;
  const town = townAt(game, { x, y });
  const building = game.ground.buildingAt(x, y);
  const place = act.place ?? (building && placeName(game, building));
  const fact = factOf(def, {
    who: PARTY,
    town,
    at: { x, y, level },
    time: game.state.clock,
    ...whom && { whom },
    ...place && { place },
    ...thing && { thing },
    ...worth && { worth },
  });
  if (!shiftStanding(game, fact.matter, { law: def.law, good: def.good })) return fact;
  learn(game, PARTY, fact, "did", town);

  const { saw, heard } = witnessesOf(game, sceneOf(game), by, act);
  const shock = Math.min(MOST_SHOCK, Math.max(0, -def.reputation));
  for (const { person } of saw) {
    learn(game, person.id, fact, "saw", town);
    stir(game, person, { stress: shock });
  }
  for (const { person, body, asleep } of heard) {
    learn(game, person.id, blaming(fact, undefined), "heard", town, HEARD_CERTAINTY);
    stir(game, person, { stress: Math.floor(shock / 2) });
    if (asleep) sendAlong(game, person, [body.at], "resting", WAKING.seconds);
  }
  const seenBy = saw.flatMap(({ body }) => perceives(game, body) ? [body.id] : []);
  report(game, { type: "deed_done", role, fact, text: factText(game, fact), seenBy, ill: def.reputation < 0 });
  if (cry && saw[0]) callOut(game, saw[0].person, cry);
  return fact;
}
