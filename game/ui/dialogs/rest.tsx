import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { type Command, type MemberView, observeMember, previewRest, whyNot } from "@theriapolis/core";
import type { IconName } from "../../../content/icon_names.ts";
import { formatDice } from "../../../core/math/dice.ts";
import type { HitDice } from "../../../core/play/commands/rest.ts";
import { REST_SECONDS, type RestKind } from "../../../core/play/party/rests.ts";
import { listed, plural } from "../../../core/rules/words.ts";
import { formatDuration } from "../../../core/world/clock.ts";
import type { ActionName } from "../../input/actions.ts";
import { capOf } from "../../input/bindings.ts";
import { hasLevelsDue } from "../../session/bar/errands.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { MemberHealth } from "../parts/member_health.tsx";
import { Stepper } from "../parts/stepper.tsx";
import { useAction } from "../parts/use_keys.ts";
import { dayAndTime } from "../../words.ts";
import { Tending } from "./rest/tending.tsx";
import { RulesText } from "../parts/rules_text.tsx";

const RESTS: Readonly<
  Record<RestKind, { title: string; verb: string; does: ActionName; icon: IconName; gives: string }>
> = {
  short: {
    title: "Short rest",
    verb: "Take a short rest",
    does: "short_rest",
    icon: "hourglass",
    gives: "Spend hit dice to heal. They are rolled one at a time, and none is spent once the wounds are closed.",
  },
  camp: {
    title: "Camp",
    verb: "Make camp",
    does: "camp",
    icon: "campfire",
    gives: "All health, MP and uses of powers, half of all hit dice, and a fresh day's march. Lifts one stage of " +
      "exhaustion, and other lasting ills.",
  },
  inn: {
    title: "A bed at the inn",
    verb: "Take beds",
    does: "beds",
    icon: "bed",
    gives: "All that a camp gives, with every hit die back and all exhaustion lifted.",
  },
};

/** The focus starts on the first of these that can be taken. */
const BEST_FIRST: readonly RestKind[] = ["inn", "camp", "short"];

interface OfferProps {
  session: Session;
  kind: RestKind;
  dice?: HitDice;
  price?: number;
  focused: boolean;
  children?: ComponentChildren;
}

function Offer({ session, kind, dice, price, focused, children }: OfferProps): VNode {
  const { title, verb, does, icon, gives } = RESTS[kind];
  const { clock, fangs } = session.latest.value;
  const command: Command = { type: "rest", kind, dice };
  const refused = whyNot(session.game, command);
  function rest(): void {
    if (refused || !session.send(command)) return;
    session.open(!session.latest.value.fight && hasLevelsDue(session) ? "level_up" : undefined);
  }
  useAction(does, rest);
  const takes = `${formatDuration(REST_SECONDS[kind])}, until ${dayAndTime(clock + REST_SECONDS[kind])}`;
  return (
    <section class={`rest-offer ${kind}`} aria-label={title}>
      <header>
        <Icon name={icon} />
        <div>
          <h3>{title}</h3>
          <small>{takes}{price !== undefined && ` · ${plural(price, "fang")} of your ${fangs}`}</small>
        </div>
      </header>
      <p>
        <RulesText>{gives}</RulesText>
      </p>
      {children}
      {refused && <p class="bad">{refused}</p>}
      <button
        type="button"
        class={refused ? "" : "primary"}
        aria-label={verb}
        aria-keyshortcuts={capOf(does)}
        aria-disabled={refused !== undefined}
        autofocus={focused}
        onClick={rest}
      >
        {verb}
      </button>
    </section>
  );
}

function healing({ hp, sheet: { maxHp, particulars }, hitDiceLeft }: MemberView, count: number, bonus: number): string {
  if (hp >= maxHp) return "Unhurt";
  if (count === 0) return hitDiceLeft === 0 ? "No dice left" : "No healing";
  return `Heals ${formatDice({ count, sides: particulars?.hitDie ?? 1, bonus: count * bonus })}`;
}

export function RestDialog({ session }: { session: Session }): VNode {
  const { game, latest: { value: { party } } } = session;
  const { innPrice, members } = previewRest(game);
  const chosen = useSignal<HitDice>({});
  const dice = Object.fromEntries(members.map(({ id, suggested }) => [id, chosen.value[id] ?? suggested]));
  const best = BEST_FIRST.find((kind) => !whyNot(game, { type: "rest", kind }));
  const rows = members.flatMap(({ id, bonus }) => {
    const [creature, member] = [party.find((one) => one.id === id), observeMember(game, id)];
    return creature && member ? [{ creature, member, bonus: bonus.total, count: dice[id] ?? 0 }] : [];
  });
  const rising = rows.filter(({ member }) => member.hasEarnedLevel);
  return (
    <Dialog title="Rest" class="resting" closeKey="rest" onClose={() => session.open(undefined)}>
      {rising.length > 0 && (
        <p class="notable">
          <Icon name="upgrade" /> Any rest brings a level to {listed(rising.map(({ member }) => member.name))}.
        </p>
      )}
      <div class="rest-offers">
        <Offer session={session} kind="short" dice={dice} focused={best === "short"}>
          <ul>
            {rows.map(({ creature, member, bonus, count }) => (
              <li key={member.id} class="member">
                <MemberHealth creature={creature} member={member} />
                <div>
                  <Stepper
                    label={`hit dice for ${member.name}`}
                    value={count}
                    least={0}
                    most={member.hitDiceLeft}
                    onChange={(count) => chosen.value = { ...chosen.value, [member.id]: count }}
                  />
                  <small>{healing(member, count, bonus)}</small>
                </div>
              </li>
            ))}
          </ul>
        </Offer>
        <Offer session={session} kind="camp" focused={best === "camp"} />
        <Offer session={session} kind="inn" price={innPrice} focused={best === "inn"} />
      </div>
      <Tending session={session} members={rows.map(({ member }) => member)} />
    </Dialog>
  );
}
