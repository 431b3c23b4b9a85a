/** What the smell of a building tells the party. */
import { contains, type Point } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { listed } from "../../rules/words.ts";
import { knowledgeOf, learn } from "../../society/knowledge/beliefs.ts";
import { defOf } from "../../society/knowledge/catalogue.ts";
import { cladeOf } from "../../society/people/acquaintance.ts";
import { HOME } from "../../society/people/households.ts";
import type { Person } from "../../society/people/person.ts";
import { PARTY } from "../../society/society.ts";
import { MINUTE } from "../../world/clock.ts";
import { advance } from "../advance.ts";
import { type Game, heroOf } from "../game.ts";
import { folkOfBuilding, worksIn } from "../law/premises.ts";
import { report } from "../report.ts";
import { townAt } from "../townsfolk/occasions.ts";
import { hasKeenNose, partyNose } from "./noses.ts";
import { recognised } from "./recognition.ts";
import { sniff } from "./sniff.ts";
import { pushCapped } from "./state.ts";
import { readsAs } from "./trail.ts";

export const MOST_WARNINGS = 32;
const READING_SECONDS = 2 * MINUTE;
const CERTAINTY = 85;

function cladeName(game: Game, person: Person): string {
  return entry(game.content.clades, cladeOf(game, person)).name;
}

/** Years of living somewhere soak into it, so it makes no difference who is at home, or alive. */
export function noseWarning(game: Game, { x, y }: Point): string | undefined {
  const building = game.ground.buildingAt(x, y);
  if (!building || !contains(building, heroOf(game).at.x, heroOf(game).at.y) || partyNose(game) === "plain") {
    return undefined;
  }
  const keen = folkOfBuilding(game, building).filter((person) => hasKeenNose(game, person));
  const clades = [...new Set(keen.map((person) => cladeName(game, person)))];
  return keen.length > 0
    ? `This place smells of ${listed(clades)}: a keen nose may find out what you do here.`
    : undefined;
}

/** Said once on entering a home. A shop would have it said to every customer. */
export function warnOfNoses(game: Game): void {
  const { at } = heroOf(game);
  const { warned } = game.state.scent;
  const building = game.ground.buildingAt(at.x, at.y);
  if (building?.purpose !== HOME || warned.includes(building.id)) return;
  const text = noseWarning(game, at);
  if (!text) return;
  pushCapped(warned, building.id, MOST_WARNINGS);
  report(game, { type: "nose_warned", text });
}

function whoHasBeen(game: Game, visitors: readonly Person[]): string {
  const nose = partyNose(game);
  const names = visitors.flatMap((person) => recognised(game, nose, person) ?? []);
  const strangers = visitors.filter((person) => !recognised(game, nose, person));
  const counts = [...Map.groupBy(strangers, (person) => cladeName(game, person))]
    .map(([clade, { length }]) => `${length} of the ${clade}`);
  return visitors.length > 0 ? `Here lately: ${listed([...names, ...counts])}.` : "Nobody else has been here lately.";
}

/** The party learns who has been in the building that it is in, and which of those it has met work there. */
export function checkReadPlace(game: Game): Checked {
  const { at } = heroOf(game);
  const building = game.ground.buildingAt(at.x, at.y);
  const nose = partyNose(game);
  if (!building) return refuse("Only a room holds scent well enough.");
  if (nose === "plain") return refuse("That takes a keen nose.");
  return () => {
    const inside = sniff(game, nose).filter(({ by, prints }) =>
      by !== PARTY && prints.some(({ x, y }) => contains(building, x, y))
    );
    const visitors = [...new Set(inside.map(readsAs))].flatMap((id) => game.census.person(id) ?? []);
    report(game, { type: "place_smelt", building: building.id, text: whoHasBeen(game, visitors) });
    for (const person of visitors) {
      if (!recognised(game, nose, person) || !worksIn(game, person, building)) continue;
      const work = knowledgeOf(game, person.id).find(({ fact }) =>
        fact.who === person.id && defOf(game, fact).role === "work"
      );
      if (work) learn(game, PARTY, work.fact, "smelled", townAt(game), CERTAINTY);
    }
    advance(game, READING_SECONDS);
  };
}
