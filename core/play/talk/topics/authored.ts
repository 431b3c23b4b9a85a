/** The topics that a pack gives someone. */
import { fittingGroups, lineFrom } from "../../../society/dialogue/choose.ts";
import { fill } from "../../../society/knowledge/words.ts";
import { sharedSlots } from "../../quests/words.ts";
import { cueFor } from "../../townsfolk/speech.ts";
import { RANKS, type Sitting, type Topic } from "../topic.ts";
import { deliver } from "../voice.ts";

const ID_PREFIX = "line ";

/** The id of the group of lines that a topic is made from, if it is one of these. */
export function dialogueBehind(topic: string): string | undefined {
  return topic.startsWith(ID_PREFIX) ? topic.slice(ID_PREFIX.length) : undefined;
}

/** Groups that share a prompt are one topic. Their own come before anyone's, and then the first that fits answers. */
export function authoredTopics(sitting: Sitting): Topic[] {
  const { game, person } = sitting;
  const cue = cueFor(game, person, "topic");
  const fitting = [...fittingGroups(cue, person.id), ...fittingGroups(cue)];
  return [...Map.groupBy(fitting, ({ prompt }) => prompt ?? "")].map(([text, groups]) => {
    const prompt = fill(text, sharedSlots(cue, text));
    const def = groups[0]!;
    const answer = () => void deliver(sitting, "topic", lineFrom(game, person, [def]));
    return { id: ID_PREFIX + def.id, kind: "authored", prompt, rank: RANKS.authored, answer };
  });
}
