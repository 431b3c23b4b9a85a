import { loadContent } from "../../content/mod.ts";

/** The base pack, which all tests share. */
export const content = loadContent();
