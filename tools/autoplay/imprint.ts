import { Buffer } from "node:buffer";

const END = Symbol("end");

function walk(value: unknown, meet: (leaf: unknown) => void): void {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return meet(value);
  if (Array.isArray(value)) { for (const one of value) walk(one, meet); }
  else {
    for (const key in value) {
      meet(key);
      walk(Reflect.get(value, key), meet);
    }
  }
  meet(END);
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

/** Notes every key and value in plain data, and gives a test of whether it is still just so. Far quicker than a hash. */
export function imprint(data: unknown): () => boolean {
  const leaves: unknown[] = [];
  walk(data, (leaf) => leaves.push(ArrayBuffer.isView(leaf) ? bytesOf(leaf).slice() : leaf));
  return () => {
    let [met, isSame] = [0, true];
    walk(data, (leaf) => {
      const was = leaves[met++];
      isSame &&= was instanceof Uint8Array && ArrayBuffer.isView(leaf)
        ? Buffer.compare(was, bytesOf(leaf)) === 0
        : was === leaf;
    });
    return isSame && met === leaves.length;
  };
}
