/** Coming by contraband, and being rid of it to a buyer or to the watch. */
import { around, distance } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import { addTo } from "../../rules/items/bag.ts";
import { type Checked, isRefusal, refuse } from "../../rules/refusal.ts";
import { hasLine } from "../../rules/scene.ts";
import { plural, uncapitalised } from "../../rules/words.ts";
import { peopleIn } from "../../society/people/crowd.ts";
import type { Person } from "../../society/people/person.ts";
import { isAsleep } from "../../society/people/whereabouts.ts";
import { DAY, MINUTE } from "../../world/clock.ts";
import { advance } from "../advance.ts";
import { countOf, spend, stacksOf } from "../crafts/supplies.ts";
import { type Game, heroOf } from "../game.ts";
import { commitDeed } from "../law/deeds.ts";
import { isWatch } from "../law/watch.ts";
import { personNear } from "../law/witnesses.ts";
import { report } from "../report.ts";
import { hasKeenNose } from "../scent/noses.ts";
import { boardOf } from "../surroundings/board.ts";
import { hoardsAtHand } from "../surroundings/hoards.ts";
import type { Interaction } from "../views/interactions.ts";
import type { ContrabandDef } from "./content.ts";

const SMELT_TILES = 2;
/** Far enough to deal over a counter. */
const DEALING_TILES = 2;
const BROACHING = { seconds: MINUTE, noise: 3 };
const RISK = `This is theft. A keen nose of the watch smells them from ${SMELT_TILES} tiles, unless you are masked.`;

function carried(game: Game): ContrabandDef[] {
  return [...game.content.contraband.values()].filter(({ item }) => stacksOf(game, item).length > 0);
}

/** The party gives up all that it has of it. */
function surrender(game: Game, { item }: ContrabandDef): { name: string; count: number } {
  const stacks = stacksOf(game, item);
  spend(stacks);
  return { name: entry(game.content.items, item).name, count: countOf(stacks) };
}

export function checkTakeContraband(game: Game, id: string): Checked {
  const stash = hoardsAtHand(game).filter((placed) => placed.kind === "stash").find((placed) => placed.id === id);
  if (!stash) return refuse("There is nothing of the kind within reach.");
  const { goods: { item, restock_days }, hoard: { owner, count } } = stash;
  const { name } = entry(game.content.items, item);
  return () => {
    const { state } = game;
    state.contraband.emptied[id] = state.clock + restock_days * DAY;
    addTo(heroOf(game).bag, { item }, count);
    commitDeed(game, {
      role: "theft",
      whom: owner,
      thing: `some ${uncapitalised(name)}`,
      noise: BROACHING.noise,
      hiddenBy: state.sneaking ? "stealth" : undefined,
      cry: "cry_thief",
    });
    advance(game, BROACHING.seconds);
  };
}

interface Deal {
  readonly goods: ContrabandDef;
  readonly buyer: string;
  readonly fangs: number;
}

function dealsAtHand(game: Game): Deal[] {
  return carried(game).flatMap((goods) =>
    Object.entries(goods.buyers).flatMap(([buyer, price]) => {
      const near = personNear(game, buyer, DEALING_TILES);
      return isRefusal(near) || near.asleep
        ? []
        : [{ goods, buyer, fangs: price * countOf(stacksOf(game, goods.item)) }];
    })
  );
}

export function checkSellContraband(game: Game, id: string, to: string): Checked {
  const deal = dealsAtHand(game).find(({ goods, buyer }) => goods.id === id && buyer === to);
  if (!deal) return refuse("Nobody here will buy that from you.");
  const { goods, buyer, fangs } = deal;
  return () => {
    game.state.fangs += fangs;
    report(game, { type: "contraband_sold", who: buyer, fangs, ...surrender(game, goods) });
  };
}

export function contrabandInteractions(game: Game): Interaction[] {
  const { x, y } = heroOf(game).at;
  const takings = hoardsAtHand(game).filter(({ kind }) => kind === "stash").map(({ id, at, hoard }): Interaction => (
    { label: hoard.label, at, icon: "perfume-bottle", hint: RISK, command: { type: "take_contraband", stash: id } }
  ));
  // A sale is offered on the hero's own tile, so that a click on the buyer still begins a talk.
  const sales = dealsAtHand(game).map(({ goods, buyer, fangs }): Interaction => ({
    label: `Sell ${uncapitalised(entry(game.content.items, goods.item).name)} for ${plural(fangs, "fang")}`,
    at: { x, y },
    icon: "two-coins",
    command: { type: "sell_contraband", goods: goods.id, buyer },
  }));
  return [...takings, ...sales];
}

function sniffer(game: Game): Person | undefined {
  const { at } = heroOf(game);
  return peopleIn(game, around(at, SMELT_TILES + 1)).find((one) =>
    isWatch(game, one.person) && hasKeenNose(game, one.person) && !isAsleep(one) &&
    distance(one.at, at) <= SMELT_TILES && hasLine(boardOf(game), one.at, at)
  )?.person;
}

export function sniffOut(game: Game): void {
  const { clock, scent, fight, journey } = game.state;
  if (fight || journey || clock <= scent.maskedUntil) return;
  const haul = carried(game);
  const guard = haul.length > 0 && sniffer(game);
  if (!guard) return;
  for (const goods of haul) {
    const seized = surrender(game, goods);
    report(game, { type: "contraband_seized", guard: guard.id, ...seized });
    commitDeed(game, { role: "contraband", thing: uncapitalised(seized.name) });
  }
}
