/** Making a hero, which is fetched at New game. */
export { firstDraft, refitted } from "./draft.ts";
export { CreationScreen } from "./screen.tsx";
