import type { VNode } from "preact";
import { type MemberView, strengthsOf } from "@theriapolis/core";
import { capitalised } from "../../../core/rules/words.ts";
import { Portrait } from "./icon.tsx";

const MOST_STRENGTHS = 3;

/** Someone to be picked from a list at the inn. */
export function Candidate(
  { member, isChosen, onChoose }: { member: MemberView; isChosen: boolean; onChoose: () => void },
): VNode {
  return (
    <button type="button" aria-pressed={isChosen} tabIndex={isChosen ? 0 : -1} onClick={onChoose}>
      <Portrait look={member.sheet.look} />
      <span>
        <b>{member.name}</b>
        <small>{member.sheet.title}</small>
        <small class="strengths">{capitalised(strengthsOf(member).slice(0, MOST_STRENGTHS).join(" · "))}</small>
      </span>
    </button>
  );
}
