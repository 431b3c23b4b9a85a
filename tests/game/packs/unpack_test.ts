import { assertEquals, assertRejects } from "@std/assert";
import { strToU8, Zip, ZipDeflate, zipSync } from "fflate";
import { MAX_PACK_FILES } from "../../../content/load/source.ts";
import { MEGABYTE, MOST_MEGABYTES, type PickedFile } from "../../../game/packs/picked.ts";
import { unpack } from "../../../game/packs/unpack.ts";

const FILES = [{ path: "pack.json", text: "{}" }, { path: "items/lampé.json", text: '["灯"]' }];

function zipped(names: Record<string, string>): Uint8Array<ArrayBuffer> {
  return new Uint8Array(
    zipSync(Object.fromEntries(Object.entries(names).map(([name, text]) => [name, strToU8(text)]))),
  );
}

function asZip(...pieces: Uint8Array[]): PickedFile[] {
  return [{ path: "moths.zip", file: new Blob(pieces.map((piece) => new Uint8Array(piece))) }];
}

/** Where an entry's flags are, in its own header and in the directory's. */
const FLAGS = { local: 6, listed: 8 };

function directoryOf(zip: Uint8Array): number {
  return new DataView(zip.buffer).getUint32(zip.length - 6, true);
}

function renamed(rename: (path: string) => string): Record<string, string> {
  return Object.fromEntries(FILES.map(({ path, text }) => [rename(path), text]));
}

Deno.test("a pack is the same however it was wrapped, as a zip or as a folder", async () => {
  const litter = { "moths/": "", "__MACOSX/moths/._pack.json": "\0", "moths/.DS_Store": "\0", "readme.json": "" };
  const ways: [folder: string, names: Record<string, string>][] = [
    ["moths.zip", renamed((path) => path)],
    ["moths.zip", renamed((path) => `./${path}`)],
    ["moths", { ...renamed((path) => `moths/${path}`), ...litter }],
    ["moths", renamed((path) => `moths-main/moths/${path}`.replaceAll("/", "\\"))],
  ];
  for (const [folder, names] of ways) assertEquals(await unpack(asZip(zipped(names))), { folder, files: FILES });
  const picked = FILES.map(({ path, text }) => ({ path: `moths/${path}`, file: new Blob([text]) }));
  assertEquals(await unpack(picked), { folder: "moths", files: FILES });
});

Deno.test("a zip that gives its sizes only after each file, as a Mac's does, unpacks the same, even with an old zip inside", async () => {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  for (const { path, text } of FILES) {
    const file = new ZipDeflate(path);
    zip.add(file);
    file.push(strToU8(text), true);
  }
  const old = new ZipDeflate("old.zip", { level: 0 });
  zip.add(old);
  old.push(zipped({ "pack.json": '"old"' }), true);
  zip.end();
  assertEquals((await unpack(asZip(...pieces))).files, FILES);
});

Deno.test("what is not one pack is refused with the reason", async () => {
  const many = Array.from({ length: MAX_PACK_FILES }, (_, n) => `moths/items/${n}.json`);
  const file = new Blob(["[]"]);
  const refusals: [PickedFile[], string][] = [
    [[], "That folder is empty"],
    [asZip(strToU8("Rar!")), "moths.zip is not a zip"],
    [asZip(zipped(renamed((path) => path)).subarray(0, 60)), "moths.zip cannot be unpacked"],
    [asZip(zipped({ "items.json": "[]" })), "There is no pack.json in moths.zip"],
    [asZip(zipped({ "a/pack.json": "{}", "b/pack.json": "{}" })), "several packs, in a/ and b/"],
    [[...asZip(), ...asZip()], "one zip at a time"],
    [
      ["moths/pack.json", ...many].map((path) => ({ path, file })),
      `moths is over the limit of ${MAX_PACK_FILES} files`,
    ],
  ];
  for (const [picked, reason] of refusals) await assertRejects(() => unpack(picked), Error, reason);
});

Deno.test("a zip is held to the limit, whatever size it claims", async () => {
  function claiming(bytes: number): Promise<unknown> {
    const zip = zipped({ "pack.json": " ".repeat(MEGABYTE) });
    for (const at of [22, directoryOf(zip) + 24]) new DataView(zip.buffer).setUint32(at, bytes, true);
    return unpack(asZip(zip));
  }
  await assertRejects(() => claiming(MOST_MEGABYTES * MEGABYTE + 1), Error, `limit of ${MOST_MEGABYTES} MB of JSON`);
  await assertRejects(() => claiming(1), Error, "It is damaged");
});

Deno.test("a changed byte or a password is named, though the file is stored as it is", async () => {
  const stored = () => new Uint8Array(zipSync({ "pack.json": strToU8("{7}") }, { level: 0 }));
  const [changed, locked] = [stored(), stored()];
  changed[directoryOf(changed) - 2]!++;
  for (const at of [FLAGS.local, directoryOf(locked) + FLAGS.listed]) locked[at]! |= 1;
  await assertRejects(() => unpack(asZip(changed)), Error, "It is damaged");
  await assertRejects(() => unpack(asZip(locked)), Error, "moths.zip has a password");
});

Deno.test("names in UTF-8 are read as such without the flag that says so, which `zip` may leave off", async () => {
  const zip = zipped({ "lampé/pack.json": "{}" });
  for (const at of [FLAGS.local, directoryOf(zip) + FLAGS.listed]) zip[at + 1] = 0;
  assertEquals((await unpack(asZip(zip))).folder, "lampé");
});
