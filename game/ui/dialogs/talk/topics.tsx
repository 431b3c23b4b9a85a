import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { TopicGroup, TopicView } from "@theriapolis/core";
import type { CheckView } from "../../../../core/play/talk/mod.ts";
import { plural } from "../../../../core/rules/words.ts";
import { isChord } from "../../../input/bindings.ts";
import { labelOf } from "../../../input/key_label.ts";
import { Explained } from "../../parts/explained.tsx";
import { Filter, matches, onArrows } from "../../parts/filter.tsx";
import { percent } from "../../../words.ts";
import { useMeanings } from "../../parts/rules_text.tsx";

const MOST_NUMBERED = 9;
const ODDS = { good: 0.65, bad: 0.35 };

function Check({ check: { skill, by, dc, chance, mode, reasons } }: { check: CheckView }): VNode {
  const note = [`${by} rolls. ${reasons.join(" · ")}`, ...useMeanings()(`${skill} DC ${mode}`)].join("\n");
  return (
    <Explained
      class="check"
      about="The chance of success"
      sum={{ title: `${skill} DC`, total: String(dc.total), terms: dc.terms, note }}
    >
      <small>{skill} DC {dc.total}{mode !== "normal" && `, ${mode}`}</small>
      <b class={chance >= ODDS.good ? "good" : chance <= ODDS.bad ? "bad" : "notable"}>{percent(chance)}</b>
    </Explained>
  );
}

interface TopicProps {
  topic: TopicView;
  /** The one above it, whose subject need not be said again. */
  before?: TopicView;
  number?: number;
  onRaise: (topic: TopicView) => void;
}

export function Topic({ topic, before, number, onRaise }: TopicProps): VNode {
  const { prompt, isNew, isStory, subject, evidence, check, cost, refused } = topic;
  return (
    <>
      {subject && subject !== before?.subject && <small class="subject">{subject}</small>}
      <div class={`topic ${isNew ? "new" : ""} ${isStory ? "story" : ""}`}>
        <button
          type="button"
          aria-disabled={refused !== undefined}
          aria-keyshortcuts={number?.toString()}
          aria-description={isNew ? "Not yet raised" : undefined}
          onClick={() => onRaise(topic)}
        >
          {number && <kbd>{number}</kbd>}
          <span>
            {prompt} {cost !== undefined && <data class="notable">{plural(cost, "fang")}</data>}
            {evidence && <small class="evidence" title={evidence}>{evidence}</small>}
            {refused && <small class="bad">{refused}</small>}
          </span>
        </button>
        {check && <Check check={check} />}
      </div>
    </>
  );
}

interface BrowserProps {
  label: string;
  groups: readonly TopicGroup[];
  onRaise: (topic: TopicView) => void;
}

export function Browser({ label, groups, onRaise }: BrowserProps): VNode {
  const filter = useSignal("");
  const found = groups.map(({ heading, topics }) => ({
    heading,
    topics: topics.filter(({ prompt, subject = "", evidence = "" }) =>
      matches(filter.value, heading, prompt, subject, evidence)
    ),
  })).filter(({ topics }) => topics.length > 0);
  // Once a word is begun, a digit is part of it.
  const numbered = filter.value === "" ? found.flatMap(({ topics }) => topics).slice(0, MOST_NUMBERED) : [];
  function onKeyDown(event: KeyboardEvent): void {
    const digit = labelOf(event);

    if (filter.value !== "" || isChord(event) || !/^\d$/.test(digit)) return onArrows(event);
    event.preventDefault();
    const topic = numbered[Number(digit) - 1];
    if (topic && !event.repeat) onRaise(topic);
  }
  return (
    <div class="finder" onKeyDown={onKeyDown}>
      <Filter label={`${label}: type to narrow the list`} text={filter} />
      <div class="topics">
        {found.map(({ heading, topics }) => (
          <section key={heading} aria-label={heading}>
            <h3>{heading}</h3>
            {topics.map((topic, index) => (
              <Topic
                key={topic.id}
                topic={topic}
                before={topics[index - 1]}
                number={numbered.indexOf(topic) + 1 || undefined}
                onRaise={onRaise}
              />
            ))}
          </section>
        ))}
        {found.length === 0 && <p class="dim">You know of nothing like that.</p>}
      </div>
    </div>
  );
}
