/** Keeping every quest abreast of the world, after each command. */
import { isSo } from "../../society/predicate.ts";
import { introduce } from "../../society/people/acquaintance.ts";
import { DAY, HOUR } from "../../world/clock.ts";
import type { Game } from "../game.ts";
import { occasionOf } from "../people.ts";
import { report } from "../report.ts";
import { bindingOf, standInFor } from "./casting/people.ts";
import { about, beginQuest, conclude, enterStage, review } from "./progress.ts";
import { askOfQuest } from "./questions.ts";
import { defOf, type Quest, stageOf } from "./state.ts";
import { castawaysOf, strand } from "./stranding.ts";
import { claimsOf } from "./terms.ts";

/** Someone who is being looked for is held where they are so many days at a time. */
const STRANDED_DAYS = 60;

function replaceTheDead(game: Game, quest: Quest): void {
  for (const [name, role] of Object.entries(defOf(game, quest).roles)) {
    const { id } = quest.roles[name]!;
    const dead = role.is === "person" && role.stand_in && game.state.gone.includes(id) && game.census.person(id);
    const heir = dead && standInFor(game, dead, claimsOf(game, game.state.quests.active));
    if (!dead || !heir) continue;
    quest.roles = { ...quest.roles, [name]: bindingOf(game, heir) };
    introduce(game, heir);
    const text = `${dead.name} is dead. ${heir.name} will see the matter through.`;
    report(game, { type: "quest_moved", ...about(game, quest), text });
  }
}

function keepUp(game: Game, quest: Quest): void {
  const { state } = game;
  const isActive = () => state.quests.active.includes(quest);
  replaceTheDead(game, quest);
  // Stages that lead round in a ring go round it once a command.
  for (let moves = defOf(game, quest).stages.length; moves > 0 && isActive(); moves--) {
    const next = review(game, quest);
    if (next === undefined) break;
    enterStage(game, quest, next);
  }
  const role = isActive() && stageOf(game, quest).meeting?.with;
  if (!role) return;
  const { id, name } = quest.roles[role]!;
  if (state.gone.includes(id)) return conclude(game, quest, `${name} is dead.`);
  const castaway = castawaysOf(game, quest).find((one) => one.role === role);
  const span = STRANDED_DAYS * DAY;
  if (castaway) strand(game, castaway, (Math.floor(state.clock / span) + 2) * span);
}

function beginThoseDue(game: Game): void {
  const { quests, clock } = game.state;
  if (clock < quests.restsUntil) return;
  for (const { id, when, contract } of game.content.quests.values()) {
    if (contract || !when || askOfQuest(game, { test: "quest", quest: id, is: "begun" })) continue;
    const occasion = occasionOf(game);
    if (isSo(when, occasion) && !beginQuest(game, id, occasion)) quests.restsUntil = clock + HOUR;
  }
}

export function keepUpQuests(game: Game): void {
  if (game.state.fight) return;
  beginThoseDue(game);
  for (const quest of [...game.state.quests.active]) keepUp(game, quest);
}
