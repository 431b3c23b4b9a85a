import { loadContent } from "../../content/mod.ts";

/** The base pack, loaded once for each test file. */
export const content = loadContent();
