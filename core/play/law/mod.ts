/** Crime, and what comes of it. */
import type { Learning } from "../../society/knowledge/beliefs.ts";
import type { Game } from "../game.ts";
import { battleOf } from "../surroundings/scene.ts";
import { drawConsequences, type System } from "../system.ts";
import { makeArrest, reviewArrest } from "./arrest.ts";
import { countTheDead, widenBrawl } from "./brawls.ts";
import { scatterBystanders } from "./bystanders.ts";
import { keepPrisoners } from "./custody.ts";
import { findBodies, grieve } from "./deaths.ts";
import { doGoodTurns, spreadTidings } from "./good_turns.ts";
import { considerMission, runMissions } from "./missions.ts";
import { forgetOldDeeds } from "./old_deeds.ts";
import { giveChase, hunters, keepUpChase } from "./pursuit.ts";
import { mindTrespass } from "./trespass.ts";
import { callRoll, issueWarrant } from "./warrants.ts";

export { previewAlms } from "./alms.ts";
export { checkLaw, isLawCommand, type LawCommand } from "./commands.ts";
export { type Act, commitDeed } from "./deeds.ts";
export type { LawEvent } from "./events.ts";
export { firstLawState, type LawState } from "./state.ts";
export { type LawView, lawView, previewCrimes, previewReckoning, previewTheft } from "./view.ts";

function onMinute(game: Game): void {
  forgetOldDeeds(game);
  findBodies(game);
  runMissions(game);
  spreadTidings(game);
  keepPrisoners(game);
  callRoll(game);
  mindTrespass(game);
  keepUpChase(game);
}

function onLearning(game: Game, learning: Learning): void {
  const person = learning.belief.how !== "background" && game.census.person(learning.who);
  if (!person) return;
  issueWarrant(game, person, learning);
  considerMission(game, person, learning);
  grieve(game, person, learning);
}

function mindFight(game: Game, round: number): void {
  const { law } = game.state;
  const battle = (law.brawl || law.round !== round) && battleOf(game);
  if (!battle) return;
  countTheDead(game, battle);
  if (law.round === round) return;
  widenBrawl(game, battle);
  scatterBystanders(game, battle, law.round === 0);
  law.round = round;
}

/** Between minutes, people answer only to the hero's own steps, so that it is all one to them how a wait is sliced. */
function onStock(game: Game): void {
  const { fight, party } = game.state;
  reviewArrest(game);
  if (fight) return mindFight(game, fight.round);
  const hasStepped = game.events.some((event) => event.type === "moved" && event.who === party[0]);
  doGoodTurns(game);
  if (hasStepped) {
    mindTrespass(game);
    spreadTidings(game);
  }
  drawConsequences(game);
  const after = hunters(game);
  if (!makeArrest(game, after) && hasStepped) giveChase(game, after.filter(({ sees }) => sees));
}

export const law: System = { onMinute, onLearning, onStock };
