import { BASE_PACK, CLASSIC_PACK, loadPacks, PackError } from "../../content/mod.ts";

const { content, problems } = loadPacks([BASE_PACK, CLASSIC_PACK], { prove: false });
if (!content) throw new PackError(problems);

/** The base and classic packs together, which all tests share. */
export const classic = content;
