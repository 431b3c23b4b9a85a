import { problemAt } from "./locate.ts";
import type { OpenPack } from "./pack.ts";
import type { Problem } from "./source.ts";
import { didYouMean } from "./suggest.ts";

/** The packs in the order given, except that each comes after those it requires. Only the first with an id is kept. */
export function orderPacks(packs: readonly OpenPack[], problems: Problem[]): OpenPack[] {
  const byId = new Map<string, OpenPack>();
  const twins = new Set<OpenPack>();
  for (const pack of packs) {
    if (!pack.manifest) continue;
    const twin = byId.get(pack.manifest.id);
    if (!twin) byId.set(pack.manifest.id, pack);
    else {
      const message = `The pack id "${pack.manifest.id}" is already used by ${twin.manifestDocument.file}.`;
      problems.push(problemAt(pack.manifestDocument, ["id"], message));
      twins.add(pack);
    }
  }

  const ordered = new Set<OpenPack>();
  function place(pack: OpenPack, waiting: readonly OpenPack[]): void {
    if (ordered.has(pack)) return;
    pack.manifest?.requires.forEach((id, index) => {
      const refuse = (message: string) => problems.push(problemAt(pack.manifestDocument, ["requires", index], message));
      const required = byId.get(id);
      if (!required) refuse(`The required pack "${id}" is not loaded.${didYouMean(id, byId.keys())}`);
      else if (required === pack) refuse("A pack cannot require itself.");
      else if (waiting.includes(required)) refuse(`"${id}" requires this pack in turn.`);
      else place(required, [...waiting, pack]);
    });
    ordered.add(pack);
  }
  for (const pack of packs) if (!twins.has(pack)) place(pack, []);
  return [...ordered];
}
