/** The packs that come with the page, as the build checked them. */
import { readChecked } from "../../content/checked.ts";
import type { Content } from "../../core/play/content.ts";
import type { Pack } from "./pack.ts";

/** The build fills these in. */
declare const BASE_CONTENT: string;
declare const CLASSIC_MANIFEST: Pack["manifest"];

export const base: Content = readChecked(BASE_CONTENT);

/** What it adds is known only once it has been fetched. */
export const CLASSIC: Pack = { manifest: CLASSIC_MANIFEST, from: "shipped", additions: [], warnings: [] };

export async function withClassic(): Promise<Content> {
  return (await import("./classic.ts")).content;
}
