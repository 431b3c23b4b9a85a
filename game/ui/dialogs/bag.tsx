import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { type Command, type Deed, type MemberView, observeMember, whyNot } from "@theriapolis/core";
import { FIRE_TOOL } from "../../../core/play/commands/land.ts";
import type { Belonging } from "../../../core/play/views/belongings.ts";
import { describeItem } from "../../../core/rules/items/describe_item.ts";
import { describeCost, type Use } from "../../../core/rules/powers/power.ts";
import { plural, spoken } from "../../../core/rules/words.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { MemberTabs } from "../parts/member_tabs.tsx";
import { CreatureSheet } from "../parts/sheet.tsx";

type Uses = (readonly [label: string, command: Command])[];

/** One button for each member whom it would help, or else a single one that says why not. */
function aimings({ game, latest }: Session, who: string, deed: Deed, { target }: Use): Uses {
  const { party } = latest.value;
  const each = party.length > 1 && target.endsWith("ally")
    ? party.map(({ id, name }) => [`On ${name}`, { ...deed, who, target: id }] as const).filter(([, command]) =>
      !whyNot(game, command)
    )
    : [];
  return each.length > 0 ? each : [["Use", { ...deed, who }]];
}

function usesOf(session: Session, who: string, { item, slots, which }: Belonging): Uses {
  const uses: Uses = slots.filter((slot) => slot !== which)
    .map((slot) => [slot === slots[0] ? "Equip" : "Off hand", { type: "equip", who, item: item.id, which, slot }]);
  if (typeof which === "string") uses.push(["Stow", { type: "unequip", who, item: item.id }]);
  if (item.kind === "consumable") uses.push(...aimings(session, who, { type: "use_item", item: item.id }, item));
  if (item.tool === FIRE_TOOL) uses.push(["Burn the land", { type: "burn" }]);
  return [...uses, ["Drop", { type: "drop", who, item: item.id, count: 1 }]];
}

function Row(props: { session: Session; name: string; icon: string; uses: Uses; children: ComponentChildren }): VNode {
  const { session, name, icon, uses, children } = props;
  function use(command: Command): void {
    if (session.send(command) && command.type === "burn") session.open(undefined);
  }
  return (
    <li>
      <Icon name={icon} />
      <span>
        <b>{name}</b> {children}
      </span>
      {!session.latest.value.fight && uses.map(([label, command], index) => {
        const refused = whyNot(session.game, command);
        return (
          <button
            type="button"
            key={index}
            aria-label={`${label}: ${name}`}
            aria-disabled={refused !== undefined}
            title={refused}
            onClick={() => use(command)}
          >
            {label}
          </button>
        );
      })}
    </li>
  );
}

/** The powers that would do some good now. */
function Remedies({ session, member }: { session: Session; member: MemberView }): VNode {
  const usable = member.powers.map((power) => ({
    power,
    uses: aimings(session, member.id, { type: "power", power: power.id }, power),
  }))
    .filter(({ uses }) => !session.latest.value.fight && uses.some(([, command]) => !whyNot(session.game, command)));
  return (
    <>
      {usable.map(({ power, uses }) => (
        <Row key={power.id} session={session} name={power.name} icon={power.icon} uses={uses}>
          <small>{describeCost(power)}</small>
        </Row>
      ))}
    </>
  );
}

export function BagDialog({ session }: { session: Session }): VNode {
  const { game, latest: { value: { hero, party, fangs } } } = session;
  const chosen = useSignal(hero.id);
  const member = observeMember(game, chosen.value) ?? observeMember(game, hero.id)!;
  return (
    <Dialog title="Bag" class="bag" closeKey="I" onClose={() => session.open(undefined)}>
      <MemberTabs members={party} chosen={member.id} onChoose={(id) => chosen.value = id} />
      <div class="columns">
        <CreatureSheet content={game.content} card={member} />
        <section aria-label="Belongings">
          <ul class="belongings">
            {member.belongings.map((belonging) => {
              const { item, count, which } = belonging;
              return (
                <Row
                  key={which}
                  session={session}
                  name={item.name}
                  icon={item.icon}
                  uses={usesOf(session, member.id, belonging)}
                >
                  {count > 1 && `×${count} `}
                  <em class="notable">{typeof which === "string" && spoken(which)}</em>
                  <small>{describeItem(game.content, item) || item.description}</small>
                </Row>
              );
            })}
            <Remedies session={session} member={member} />
          </ul>
          <p class="purse">
            <span class="bad" role="status">
              {session.notices.shown.value.findLast(({ tone }) => tone === "plain")?.text}
            </span>
            <span>
              <Icon name="two-coins" /> {plural(fangs, "fang")}
            </span>
          </p>
        </section>
      </div>
    </Dialog>
  );
}
