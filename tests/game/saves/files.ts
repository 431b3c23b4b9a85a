/** A game to save, and the means to take a save apart and put it together. */
import { assertMatch, assertThrows } from "@std/assert";
import { decode, encode } from "@std/msgpack";
import { deflateSync, inflateSync } from "fflate";
import { flatten, unflatten } from "../../../game/saves/flat.ts";
import { checksumOf } from "../../../game/saves/encode.ts";
import { type Content, type Game, loadGame, newGame, SaveError } from "../../../mod.ts";
import { content } from "../../support/content.ts";
import { worldOf } from "../../support/games.ts";

export const world = worldOf();

export function freshGame(packs: Content = content): Game {
  return newGame(packs, world, { name: "Gr\u00e9v \u{1f43a}", species: "wolf", class: "fangsworn" });
}

export interface Parts {
  readonly header: Record<string, unknown>;
  readonly body: { readonly world: Uint8Array; readonly state: object };
}

export function headerEnd(file: Uint8Array): number {
  return 4 + (file[0]! | file[1]! << 8 | file[2]! << 16 | file[3]! << 24);
}

export function partsOf(file: Uint8Array): Parts {
  const end = headerEnd(file);
  const { world, state } = decode(file.slice(end));
  const header = JSON.parse(new TextDecoder().decode(file.subarray(4, end)));
  return { header, body: { world, state: Object(unflatten(inflateSync(state))) } };
}

function packed({ state, ...rest }: Parts["body"]): Uint8Array {
  return encode({ ...rest, state: state instanceof Uint8Array ? state : deflateSync(flatten(state), { level: 1 }) });
}

/** A file whose checksum is right, whatever it holds. A body or a state that is given as bytes goes in as it is. */
export function fileOf(header: object, body: Parts["body"] | Uint8Array): Uint8Array<ArrayBuffer> {
  const back = body instanceof Uint8Array ? body : packed(body);
  const front = new TextEncoder().encode(JSON.stringify({ ...header, checksum: checksumOf(header, back) }));
  const file = new Uint8Array(4 + front.length + back.length);
  new DataView(file.buffer).setUint32(0, front.length, true);
  file.set(front, 4);
  file.set(back, 4 + front.length);
  return file;
}

export function assertRefused(file: Uint8Array, expected: RegExp, packs: Content = content): void {
  const { message }: SaveError = assertThrows(() => loadGame(file, packs), SaveError);
  assertMatch(message, expected);
}
