import type { VNode } from "preact";
import type { Command, Content, MemberView } from "@theriapolis/core";
import { wordingFor } from "../../../core/rules/effects/wording.ts";
import { describeUse } from "../../../core/rules/powers/power.ts";
import type { Remedy } from "../../session/remedies.ts";
import { dotted } from "../../words.ts";
import { Icon } from "./icon.tsx";

interface Props {
  remedy: Remedy;
  onUse: (command: Command) => void;
}

/** A button for each member whom a power would help. */
export function Treatments({ remedy: { power, treatments }, onUse }: Props): VNode {
  return (
    <div class="treatments">
      {treatments.map(({ patient, command }) => (
        <button
          type="button"
          key={patient}
          aria-label={`Use${patient ? ` on ${patient}` : ""}: ${power.name}`}
          onClick={() => onUse(command)}
        >
          {patient ? `On ${patient}` : "Use"}
        </button>
      ))}
    </div>
  );
}

interface ListProps extends Pick<Props, "onUse"> {
  content: Content;
  member: MemberView;
  remedies: readonly Remedy[];
}

function RemedyRow({ content, member, remedy, onUse }: Props & Omit<ListProps, "remedies">): VNode {
  const { power } = remedy;
  const left = member.readiness[power.id]?.usesLeft;
  const price = dotted(power.mp > 0 && `${power.mp} MP`, left !== undefined && `${left} left`);
  return (
    <li class="remedy">
      <span title={describeUse(wordingFor(content, member.sheet), power)}>
        <Icon name={power.icon} /> {power.name} <span class="dim">{price}</span>
      </span>
      <Treatments remedy={remedy} onUse={onUse} />
    </li>
  );
}

export function RemedyList({ remedies, ...shared }: ListProps): VNode {
  return <ul>{remedies.map((remedy) => <RemedyRow key={remedy.power.id} remedy={remedy} {...shared} />)}</ul>;
}
