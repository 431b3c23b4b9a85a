/** The parts of the state that can be lifted out whole, and how each is put back. */
import type { Orphan } from "../../../core/play/set_aside.ts";
import type { Content } from "../../../core/play/content.ts";
import type { GameState } from "../../../core/play/state.ts";
import { beginsWith, keysOf, type Path } from "./paths.ts";
import * as back from "./returns.ts";
import { standInCalling, standInPerson, standInSpecies } from "./stand_ins.ts";

export interface Whole {
  readonly state: GameState;
  readonly content: Content;
}

export interface Place {
  readonly keys: Path;
  /** Returns false if it must wait for a later load. Left out, the thing belongs to its moment, and just ends. */
  readonly putBack?: (whole: Whole, orphan: Orphan) => boolean;
  /** What is left in its place. Left out, nothing is. */
  readonly standIn?: (whole: Whole, path: Path) => unknown;
  /** Whether `null` is left instead. */
  readonly isNullable?: boolean;
  /** Where it holds an id that other things know it by. */
  readonly id?: string;
  /** Where it holds the ids of things that it cannot do without. */
  readonly follows?: readonly string[];
  /** Whether its key is such an id. */
  readonly followsKey?: boolean;
}

type Rule = Omit<Place, "keys">;

const MEMBER = "companions.waiting.*.member";
const ITSELF = "";
const ROLES = ["roles.*.id", "roles.*.members.*"];

const KEPT: Rule = { putBack: back.entry };
const ENDS: Rule = {};

/** Within a creature, whether it is abroad or waits at an inn. */
const OF_CREATURE: Record<string, Rule> = {
  "bag.*": { putBack: back.stack },
  "build.equipment.*": { putBack: back.worn },
  "build.species": { putBack: back.overStandIn, standIn: standInSpecies },
  "build.hybrid": KEPT,
  "build.background": KEPT,
  "build.origin": KEPT,
  "build": { putBack: back.calling, standIn: standInCalling },
  "conditions.*": { putBack: back.condition, follows: ["timer"] },
};

const RULES: Record<string, Rule> = {
  ...Object.fromEntries(
    ["creatures.*", MEMBER].flatMap((at) => Object.entries(OF_CREATURE).map(([part, rule]) => [`${at}.${part}`, rule])),
  ),
  "creatures.*": { putBack: back.creature, id: "id", follows: ["id", "summoned.by"] },
  "companions.waiting.*": { ...KEPT, id: "member.id" },
  "companions.coming.*": KEPT,
  "party.*": { follows: [ITSELF] },
  "piles.*.bag.*": { putBack: back.stack },
  "ledgers.*.bought.*": ENDS,
  "ledgers.*.sold.*": ENDS,

  "fight.order.*": { follows: ["id"] },
  "fight.zones.*": { follows: ["source"] },
  "fight.thrown.*": { putBack: back.thrown, follows: ["by"] },
  "fight.offer": { isNullable: true, follows: ["from"] },

  "society.people.*": { ...KEPT, id: "id" },
  "society.people.*.species": { putBack: back.overStandIn, standIn: standInPerson("species") },
  "society.people.*.trade": { putBack: back.overStandIn, standIn: standInPerson("trade") },
  "society.people.*.want": { ...KEPT, isNullable: true },
  "society.people.*.secret": { ...KEPT, isNullable: true },
  "society.people.*.tells.*": KEPT,
  "society.people.*.ties.*": { ...KEPT, follows: ["with"] },
  "society.named.*": { ...KEPT, follows: [ITSELF] },
  "society.detours.*": { followsKey: true },
  "society.news.*": { ...KEPT, id: "fact.id", follows: ["fact.who", "fact.whom"] },
  "talk.current": { isNullable: true, follows: ["person"] },
  "talk.traced.*": { ...KEPT, followsKey: true },
  "talk.frights.*": { follows: ["who", "fact"] },
  "journal.facts.*": { ...KEPT, follows: [ITSELF] },
  "journal.unread.*": { ...KEPT, follows: [ITSELF] },
  "journal.people.*": { ...KEPT, followsKey: true },
  "senses.tail": { isNullable: true, follows: ["person"] },
  "story.errands.*": { ...KEPT, follows: ["who", "whom"] },

  "law.warrants.*": { ...KEPT, follows: ["fact"] },
  "law.prisoners.*": { ...KEPT, follows: ["who"] },
  "law.missions.*": { follows: ["who", "fact"] },
  "law.bodies.*": { follows: ["fact"] },
  "law.tidings.*": { follows: ["fact", "teller", "hearer"] },
  "law.arrest": { isNullable: true, follows: ["guard"] },
  "law.brawl": { isNullable: true, follows: ["fact"] },

  "scent.quarry": { isNullable: true, follows: ["scent"] },
  "scent.samples.*": { follows: ["of"] },
  "scent.traces.*": { follows: ["fact"] },
  "scent.runaways.*": ENDS,
  "scent.nextFoe": { isNullable: true },

  "quests.active.*": { putBack: back.quest, id: "id", follows: ROLES },
  "quests.outdated.*": { putBack: back.quest, id: "id", follows: ROLES },
  "quests.ended.*": { ...KEPT, id: "id" },
  "quests.postings.*.offers.*": { follows: ROLES },
  "quests.owed.*": KEPT,
  "quests.tracked": { ...KEPT, isNullable: true, follows: [ITSELF] },

  "delve.lore.*": KEPT,
  "delve.dungeons.*.read.*": KEPT,
  "traps.met.*": KEPT,
  "traps.carried.*": KEPT,
  "papers.held.*": KEPT,
  "papers.fallen.*": KEPT,
  "codex.beasts.*": KEPT,
  "codex.earned.*": KEPT,
  "codex.title": { ...KEPT, isNullable: true },
  "roads.mount": { putBack: back.whenFree, isNullable: true },
  "roads.seen.*": KEPT,
  "roads.pending": { isNullable: true },
  "sky.reading": { isNullable: true },
  "sky.past.*": ENDS,
};

/** The innermost first. */
export const PLACES: readonly Place[] = Object.entries(RULES)
  .map(([pattern, rule]) => ({ ...rule, keys: keysOf(pattern) }))
  .sort((a, b) => b.keys.length - a.keys.length);

/** The smallest part that holds whatever is at a path. */
export function placeHolding(path: Path): Place | undefined {
  return PLACES.find(({ keys }) => beginsWith(path, keys));
}
