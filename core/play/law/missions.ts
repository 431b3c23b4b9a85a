/** People who set off to find someone because of a deed: a witness for the watch, and the watch for a suspect. */
import { distance } from "../../math/grid.ts";
import { below, mixText } from "../../math/hash.ts";
import { streamKey } from "../../math/seed.ts";
import { canSee } from "../../rules/scene.ts";
import { isHearsay, type Learning, tell } from "../../society/knowledge/beliefs.ts";
import type { Fact } from "../../society/knowledge/fact.ts";
import { release, sendAlong, sendTo } from "../../society/people/detours.ts";
import type { Activity, Person, Temper } from "../../society/people/person.ts";
import { isConfined } from "../../society/people/routine.ts";
import { isAsleep, isAtLarge, isSenseless, whereIs } from "../../society/people/whereabouts.ts";
import { PARTY } from "../../society/society.ts";
import { isSettled } from "../../society/standing.ts";
import { DAY, MINUTE } from "../../world/clock.ts";
import type { Game } from "../game.ts";
import { report } from "../report.ts";
import { partySees } from "../surroundings/perception.ts";
import { REACH_TILES } from "../townsfolk/reach.ts";
import { isAnsweredFor, takeIn } from "./custody.ts";
import type { Mission } from "./state.ts";
import { detourOf, factById, isCrime, isFree, isWatch, standsBy, townOf, watchIn } from "./watch.ts";

const FORWARD: readonly Temper[] = ["lawful", "bold"];
/** How long someone takes to make up their mind. */
const DELAY_MINUTES = { least: 5, most: 15 };
/** With nobody in town to find, they think of it again after this long. */
const RETRY_SECONDS = 30 * MINUTE;
const PATIENCE_SECONDS = 2 * DAY;
const TELLING_SECONDS = 2 * MINUTE;
/** How long a guard looks over the scene of a deed. */
const SEARCH_SECONDS = 10 * MINUTE;
const MOST_MISSIONS = 40;
const ACTIVITIES: Readonly<Record<Mission["purpose"], Activity>> = { report: "reporting", fetch: "patrolling" };

function purposeOf(game: Game, person: Person, { fact, belief }: Learning): Mission["purpose"] | undefined {
  if (!isCrime(game, fact) || fact.who === person.id || isConfined(person)) return undefined;
  if (isWatch(game, person)) return fact.who === PARTY ? undefined : "fetch";
  const isForward = !isHearsay(belief) && person.personality.some((temper) => FORWARD.includes(temper));
  return isForward || fact.whom === person.id ? "report" : undefined;
}

/** The lawful and the bold report what they perceived, and a victim whatever they come to hear. Others only gossip. */
export function considerMission(game: Game, person: Person, learning: Learning): void {
  const { law, clock } = game.state;
  const purpose = learning.isNew && purposeOf(game, person, learning);
  if (!purpose) return;
  const { id: fact } = learning.fact;
  if (purpose === "fetch" && law.missions.some((one) => one.purpose === purpose && one.fact === fact)) return;
  const key = mixText(mixText(streamKey(game.world.seed, "missions"), person.id), fact);
  const due = clock + (DELAY_MINUTES.least + below(key, DELAY_MINUTES.most - DELAY_MINUTES.least + 1)) * MINUTE;
  const mission = { who: person.id, purpose, fact, due, until: clock + PATIENCE_SECONDS };
  law.missions = [...law.missions, mission].slice(-MOST_MISSIONS);
}

/** A guard is woken only when there is no other. */
function soughtBy(game: Game, person: Person, { purpose }: Mission, fact: Fact, town: string): Person | undefined {
  if (purpose === "fetch") {
    const suspect = game.census.person(fact.who ?? "");
    const isThere = suspect && isAtLarge(game, suspect.id) && townOf(game, suspect) === town;
    return isThere && !isSenseless(whereIs(game, suspect)) ? suspect : undefined;
  }
  const { at } = whereIs(game, person);
  return watchIn(game, town).filter(({ id }) => id !== fact.who).map((guard) => whereIs(game, guard))
    .filter((guard) => !isSenseless(guard))
    .sort((a, b) => Number(isAsleep(a)) - Number(isAsleep(b)) || distance(a.at, at) - distance(b.at, at))[0]?.person;
}

/** A guard with nothing else in hand goes to where the party did it. */
function makeReport(game: Game, witness: Person, guard: Person, fact: Fact, town: string): void {
  const { at } = whereIs(game, witness);
  tell(game, witness.id, guard.id, fact, { town, trust: "real" });
  sendAlong(game, witness, [at], "reporting", TELLING_SECONDS);
  const scene = fact.who === PARTY && fact.town === town && !detourOf(game, guard) && fact.at;
  if (scene) sendTo(game, guard, scene, "patrolling", SEARCH_SECONDS);
  if (partySees(game, at) && partySees(game, whereIs(game, guard).at)) {
    report(game, { type: "reported", who: witness.id, guard: guard.id });
  }
}

/** Returns whether there is more to do. */
function pursue(game: Game, mission: Mission): boolean {
  const { clock } = game.state;
  const [person, fact] = [game.census.person(mission.who), factById(game, mission.fact)];
  if (!person || !fact || !isAtLarge(game, person.id)) return false;
  const activity = ACTIVITIES[mission.purpose];
  const isUnderWay = detourOf(game, person) === activity;
  if (clock >= mission.until || !standsBy(game, person, fact) || isSettled(game, fact) || isAnsweredFor(game, fact)) {
    if (isUnderWay) release(game, person);
    return false;
  }
  if (!isFree(game, person)) return true;
  const town = townOf(game, person);
  const sought = town && soughtBy(game, person, mission, fact, town);
  if (!town || !sought) {
    mission.due = clock + RETRY_SECONDS;
    return true;
  }
  const [{ at }, { at: goal }] = [whereIs(game, person), whereIs(game, sought)];
  if (distance(at, goal) <= REACH_TILES && canSee(game.ground, at, goal)) {
    (mission.purpose === "report" ? makeReport : takeIn)(game, person, sought, fact, town);
    return false;
  }
  const isSeenToLeave = !isUnderWay && mission.purpose === "report" && partySees(game, at);
  if (isSeenToLeave) report(game, { type: "hurried_off", who: person.id });
  sendTo(game, person, goal, activity, TELLING_SECONDS);
  return true;
}

export function runMissions(game: Game): void {
  const { law, clock } = game.state;
  if (law.missions.length > 0) law.missions = law.missions.filter((one) => one.due > clock || pursue(game, one));
}
