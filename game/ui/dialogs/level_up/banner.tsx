import type { ComponentChildren, VNode } from "preact";
import type { Change, MemberView } from "@theriapolis/core";
import { MAX_LEVEL } from "../../../../core/rules/character/levels.ts";
import { Portrait } from "../../parts/icon.tsx";
import { Shift } from "../../parts/shift.tsx";

interface Props {
  /** The member at the new level. */
  after: MemberView;
  changes: readonly Change[];
  children?: ComponentChildren;
}

export function Banner({ after: { name, sheet }, changes, children }: Props): VNode {
  return (
    <div class="banner" style={{ "--tint": sheet.look.colour }}>
      <header>
        <span class="glory">
          <Portrait look={sheet.look} />
        </span>
        <h3>Level {sheet.level}</h3>
        <p>
          <b>{name}</b>
          <small>{sheet.title}</small>
        </p>
        <span class="ladder" aria-hidden="true">
          {Array.from({ length: MAX_LEVEL }, (_, rung) => <span key={rung} data-reached={rung < sheet.level} />)}
        </span>
      </header>
      <dl class="rises">
        {changes.map((change) => (
          <div key={change.label}>
            <dt>{change.label}</dt>
            <dd>
              <Shift change={change} />
            </dd>
          </div>
        ))}
      </dl>
      {children}
    </div>
  );
}
