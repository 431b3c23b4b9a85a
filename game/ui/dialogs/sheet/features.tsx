import type { VNode } from "preact";
import type { MemberView } from "@theriapolis/core";
import { entry } from "../../../../core/math/table.ts";
import type { TraitGroup } from "../../../../core/rules/character/features.ts";
import { describeTrait, glossTrait } from "../../../../core/rules/effects/describe.ts";
import type { Wording } from "../../../../core/rules/effects/wording.ts";
import { Rule } from "../../parts/sheet.tsx";

interface Props {
  content: Wording;
  member: MemberView;
}

/** The powers that its traits grant are only named, since they have a list of their own. */
function Source({ content, group: { source, traits } }: { content: Wording; group: TraitGroup }): VNode {
  const powers = traits.flatMap(({ powers }) => powers).map((id) => entry(content.powers, id).name);
  return (
    <details open>
      <summary>{source}</summary>
      <ul class="traits">
        {traits.map((trait) => {
          const text = trait.flavour ? trait.description : describeTrait(content, trait);
          return text && <Rule key={trait.id} name={trait.name} glosses={glossTrait(content, trait)}>{text}</Rule>;
        })}
        {powers.length > 0 && <li class="dim">Gives {powers.join(", ")}.</li>}
      </ul>
    </details>
  );
}

export function Features({ content, member: { sheet } }: Props): VNode {
  const groups = sheet.particulars?.groups ?? [{ source: sheet.title, traits: sheet.traits }];
  return (
    <section class="features" aria-label="Features" tabIndex={0}>
      <h3>Features</h3>
      {groups.map((group) => <Source key={group.source} content={content} group={group} />)}
    </section>
  );
}
