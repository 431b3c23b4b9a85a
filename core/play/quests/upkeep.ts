/** Keeping every quest abreast of the world, after each command. */
import { introduce } from "../../society/people/acquaintance.ts";
import { isAtLarge } from "../../society/people/whereabouts.ts";
import type { Binding } from "../../society/roles.ts";
import { DAY } from "../../world/clock.ts";
import type { Game } from "../game.ts";
import { report } from "../report.ts";
import { bindingOf, standInFor } from "./casting/people.ts";
import { markOf } from "./marks.ts";
import { mendOutdated } from "./mending.ts";
import { beginThoseDue } from "./owing.ts";
import { about, conclude, enterStage, reviewQuest } from "./progress.ts";
import { nameFor } from "./shared.ts";
import { castOf, defOf, type Quest, stageOf } from "./state.ts";
import { castawaysOf, strand } from "./stranding.ts";
import { claimsOf } from "./terms.ts";

/** Someone who is being looked for is held where they are so many days at a time. */
const STRANDED_DAYS = 60;
const MOST_PASSES = 3;

/** What has become of someone who is not at large. */
function fateOf({ state }: Game, { id, name }: Binding): string {
  return `${name} ${state.gone.includes(id) ? "is dead" : "has gone away"}.`;
}

function replaceTheLost(game: Game, quest: Quest): void {
  const { active } = game.state.quests;
  for (const { name, role, binding } of castOf(game, quest)) {
    const lost = role.is === "person" && role.stand_in && !isAtLarge(game, binding.id) &&
      game.census.person(binding.id);
    const heir = lost && standInFor(game, lost, claimsOf(game, active));
    if (!heir) continue;
    for (const other of active) {
      const theirs = nameFor(game, other, quest.def, name);
      if (theirs && other.roles[theirs]?.id === lost.id) {
        other.roles = { ...other.roles, [theirs]: bindingOf(game, heir) };
      }
    }
    introduce(game, heir);
    const text = `${fateOf(game, binding)} ${heir.name} will see the matter through.`;
    report(game, { type: "quest_moved", ...about(game, quest), text });
  }
}

function keepUp(game: Game, quest: Quest): void {
  const { state } = game;
  const isActive = () => state.quests.active.includes(quest);
  replaceTheLost(game, quest);
  // Stages that lead round in a ring go round it once a pass.
  for (let moves = 0; moves < defOf(game, quest).stages.length && isActive(); moves++) {
    const next = reviewQuest(game, quest, moves === 0);
    if (next === undefined) break;
    enterStage(game, quest, next);
  }
  const role = isActive() && stageOf(game, quest).meeting?.with;
  if (!role) return;
  // The stage just entered may have sent them away.
  replaceTheLost(game, quest);
  const awaited = quest.roles[role]!;
  if (!isAtLarge(game, awaited.id)) return conclude(game, quest, fateOf(game, awaited));
  const castaway = castawaysOf(game, quest).find((one) => one.role === role);
  const span = STRANDED_DAYS * DAY;
  if (castaway) strand(game, castaway, (Math.floor(state.clock / span) + 2) * span);
}

/** The tracker turns to a quest that marks a dungeon, unless the one that it shows does. */
export function trackQuestAt(game: Game, dungeon: string): void {
  const { quests } = game.state;
  const here = quests.active.filter((quest) =>
    stageOf(game, quest).objectives.flatMap(({ mark, leads }) => [mark, ...leads.map(({ role }) => role)])
      .some((role) => role && markOf(game, quest, role)?.id === dungeon)
  );
  if (here[0] && here.every(({ id }) => id !== quests.tracked)) quests.tracked = here[0].id;
}

export function keepUpQuests(game: Game): void {
  if (game.state.fight) return;
  mendOutdated(game);
  const { quests } = game.state;
  // What one quest does may begin another or meet its objective, and the player should not have to move to find out.
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    beginThoseDue(game);
    const before = game.events.length;
    for (const quest of [...quests.active]) keepUp(game, quest);
    if (game.events.length === before) break;
  }
}
