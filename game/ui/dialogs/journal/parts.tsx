/** Small pieces that several pages share. */
import type { VNode } from "preact";
import type { FactEntry, PersonEntry } from "../../../../core/play/journal/mod.ts";
import { plural } from "../../../../core/rules/words.ts";
import type { Way } from "../../../../core/society/knowledge/fact.ts";
import { Icon, Portrait } from "../../parts/icon.tsx";
import { dayAndTime, dotted } from "../../../words.ts";
import type { Book } from "./book.ts";
import { STAMPS, verdictOn } from "./verdicts.ts";
import { keyOf } from "./web.ts";

export const WAY_ICONS: Readonly<Record<Way, string>> = {
  saw: "eyeball",
  heard: "sound-waves",
  smelled: "nose-side",
  examined: "magnifying-glass",
  told: "talk",
  overheard: "human-ear",
  background: "think",
  did: "paw-print",
  invented: "drama-masks",
};

/** Someone who has only been heard of has no face yet. */
export function Face({ person }: { person?: Pick<PersonEntry, "look"> }): VNode {
  return person?.look ? <Portrait look={person.look} side="neutral" /> : (
    <span class="portrait faceless">
      <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
        <text x="10" y="16">?</text>
      </svg>
    </span>
  );
}

export function Unread({ entry }: { entry: { readonly isUnread: boolean } }): VNode | null {
  return entry.isUnread ? <b class="unread">New</b> : null;
}

export function Words({ fact }: { fact: FactEntry }): VNode {
  return fact.isDisproved ? <s>{fact.text}</s> : <>{fact.text}</>;
}

export function Certainty({ fact }: { fact: FactEntry }): VNode {
  if (fact.how === "invented") return <span class="stamp lie">Your lie</span>;
  if (fact.isDisproved) return <span class="certainty">not so</span>;
  return (
    <span class="certainty" style={{ "--share": `${fact.certainty}%` }}>
      <i /> {fact.certaintyName}, {fact.certainty}%
    </span>
  );
}

export function Provenance({ fact }: { fact: FactEntry }): VNode {
  const { how, source, learntAt, since, roads } = fact;
  const details = [
    source,
    learntAt,
    dayAndTime(since).replaceAll(" ", "\u00a0"),
    roads > 0 && `had come ${plural(roads, "road")}`,
  ];
  return (
    <span class="provenance">
      <Icon name={WAY_ICONS[how]} /> {dotted(...details)}
    </span>
  );
}

export function Tool(
  { icon, label, about, onClick }: { icon: string; label: string; about?: string; onClick: () => void },
): VNode {
  return (
    <button type="button" class="tool" aria-description={about} onClick={onClick}>
      <Icon name={icon} /> {label}
    </button>
  );
}

/** Nothing, unless the party knows where in this town to look for them. */
export function GoTo({ book, id }: { book: Book; id: string }): VNode | null {
  const walk = book.walkTo(id);
  return walk ? <Tool icon="boot-prints" label="Go and talk" onClick={walk} /> : null;
}

export function FactRow({ book, fact }: { book: Book; fact: FactEntry }): VNode {
  const at = book.places.get(fact.places[0] ?? "")?.at;
  const pin = () => book.turnTo({ page: "board", entry: keyOf("fact", fact.id) });
  const verdict = verdictOn(fact, book.facts);
  return (
    <li class="fact-row">
      <p>
        <Unread entry={fact} /> <Words fact={fact} />{" "}
        {verdict && <button type="button" class={`stamp ${verdict}`} onClick={pin}>{STAMPS[verdict]}</button>}
      </p>
      <Certainty fact={fact} />
      <Provenance fact={fact} />
      <span class="tools">
        {at && (
          <Tool
            icon="position-marker"
            label="Show on map"
            about={fact.topic}
            onClick={() => book.showOnMap(at)}
          />
        )}
        <Tool icon="spider-web" label="Board" about={fact.topic} onClick={pin} />
      </span>
    </li>
  );
}

export function Search(
  { label, text, onText }: { label: string; text: string; onText: (text: string) => void },
): VNode {
  return (
    <input
      type="text"
      aria-label={label}
      placeholder={label}
      value={text}
      onInput={({ currentTarget }) => onText(currentTarget.value)}
    />
  );
}
