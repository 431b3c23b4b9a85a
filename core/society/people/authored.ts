/** The people whom a pack names and describes. */
import type { Settlement } from "../../world/continent/world.ts";
import type { TownPlan } from "../../world/town/plan.ts";
import type { SocietyContent } from "../content.ts";
import type { Occasion } from "../predicate.ts";
import type { MotivationDef, PatternDef } from "./parts.ts";
import type { Access, Activity, Person, Stop, Tie } from "./person.ts";
import { locate, type PlaceDef } from "./places.ts";

/** In a routine, this place is the person's own home. */
export const OWN_HOME = "home";

/** The name by which an outcome gives someone back the routine that they began with. */
export const USUAL_ROUTINE = "usual";
/** Whoever is put on a routine of this name is under arrest, and speaks as a prisoner. */
export const TAKEN_UP_ROUTINE = "taken_up";

export interface StopDef extends PlaceDef {
  /** In minutes from midnight. */
  readonly from: number;
  readonly activity: Activity;
}

/** How someone stands towards a hero as the game begins. */
export interface FirstImpression {
  readonly access?: Access;
  readonly regard: number;
  /** Whether the hero knows who they are. */
  readonly named: boolean;
}

export interface PersonDef extends Omit<Person, "home" | "pattern" | "motivation" | "routine">, FirstImpression {
  readonly home: PlaceDef;
  readonly pattern: PatternDef;
  readonly motivation: MotivationDef;
  readonly routine: readonly StopDef[];
  /** By name, the routines that an outcome may change them to. */
  readonly other_routines: Readonly<Record<string, readonly StopDef[]>>;
  /** By the id of a fact, how sure of it they are. */
  readonly knows: Readonly<Record<string, number>>;
  /** By origin, what differs for such a hero. */
  readonly origins: Readonly<Record<string, Partial<FirstImpression>>>;
}

export function placeOf(def: PersonDef, stop: StopDef): PlaceDef {
  return stop.at === OWN_HOME ? { ...def.home, tile: stop.tile } : stop;
}

export function routineFrom(
  content: SocietyContent,
  settlement: Settlement,
  plan: TownPlan,
  def: PersonDef,
  stops: readonly StopDef[],
): Stop[] {
  return stops.map((stop) => ({
    from: stop.from,
    town: settlement.id,
    activity: stop.activity,
    ...locate(content, settlement, plan, placeOf(def, stop)),
  }));
}

/** A tie that only the other has written runs both ways, so that a pack can add to another's cast. */
function tiesOf(content: SocietyContent, { id, ties }: PersonDef): Tie[] {
  const returned = [...content.people.values()].flatMap((other): Tie[] => {
    const tie = other.ties.find((tie) => tie.with === id);
    if (!tie || ties.some((own) => own.with === other.id)) return [];
    return [{ with: other.id, kind: tie.kind === "master" ? "colleague" : tie.kind, trust: tie.trust }];
  });
  return [...ties, ...returned];
}

export function authoredPeople(content: SocietyContent, settlement: Settlement, plan: TownPlan): Person[] {
  return [...content.people.values()].filter(({ town }) => town === settlement.id).map((def) => {
    const { id, name, species, trade, town, tier, want, secret, tolerance, contentment, personality, tells } = def;
    return {
      ...{ id, name, species, trade, town, tier, want, secret, tolerance, contentment, personality, tells },
      skills: def.skills,
      home: locate(content, settlement, plan, def.home).venue,
      pattern: def.pattern.type,
      motivation: def.motivation.type,
      ties: tiesOf(content, def),
      routine: routineFrom(content, settlement, plan, def, def.routine),
    };
  });
}

export function originOf({ party: [hero] }: Pick<Occasion, "party">): string | undefined {
  return hero?.build.kind === "character" ? hero.build.origin : undefined;
}

export function firstImpressionOf({ access, regard, named, origins }: PersonDef, origin = ""): FirstImpression {
  return { access, regard, named, ...Object.hasOwn(origins, origin) && origins[origin] };
}

/** A Turncoat who has changed sides counts the party as their own. */
export function authoredAccess(occasion: Occasion, person: Person): Access | undefined {
  const { content, state } = occasion.society;
  if (state.story.flipped.includes(person.id)) return "insider";
  const def = content.people.get(person.id);
  return def && firstImpressionOf(def, originOf(occasion)).access;
}
