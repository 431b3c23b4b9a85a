/** The worker that makes worlds and encodes saves. */
import type { Seed, World } from "@theriapolis/core";
import type { ContinentContent } from "../../core/world/continent/content.ts";
// By path, since the package's entry would make this worker a third larger.
import { generateWorld } from "../../core/world/continent/generate.ts";
import { encodeSave, packWorld, type SaveFile } from "../saves/encode.ts";
import type { Snapshot } from "../saves/snapshot.ts";
import { type Progress, serve } from "./channel.ts";
import { type WorldParcel, wrapWorld } from "./parcels.ts";

const methods = {
  generate(
    { seed, content }: { seed: Seed; content: ContinentContent },
    progress: (note: Progress) => void,
  ): WorldParcel {
    return wrapWorld(generateWorld(seed, content, (label, done, total) => progress({ label, done: done / total })));
  },
  pack(world: World): Uint8Array {
    return packWorld(world);
  },
  encode({ snapshot, packedWorld }: { snapshot: Snapshot; packedWorld: Uint8Array }): SaveFile {
    return encodeSave(snapshot, packedWorld);
  },
};

export type Clerk = typeof methods;

serve(methods);
