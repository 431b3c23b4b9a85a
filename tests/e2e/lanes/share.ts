/** Each lane is one module that takes every other test file, so that it loads the game and the browser's driver once. */
const LANES = 2;

export async function importShare(lane: number): Promise<void> {
  const folder = new URL("../", import.meta.url);
  const names = [...Deno.readDirSync(folder)].map(({ name }) => name).filter((name) => name.endsWith(".e2e.ts")).sort();
  for (const name of names.filter((_, place) => place % LANES === lane)) await import(new URL(name, folder).href);
}
