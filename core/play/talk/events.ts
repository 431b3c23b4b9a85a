import type { Situation } from "../../society/dialogue/definitions.ts";
import type { Fact, Hush } from "../../society/knowledge/fact.ts";
import { guardOf } from "../guard.ts";
import { type Cast, line } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";
import type { Looks } from "./looks.ts";
import type { Ending, Falsehood } from "./state.ts";
import type { TopicKind } from "./topic.ts";

/** In each, `who` is the townsperson. */
export type TalkEvent =
  & { readonly who: string }
  & (
    /** They have come within reach of a talk, or gone out of it. */
    | { readonly type: "came_near" | "went_off" }
    | { readonly type: "examined"; readonly looks: Looks }
    | { readonly type: "talk_began"; readonly first: boolean }
    /** It follows the answer. `fact` is one that was put to them, and `passed` is there if a check was rolled. */
    | { readonly type: "topic_raised"; readonly kind: TopicKind; readonly fact?: Fact; readonly passed?: boolean }
    | {
      readonly type: "line_spoken";
      readonly text: string;
      readonly situation: Situation;
      /** An id in `dialogue`. Absent when no line fitted, and they used bare words. */
      readonly group?: string;
      /** Whether it answers evidence against them. */
      readonly confronted: boolean;
      readonly smells?: Falsehood;
    }
    /** Stress has brought out a tell, in the middle of a talk. */
    | { readonly type: "tell_shown"; readonly text: string }
    | { readonly type: "witness_hushed"; readonly fact: string; readonly hush: Hush }
    | { readonly type: "source_traced"; readonly fact: string }
    | { readonly type: "talk_ended"; readonly reason: Ending }
  );

const HUSHED: Readonly<Record<Hush, string>> = {
  doubting: "is no longer sure, and will say nothing",
  paid: "takes the money, and will say nothing",
  frightened: "is too frightened to say anything",
  sworn: "is sworn to silence",
};

export const isTalkEvent = guardOf<TalkEvent>({
  came_near: true,
  went_off: true,
  examined: true,
  talk_began: true,
  topic_raised: true,
  line_spoken: true,
  tell_shown: true,
  witness_hushed: true,
  source_traced: true,
  talk_ended: true,
});

/** The words of a talk are in its transcript, so the log has only what came of it. */
export function narrateTalk(event: TalkEvent, cast: Cast): LogLine | undefined {
  switch (event.type) {
    case "examined":
      return line(`You look over ${event.looks.name}.`, "plain", event.looks.notes.join(" "));
    case "talk_began":
      return line(`You ${event.first ? "meet" : "talk with"} ${cast.nameOf(event.who)}.`);
    case "witness_hushed":
      return line(`${cast.nameOf(event.who)} ${HUSHED[event.hush]}.`, "good");
    case "talk_ended":
      return event.reason === "fed_up" ? line(`${cast.nameOf(event.who)} has had enough of you.`, "bad") : undefined;
    default:
      return undefined;
  }
}
