/** Asking for work, taking it, and what quests have the party say. */
import { capitalised, stopped } from "../../../rules/words.ts";
import { introduce } from "../../../society/people/acquaintance.ts";
import { formatDuration } from "../../../world/clock.ts";
import { heroOf } from "../../game.ts";
import { noticeOf } from "../../quests/board_view.ts";
import { type ChoiceDef, GIVER } from "../../quests/content.ts";
import { payInWords } from "../../quests/events.ts";
import { awaitedBy, choicesIn, choose } from "../../quests/meetings.ts";
import { offersIn, postOffers, take, whyNotTake } from "../../quests/offers.ts";
import { isContract, type Offer, type Quest } from "../../quests/state.ts";
import { oneOf, titleOf, worded } from "../../quests/words.ts";
import { townAt } from "../../townsfolk/occasions.ts";
import { RANKS, type Sitting, type Topic } from "../topic.ts";
import { deliver, remark, speak } from "../voice.ts";
import { pointOut } from "./directions.ts";

function say(sitting: Sitting, bare: string): void {
  deliver(sitting, "topic", undefined, { bare });
}

function isTheirs({ person }: Sitting, { roles }: Offer): boolean {
  return roles[GIVER]?.id === person.id;
}

function pitch(sitting: Sitting, offer: Offer): void {
  const notice = noticeOf(sitting.game, offer);
  const { text, way, difficulty, level, time, needs } = notice;
  const terms = [
    payInWords(notice),
    way,
    difficulty && `Looks ${difficulty}`,
    level && `Suits ${needs.includes("cellar") ? "one" : "four"} of level ${level}`,
    time && `Within ${formatDuration(time)}`,
  ];
  offer.isHeard = true;
  say(sitting, text);
  remark(sitting, "aside", `${terms.filter(Boolean).join(" · ")}.`);
}

/** Someone with no work of their own names whoever has some that is not on the board. */
function answerOnWork(sitting: Sitting): void {
  const { game } = sitting;
  const offers = postOffers(game, townAt(game));
  const own = offers.find((offer) => isTheirs(sitting, offer));
  if (own) return pitch(sitting, own);
  const other = game.census.person(
    offers.find(({ isPosted, isHeard }) => !isPosted && !isHeard)?.roles[GIVER]?.id ?? "",
  );
  if (!other) return void speak(sitting, "no_job");
  speak(sitting, "job_elsewhere", { slots: { other: other.name } });
  introduce(game, other);
  pointOut(sitting, other);
}

function askingForWork(sitting: Sitting): Topic {
  const rank = sitting.person.tier === 1 ? 0 : RANKS.job;
  return {
    id: "job",
    kind: "job",
    prompt: "Any work going?",
    rank,
    lasting: true,
    answer: () => answerOnWork(sitting),
  };
}

function accepting(sitting: Sitting, offer: Offer): Topic {
  const { game } = sitting;
  return {
    id: `take ${offer.id}`,
    kind: "job",
    prompt: `Take the contract: ${titleOf(game, offer)}`,
    words: "I will do it.",
    rank: RANKS.quest,
    refused: whyNotTake(game)?.refused,
    answer(): void {
      speak(sitting, "job_taken");
      take(game, offer);
    },
  };
}

function choosing(sitting: Sitting, quest: Quest, choice: ChoiceDef): Topic {
  const { game, person } = sitting;
  const { id, prompt, check, replies } = choice;
  return {
    id: `${quest.id}/${quest.path.at(-1)}/${id}`,
    // An enemy will not talk business, but a story must go on.
    kind: isContract(game, quest) ? "job" : "authored",
    prompt: worded(quest, prompt),
    rank: RANKS.quest,
    lasting: true,
    attempt: check && { approach: check.approach, base: check.dc },
    answer(roll): void {
      if (check && !roll()) return say(sitting, worded(quest, check.rebuff));
      say(sitting, worded(quest, oneOf(quest, replies)));
      const before = game.events.length;
      choose(game, quest, choice, [person]);
      const paid = game.events.slice(before).find((event) => event.type === "quest_completed");
      if (paid) remark(sitting, "aside", `Completed: ${stopped(paid.title)} ${capitalised(payInWords(paid))}`.trim());
    },
  };
}

export function contractTopics(sitting: Sitting): Topic[] {
  const { game, person } = sitting;
  const { x, y } = heroOf(game).at;
  const town = game.ground.settlementAt(x, y)?.id;
  const heard = town ? offersIn(game, town).filter((offer) => offer.isHeard && isTheirs(sitting, offer)) : [];
  return [
    ...game.state.quests.active.filter((quest) => awaitedBy(game, quest)?.id === person.id)
      .flatMap((quest) => choicesIn(game, quest).map((choice) => choosing(sitting, quest, choice))),
    ...heard.map((offer) => accepting(sitting, offer)),
    ...town ? [askingForWork(sitting)] : [],
  ];
}
