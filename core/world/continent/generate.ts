import { digest } from "../../math/digest.ts";
import { mix, mixText } from "../../math/hash.ts";
import { type Seed, streamKey } from "../../math/seed.ts";
import type { ContinentContent } from "./content.ts";
import { centreOf } from "./layers.ts";
import { growBiomes } from "./stages/biomes.ts";
import { siteCapital } from "./stages/capital.ts";
import { settleClimate } from "./stages/climate.ts";
import { drain } from "./stages/drainage.ts";
import { divideLand } from "./stages/factions.ts";
import { surveyGoing } from "./stages/going.ts";
import { raiseLand } from "./stages/land.ts";
import { measureRemoteness, spreadEncounters, zoneDanger } from "./stages/perils.ts";
import { raiseRanges } from "./stages/ranges.ts";
import { nameRegions } from "./stages/regions.ts";
import { drawRivers } from "./stages/rivers.ts";
import { drawRoads } from "./stages/roads.ts";
import { foundTowns } from "./stages/settlements.ts";
import { scatterSites } from "./stages/sites.ts";
import { gatherStreams } from "./stages/streams.ts";
import { UnfitContent } from "./unfit_content.ts";
import { validateWorld } from "./validate.ts";
import type { World } from "./world.ts";

/** The stages in order, with what a player is told of each. */
const STAGES = {
  land: "Raising the land",
  ranges: "Folding the mountains",
  drainage: "Filling the lakes",
  climate: "Loosing the winds",
  streams: "Gathering the rain",
  biomes: "Growing the wilds",
  capital: "Finding a home",
  rivers: "Winding the rivers",
  going: "Scouting the fords",
  settlements: "Founding towns",
  factions: "Marking territory",
  roads: "Treading the roads",
  regions: "Naming the country",
  sites: "Burying old secrets",
  encounters: "Waking the beasts",
  danger: "Spreading warnings",
  validation: "Checking the map",
};
const ORDER = Object.keys(STAGES);

/** Few continents are turned down, so this many failures means that the packs ask for the impossible. */
const MOST_ATTEMPTS = 12;

export type StageListener = (label: string, done: number, total: number) => void;

/** The continent of a seed. It always passes `validateWorld`; packs that allow no such continent throw `UnfitContent`. */
export function generateWorld(seed: Seed, content: ContinentContent, onStage?: StageListener): World {
  let problems: string[] = [];
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const outcome = attemptWorld(seed, mix(streamKey(seed, "continent"), attempt), content, onStage);
    if (!Array.isArray(outcome)) return outcome;
    problems = outcome;
  }
  throw new UnfitContent(problems);
}

/** A world, or what was wrong with it. */
function attemptWorld(seed: Seed, key: number, content: ContinentContent, onStage?: StageListener): World | string[] {
  const stageHashes: Record<string, string> = {};
  function stage<T>(name: keyof typeof STAGES, run: (key: number) => T): T {
    onStage?.(STAGES[name], ORDER.indexOf(name), ORDER.length);
    const result = run(mixText(key, name));
    stageHashes[name] = digest(result);
    return result;
  }
  const biomes = [...content.biomes.values()];
  const factions = [...content.factions.values()];
  const home = [...content.capitals.values()].at(-1);
  if (!home) throw new UnfitContent(["There is no capital to start in."]);

  const sea = stage("land", raiseLand);
  const relief = stage("ranges", (key) => raiseRanges(key, sea));
  const drainage = stage("drainage", (key) => drain(key, sea, relief));
  const { water, height } = drainage;
  const { temperature, rain } = stage("climate", (key) => settleClimate(key, drainage));
  const streams = stage("streams", () => gatherStreams(drainage, rain));
  const { moisture, flow } = streams;
  const biome = stage("biomes", () => growBiomes(biomes, drainage, { temperature, moisture, inland: relief.inland }));
  const biomeAt = (cell: number) => biomes[biome[cell]!]!;
  const capital = stage("capital", () => siteCapital(streams, temperature, biomeAt));
  if (!capital) return [`No big river runs through safe country for ${home.name} to stand on.`];
  const rivers = stage("rivers", (key) => drawRivers(key, { seed, water }, streams, capital));
  const wilds = { seed, water, height, temperature, moisture, biome, rivers };

  const going = stage("going", (key) => surveyGoing(key, wilds, biomeAt, capital));
  const country = { world: wilds, going, flow, biomeAt };
  const homelands = [...content.homelands.values()];
  const towns = stage("settlements", (key) => foundTowns(key, country, { ...capital, ...home }, homelands));
  const realms = stage("factions", (key) => divideLand(key, water, towns, factions, home.faction));
  const ways = stage("roads", (key) => drawRoads(key, going, realms.settlements, rivers));
  const settled = { ...wilds, ...realms, ...ways };
  const remoteness = measureRemoteness(settled);

  const world: World = {
    ...settled,
    ...stage("regions", (key) => nameRegions(key, water, biomeAt)),
    sites: stage("sites", (key) => scatterSites(key, settled, going, biomeAt, [...content.sites.values()])),
    encounters: stage("encounters", (key) => spreadEncounters(key, water, remoteness, biomeAt)),
    danger: stage("danger", () => zoneDanger(capital.cell, remoteness, biomeAt)),
    biomeIds: biomes.map(({ id }) => id),
    factionIds: factions.map(({ id }) => id),
    start: centreOf(capital.cell),
    stageHashes,
  };
  const problems = stage("validation", () => validateWorld(world, content));
  return problems.length > 0 ? problems : world;
}
