/** Who in a town is bound to whom. Every tie made here runs both ways. */
import { between, chance, type Next, pick } from "../../math/draws.ts";
import type { Person, Tie, TieKind, Trust } from "./person.ts";

const RIVAL_PERCENT = 15;
const BOSOM_FRIEND_PERCENT = 25;
/** Those settled this near each other in the roll live near each other too. */
const NEIGHBOURHOOD = 8;

export function workOf({ routine }: Person): string | undefined {
  return routine.find(({ activity }) => activity === "working" || activity === "patrolling")?.venue;
}

function surnameOf({ name }: Person): string | undefined {
  return name.split(" ")[1];
}

/** The same people, with ties added to those that they had. */
export function bind(people: readonly Person[], next: Next): Person[] {
  const ties = new Map(people.map(({ id, ties }): [string, Tie[]] => [id, [...ties]]));
  function tie(a: Person, b: Person | undefined, kind: TieKind, trust: Trust): void {
    if (!b || a === b || ties.get(a.id)!.some((had) => had.with === b.id)) return;
    // What is close to an authored person is for their author to say.
    if (trust !== "surface" && (a.tier === 1 || b.tier === 1)) [kind, trust] = ["neighbour", "surface"];
    ties.get(a.id)!.push({ with: b.id, kind, trust });
    ties.get(b.id)!.push({ with: a.id, kind, trust });
  }
  for (const household of Map.groupBy(people, ({ home }) => home).values()) {
    const isKin = (a: Person, b: Person) => a.species === b.species && surnameOf(a) === surnameOf(b);
    const head = household.find((one) => household.some((other) => other !== one && isKin(one, other)));
    if (head) tie(head, household.find((one) => one !== head && isKin(head, one)), "partner", "secret");
    for (const one of household) {
      for (const other of household) tie(one, other, isKin(one, other) ? "kin" : "lodger", "real");
    }
  }
  for (const [work, hands] of Map.groupBy(people, workOf)) {
    if (work) { for (const hand of hands) tie(hand, pick(next, hands), "colleague", "surface"); }
  }
  people.forEach((person, index) => {
    tie(person, pick(next, people), "friend", chance(next, BOSOM_FRIEND_PERCENT) ? "secret" : "real");
    tie(person, people[index + between(next, 1, NEIGHBOURHOOD)], "neighbour", "surface");
    if (chance(next, RIVAL_PERCENT)) tie(person, pick(next, people), "rival", "surface");
  });
  return people.map((person) => ({ ...person, ties: ties.get(person.id)! }));
}
