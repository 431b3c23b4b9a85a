/** Finding what a state names that is not loaded, and all that cannot do without it. */
import * as z from "zod/mini";
import type { Need } from "../../../core/play/set_aside.ts";
import { companionIdOf } from "../../../core/play/companions/state.ts";
import { roleOrigin } from "../../../core/play/quests/content.ts";
import { SaveError } from "../header.ts";
import { text } from "../schemas/file.ts";
import { isAuthored, loadedIn } from "../schemas/ids.ts";
import { stateSchema } from "../schemas/state.ts";
import { everyCreature } from "./holders.ts";
import { beginsWith, keysOf, type Path, pathsMatching, valueAt } from "./paths.ts";
import { type Place, placeHolding, PLACES, type Whole } from "./places.ts";

interface Lack {
  readonly path: Path;
  readonly need: Need;
}

export interface Part {
  readonly place: Place;
  readonly path: Path;
  readonly needs: Need[];
}

const needSchema = z.object({ kind: text, id: text });

function lacksIn(issues: readonly z.core.$ZodIssue[], within: Path = []): Lack[] {
  return issues.flatMap((issue) => {
    const path = [...within, ...issue.path.map(String)];
    if (issue.code === "invalid_key") return lacksIn(issue.issues, path);
    return issue.code === "custom" && issue.params ? [{ path, need: needSchema.parse(issue.params) }] : [];
  });
}

/** The ids that no schema can tell from other text: whose creature this is, and whom a quest has cast. */
function unmarkedLacks({ state, content }: Whole): Lack[] {
  const companions = everyCreature(state).flatMap(({ self, path }) => {
    const id = companionIdOf(self.id);
    return id === undefined ? [] : [{ path, need: { kind: "companions", id } }];
  });
  const { active, outdated, postings } = state.quests;
  const lists = [
    { at: ["active"], all: active },
    { at: ["outdated"], all: outdated },
    ...Object.entries(postings).map(([town, { offers }]) => ({ at: ["postings", town, "offers"], all: offers })),
  ];
  const cast = lists.flatMap(({ at, all }) =>
    all.flatMap(({ def, roles }, i) =>
      Object.entries(roles)
        .filter(([role, { id }]) => roleOrigin(content.quests, def, role)?.def.is === "person" && isAuthored(id))
        .map(([, { id }]) => ({ path: ["quests", ...at, `${i}`], need: { kind: "people", id } }))
    )
  );
  const has = loadedIn(content);
  return [...companions, ...cast].filter(({ need }) => !has(need));
}

function idsAt(value: unknown, patterns: readonly string[]): unknown[] {
  return patterns.flatMap((pattern) => pathsMatching(value, keysOf(pattern)).map((path) => valueAt(value, path)));
}

/** Adds whatever follows one of the parts, and whatever follows that. */
function addFollowers({ state }: Whole, parts: Map<string, Part>): void {
  const followers = new Map<unknown, { place: Place; path: Path }[]>();
  for (const place of PLACES.filter(({ follows, followsKey }) => follows || followsKey)) {
    for (const path of pathsMatching(state, place.keys)) {
      const ids = place.followsKey ? [path.at(-1)] : idsAt(valueAt(state, path), place.follows ?? []);
      for (const id of ids) followers.set(id, [...followers.get(id) ?? [], { place, path }]);
    }
  }
  // A map's loop goes on through what is added to it.
  for (const { place, path, needs } of parts.values()) {
    const ids = place.id === undefined ? [] : idsAt(valueAt(state, path), [place.id]);
    for (const one of ids.flatMap((id) => followers.get(id) ?? [])) {
      if (!parts.has(JSON.stringify(one.path))) parts.set(JSON.stringify(one.path), { ...one, needs });
    }
  }
}

/** A creature cannot do without its template, as a character can without its class. */
function partFor({ path, need }: Lack): Omit<Part, "needs"> {
  const place = placeHolding(path.at(-1) === "template" && path.at(-2) === "build" ? path.slice(0, -2) : path);
  if (!place) throw new SaveError(`This save cannot be played without "${need.id}", which no loaded pack has.`);
  return { place, path: path.slice(0, place.keys.length) };
}

/** The parts that must leave a state of sound shape. None is inside another that leaves no stand-in. */
export function partsLacking(whole: Whole): Part[] {
  const issues = stateSchema(loadedIn(whole.content)).safeParse(whole.state).error?.issues ?? [];
  const parts = new Map<string, Part>();
  for (const lack of [...lacksIn(issues), ...unmarkedLacks(whole)]) {
    const part = partFor(lack);
    const key = JSON.stringify(part.path);
    parts.set(key, { ...part, needs: [...parts.get(key)?.needs ?? [], lack.need] });
  }
  if (parts.size > 0) addFollowers(whole, parts);
  const wholes = [...parts.values()].filter(({ place }) => place.id !== undefined);
  return [...parts.values()].filter((part) => !wholes.some((one) => one !== part && beginsWith(part.path, one.path)));
}
