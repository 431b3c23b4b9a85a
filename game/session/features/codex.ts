import type { Feature } from "./feature.ts";

export const codex: Feature = {
  headlines: ["achieved"],
  actions: (session) => [{
    key: "0",
    label: "Codex",
    icon: "book-cover",
    hint: "Creatures, lore, the rules and your achievements.",
    run: () => session.open("codex"),
  }],
};
