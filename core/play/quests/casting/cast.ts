/** Filling a quest's roles in order. */
import { pick } from "../../../math/draws.ts";
import { neighboursOf } from "../../../society/people/travellers.ts";
import type { Settlement } from "../../../world/continent/world.ts";
import { findRoute } from "../../../world/travel/route.ts";
import { type RoleDef, roleOrigin } from "../content.ts";
import { bindingFor } from "../shared.ts";
import { recast } from "../terms.ts";
import { findBand } from "./bands.ts";
import { type Casting, type Found, townOf } from "./casting.ts";
import { findFoes } from "./foes.ts";
import { findGoods } from "./goods.ts";
import { findPerson, findStranded } from "./people.ts";
import { findCellar, findSite, foundBelow, sitesFor } from "./places.ts";

export function foundAt({ id, name, x, y }: Settlement): Found {
  return { id, name, at: { x, y } };
}

/** A town that the quest has no other role for, and that has what the later roles want of it. */
function findTown(casting: Casting, name: string, role: RoleDef & { is: "town" }): Found | undefined {
  const { game, def, roles, claimed, own, next } = casting;
  const from = townOf(casting, role.of);
  const wants = Object.values(def.roles).filter((other) =>
    (other.is === "dungeon" || other.is === "site" || other.is === "cellar") && other.of === name
  );
  function trying(town: Settlement): Casting {
    return { ...casting, roles: { ...roles, [name]: foundAt(town) }, claimed: new Set(claimed), own: new Set(own) };
  }
  function serves(town: Settlement): boolean {
    const trial = trying(town);
    return findRoute(game.ground, from, town) !== undefined && wants.every((want) => {
      const found = find(trial, name, want);
      return found && trial.claimed.add(found.id) && trial.own.add(found.id);
    });
  }
  const likely = neighboursOf(game.world, from).filter((town) =>
    Object.values(roles).every(({ id }) => id !== town.id) &&
    wants.every((want) => !("within" in want) || sitesFor(trying(town), want).length > 0)
  );
  const drawn = pick(next, likely.slice(0, role.nearest));
  const town = drawn && [drawn, ...likely].find(serves);
  return town && foundAt(town);
}

function findSame({ game }: Casting, { quest, role }: RoleDef & { is: "same" }): Found | undefined {
  const origin = roleOrigin(game.content.quests, quest, role);
  // A quest that ended before its pack gave it this role has it filled now.
  const over = game.state.quests.ended.find(({ def }) => def === origin?.quest);
  if (over && origin && !Object.hasOwn(over.roles, origin.role)) recast(game, over);
  const binding = bindingFor(game, quest, role);
  const isBelow = origin?.def.is === "dungeon" || origin?.def.is === "cellar";
  return binding && isBelow ? foundBelow(game, binding.id) : binding;
}

function find(casting: Casting, name: string, role: RoleDef): Found | undefined {
  switch (role.is) {
    case "person":
      return findPerson(casting, role);
    case "stranded":
      return findStranded(casting, role);
    case "town":
      return findTown(casting, name, role);
    case "dungeon":
    case "site":
      return findSite(casting, role);
    case "cellar":
      return findCellar(casting, role);
    case "foes":
      return findFoes(casting, role);
    case "band":
      return findBand(casting, name, role);
    case "goods":
      return findGoods(casting, role);
    case "words":
      return { id: "", name: pick(casting.next, role.among)! };
    case "same":
      return findSame(casting, role);
  }
}

/** Fills a role, and claims what fills it. A contract can go unoffered, but a story makes do. */
export function cast(casting: Casting, name: string): Found | undefined {
  const { game, def, roles, claimed, own } = casting;
  const role = def.roles[name]!;
  const found = find(casting, name, role) ??
    (def.contract ? undefined : find({ ...casting, claimed: own, makesDo: true }, name, role));
  if (!found) return undefined;
  const { level: _level, foes: _foes, value: _value, ...binding } = found;
  roles[name] = binding;
  if (roleOrigin(game.content.quests, def.id, name)?.def.is !== "town") {
    for (const ids of [claimed, own]) ids.add(found.id);
  }
  return found;
}
