import type { VNode } from "preact";
import type { Codex } from "@theriapolis/core";
import { Icon } from "../../parts/icon.tsx";
import { Spread } from "./spread.tsx";

export function LorePage({ codex: { lore } }: { codex: Codex }): VNode {
  const entries = lore.toReversed().map(({ id, title, text }) => ({
    key: id,
    name: title,
    mark: <Icon name="stone-tablet" />,
    words: text,
    leaf: () => (
      <>
        <h3>{title}</h3>
        <p class="inscribed">{text}</p>
      </>
    ),
  }));
  return <Spread label="Search the lore" entries={entries} />;
}
