/** What the codex counts. A pack asks after any of these with the `tally` question. */
import { MAX_FLOORS } from "../../world/underground.ts";
import type { GameEvent } from "../events.ts";
import type { Game } from "../game.ts";
import { foeTemplate } from "./foe_template.ts";

type EventOf<Type> = GameEvent extends infer Event
  ? Event extends { readonly type: infer Types } ? Type extends Types ? Event : never : never
  : never;

const BEST_GRADE = 3;

interface Count {
  readonly type: GameEvent["type"];
  readonly worth: (event: GameEvent, game: Game) => number | boolean;
}

/** Each event of a type counts as one, or as what `worth` says. */
function each<Type extends GameEvent["type"]>(
  type: Type,
  worth: (event: EventOf<Type>, game: Game) => number | boolean = () => 1,
): Count {
  const isOfType = (event: GameEvent): event is EventOf<Type> => event.type === type;
  return { type, worth: (event, game) => isOfType(event) && worth(event, game) };
}

function isMember({ state }: Game, id: string): boolean {
  return state.party.includes(id);
}

const COUNTS = {
  victories: each("fight_ended", ({ outcome }) => outcome === "victory"),
  defeats: each("fight_ended", ({ outcome }) => outcome === "defeat"),
  escapes: each("fight_ended", ({ outcome }) => outcome === "fled"),
  foes_slain: each("died", ({ who }, game) => foeTemplate(game, who) !== undefined),
  bosses_slain: each("died", ({ who }, game) => foeTemplate(game, who)?.boss ?? false),
  foes_spared: each("surrendered"),
  one_hit_defeats: each("felled_in_one"),
  critical_hits: each("attacked", ({ who, outcome }, game) => outcome === "critical" && isMember(game, who)),
  defences_noted: each("defence_noted"),
  foes_slipped: each("unnoticed"),
  sites_found: each("discovered", ({ kind }) => kind === "site"),
  towns_entered: each("discovered", ({ kind }) => kind === "settlement"),
  nights_in_camp: each("rested", ({ kind }) => kind === "camp"),
  companions_hired: each("hired"),
  fangs_from_sales: each("sold", ({ fangs }) => fangs),
  haggles_won: each("haggled", ({ discount }) => discount > 0),
  people_met: each("talk_began", ({ first }) => first),
  witnesses_hushed: each("witness_hushed"),
  sources_traced: each("source_traced"),
  trails_followed: each("trail_ended", ({ how }) => how === "found" || how === "unmasked" || how === "foe"),
  scents_worn: each("scent_worn"),
  times_jailed: each("jailed"),
  alms_given: each("alms_given"),
  road_events: each("event_answered"),
  mounts_bought: each("mount_bought"),
  coaches_taken: each("passage_taken", ({ by }) => by === "coach"),
  ferries_taken: each("passage_taken", ({ by }) => by === "ferry"),
  map_notes: each("note_made"),
  dungeons_cleared: each("dungeon_cleared"),
  deepest_floors: each("floor_reached", ({ level }) => level === MAX_FLOORS),
  locks_picked: each("lock_opened", ({ how }) => how === "picked"),
  locks_forced: each("lock_opened", ({ how }) => how === "forced"),
  secrets_found: each("secret_found"),
  caches_opened: each("cache_opened"),
  climbs_made: each("climbed"),
  inscriptions_read: each("inscription_read", ({ xp }) => xp > 0),
  traps_disarmed: each("trap_disarmed"),
  traps_sprung: each("trap_sprung", ({ who }, game) => isMember(game, who)),
  floors_fallen: each("floor_gave_way"),
  best_fishing: each("gathered", ({ game, grade }) => game === "fishing" && grade === BEST_GRADE),
  best_mining: each("gathered", ({ game, grade }) => game === "mining" && grade === BEST_GRADE),
  best_foraging: each("gathered", ({ game, grade }) => game === "foraging" && grade === BEST_GRADE),
  things_crafted: each("crafted"),
  upgrades_made: each("crafted", ({ upgrade }) => upgrade),
  contracts_done: each("quest_completed", ({ isContract }) => isContract),
  endings: each("ending_reached"),
} satisfies Record<string, Count>;

export const TALLY_NAMES: readonly string[] = Object.keys(COUNTS);

const COUNTS_BY_TYPE = Map.groupBy(Object.entries(COUNTS), ([, { type }]) => type);

export function countEvent(game: Game, event: GameEvent): void {
  for (const [name, { worth }] of COUNTS_BY_TYPE.get(event.type) ?? []) {
    const amount = Number(worth(event, game));
    if (amount > 0) game.state.codex.tallies[name] = tallyOf(game, name) + amount;
  }
}

export function tallyOf({ state: { codex } }: Game, what: string): number {
  return Object.hasOwn(codex.tallies, what) ? codex.tallies[what]! : 0;
}
