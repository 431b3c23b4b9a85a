import type { World } from "@theriapolis/core";
import { encodeSave, notePacked, packedAlready, packWorld } from "../saves/encode.ts";
import { clerk } from "../workers/staff.ts";
import type { Encoder } from "./saver.ts";

/** Encodes the saves of one world in the clerk, or on the main thread when there is no time to wait for it. */
export function encoderFor(world: World): Encoder {
  let packing: Promise<Uint8Array> | undefined;
  return {
    async encode(snapshot) {
      const packedWorld = packedAlready(world) ?? await (packing ??= clerk.call("pack", world));
      notePacked(world, packedWorld);
      return await clerk.call("encode", { snapshot, packedWorld });
    },
    encodeNow: (snapshot) => encodeSave(snapshot, packWorld(world)),
  };
}
