/** The shipped packs, checked, and the icons, in the forms that the page and its loader take them in. */
import { constants as zlib, zstdCompressSync } from "node:zlib";
import { readChecked, writeChecked } from "../../content/checked.ts";
import { ICON_NAMES } from "../../content/icon_names.ts";
import { type CheckedPacks, outlineOf } from "../../content/load/outline.ts";
import { summaryOf } from "../../content/load/summary.ts";
import { BASE_PACK, CLASSIC_PACK, loadContent, loadPacks, PackError } from "../../content/mod.ts";
import type { CargoName } from "../../game/cargo/files.ts";
import { outlineReader } from "../../game/cargo/outlines.ts";
import { abridge } from "../../game/cargo/places.ts";
import { hashedName } from "./hashed.ts";
import { iconOutlines } from "./icons.ts";
import { writeOutlines } from "./outlines.ts";
import type { Site } from "./site.ts";
import { writeWords } from "./words.ts";

/** The data files, and the constants that the scripts are to be given. */
export function shipped(): { files: Site; define: Record<string, string> } {
  const classic = outlineOf(CLASSIC_PACK);
  const base: CheckedPacks = { content: loadContent(), outlines: [outlineOf(BASE_PACK)] };
  const { content, problems } = loadPacks([CLASSIC_PACK], { onto: base, prove: false });
  if (!content) throw new PackError(problems);
  const icons = writeOutlines(iconOutlines(ICON_NAMES));
  const added = writeChecked(content, base.content);
  const inPage = readChecked(added, base.content);
  const cargo: Record<CargoName, Uint8Array> = {
    base: writeWords(writeChecked(base.content)),
    classic: writeWords(added),
    outlines: writeWords(JSON.stringify([...base.outlines, classic].map((outline) => abridge(outline, inPage)))),
    icons,
  };
  const files = Object.entries(cargo).map(([kind, bytes]) => {
    const packed = new Uint8Array(zstdCompressSync(bytes, { params: { [zlib.ZSTD_c_compressionLevel]: 19 } }));
    return { kind, name: hashedName(kind, "bin", packed), packed };
  });
  const heads = new Set<string>([...base.content.clades.values()].map(({ icon }) => icon));
  const nextOutline = outlineReader(icons);
  const drawn = ICON_NAMES.map((name) => [name, nextOutline()] as const);
  const constants = {
    CARGO_FILES: Object.fromEntries(files.map(({ kind, name }) => [kind, name])),
    BASE_PACKS: base.content.packs,
    CLASSIC_ADDITIONS: JSON.stringify(summaryOf(CLASSIC_PACK, content).additions),
    CLASSIC_MANIFEST: classic.manifest,
    HEAD_OUTLINES: JSON.stringify(drawn.filter(([name]) => heads.has(name))),
  };
  return {
    files: new Map(files.map(({ name, packed }) => [name, packed])),
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
  };
}
