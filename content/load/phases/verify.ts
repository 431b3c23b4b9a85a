/** The sixth phase: that everything written can come about. */
import { subjectsOfThought } from "../../../core/play/senses/content.ts";
import { listed } from "../../../core/rules/words.ts";
import { checkLearnable, checkRoutinesTaken } from "../checks/unused.ts";
import { entryOf, type Loading, within } from "../loading.ts";
import { analyse, type Analysis, type Routes, routesTo } from "../reach/analysis.ts";
import { any, type Claim, gamesWith, whyUnmet } from "../reach/rules.ts";
import { FORTUNE, STATES } from "../reach/states.ts";
import type { Scripts } from "../scripts.ts";
import { didYouMean } from "../suggest.ts";

/** What a fact that the main story waits on must have, unless it says otherwise. */
const FAIR_ROUTES = 3;

function checkLies({ content, fault }: Loading): void {
  for (const def of content.dialogue.values()) {
    const speaker = def.lie ? content.people.get(def.speaker ?? "") : undefined;
    if (speaker?.pattern.type !== "mirror") continue;
    fault(entryOf("dialogue", def, "lie"), `${speaker.name} is a Mirror, and does not lie.`);
  }
}

function checkThoughts({ content, fault }: Loading): void {
  const subjects = subjectsOfThought(content);
  for (const def of content.monologue.values()) {
    const { about, trigger } = def;
    if (about === undefined || subjects[trigger].includes(about)) continue;
    const message = `"${trigger}" is never about "${about}", so this would never be thought.`;
    fault(entryOf("monologue", def, "about"), message + didYouMean(about, subjects[trigger]));
  }
}

/** A flag that is only ever asked not to be set blocks nothing, but it is most likely misspelt. */
function checkFlags({ fault, hint }: Loading, { outcomes, predicates }: Scripts): void {
  const flags = new Set(outcomes.flatMap(({ value }) => value.type === "flag" ? [value.flag] : []));
  for (const { value, where } of predicates) {
    if (value.test !== "flag" || flags.has(value.flag)) continue;
    const message = `No outcome sets the flag "${value.flag}".${hint(value.flag, flags)}`;
    fault(within(where, "flag"), message, "warning");
  }
}

/** Only an entry's first is reported, since the rest mostly follow from it. */
function checkClaims({ fault }: Loading, { claims, reach, given }: Analysis): void {
  const ordinary = given.get(FORTUNE)!;
  const unmet = claims.filter(({ needs }) => (gamesWith(reach, needs) & ordinary) === 0);
  const entryKey = ({ where }: Claim) => `${where.kind} ${where.id}`;
  for (const [first] of Map.groupBy(unmet, entryKey).values()) {
    fault(first!.where, `${first!.otherwise}: ${whyUnmet(reach, first!, ordinary)}.`);
  }
}

function checkEndings({ content, fault }: Loading, { reach, games }: Analysis): void {
  const [first] = content.endings.values();
  const ended = gamesWith(reach, any(...[...content.endings.keys()].map(STATES.ending)));
  const blocked = games.filter(({ bleak }) => (ended & bleak) === 0).map(({ origin }) => `"${origin}"`);
  if (!first || ended === 0 || blocked.length === 0) return;
  const message = `With nobody alive and every check failed, a hero of the origin ${listed(blocked, "or")}`;
  fault(entryOf("endings", first), `${message} can reach no ending.`);
}

function shortfallOf({ origin, isKnownAtStart, kinds, sure }: Routes, wanted: number): string | undefined {
  if (isKnownAtStart) return undefined;
  const hero = `a hero of the origin "${origin}"`;
  if (kinds.length < wanted) return `This needs ${wanted} kinds of route, and ${hero} has ${listed(kinds) || "none"}.`;
  return sure.length > 0 ? undefined : `For ${hero}, every route to this needs ${FORTUNE}.`;
}

/** The facts that an objective of the main story waits for the party to know. */
function requiredFacts({ content }: Loading): Set<string> {
  const objectives = [...content.quests.values()].flatMap(({ main, stages }) => main ? stages : [])
    .flatMap(({ objectives }) => objectives);
  return new Set(objectives.flatMap(({ when }) => when.test === "knows" && when.who === "party" ? [when.fact] : []));
}

function checkRoutes(loading: Loading, analysis: Analysis): Routes[] {
  const [{ content, fault }, required] = [loading, requiredFacts(loading)];
  const keyFacts = [...content.facts.values()].filter(({ id, routes }) => routes !== undefined || required.has(id));
  const byFact = routesTo(analysis, keyFacts.map(({ id }) => id));
  return keyFacts.flatMap((def) => {
    const [routes, wanted] = [byFact.get(def.id)!, def.routes ?? FAIR_ROUTES];
    const [shortfall] = routes.flatMap((one) => shortfallOf(one, wanted) ?? []);
    if (shortfall) fault(entryOf("facts", def, "routes"), shortfall);
    return routes;
  });
}

/** Gives the routes to each fact that asks for some. */
export function verify(loading: Loading, scripts: Scripts): Routes[] {
  checkLies(loading);
  checkThoughts(loading);
  checkFlags(loading, scripts);
  checkRoutinesTaken(loading, scripts);
  // With no origin there is no game to follow.
  if (loading.content.origins.size === 0) return [];
  const analysis = analyse(loading.content);
  checkClaims(loading, analysis);
  checkEndings(loading, analysis);
  checkLearnable(loading, analysis);
  return checkRoutes(loading, analysis);
}
