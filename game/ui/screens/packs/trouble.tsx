import type { VNode } from "preact";
import { PackError } from "../../../../content/load/pack_error.ts";
import { reasonOf } from "../../../reason.ts";
import { Problems } from "./problems.tsx";

/** What went wrong, under a line that says what came of it. */
export function Trouble({ upshot, fault }: { upshot: string; fault: unknown }): VNode {
  return (
    <section class="pack-trouble" role="alert">
      <h3 class="bad">{upshot}</h3>
      {fault instanceof PackError ? <Problems problems={fault.problems} /> : <p>{reasonOf(fault)}</p>}
    </section>
  );
}
