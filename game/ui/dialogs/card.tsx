import type { VNode } from "preact";
import { observeCard } from "@theriapolis/core";
import type { Behavior } from "../../../core/rules/ai/behaviours.ts";
import { spoken } from "../../../core/rules/words.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { CreatureSheet } from "../parts/sheet.tsx";

const HABITS: Readonly<Record<Behavior, string>> = {
  brigand: "Goes for the wounded",
  wild_animal: "Goes for the nearest",
  site_guard: "Keeps to its post",
  skirmisher: "Keeps its distance, and goes for healers",
  support: "Hangs back to help its friends",
  pack_hunter: "Goes for whoever its pack is on",
};

export function CardDialog({ session }: { session: Session }): VNode {
  const card = observeCard(session.game, session.inspected.value);
  const template = card?.sheet.template;
  const facts = template && [
    HABITS[template.behavior],
    template.alignment && spoken(template.alignment),
    template.affinity && `${template.affinity} affinity`,
    `${template.xp_award} XP`,
  ];
  return (
    <Dialog
      title={template?.boss ? "Boss" : "A closer look"}
      class="creature"
      closeKey="V"
      onClose={() => session.open(undefined)}
    >
      {card ? <CreatureSheet content={session.game.content} card={card} /> : <p class="dim">Out of sight.</p>}
      {facts && <p class="dim">{facts.filter(Boolean).join(" · ")}</p>}
      {template?.description && <p class="lore">{template.description}</p>}
    </Dialog>
  );
}
