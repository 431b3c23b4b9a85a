import type { VNode } from "preact";
import { type CreatureView, observeCard, observeKnownOf, observeLooks } from "@theriapolis/core";
import type { Behavior } from "../../../core/rules/ai/behaviours.ts";
import { spoken } from "../../../core/rules/words.ts";
import { isFolk } from "../../session/intent.ts";
import type { Session } from "../../session/session.ts";
import { callOn } from "../../session/visits.ts";
import { dotted } from "../../words.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Portrait } from "../parts/icon.tsx";
import { CreatureSheet } from "../parts/sheet.tsx";

const HABITS: Readonly<Record<Behavior, string>> = {
  brigand: "Goes for the wounded",
  wild_animal: "Goes for the nearest",
  site_guard: "Keeps to its post",
  skirmisher: "Keeps its distance, and goes for healers",
  support: "Hangs back to help its friends",
  pack_hunter: "Goes for whoever its pack is on",
};

const MOST_KNOWN = 5;

function PersonCard({ session, person }: { session: Session; person: CreatureView }): VNode {
  const { game, latest: { value: { fight, talk } } } = session;
  const { id, name, title, look } = person;
  const [looks, known] = [observeLooks(game, id), observeKnownOf(game, id)];
  const refused = talk.nearby.find((one) => one.id === id)?.options.find(({ refused }) => refused)?.refused;
  const close = () => session.open(undefined);
  function go(type: "talk" | "examine"): void {
    close();
    callOn(session, person, type);
  }
  return (
    <Dialog title={name} class="person" closeKey="examine" onClose={close}>
      <header>
        <Portrait look={look} side="neutral" />
        <p>
          <b>{name === title ? "A stranger" : title}</b>
          <br />
          {looks ? looks.notes.join(" ") : <span class="dim">Too far off to make out more.</span>}
        </p>
      </header>
      {known.length > 0 && (
        <section>
          <h3>What you know</h3>
          {known.slice(0, MOST_KNOWN).map((text) => <p key={text}>{text}</p>)}
          {known.length > MOST_KNOWN && <small>The journal has {known.length - MOST_KNOWN} more.</small>}
        </section>
      )}
      {refused && <p class="bad">{refused}</p>}
      {!fight && !refused && (
        <div class="buttons">
          <button type="button" class="primary" onClick={() => go("talk")}>Talk</button>
          {!looks && <button type="button" onClick={() => go("examine")}>Walk up and examine</button>}
        </div>
      )}
    </Dialog>
  );
}

export function CardDialog({ session }: { session: Session }): VNode {
  const person = session.latest.value.creatures.find(({ id }) => id === session.inspected.value);
  if (person && isFolk(person)) return <PersonCard session={session} person={person} />;
  const card = observeCard(session.game, session.inspected.value);
  const template = card?.sheet.template;
  const facts = template && [
    HABITS[template.behavior],
    template.alignment && spoken(template.alignment),
    template.affinity && `${template.affinity} affinity`,
    `${template.xp_award} XP`,
  ];
  return (
    <Dialog
      title={template?.boss ? "Boss" : "A closer look"}
      class="creature"
      closeKey="examine"
      onClose={() => session.open(undefined)}
    >
      {card ? <CreatureSheet content={session.game.content} card={card} /> : <p class="dim">Out of sight.</p>}
      {facts && <p class="dim">{dotted(...facts)}</p>}
      {template?.description && <p class="lore">{template.description}</p>}
    </Dialog>
  );
}
