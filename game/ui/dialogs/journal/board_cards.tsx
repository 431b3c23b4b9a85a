/** What is written on the board's cards. */
import type { VNode } from "preact";
import type { FactEntry, PlaceEntry } from "../../../../core/play/journal/mod.ts";
import { PARTY } from "../../../../core/society/society.ts";
import { Icon } from "../../parts/icon.tsx";
import type { Card, Rank } from "./board_layout.ts";
import type { Book } from "./book.ts";
import { Certainty, Face, Provenance, WAY_ICONS, Words } from "./parts.tsx";
import { STAMPS, type Verdict, verdictOn } from "./verdicts.ts";
import type { Knot } from "./web.ts";

const PLACES: Readonly<Record<PlaceEntry["kind"], { readonly icon: string; readonly title: string }>> = {
  town: { icon: "village", title: "Settlement" },
  site: { icon: "position-marker", title: "Found" },
  rumour: { icon: "direction-signs", title: "Only heard of" },
};

export function nameOf({ people, places, facts, hero }: Book, { kind, id }: Knot): string {
  if (kind === "person") return id === PARTY ? hero.name : people.get(id)?.name ?? "Someone";
  return (kind === "place" ? places.get(id)?.name : facts.get(id)?.text) ?? "";
}

function Note({ fact, rank, verdict }: { fact: FactEntry; rank: Rank; verdict?: Verdict }): VNode {
  const stamp = verdict && <span class={`stamp ${verdict}`}>{STAMPS[verdict]}</span>;
  if (rank === "centre") {
    return (
      <>
        <span class="kicker">{fact.category} {stamp}</span>
        <span class="words">
          <Words fact={fact} />
        </span>
        <Provenance fact={fact} />
        <Certainty fact={fact} />
      </>
    );
  }
  if (rank === "far") {
    const marks = [verdict === "disputed" && "≠", fact.how === "invented" && "Your lie:"].filter(Boolean).join(" ");
    return (
      <span class="words">
        <b>{marks}</b> <Words fact={fact} />
      </span>
    );
  }
  return (
    <>
      <span class="words">
        <Words fact={fact} />
      </span>
      <span class="foot">
        <Icon name={WAY_ICONS[fact.how]} />
        {stamp && fact.how !== "invented" && !fact.isDisproved ? `${fact.certainty}%` : <Certainty fact={fact} />}{" "}
        {stamp}
      </span>
    </>
  );
}

export function CardFace({ book, card: { knot, rank } }: { book: Book; card: Card }): VNode {
  const { kind, id } = knot;
  const fact = kind === "fact" && book.facts.get(id);
  if (fact) return <Note fact={fact} rank={rank} verdict={verdictOn(fact, book.facts)} />;
  const place = kind === "place" && book.places.get(id);
  const person = id === PARTY ? { look: book.hero.look, title: "You" } : book.people.get(id);
  return (
    <>
      {place ? <Icon name={place.icon ?? PLACES[place.kind].icon} /> : <Face person={person} />}
      <span class="caption">
        <b>{nameOf(book, knot)}</b> <small>{place ? PLACES[place.kind].title : person?.title}</small>
      </span>
    </>
  );
}
