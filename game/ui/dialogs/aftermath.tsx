import type { VNode } from "preact";
import { type GameEvent, observeMember, type Point } from "@theriapolis/core";
import type { Goods, MemberFate } from "../../../core/play/events.ts";
import { narrate, OUTCOME_TEXT } from "../../../core/play/narrate/narrate.ts";
import { listGoods } from "../../../core/play/narrate/goods.ts";
import { PENALTY } from "../../../core/rules/character/gear.ts";
import { listed, plural } from "../../../core/rules/words.ts";
import { capOf } from "../../input/bindings.ts";
import type { Session } from "../../session/session.ts";
import { collect, spoilsIn } from "../../session/spoils.ts";
import { wayToLevel } from "../../words.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { KeyCap } from "../parts/key_cap.tsx";
import { LogText } from "../parts/log_line.tsx";
import { MemberHealth } from "../parts/member_health.tsx";
import { useAction } from "../parts/use_keys.ts";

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

  return (
    <li class="member">
      <MemberHealth creature={creature} member={member} />
      <span>
        XP {xpAfter === xpBefore ? xpAfter : `${xpBefore} → ${xpAfter}`}
        {fate === "fell" && <small class="bad">Fell in the fight</small>}
        {member.hasEarnedLevel && <small class="notable">{wayToLevel(member.levelsDue)}</small>}
      </span>
    </li>
  );
}

function Setback({ event }: { event: GameEvent }): VNode | null {
  const told = event.type === "woke" || event.type === "recovered" || event.type === "jailed"
    ? narrate(event, { nameOf: String, inParty: Boolean })
    : undefined;
  return told
    ? (
      <p class="bad">
        <LogText line={told} />
      </p>
    )
    : null;
}

function Wear({ session, event }: { session: Session; event: GameEvent }): VNode | null {
  if (event.type !== "gear_wore") return null;
  const nameOf = (id: string) => session.view.value.party.find((member) => member.id === id)?.name ?? "Someone";
  const told = narrate(event, { nameOf, inParty: Boolean });
  return (
    <p class={told?.tone}>
      <Icon name="anvil" /> {told?.text}{" "}
      {event.condition === "damaged" && <small>{PENALTY.damaged} until it is mended</small>}
    </p>
  );
}

function Unpaid({ members }: { members: readonly MemberFate[] }): VNode | null {
  const names = members.filter(({ fate }) => fate === "fell").map(({ name }) => name);
  if (names.length === 0) return null;
  return <p class="bad">No XP for {listed(names, "or")}: only those conscious at the end share it.</p>;
}

function Forfeit({ members }: { members: readonly MemberFate[] }): VNode | null {
  if (members.every(({ xpBefore, xpAfter }) => xpAfter >= xpBefore)) return null;
  return <p class="bad">In a forgiving game, whoever is down at the end loses their XP towards the next level.</p>;
}

function takeAll(session: Session, piles: readonly Point[]): void {
  const steps = collect(session.game, () => session.latest.peek(), piles);
  session.open(undefined);
  session.pilot.pursue(() => {
    const { done, value } = steps.next();
    if (!done) return value;
    if (value.length > 0) session.notices.tell("Some of it is out of reach, or too heavy to take all at once.");
  });
}

function Dropped({ session, dropped }: { session: Session; dropped: readonly Goods[] }): VNode {
  const piles = spoilsIn(session.latest.value, dropped);
  useAction("take_spoils", () => piles.length > 0 && takeAll(session, piles));
  return (
    <p class="dropped">
      <span>
        <Icon name="swap-bag" /> Left on the ground: {listGoods(dropped)}
      </span>
      {piles.length > 0 && (
        <button
          type="button"
          aria-keyshortcuts={capOf("take_spoils")}
          onClick={() => takeAll(session, piles)}
        >
          <KeyCap of="take_spoils" /> Take
        </button>
      )}
    </p>
  );
}

export function AftermathDialog({ session }: { session: Session }): VNode | null {
  const events = session.aftermath.value;
  const ending = events.find((event) => event.type === "fight_ended");
  if (!ending) return null;
  const { outcome, xp, fangs, toll, dropped, members } = ending;
  const { usedUp } = session.record;
  const close = () => session.open(undefined);
  return (
    <Dialog title={OUTCOME_TEXT[outcome]} class="aftermath" closeKey="act" onClose={close}>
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
      {xp > 0 && <Unpaid members={members} />}
      <Forfeit members={members} />
      {toll > 0 && (
        <p>
          <Icon name="two-coins" /> Paid in toll: {plural(toll, "fang")}
        </p>
      )}
      {dropped.length > 0 && <Dropped session={session} dropped={dropped} />}
      {usedUp.length > 0 && (
        <p>
          <Icon name="round-bottom-flask" /> Used up: {listGoods(usedUp)}
        </p>
      )}
      {events.map((event, index) => <Wear key={index} session={session} event={event} />)}
      <ul>{members.map((fate) => <Fate key={fate.id} session={session} fate={fate} />)}</ul>
      <button type="button" class="primary" autofocus onClick={close}>Carry on</button>
    </Dialog>
  );
}
