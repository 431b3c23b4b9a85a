/** Facts in words. */
import { length, type Point } from "../../math/grid.ts";
import { mixText, pickOne } from "../../math/hash.ts";
import { capitalised } from "../../rules/words.ts";
import { knownAs } from "../people/acquaintance.ts";
import { PARTY, type Society } from "../society.ts";
import { defOf } from "./catalogue.ts";
import type { Fact } from "./fact.ts";

const POINTS = [["north-west", "north", "north-east"], ["west", "", "east"], ["south-west", "south", "south-east"]];
/** A bearing this near to square is called so. It is the sine of a sixteenth of a turn. */
const SQUARE_ON = 0.38;

/** How a fact is being put. */
export interface Voice {
  /** The roads that it has come. After one, only its vague text and topic are left. */
  readonly roads?: number;
  /** What to call the party. */
  readonly party?: string;
  /** Whether it is said aloud, with names that the party may not know yet. */
  readonly aloud?: boolean;
  /** The id of whoever tells it, who has a wording of their own if it has several. */
  readonly teller?: string;
}

export type Slots = Readonly<Record<string, string | undefined>>;

/** Fills each {slot}, with a capital where it begins a sentence. */
export function fill(text: string, slots: Slots): string {
  return text.replace(/(^|[.!?] )?\{([\w.]+)\}/g, (_, opening: string | undefined, slot: string, offset: number) => {
    const word = (Object.hasOwn(slots, slot) && slots[slot]) || "";
    return (opening ?? "") + (opening || offset === 0 ? capitalised(word) : word);
  });
}

export function bearing(from: Point, to: Point): string {
  const side = (gap: number) => Math.abs(gap) < SQUARE_ON * length(from, to) ? 1 : 1 + Math.sign(gap);
  return POINTS[side(to.y - from.y)]![side(to.x - from.x)]!;
}

/** The site or settlement that a fact points to. */
export function siteOf({ world, census }: Society, { site }: Fact): (Point & { id: string; name: string }) | undefined {
  return site === undefined ? undefined : census.towns.get(site) ?? world.sites.find(({ id }) => id === site);
}

function slotsOf(society: Society, fact: Fact, { party = "you", aloud }: Voice): Slots {
  function nameOf(id: string | undefined): string {
    const person = id === undefined ? undefined : society.census.person(id);
    if (!person) return id === PARTY ? party : "someone";
    const name = aloud ? person.name : knownAs(society, person);
    return name === person.name ? name : `the ${name.toLowerCase()}`;
  }
  const [town, site] = [society.census.towns.get(fact.town ?? ""), siteOf(society, fact)];
  return {
    who: nameOf(fact.who),
    whom: nameOf(fact.whom),
    town: town?.name ?? "the wilds",
    place: site?.name ?? fact.place ?? "the street",
    thing: fact.thing ?? "something",
    way: town && site && bearing(town, site),
  };
}

export function factText(society: Society, fact: Fact, voice: Voice = {}): string {
  const { id, text, vague, retold = [] } = defOf(society, fact);
  const wordings = [text, ...retold];
  const own = voice.teller === undefined ? text : pickOne(mixText(mixText(0, voice.teller), id), wordings)!;
  return fill(voice.roads ? vague ?? own : own, slotsOf(society, fact, voice));
}

/** Words that can follow "Ask about". */
export function factTopic(society: Society, fact: Fact, voice: Voice): string {
  const { topic, vague_topic = topic } = defOf(society, fact);
  return fill(` ${voice.roads ? vague_topic : topic}`, slotsOf(society, fact, voice)).trim();
}
