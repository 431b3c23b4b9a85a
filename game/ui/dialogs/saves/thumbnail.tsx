import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { calendar } from "../../../../core/world/clock.ts";
import { baseOnHand } from "../../../packs/shipped.ts";
import type { Summary } from "../../../saves/summary.ts";
import { Portrait } from "../../parts/icon.tsx";

/** A header names the species only in the hero's title. One from another pack has an initial for a face. */
export function Face({ save: { hero, title } }: { save: Summary }): VNode {
  const base = baseOnHand.value;
  const species = base && [...base.species.values()].find(({ name }) => title.includes(` ${name} `));
  const clade = species && base.clades.get(species.clade_id);
  return clade
    ? <Portrait look={{ icon: clade.icon, colour: species.colour }} />
    : <span class="portrait" aria-hidden="true">{[...hero][0] ?? "?"}</span>;
}

function Picture({ bytes }: { bytes: Uint8Array<ArrayBuffer> }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    // One that cannot be read leaves the stand-in showing through.
    createImageBitmap(new Blob([bytes])).then(
      (image) => canvas.current?.getContext("bitmaprenderer")?.transferFromImageBitmap(image),
      () => {},
    );
  }, [bytes]);
  return <canvas ref={canvas} />;
}

/** The ground round the party, over a stand-in: the hero's face against the sky of the hour. */
export function Thumbnail({ save }: { save: Summary }): VNode {
  return (
    <span class="thumbnail" aria-hidden="true" data-phase={save.clock !== undefined && calendar(save.clock).phase}>
      <Face save={save} />
      {save.thumbnail && <Picture bytes={save.thumbnail} />}
    </span>
  );
}
