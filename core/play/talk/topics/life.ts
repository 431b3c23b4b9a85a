/** Drawing out someone's own story, having a say in it, and hearing what came of that. */
import { type Exchange, lifeOf } from "../../../society/dialogue/lives.ts";
import { stir } from "../../../society/people/minds.ts";
import { calendar } from "../../../world/clock.ts";
import { RANKS, type Sitting, type Topic } from "../topic.ts";
import { speakOwn } from "../voice.ts";

/** For having been heard out. */
const LISTENED_TO = { regard: 5 };

function topicFor(sitting: Sitting, id: string, { prompt, answer }: Exchange, follow: () => void): Topic {
  return {
    id,
    kind: "life",
    prompt,
    rank: RANKS.life,
    answer(): void {
      speakOwn(sitting, "topic", answer);
      follow();
    },
  };
}

export function lifeTopics(sitting: Sitting): Topic[] {
  const { game, person, past: { life: progress } } = sitting;
  const life = lifeOf(game, person);
  if (!life || progress.reply) return [];
  const next = life.asks[progress.asked];
  if (next) return [topicFor(sitting, `life ask ${progress.asked}`, next, () => progress.asked++)];
  return life.replies.map((reply, index) =>
    topicFor(sitting, `life reply ${index}`, reply, () => {
      progress.reply = { index, day: calendar(game.state.clock).day, isFollowedUp: false };
      stir(game, person, LISTENED_TO);
    })
  );
}

/** Greets the party with what came of its reply, once, on a later day. Returns whether they did. */
export function followUp(sitting: Sitting): boolean {
  const { game, person, past: { life: { reply } } } = sitting;
  if (!reply || reply.isFollowedUp || reply.day === calendar(game.state.clock).day) return false;
  const later = lifeOf(game, person)?.replies[reply.index]?.later;
  if (!later) return false;
  speakOwn(sitting, "greet_again", later);
  return reply.isFollowedUp = true;
}
