import { distance, type Point } from "../math/grid.ts";
import { maskHas, type TileMask } from "../math/sight.ts";
import { entry } from "../math/table.ts";
import { activeCombatant, type Fight, type Turn } from "../rules/combat/fight.ts";
import type { Offer } from "../rules/combat/morale.ts";
import { movementLeft } from "../rules/combat/movement.ts";
import { conditionsOn } from "../rules/conditions/condition.ts";
import type { Look } from "../rules/content.ts";
import type { Creature, Footing, Life, Side } from "../rules/creature.ts";
import { describeZone } from "../rules/effects/describe.ts";
import { type Scene, SIGHT_RADIUS } from "../rules/scene.ts";
import { sheetOf } from "../rules/sheet.ts";
import { armourClass } from "../rules/stats.ts";
import { titleOf } from "../society/people/acquaintance.ts";
import type { Activity, Duty, Person } from "../society/people/person.ts";
import { whereIs } from "../society/people/whereabouts.ts";
import type { Place } from "../world/place.ts";
import { type Whereabouts, whereabouts } from "../world/whereabouts.ts";
import { type CodexView, codexView } from "./codex/mod.ts";
import { pointsAhead } from "./commands/travel.ts";
import { type CompanionsView, companionsView } from "./companions/mod.ts";
import { type CraftsView, craftsView } from "./crafts/mod.ts";
import { type DelveView, delveView } from "./delve/mod.ts";
import type { Goods } from "./events.ts";
import { type Game, heroOf, isOver, isSteered, partyOf } from "./game.ts";
import { type JournalView, journalView } from "./journal/mod.ts";
import { type LawView, lawView } from "./law/mod.ts";
import { type LessonsView, lessonsView } from "./lessons/mod.ts";
import { type PapersView, papersView } from "./papers/mod.ts";
import { DAYS_MARCH_SECONDS, paceOf } from "./party/march.ts";
import { type QuestsView, questsView } from "./quests/mod.ts";
import { type RoadsView, roadsView } from "./roads/mod.ts";
import { type ScenesView, scenesView } from "./scenes/mod.ts";
import { type ScentView, scentView } from "./scent/mod.ts";
import { type SensesView, sensesView } from "./senses/mod.ts";
import { type SkyView, skyView } from "./sky/mod.ts";
import type { DeathMode, LogLine } from "./state.ts";
import { partySees, partySight, perceives, sightWith } from "./surroundings/perception.ts";
import { goodsOf, pilesAround } from "./surroundings/piles.ts";
import { sceneOf } from "./surroundings/scene.ts";
import { type TalkView, talkView } from "./talk/mod.ts";
import { lookOf } from "./townsfolk/bodies.ts";
import { carriedBadges, type TrapsView, trapsView } from "./traps/mod.ts";

const PLAIN_TO_SEE: readonly Activity[] = ["fleeing", "tracking", "patrolling", "travelling"];

export interface CreatureView {
  readonly id: string;
  readonly name: string;
  readonly title: string;
  readonly side: Side;
  readonly look: Look;
  readonly at: Footing;
  readonly hp: number;
  readonly maxHp: number;
  readonly tempHp: number;
  readonly ac: number;
  readonly life: Life;
  readonly badges: readonly Badge[];
  /** For a townsperson: what they can be seen to be doing. */
  readonly doing?: Activity | "walking";
  readonly duty?: Duty;
}

/** A condition, or concentration. */
export interface Badge {
  readonly name: string;
  readonly icon: string;
  readonly harmful: boolean;
}

export interface ZoneView extends Look {
  readonly name: string;
  readonly text: string;
  readonly tiles: readonly Point[];
}

export interface FightView {
  readonly round: number;
  /** Those whom the party can see, in turn order. */
  readonly order: readonly CreatureView[];
  /** Whose turn it is, unless they are out of sight. */
  readonly active?: CreatureView;
  /** What is left of the turn, when it is the player's. Otherwise the fight waits for `proceed`. */
  readonly turn?: Readonly<Turn>;
  readonly delegated: boolean;
  readonly zones: readonly ZoneView[];
  /** Terms that `accept_truce` would take. */
  readonly offer?: Offer;
}

/** What the party perceives or remembers. It is a copy, and stays as it is when the game moves on. */
export interface View {
  readonly clock: number;
  readonly whereabouts: Whereabouts;
  readonly hero: CreatureView;
  readonly party: readonly CreatureView[];
  /** Everyone in sight, the party included. */
  readonly creatures: readonly CreatureView[];
  readonly piles: readonly { readonly at: Place; readonly goods: readonly Goods[]; readonly body?: string }[];
  readonly sight: TileMask;
  readonly fangs: number;
  /** Ids of the sites found and the settlements entered. */
  readonly discovered: readonly string[];
  /** The rest of the journey. */
  readonly journey?: readonly Point[];
  /** Where a journey that was broken off was going. */
  readonly unfinished?: Point;
  readonly sneaking: boolean;
  /** From 1 down, as loads and weariness slow the party. */
  readonly pace: number;
  /** Seconds of walking left in a day's march, or below 0 past it. */
  readonly marchLeft: number;
  readonly forcedMarch: boolean;
  readonly deathMode: DeathMode;
  readonly fight?: FightView;
  readonly talk: TalkView;
  readonly senses: SensesView;
  readonly law: LawView;
  readonly scent: ScentView;
  readonly journal: JournalView;
  readonly delve: DelveView;
  readonly traps: TrapsView;
  readonly sky: SkyView;
  readonly crafts: CraftsView;
  readonly roads: RoadsView;
  readonly quests: QuestsView;
  readonly codex: CodexView;
  readonly scenes: ScenesView;
  readonly companions: CompanionsView;
  readonly papers: PapersView;
  readonly lessons?: LessonsView;
  readonly log: readonly LogLine[];
  /** Lines ever logged, of which `log` is the last. */
  readonly logged: number;
  readonly over: boolean;
}

/** An errand's purpose does not show, though haste does. */
function doingOf(game: Game, person: Person): CreatureView["doing"] {
  const { activity, walking } = whereIs(game, person);
  return walking && !PLAIN_TO_SEE.includes(activity) ? "walking" : activity;
}

function viewOf(game: Game, scene: Scene, self: Creature): CreatureView {
  const { id, name, side, at, hp, tempHp, life } = self;
  const { title, maxHp } = sheetOf(scene.content, self.build);
  const person = game.census.person(id);
  const badges = conditionsOn(scene.content, self).map(({ name, icon, kind }) => ({
    name,
    icon,
    harmful: kind === "affliction",
  }));
  badges.push(...carriedBadges(game, self));
  if (self.concentrating) {
    badges.push({ name: `Concentrating on ${self.concentrating}`, icon: "meditation", harmful: false });
  }
  const ac = armourClass({ scene, self }).total;
  const view = { id, name, title, side, look: lookOf(game, self), at, hp, maxHp, tempHp, ac, life, badges };
  if (!person) return view;
  const { duty } = entry(game.content.trades, person.trade);
  return { ...view, title: titleOf(game, person), doing: doingOf(game, person), duty };
}

function fightView(game: Game, fight: Fight, seen: readonly CreatureView[]): FightView {
  const order = fight.order.flatMap(({ id }) => seen.find((creature) => creature.id === id) ?? []);
  const active = order.find(({ id }) => id === activeCombatant(fight).id);
  const sight = partySight(game);
  const zones = fight.zones.filter(({ tiles }) => tiles.some(({ x, y }) => maskHas(sight, x, y))).map(
    ({ id, tiles }) => {
      const def = entry(game.content.zones, id);
      return { name: def.name, icon: def.icon, colour: def.colour, text: describeZone(game.content, def), tiles };
    },
  );
  const self = game.state.creatures[activeCombatant(fight).id]!;
  const movement = movementLeft({ content: game.content, fight }, self);
  const turn = isSteered(fight, self) ? { ...fight.turn, movement } : undefined;
  return {
    round: fight.round,
    order,
    active,
    turn,
    delegated: fight.delegated,
    zones,
    offer: order.some(({ id }) => id === fight.offer?.from) ? fight.offer ?? undefined : undefined,
  };
}

/** The one way to read a game. */
export function observe(game: Game): View {
  const { state } = game;
  const scene = sceneOf(game);
  const { at } = heroOf(game);
  const seen = scene.creatures.filter((creature) => perceives(game, creature));
  const creatures = seen.map((creature) => viewOf(game, scene, creature));
  const party = partyOf(game).map((member) => creatures.find(({ id }) => id === member.id)!);
  return {
    clock: state.clock,
    whereabouts: shownWhereabouts(game, at),
    hero: party[0]!,
    party,
    creatures,
    piles: pilesAround(game, at, SIGHT_RADIUS).filter((pile) => partySees(game, pile.at))
      .map(({ bag, passed: _, ...pile }) => ({ ...pile, goods: goodsOf(game, bag) })),
    sight: sightWith(game, seen),
    fangs: state.fangs,
    discovered: [...state.discovered],
    journey: state.journey ? pointsAhead(state.journey) : undefined,
    unfinished: state.unfinished ?? undefined,
    sneaking: state.sneaking,
    pace: paceOf(game),
    marchLeft: DAYS_MARCH_SECONDS - state.marched,
    forcedMarch: state.forcedMarch,
    deathMode: state.deathMode,
    fight: state.fight ? fightView(game, state.fight, creatures) : undefined,
    talk: talkView(game, seen),
    senses: sensesView(game, seen),
    law: lawView(game, seen),
    scent: scentView(game),
    journal: journalView(game, seen),
    delve: delveView(game),
    traps: trapsView(game),
    sky: skyView(game),
    crafts: craftsView(game),
    roads: roadsView(game),
    quests: questsView(game),
    codex: codexView(game),
    scenes: scenesView(game),
    companions: companionsView(game),
    papers: papersView(game),
    lessons: lessonsView(game),
    log: [...state.log],
    logged: state.logged,
    over: isOver(game),
  };
}

/** A site in sight lends its name to the ground round it. */
export function shownWhereabouts(game: Game, at: Point): Whereabouts {
  const site = game.world.sites.find((site) => distance(site, at) <= SIGHT_RADIUS);
  return { ...whereabouts(game.ground, at), ...site && { name: site.name } };
}
