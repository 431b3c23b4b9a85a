import type { VNode } from "preact";
import type { Look } from "../../../core/rules/content.ts";
import { Portrait } from "./icon.tsx";

interface Props {
  members: readonly { readonly id: string; readonly name: string; readonly look: Look }[];
  chosen: string;
  onChoose: (id: string) => void;
}

export function MemberTabs({ members, chosen, onChoose }: Props): VNode | null {
  if (members.length < 2) return null;
  return (
    <div class="tabs" role="group" aria-label="Whose">
      {members.map(({ id, name, look }) => (
        <button
          type="button"
          key={id}
          aria-pressed={id === chosen}
          onClick={() => onChoose(id)}
        >
          <Portrait look={look} /> {name}
        </button>
      ))}
    </div>
  );
}
