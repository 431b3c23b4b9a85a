import type { VNode } from "preact";
import type { MemberView } from "@theriapolis/core";
import { conditionsWithRole } from "../../../core/rules/conditions/condition.ts";
import { describeTrait } from "../../../core/rules/effects/describe.ts";
import type { Wording } from "../../../core/rules/effects/wording.ts";
import { BURDENS } from "../../../core/rules/items/burdens.ts";
import { pounds } from "../../words.ts";
import { Explained } from "./explained.tsx";
import { Icon } from "./icon.tsx";
import { Meter } from "./meter.tsx";

/** The share of the capacity at which the bar is full. */
const FULL = 1.8;

/** What is carried, against the marks past which it is a burden. */
export function LoadMeter({ content, member }: { content: Wording; member: MemberView }): VNode | null {
  const capacity = member.sheet.particulars?.capacity;
  if (!capacity) return null;
  const marks = BURDENS.toReversed().map(([burden, share]) => {
    const effects = conditionsWithRole(content, burden).map((def) => `${def.name}: ${describeTrait(content, def)}`);
    return { burden, share, over: `over ${pounds(share * capacity.total)}, ${effects.join(" ")}` };
  });
  const felt = marks.find(({ burden }) => burden === member.burden);
  const note = `${
    marks.map(({ over }) => `If ${over}`).join(" ")
  } The party walks at the pace of whoever is most slowed.`;
  const load = `${pounds(member.pounds)} of ${pounds(capacity.total)}`;
  return (
    <Explained
      class={`load ${member.burden ?? ""}`}
      sum={{ title: "Carrying capacity", total: pounds(capacity.total), terms: capacity.terms, note }}
    >
      <p>
        <span>
          <Icon name="knapsack" /> Load
        </span>
        <b>{load}</b>
      </p>
      <div class="gauge" aria-hidden="true">
        <Meter label="Load" share={member.pounds / (FULL * capacity.total)} />
        {marks.map(({ share }) => <i key={share} style={{ left: `${100 * share / FULL}%` }}>{100 * share}%</i>)}
      </div>
      <small class={felt ? "bad" : ""}>{felt ? `Now ${felt.over}` : `Unburdened. If ${marks[0]?.over}`}</small>
    </Explained>
  );
}
