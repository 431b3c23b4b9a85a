/** Trails as the party makes them out. */
import { distance, type Point } from "../../math/grid.ts";
import { compareIds } from "../../math/scalar.ts";
import { entry } from "../../math/table.ts";
import { holdingsOf } from "../../rules/items/holdings.ts";
import { type ItemDef, type ScentUse, scentUseOf } from "../../rules/items/item.ts";
import { cladeOf } from "../../society/people/acquaintance.ts";
import { PARTY } from "../../society/society.ts";
import { type Game, heroOf, partyOf } from "../game.ts";
import { isLaid } from "./laid_trails.ts";
import { type Nose, NOSES, partyNose } from "./noses.ts";
import { noseWarning } from "./places.ts";
import { recognised, scentId, scentName } from "./recognition.ts";
import { latestOf, sniff } from "./sniff.ts";
import { readsAs, staleness, type Trail } from "./trail.ts";

export interface Whiff extends Point {
  /** From 1, just laid, to 0, the faintest that the party's nose can make out. */
  readonly strength: number;
}

/** All that is within reach of one scent. */
export interface Scent {
  /** It is opaque. */
  readonly id: string;
  /** A clade goes by its place among the pack's. */
  readonly source: number | "party" | "foe";
  /** The name of the clade, or of the kind of foe. */
  readonly kind: string;
  readonly icon: string;
  /** Whose it is, if the party can tell. */
  readonly name?: string;
  /** Whether the party can tell that some of it is forged. */
  readonly forged: boolean;
  /** Whether the story has put the party on to it. */
  readonly isSought: boolean;
  /** Of the freshest of it, in seconds. */
  readonly age: number;
  /** To the nearest of it. */
  readonly tiles: number;
  /** Its unbroken parts, each in the direction that it was walked. The freshest is last. */
  readonly wisps: readonly (readonly Whiff[])[];
}

export interface ScentView {
  readonly sniffing: boolean;
  /** The id of the scent that is picked out, which may be out of reach. */
  readonly quarry?: string;
  /** In tiles. It is 0 in a fight, on a journey, and unless the party is sniffing. */
  readonly reach: number;
  /** Freshest first. */
  readonly scents: readonly Scent[];
}

function sourceOf(game: Game, nose: Nose, trail: Trail): Pick<Scent, "source" | "kind" | "icon" | "name"> {
  const { content } = game;
  if (trail.by === PARTY) return { source: "party", kind: "Your own", icon: "paw-print" };
  const person = game.census.person(readsAs(trail));
  if (person) {
    const { id, name: kind, icon } = entry(content.clades, cladeOf(game, person));
    const name = isLaid(trail) ? person.name : recognised(game, nose, person);
    return { source: [...content.clades.keys()].indexOf(id), kind, icon, name };
  }
  const foe = nose === "plain" ? undefined : content.npc_templates.get(trail.template ?? "");
  return { source: "foe", kind: foe?.name ?? "Something wild", icon: foe?.icon ?? "fangs" };
}

function nearestOf(trails: readonly Trail[], to: Point): number {
  let nearest = Infinity;
  for (const { prints } of trails) for (const print of prints) nearest = Math.min(nearest, distance(print, to));
  return nearest;
}

function scentsHere(game: Game, nose: Nose): Scent[] {
  const { clock } = game.state;
  const { at } = heroOf(game);
  const byScent = Map.groupBy(sniff(game, nose), (trail) => trail.by === PARTY ? PARTY : readsAs(trail));
  return [...byScent].map(([owner, trails]): Scent => ({
    id: scentId(game, owner),
    ...sourceOf(game, nose, trails[0]!),
    forged: nose === "literate" && trails.some(({ guise }) => guise !== undefined),
    isSought: trails.some(isLaid),
    age: clock - latestOf(trails),
    tiles: nearestOf(trails, at),
    wisps: trails.toSorted((a, b) => a.prints.at(-1)!.time - b.prints.at(-1)!.time).map((trail) =>
      trail.prints.map((print) => ({
        x: print.x,
        y: print.y,
        strength: 1 - staleness(game, print, trail) / NOSES[nose].lasts,
      }))
    ),
  })).sort((a, b) => a.age - b.age || a.tiles - b.tiles || compareIds(a.id, b.id));
}

export function scentView(game: Game): ScentView {
  const { fight, journey, scent: { sniffing, quarry } } = game.state;
  if (!sniffing || fight || journey) return { sniffing, reach: 0, scents: [] };
  const nose = partyNose(game);
  return {
    sniffing,
    quarry: quarry ? scentId(game, quarry.scent) : undefined,
    reach: NOSES[nose].tiles,
    scents: scentsHere(game, nose),
  };
}

/** The party's nose, what it smells of, and what it has to change either. */
export interface ScentKit {
  readonly nose: Nose;
  /** Seconds left of a salve, of a mask and of a forged scent. */
  readonly keen?: number;
  readonly masked?: number;
  readonly guise?: { readonly name: string; readonly seconds: number };
  readonly warning?: string;
  readonly samples: readonly { readonly name: string; readonly hours: number }[];
  /** `who` is the id of the member who carries it. */
  readonly things: readonly { who: string; item: ItemDef; use: ScentUse; count: number }[];
}

export function observeScentKit(game: Game): ScentKit {
  const { clock, scent: { keenUntil, maskedUntil, guises, samples } } = game.state;
  const nose = partyNose(game);
  const left = (until: number) => until >= clock ? until - clock : undefined;
  const nameOf = (id: string) => {
    const person = game.census.person(id);
    return person ? scentName(game, nose, person) : "someone";
  };
  const guise = guises[PARTY];
  return {
    nose,
    keen: left(keenUntil),
    masked: left(maskedUntil),
    guise: guise && guise.until >= clock ? { name: nameOf(guise.as), seconds: guise.until - clock } : undefined,
    warning: noseWarning(game, heroOf(game).at),
    samples: samples.map(({ of, hours }) => ({ name: nameOf(of), hours })),
    things: partyOf(game).flatMap((member) =>
      holdingsOf(member).flatMap(({ piece, count }) => {
        const item = entry(game.content.items, piece.item);
        const use = scentUseOf(item);
        return use ? [{ who: member.id, item, use, count }] : [];
      })
    ),
  };
}
