import type { VNode } from "preact";
import type { Look } from "../../../core/rules/content.ts";
import type { DropTarget } from "./drop_target.ts";
import { Portrait } from "./icon.tsx";
import { useKeys } from "./use_keys.ts";

interface Props {
  members: readonly { readonly id: string; readonly name: string; readonly look: Look }[];
  chosen: string;
  onChoose: (id: string) => void;
  dropOn?: (id: string) => DropTarget;
}

/** A member is chosen by a click, or by the number of their place. */
export function MemberTabs({ members, chosen, onChoose, dropOn }: Props): VNode | null {
  useKeys((label, { shiftKey }) => {
    const member = shiftKey ? undefined : members[Number(label) - 1];
    if (member) onChoose(member.id);
    return member !== undefined;
  });
  if (members.length < 2) return null;
  return (
    <div class="tabs" role="group" aria-label="Whose">
      {members.map(({ id, name, look }, index) => (
        <button
          type="button"
          key={id}
          aria-label={name}
          aria-pressed={id === chosen}
          aria-keyshortcuts={`${index + 1}`}
          onClick={() => onChoose(id)}
          {...dropOn?.(id)}
        >
          <Portrait look={look} /> <span class="name">{name}</span>
        </button>
      ))}
    </div>
  );
}
