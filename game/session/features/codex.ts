import { narrate } from "../../../core/play/narrate/narrate.ts";
import type { Feature } from "./feature.ts";

export const codex: Feature = {
  actions: (session) => [{
    does: "codex",
    label: "Codex",
    icon: "book-cover",
    hint: "Creatures, lore, the rules and your achievements.",
    run: () => session.open("codex"),
  }],
  heed({ notices }, events): void {
    for (const event of events) {
      const told = event.type === "achieved" && narrate(event, { nameOf: String, inParty: Boolean });
      if (told) notices.postWhenQuiet(told);
    }
  },
};
