import type { VNode } from "preact";
import { type GameEvent, observeMember } from "@theriapolis/core";
import type { MemberFate } from "../../../core/play/events.ts";
import { listGoods, narrate, OUTCOME_TEXT } from "../../../core/play/narrate/narrate.ts";
import { plural } from "../../../core/rules/words.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { MemberHealth } from "../parts/member_health.tsx";

function Fate({ session, fate: { id, name, fate, xpBefore, xpAfter } }: { session: Session; fate: MemberFate }): VNode {
  const creature = session.view.value.party.find((member) => member.id === id);
  const member = observeMember(session.game, id);
  if (!creature || !member) {
    return (
      <li class="bad">
        <Icon name="tombstone" /> {name} is dead.
      </li>
    );
  }
  const isReady = member.nextLevelXp !== undefined && member.xp >= member.nextLevelXp;
  return (
    <li class="member">
      <MemberHealth creature={creature} member={member} />
      <span>
        XP {xpAfter === xpBefore ? xpAfter : `${xpBefore} → ${xpAfter}`}
        <small class={isReady ? "notable" : ""}>
          {isReady ? "Rest to gain a level" : fate === "fell" && "Fell in the fight"}
        </small>
      </span>
    </li>
  );
}

function Setback({ event }: { event: GameEvent }): VNode | null {
  const told = event.type === "woke" || event.type === "recovered" || event.type === "jailed"
    ? narrate(event, { nameOf: String, inParty: Boolean })
    : undefined;
  return told ? <p class="bad">{told.text} {told.detail && <small>{told.detail}</small>}</p> : null;
}

function Wear({ session, event }: { session: Session; event: GameEvent }): VNode | null {
  if (event.type !== "gear_wore") return null;
  const nameOf = (id: string) => session.view.value.party.find((member) => member.id === id)?.name ?? "Someone";
  const told = narrate(event, { nameOf, inParty: Boolean });
  return (
    <p class={told?.tone}>
      <Icon name="anvil" /> {told?.text}
    </p>
  );
}

export function AftermathDialog({ session }: { session: Session }): VNode | null {
  const events = session.aftermath.value;
  const ending = events.find((event) => event.type === "fight_ended");
  if (!ending) return null;
  const { outcome, xp, fangs, toll, dropped, members } = ending;
  const close = () => session.open(undefined);
  return (
    <Dialog title={OUTCOME_TEXT[outcome]} class="aftermath" closeKey="F" onClose={close}>
      {events.map((event, index) => <Setback key={index} event={event} />)}
      {xp + fangs > 0 && (
        <p class="spoils">
          {xp > 0 && <span>{xp} XP{members.length > 1 && " each"}</span>}
          {fangs > 0 && (
            <span>
              <Icon name="two-coins" /> {plural(fangs, "fang")}
            </span>
          )}
        </p>
      )}
      {toll > 0 && (
        <p>
          <Icon name="two-coins" /> Paid in toll: {plural(toll, "fang")}
        </p>
      )}
      {dropped.length > 0 && (
        <p>
          <Icon name="swap-bag" /> Left on the ground: {listGoods(dropped)}
        </p>
      )}
      {events.map((event, index) => <Wear key={index} session={session} event={event} />)}
      <ul>{members.map((fate) => <Fate key={fate.id} session={session} fate={fate} />)}</ul>
      <button type="button" class="primary" onClick={close}>Carry on</button>
    </Dialog>
  );
}
