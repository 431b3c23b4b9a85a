import { assert, assertEquals, assertRejects } from "@std/assert";
import { zstdCompressSync } from "node:zlib";
import { writeChecked } from "../../../content/checked.ts";
import { encodeSave, packWorld } from "../../../game/saves/encode.ts";
import { openToPlay } from "../../../game/saves/opening.ts";
import { snapshotOf } from "../../../game/saves/snapshot.ts";
import { writeWords } from "../../../tools/build/words.ts";
import { content } from "../../support/content.ts";
import { startInField } from "../../support/games.ts";
import { MemoryStore } from "../../support/saves.ts";

/** As much of IndexedDB as it takes to refuse to open. */
class Refusal extends EventTarget {
  readonly error = new DOMException("Denied.", "UnknownError");

  constructor() {
    super();
    setTimeout(() => this.dispatchEvent(new Event("error")));
  }
}

Deno.test("with storage out of reach, a save that needs an installed pack is refused, and each try asks again", async () => {
  let asked = 0;
  const page = {
    BASE_PACKS: content.packs,
    CARGO_FILES: {
      base: URL.createObjectURL(new Blob([new Uint8Array(zstdCompressSync(writeWords(writeChecked(content))))])),
    },
    CLASSIC_MANIFEST: { id: "classic", requires: [] },
    IDBRequest: Refusal,
    indexedDB: { open: () => (asked++, new Refusal()) },
  };
  Object.assign(globalThis, page);
  try {
    const { contentForNewGame, contentForSave, turnedOn } = await import("../../../game/packs/shelf.ts");
    const game = startInField();
    const store = new MemoryStore();
    const open = (packs: typeof content.packs) => {
      const { header, state } = snapshotOf(game, { run: "r", playSeconds: 0 });
      const { bytes } = encodeSave({ header: { ...header, packs }, state }, packWorld(game.world));
      return openToPlay(bytes, store, { contentFor: contentForSave, agrees: () => Promise.resolve(true) });
    };
    const needing = [...content.packs, { ...content.packs[0]!, id: "marsh" }];
    for (const tries of [1, 2]) {
      await assertRejects(() => open(needing), Error, "The installed packs cannot be read");
      assertEquals(asked, tries);
    }
    assertEquals((await store.claim("r")).revision, 1, "A refused load takes the run from no tab.");
    assert(await open(content.packs));
    assertEquals(asked, 2, "The shipped packs need no storage.");
    turnedOn.value = ["marsh"];
    assertEquals((await contentForNewGame()).packs, content.packs, "A new game does without what is out of reach.");
    turnedOn.value = [];
  } finally {
    for (const name of Object.keys(page)) Reflect.deleteProperty(globalThis, name);
  }
});
