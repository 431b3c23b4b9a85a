import type { VNode } from "preact";
import { type Command, observeMember, whyNot } from "@theriapolis/core";
import { FIRE_TOOL } from "../../../core/play/commands/land.ts";
import type { Belonging } from "../../../core/play/views/member.ts";
import { describeItem, spoken } from "../../../core/rules/effects/describe.ts";
import { slotFor } from "../../../core/rules/items/equipment.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { MemberSheet } from "../parts/sheet.tsx";
import { plural } from "../words.ts";

function usesOf({ item, slot }: Belonging): [string, Command][] {
  const uses: [string, Command][] = [];
  if (slotFor(item)) {
    uses.push(slot ? ["Stow", { type: "unequip", item: item.id }] : ["Equip", { type: "equip", item: item.id }]);
  }
  if (item.kind === "consumable") uses.push(["Use", { type: "use_item", item: item.id }]);
  if (item.tool === FIRE_TOOL) uses.push(["Burn the land", { type: "burn" }]);
  return [...uses, ["Drop", { type: "drop", item: item.id, count: 1 }]];
}

function Row({ session, belonging }: { session: Session; belonging: Belonging }): VNode {
  const { item, count, slot } = belonging;
  function use(command: Command): void {
    if (session.send(command) && command.type === "burn") session.open(undefined);
  }
  return (
    <li>
      <Icon name={item.icon} />
      <span>
        <b>{item.name}</b>
        {count > 1 && ` ×${count}`} {slot && <em class="notable">{spoken(slot)}</em>}
        <small>{describeItem(item) || item.description}</small>
      </span>
      {usesOf(belonging).map(([label, command], index) => {
        const refused = whyNot(session.game, command);
        return (
          <button
            type="button"
            key={index}
            aria-label={`${label}: ${item.name}`}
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

export function BagDialog({ session }: { session: Session }): VNode {
  const { hero, fangs } = session.view.value;
  const member = observeMember(session.game, hero.id)!;
  return (
    <Dialog title="Bag" class="bag" closeKey="I" onClose={() => session.open(undefined)}>
      <div class="columns">
        <MemberSheet member={member} />
        <section aria-label="Belongings">
          <ul class="belongings">
            {member.belongings.map((belonging) => (
              <Row key={belonging.item.id} session={session} belonging={belonging} />
            ))}
          </ul>
          <p class="purse">
            <span class="bad" role="status">
              {session.notices.shown.value.findLast(({ tone }) =>
                tone === "plain"
              )?.text}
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
