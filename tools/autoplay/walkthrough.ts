/** The choices that lead to an ending. This is all that the autoplayer is told of the story beforehand. */
import type { Content } from "../../core/mod.ts";
import type { Outcome } from "../../core/society/outcome.ts";
import type { SocialPredicate } from "../../core/society/predicate.ts";

export interface Decision {
  readonly quest: string;
  readonly stage: string;
  readonly choice: string;
}

function flagsIn(predicate: SocialPredicate | undefined): string[] {
  if (predicate?.test === "all" || predicate?.test === "any") return predicate.of.flatMap(flagsIn);
  return predicate?.test === "flag" ? [predicate.flag] : [];
}

/** Those that bring it about, and those that set the flags which they ask for. */
export function choicesToward({ quests }: Content, ending: string): Decision[] {
  const choices = [...quests.values()].flatMap(({ id: quest, stages }) =>
    stages.flatMap(({ id: stage, scene }) =>
      (scene?.choices ?? []).map(({ id: choice, when, outcomes, to }) => ({
        decision: { quest, stage, choice },
        flags: flagsIn(when),
        outcomes: [...outcomes, ...stages.find(({ id }) => id === to)?.outcomes ?? []],
      }))
    )
  );
  const causing = (test: (outcome: Outcome) => boolean) => choices.filter(({ outcomes }) => outcomes.some(test));
  const last = causing((outcome) => outcome.type === "ending" && outcome.ending === ending);
  const flags = last.flatMap(({ flags }) => flags);
  return [...last, ...causing((outcome) => outcome.type === "flag" && flags.includes(outcome.flag))]
    .map(({ decision }) => decision);
}
