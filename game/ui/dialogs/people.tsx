import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { observeDestinations, type Point } from "@theriapolis/core";
import { distance } from "../../../core/math/grid.ts";
import type { Acquaintance } from "../../../core/play/views/destinations.ts";
import { capitalised } from "../../../core/rules/words.ts";
import { bearing } from "../../../core/society/knowledge/words.ts";
import type { Session } from "../../session/session.ts";
import { callOn, goTo } from "../../session/visits.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { Filter, matches, onArrows } from "../parts/filter.tsx";
import { dayAndTime } from "../../words.ts";
import { Face } from "./journal/parts.tsx";
import { shutBySign } from "./sign.ts";

function wayTo(from: Point, to: Point): string {
  return distance(from, to) <= 1 ? "here" : `${distance(from, to)} steps ${bearing(from, to)}`;
}

function whereToLook({ search }: Acquaintance, from: Point): string {
  switch (search?.by) {
    case "sight":
      return `in sight, ${wayTo(from, search.at)}`;
    case "work":
      return `try ${search.venue}`;
    case "memory":
      return `last seen ${dayAndTime(search.time)}`;
    case undefined:
      return "you do not know where to look";
  }
}

export function PeopleDialog({ session }: { session: Session }): VNode {
  const filter = useSignal("");
  const { hero: { at: from }, clock } = session.latest.value;
  const all = observeDestinations(session.game);
  const venues = all?.venues.filter(({ name, purpose }) => matches(filter.value, name, purpose)) ?? [];
  const people = all?.people.filter(({ name, title }) => matches(filter.value, name, title)) ?? [];
  const close = () => session.open(undefined);
  function visit({ id, name, search }: Acquaintance): void {
    if (!search) return;
    close();
    callOn(session, { id, name, at: search.at }, "talk");
  }
  return (
    <Dialog title={`Go to, in ${all?.town ?? "the wilds"}`} class="go-to" closeKey="go_to" onClose={close}>
      <div class="finder" onKeyDown={onArrows}>
        <Filter label="Find a place or a person" text={filter} />
        <div class="lists">
          <section aria-label="Places">
            <h3>Places</h3>
            {venues.map(({ id, name, purpose, icon = "position-marker", at, hours }) => (
              <button type="button" key={id} onClick={() => (close(), goTo(session, at))}>
                <Icon name={icon} />
                <span>
                  {name}
                  <small>
                    {matches(purpose, name) ? wayTo(from, at) : `${capitalised(purpose)} · ${wayTo(from, at)}`}
                  </small>
                  <small class="bad">{shutBySign(hours, clock)}</small>
                </span>
              </button>
            ))}
          </section>
          <section aria-label="People">
            <h3>People</h3>
            {people.map((person) => (
              <button
                type="button"
                key={person.id}
                aria-disabled={!person.search}
                onClick={() => visit(person)}
              >
                <Face person={person} />
                <span>
                  {person.name}
                  <small>{person.title} · {whereToLook(person, from)}</small>
                </span>
              </button>
            ))}
            {all?.people.length === 0 && <p class="dim">Those whose names you learn are listed here.</p>}
          </section>
        </div>
      </div>
    </Dialog>
  );
}
