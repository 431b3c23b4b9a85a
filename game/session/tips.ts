/** Advice that is given once, when it first matters. It names buttons, since keys can be changed and a phone has none. */
import { type Game, observeMember, type View } from "@theriapolis/core";
import { ENGAGE_TILES } from "../../core/play/fights/encounter.ts";
import { DAYS_MARCH_SECONDS } from "../../core/play/party/march.ts";
import { calendar, HOUR } from "../../core/world/clock.ts";
import { byTouch } from "../input/touch.ts";

export interface Advice {
  readonly id: string;
  readonly title: string;
  readonly icon: string;
  readonly text: string;
  /** Whether it is for a fight. No other is given in one. */
  readonly inFight?: boolean;
  readonly matters: (view: View, game: Game) => boolean;
}

function membersOf({ party }: View, game: Game) {
  return party.flatMap(({ id }) => observeMember(game, id) ?? []);
}

function isAnyoneLow({ party }: View): boolean {
  return party.some(({ hp, maxHp }) => hp > 0 && hp <= maxHp / 3);
}

/** The most pressing first. */
export const TIPS: readonly Advice[] = [
  {
    id: "fallen",
    title: "A friend is down",
    icon: "animal-skull",
    text: "Healing gets them up again. Whoever is still down when the fight ends earns no XP from it.",
    inFight: true,
    matters: ({ party }) => party.some(({ hp, life }) => hp === 0 && life.state !== "dead"),
  },
  {
    id: "losing",
    title: "Badly hurt",
    icon: "bleeding-wound",
    text:
      "The first item that you use in a turn takes only the bonus action. Dodge, Disengage and Flee are under More.",
    inFight: true,
    matters: isAnyoneLow,
  },
  {
    id: "fight",
    title: "A fight",
    icon: "crossed-swords",
    text: "A turn has movement, an action and a bonus action, and the odds are shown before you strike. " +
      "Walking out of a foe's reach gives it an opportunity attack.",
    inFight: true,
    matters: ({ fight }) => fight?.turn !== undefined,
  },
  {
    id: "hold",
    title: "Hold to ask",
    icon: "hand",
    text: "Hold a finger on a power or any other button to read what it does, or on a foe to examine it. " +
      "A tap on the log unfolds it, with the dice.",
    inFight: true,
    matters: ({ fight }) => byTouch.peek() && fight?.turn !== undefined,
  },
  {
    id: "wanted",
    title: "Wanted",
    icon: "gavel",
    text: "A guard who knows will stop you on sight. A watch house takes the fine or your time, and that settles it.",
    matters: ({ law }) => law.bounties.length > 0,
  },
  {
    id: "hurt",
    title: "Low on health",
    icon: "bleeding-wound",
    text:
      "Rest to heal. An hour's short rest spends hit dice, and a night in camp or at an inn restores all HP and MP.",
    matters: isAnyoneLow,
  },
  {
    id: "foes",
    title: "Foes in sight",
    icon: "hidden",
    text: `They attack when they see you from ${ENGAGE_TILES} tiles. ` +
      "Go round, or Sneak up and strike first to cost them a turn.",
    matters: ({ creatures }) => creatures.some(({ side, life }) => side === "hostile" && life.state === "up"),
  },
  {
    id: "level",
    title: "A level is earned",
    icon: "upgrade",
    text: "It is gained at your next rest, however short. Rest, and then choose what it brings under Level up.",
    matters: (view, game) =>
      membersOf(view, game).some(({ hasEarnedLevel, levelsDue }) => hasEarnedLevel && levelsDue === 0),
  },
  {
    id: "load",
    title: "A heavy load",
    icon: "knapsack",
    text: "The party keeps the pace of its most hindered member. Open the Bag to drop things or share them out.",
    matters: (view, game) => membersOf(view, game).some(({ burden }) => burden !== undefined),
  },
  {
    id: "trap",
    title: "A trap",
    icon: "toolbox",
    text: "A walk goes round it if it can. Stand beside it to disarm it: there is one try, and loading gives no other.",
    matters: ({ traps }) => traps.known.some(({ status }) => status === "found"),
  },
  {
    id: "dungeon",
    title: "Under the ground",
    icon: "magnifying-glass",
    text: "Explore walks on to what you have not seen, and Search looks for what is hidden. " +
      "The best light in anyone's bag shines by itself.",
    matters: ({ delve }) => delve.floor !== undefined,
  },
  {
    id: "party",
    title: "Company",
    icon: "gears",
    text: "In a fight each member is steered by hand or follows gambits. Party chooses which, and edits the gambits.",
    matters: ({ party }) => party.length > 1,
  },
  {
    id: "night",
    title: "Night",
    icon: "hourglass",
    text:
      "You see less far in the dark, and shops are shut. A torch or lantern in any bag helps. Rest to pass the night.",
    matters: ({ clock, delve }) => calendar(clock).phase === "night" && !delve.floor,
  },
  {
    id: "journey",
    title: "On the road",
    icon: "boot-prints",
    text: `A journey stops for foes, and camps by itself after ${DAYS_MARCH_SECONDS / HOUR} hours. ` +
      "Danger grows away from roads and towns.",
    matters: ({ journey }) => journey !== undefined,
  },
];

/** None is given over one of the opening's hints. */
export function tipsThatMatter(view: View, game: Game, tips: readonly Advice[]): Advice[] {
  if (view.over || view.lessons?.hint) return [];
  return tips.filter(({ inFight = false, matters }) => inFight === (view.fight !== undefined) && matters(view, game));
}
