/** What can be asked of anyone about their own life. */
import { workFact } from "../../../society/knowledge/background.ts";
import { RANKS, type Sitting, type Topic } from "../topic.ts";
import { impart, speak } from "../voice.ts";

function work(sitting: Sitting): Topic {
  return {
    id: "work",
    kind: "work",
    prompt: "Tell me about your work.",
    rank: RANKS.work,
    answer(): void {
      const fact = workFact(sitting.game, sitting.person);
      speak(sitting, "work");
      if (fact) impart(sitting, fact);
    },
  };
}

export function ownTopics(sitting: Sitting): Topic[] {
  return [work(sitting)];
}
