import type { Feature } from "./feature.ts";

export const codex: Feature = {};
