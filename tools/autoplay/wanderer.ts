/** What to do between fights: take contracts, clear dungeons, loot, shop and rest. */
import type { Roller } from "../../core/math/dice.ts";
import { type Command, type Game, observeMember, type View, whyNot } from "../../core/mod.ts";
import { calendar, DAY } from "../../core/world/clock.ts";
import { answerScene, talk } from "./answers.ts";
import { delve, disarm } from "./delver.ts";
import { foesIn, healthOf } from "./fighter.ts";
import { dress, loot, membersOf } from "./gear.ts";
import { follow, mayTry, type Mind, type Turn, type Wishes } from "./mind.ts";
import { followAbroad, followInTown, isOutmatched, study } from "./story.ts";
import { inTown } from "./town.ts";
import { travel } from "./traveller.ts";

/** A share of health, below which it rests and picks no fights. */
const FIT_FROM = 0.7;
/** A share of the party's MP, below which it sleeps. */
const SPENT_BELOW = 0.3;
const MOST_RESTS_A_DAY = 8;

function* answer(turn: Turn, isFit: boolean, roll: Roller): Wishes {
  const { roads: { event }, law, talk: { conversation } } = turn.view;
  if (event) {
    // The last choice starts no fight, and the story has enough of its own.
    if (isFit && !turn.mind.story) yield { type: "answer_event", choice: roll(event.choices.length) - 1 };
    yield { type: "answer_event", choice: event.choices.length - 1 };
  }
  if (law.arrest) { for (const type of ["pay_fine", "serve_time"] as const) yield { type }; }
  if (conversation) yield* talk(turn);
  yield* answerScene(turn, roll);
}

function* wishes(turn: Turn, roll: Roller): Wishes {
  const { view, mind } = turn;
  if (view.journey) yield { type: "proceed" };
  const isFit = view.party.every((member) => healthOf([member]) >= FIT_FROM);
  yield* answer(turn, isFit, roll);
  if (view.clock < mind.idleUntil) yield { type: "wait", until: Math.min(mind.idleUntil, view.clock + DAY) };
  const [foe] = foesIn(view);
  const maySlipBy = mind.story && view.delve.floor?.stairs.some(({ way }) => way === "down") && !isOutmatched(turn);
  if (foe && maySlipBy && !view.sneaking) yield { type: "sneak", on: true };
  if (foe && isFit && view.delve.floor && !maySlipBy && mayTry(mind, `foe ${foe.id}`, 2)) {
    yield !view.sneaking && roll(2) === 1 ? { type: "sneak", on: true } : { type: "engage" };
  }
  if (view.sneaking && !foe) yield { type: "sneak", on: false };
  yield* disarm(turn);
  if (mind.story) yield* study(turn);
  yield* follow(turn);
  const members = membersOf(turn);
  for (const { id, levelsDue } of members) if (levelsDue > 0) yield { type: "level_up", who: id };
  const mayMend = members.some(({ hp, sheet, hitDiceLeft }) => hp < FIT_FROM * sheet.maxHp && hitDiceLeft > 0);
  if (mayMend || members.some(({ hasEarnedLevel }) => hasEarnedLevel)) {
    if (mayTry(mind, `rest ${calendar(view.clock).day}`, MOST_RESTS_A_DAY)) yield { type: "rest", kind: "short" };
  }
  const isSpent = members.reduce((left, { mp, sheet }) => left + mp - SPENT_BELOW * sheet.maxMp, 0) < 0;
  const needsSleep = !isFit || isSpent;
  yield* dress(turn);
  yield* loot(turn);
  if (view.delve.floor) return yield* delve(turn, view.delve.floor, needsSleep && !foe);
  if (mind.story && isFit) yield* followInTown(turn);
  yield* inTown(turn, needsSleep, !mind.story || isOutmatched(turn));
  if (needsSleep) yield { type: "rest", kind: "camp" };
  if (mind.story) yield* followAbroad(turn);
  yield* travel(turn);
  mind.tries.clear();
  mind.shunned.clear();
  yield* travel(turn);
}

/** There is none when the party can go nowhere. */
export function nextErrand(game: Game, view: View, mind: Mind, roll: Roller): Command | undefined {
  const turn = { game, view, mind, level: observeMember(game, view.hero.id)!.sheet.level };
  for (const command of wishes(turn, roll)) if (!whyNot(game, command)) return command;
  return undefined;
}
