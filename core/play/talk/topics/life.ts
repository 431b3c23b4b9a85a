/** Drawing out someone's own story, having a say in it, and hearing what came of that. */
import { digest } from "../../../math/digest.ts";
import { type Exchange, lifeOf } from "../../../society/dialogue/lives.ts";
import { stir } from "../../../society/people/minds.ts";
import { calendar } from "../../../world/clock.ts";
import { RANKS, type Sitting, type Topic } from "../topic.ts";
import { speakOwn } from "../voice.ts";

/** For having been heard out. */
const LISTENED_TO = { regard: 5 };

/** By its words, since an update to its pack may change its place in the list. */
function keyOf({ prompt, answer }: Exchange): string {
  return digest([prompt, answer]);
}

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
  const next = life.asks.find((ask) => !progress.asked.includes(keyOf(ask)));
  if (next) {
    return [topicFor(sitting, `life ask ${progress.asked.length}`, next, () => progress.asked.push(keyOf(next)))];
  }
  return life.replies.map((reply, index) =>
    topicFor(sitting, `life reply ${index}`, reply, () => {
      progress.reply = { key: keyOf(reply), day: calendar(game.state.clock).day, isFollowedUp: false };
      stir(game, person, LISTENED_TO);
    })
  );
}

/** Greets the party with what came of its reply, once, on a later day. Returns whether they did. */
export function followUp(sitting: Sitting): boolean {
  const { game, person, past: { life: { reply } } } = sitting;
  if (!reply || reply.isFollowedUp || reply.day === calendar(game.state.clock).day) return false;
  const later = lifeOf(game, person)?.replies.find((one) => keyOf(one) === reply.key)?.later;
  if (!later) return false;
  speakOwn(sitting, "greet_again", later);
  return reply.isFollowedUp = true;
}
