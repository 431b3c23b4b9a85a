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

Deno.test("a zip that gives its sizes only after each file, as a Mac's does, unpacks the same", async () => {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  for (const { path, text } of FILES) {
    const file = new ZipDeflate(path);
    zip.add(file);
    file.push(strToU8(text), true);
  }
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

Deno.test("a zip is stopped at the limit, whatever size it claims", async () => {
  // One megabyte is deflated once, and its entry repeated. Each claims to hold a single byte.
  const zip = zipped({ "pack.json": " ".repeat(MEGABYTE) });
  const view = new DataView(zip.buffer);
  const directory = view.getUint32(zip.length - 6, true);
  for (const sizeAt of [22, directory + 24]) view.setUint32(sizeAt, 1, true);
  const entries = Array.from({ length: MOST_MEGABYTES }, () => zip.subarray(0, directory));
  view.setUint32(zip.length - 6, directory * (MOST_MEGABYTES + 1), true);
  await assertRejects(() => unpack(asZip(...entries, zip)), Error, `over the limit of ${MOST_MEGABYTES} MB of JSON`);
});
