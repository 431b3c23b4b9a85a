/** The page of the inn on which members are left to wait, and taken up again. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { type Command, type MemberView, observeLodgers, observeMember, whyNot } from "@theriapolis/core";
import { MAX_PARTY } from "../../../core/play/party/enlisting.ts";
import { loggedSince } from "../../session/logged_since.ts";
import type { Session } from "../../session/session.ts";
import { Candidate } from "../parts/candidate.tsx";
import { CreatureSheet } from "../parts/sheet.tsx";

interface Move {
  readonly label: string;
  readonly command: Command;
}

/** `members` leaves out the hero. */
function movesFor(one: MemberView, members: readonly MemberView[]): Move[] {
  if (members.includes(one)) return [{ label: `Leave ${one.name} here`, command: { type: "lodge", who: one.id } }];
  const fetch = { type: "fetch", lodger: one.id } as const;
  return members.length + 1 < MAX_PARTY
    ? [{ label: `Take ${one.name} along`, command: fetch }]
    : members.map(({ id, name }) => ({ label: `Swap for ${name}`, command: { ...fetch, instead: id } }));
}

export function Company({ session }: { session: Session }): VNode {
  const { game, latest: { value: { party, log, logged } } } = session;
  const members = party.slice(1).flatMap(({ id }) => observeMember(game, id) ?? []);
  const lodgers = observeLodgers(game);
  const everyone = [...lodgers, ...members];
  const chosen = useSignal(everyone[0]?.id);
  const loggedBefore = useSignal(logged);
  const shown = everyone.find(({ id }) => id === chosen.value);
  const moves = shown ? movesFor(shown, members) : [];
  const news = loggedSince({ log, logged }, loggedBefore.value);
  function make({ command }: Move): void {
    loggedBefore.value = logged;
    session.send(command);
  }
  const group = (title: string, some: readonly MemberView[]) =>
    some.length > 0 && (
      <div class="recruits" role="group" aria-label={title}>
        <h3>{title}</h3>
        {some.map((one) => (
          <Candidate
            key={one.id}
            member={one}
            isChosen={one === shown}
            onChoose={() => chosen.value = one.id}
          />
        ))}
      </div>
    );
  return (
    <div class="columns company">
      <div>
        {group("With you", members)}
        {group("Waiting, at this or any inn", lodgers)}
      </div>
      <div>
        <div class="buttons">
          {moves.map((move) => {
            const refused = whyNot(game, move.command);
            return (
              <button
                type="button"
                key={move.label}
                class="primary"
                aria-disabled={refused !== undefined}
                onClick={() => refused || make(move)}
              >
                {move.label}
              </button>
            );
          })}
        </div>
        <div class="news" role="status">
          {news.map(({ text }) => <p key={text}>{text}</p>)}
          <p class="bad">{moves.flatMap(({ command }) => whyNot(game, command) ?? [])[0]}</p>
        </div>
        {shown && <CreatureSheet content={game.content} card={shown} />}
      </div>
    </div>
  );
}
