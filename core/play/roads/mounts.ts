/** Mounts are bought by the string, one beast for each of the party, and are not goods: nothing but a sale parts with them. */
import { entry } from "../../math/table.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { listed } from "../../rules/words.ts";
import type { BiomeDef } from "../../world/continent/content.ts";
import { isInCountry } from "../../world/travel/pace.ts";
import { type Game, heroOf } from "../game.ts";
import { report } from "../report.ts";
import { isAtInn } from "../townsfolk/inns.ts";
import type { MountDef } from "./content.ts";

const STABLE = "stable";

export function ownMount({ content, state: { roads: { mount } } }: Game): MountDef | undefined {
  return mount === null ? undefined : entry(content.mounts, mount);
}

/** Mounts are led through a town, and wait at the mouth of a dungeon. */
export function isMounted(game: Game): boolean {
  return game.state.roads.mount !== null && isInCountry(game.ground, heroOf(game).at);
}

/** How many times as fast as walking the party crosses some ground. */
export function mountPace(game: Game, biome: BiomeDef, onRoad: boolean): number {
  const mount = ownMount(game);
  if (!mount) return 1;
  const offRoad = mount.grounds.find(({ biomes }) => biomes.includes(biome.id))?.pace ?? mount.open;
  return onRoad ? mount.road : offRoad;
}

function resaleOf({ price }: MountDef): number {
  return Math.floor(price / 2);
}

/** Nothing away from an inn or a stable. */
function mountsHere(game: Game): MountDef[] | undefined {
  const { x, y } = heroOf(game).at;
  const town = game.ground.settlementAt(x, y);
  if (!town || !isAtInn(game) && game.ground.buildingAt(x, y)?.purpose !== STABLE) return undefined;
  return [...game.content.mounts.values()].filter(({ tier }) => town.tier <= tier);
}

export function isAtStable(game: Game): boolean {
  return mountsHere(game) !== undefined;
}

function sell(game: Game, mount: MountDef): void {
  const fangs = resaleOf(mount);
  game.state.fangs += fangs;
  game.state.roads.mount = null;
  report(game, { type: "mount_sold", mount: mount.id, name: mount.name, fangs });
}

/** Any that the party has already are taken in part payment. */
export function checkBuyMount(game: Game, id: string): Checked {
  const { state } = game;
  const [mount, old] = [mountsHere(game)?.find((mount) => mount.id === id), ownMount(game)];
  if (!mount) return refuse("No such mounts are for sale here. Ask at an inn or a stable.");
  if (mount === old) return refuse("You have these already.");
  const due = mount.price - (old ? resaleOf(old) : 0);
  if (state.fangs < due) return refuse(`You need ${due} fangs, and have ${state.fangs}.`);
  return () => {
    if (old) sell(game, old);
    state.fangs -= mount.price;
    state.roads.mount = mount.id;
    report(game, { type: "mount_bought", mount: mount.id, name: mount.name, fangs: mount.price });
  };
}

export function checkSellMount(game: Game): Checked {
  const mount = ownMount(game);
  if (!mount) return refuse("You have no mounts.");
  return isAtStable(game) ? () => sell(game, mount) : refuse("Mounts are sold at an inn or a stable.");
}

export interface MountOffer extends Pick<MountDef, "id" | "name" | "description" | "icon" | "price"> {
  readonly paces: readonly { readonly where: string; readonly pace: number }[];
  /** Present for the party's own. */
  readonly resale?: number;
}

/** The party's own mounts and those for sale, the cheapest first. Nothing away from an inn or a stable. */
export function observeStable(game: Game): MountOffer[] | undefined {
  const [forSale, own] = [mountsHere(game), ownMount(game)];
  const nameOf = (biome: string) => entry(game.content.biomes, biome).name;
  return forSale && [...new Set([...forSale, ...own ? [own] : []])].sort((a, b) => a.price - b.price).map((mount) => {
    const { id, name, description, icon, price, road, open, grounds } = mount;
    const paces = [
      { where: "Roads", pace: road },
      ...grounds.map(({ biomes, pace }) => ({ where: listed(biomes.map(nameOf)), pace })),
      { where: "Other country", pace: open },
    ];
    return { id, name, description, icon, price, paces, resale: mount === own ? resaleOf(mount) : undefined };
  });
}
