/** Benches of people, their news and their talk. */
import { advance } from "../../core/play/advance.ts";
import { assembleGame } from "../../core/play/assemble.ts";
import { bringParty } from "../../core/play/party/following.ts";
import { cueFor } from "../../core/play/townsfolk/speech.ts";
import { sceneOf } from "../../core/play/surroundings/scene.ts";
import { chooseLine } from "../../core/society/dialogue/choose.ts";
import { VENUES } from "../../core/society/people/person.ts";
import { PARTY } from "../../core/society/society.ts";
import { DAY, HOUR } from "../../core/world/clock.ts";
import type { Settlement } from "../../core/world/continent/world.ts";
import { type Game, loadContent, observeShop } from "../../mod.ts";
import { onlooker, plantKilling, population } from "../sim/news.ts";
import { wander, worlds } from "./core.ts";
import { type Bench, median, type Result, result, timed } from "./measure.ts";

const content = loadContent();
const OUT_OF_TOWN = 12;
const LINES = 10_000;

function enter(game: Game, isWanted: (building: { id: string; purpose: string }) => boolean): void {
  const { x, y, width, height } = game.census.folkOf(game.world.settlements[0]!.id).plan.buildings.find(isWanted)!;
  const middle = { x: x + (width >> 1), y: y + (height >> 1) };
  bringParty(game, sceneOf(game, [middle]), middle, width);
}

/** In and round the capital's tavern, on an evening when the whole town is talking of a killing. */
function crowd(): Result[] {
  const times = worlds(3).flatMap((world) => {
    const game = onlooker(content, world);
    const capital = world.settlements[0]!;
    plantKilling(game, capital, "someone");
    advance(game, 10 * HOUR);
    enter(game, ({ id }) => id === game.census.folkOf(capital.id).venueOf(VENUES.tavern));
    return wander(game, 600);
  });
  return [result("crowd", times, "ms", 0.5)];
}

/** The same towns, with each home and post there several times over. */
function swollen(game: Game, times: number): Game {
  const { world, ground, state } = game;
  for (const town of world.settlements) {
    const plan = ground.planOf(town);
    const copies = Array.from({ length: times - 1 }, (_, copy) => copy);
    const homes = plan.buildings.filter(({ purpose }) => purpose === "home");
    state.ground.towns[town.id] = {
      ...plan,
      buildings: [
        ...plan.buildings,
        ...copies.flatMap((n) => homes.map((home) => ({ ...home, id: `${home.id}:${n}` }))),
      ],
      folk: [...plan.folk, ...copies.flatMap(() => plan.folk)],
    };
  }
  return assembleGame(content, world, state);
}

/** The days after a killing in each of some towns. The capital's was the party's, which has taken to the road. */
function daysAfter(game: Game, towns: readonly Settlement[]): number[] {
  for (const { id } of game.world.settlements) game.census.folkOf(id);
  for (const town of towns) plantKilling(game, town, town.tier === 1 ? PARTY : "someone");
  const camp = game.census.road(towns[0]!.id, game.world.settlements[1]!.id)[OUT_OF_TOWN]!;
  bringParty(game, sceneOf(game, [camp]), camp, OUT_OF_TOWN);
  advance(game, DAY);
  return Array.from({ length: 5 }, () => timed(() => advance(game, DAY)));
}

function day(): Result[] {
  const all = worlds(3);
  const usual = all.map((world) => onlooker(content, world));
  const large = swollen(onlooker(content, all[0]!), 10);
  const uproar = (game: Game) => daysAfter(game, game.world.settlements);
  const [times, largeTimes] = [usual.flatMap(uproar), uproar(large)];
  const towns = all.flatMap((world) =>
    daysAfter(onlooker(content, world), world.settlements.filter(({ tier }) => tier <= 2))
  );
  const scale = population(large) / median(usual.map(population));
  return [
    result("day", towns, "ms", 50),
    result("day/uproar", times, "ms", 50),
    result("day/tenfold", largeTimes, "ms", scale * median(times)),
    result("day/people", usual.map(population), "people", null),
  ];
}

/** The base pack's greetings, copied until one situation alone has that many lines to choose from. */
function line(): Result[] {
  const greetings = [...content.dialogue.values()].filter(({ situation, speaker }) =>
    situation === "greet" && !speaker
  );
  const copies = Math.ceil(LINES / greetings.flatMap(({ lines }) => lines).length);
  const groups = Array.from({ length: copies }, (_, n) => greetings.map((def) => ({ ...def, id: `${def.id}_${n}` })));
  const wordy = { ...content, dialogue: new Map(groups.flat().map((def) => [def.id, def])) };
  const game = onlooker(wordy, worlds(1)[0]!);
  const cues = game.census.folkOf(game.world.settlements[0]!.id).people.map((person) => cueFor(game, person, "greet"));
  return [result("line", [cues, cues, cues].flat().map((cue) => timed(() => chooseLine(cue))), "ms", 0.2)];
}

function shop(): Result[] {
  const game = onlooker(content, worlds(1)[0]!);
  enter(game, ({ purpose }) => purpose === "smithy");
  const who = game.state.party[0]!;
  return [result("shop", Array.from({ length: 200 }, () => timed(() => observeShop(game, who))), "ms", null)];
}

export const SOCIETY_BENCHES: Readonly<Record<string, Bench>> = { crowd, day, line, shop };
