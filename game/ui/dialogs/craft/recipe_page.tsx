import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { type Candidate, type Command, type Content, type RecipeView, sourcesOf, whyNot } from "@theriapolis/core";
import { describeItem } from "../../../../core/rules/items/describe_item.ts";
import type { ItemDef } from "../../../../core/rules/items/item.ts";
import { capitalised, listed, plural } from "../../../../core/rules/words.ts";
import { formatDuration, MINUTE } from "../../../../core/world/clock.ts";
import type { Session } from "../../../session/session.ts";
import { capOf } from "../../../input/bindings.ts";
import { Icon } from "../../parts/icon.tsx";
import { KeyCap } from "../../parts/key_cap.tsx";
import { MemberTabs } from "../../parts/member_tabs.tsx";
import { Traits } from "../../parts/sheet.tsx";
import { Stepper } from "../../parts/stepper.tsx";
import { ARROWS, useAction, useKeys } from "../../parts/use_keys.ts";
import { RulesText } from "../../parts/rules_text.tsx";

const KIND_NAMES = { weapon: "weapon", enhancer: "enhancer", armor: "armour", shield: "shield" };

function Result({ content, item }: { content: Content; item: ItemDef }): VNode {
  return (
    <>
      <p>
        <RulesText>{capitalised(describeItem(content, item))}</RulesText>
      </p>
      {item.traits.length > 0 && <Traits content={content} traits={item.traits} />}
    </>
  );
}

function subjectOf({ items }: Content, { def: { product } }: RecipeView): string | undefined {
  if (product.type === "make") return undefined;
  if (product.type === "rework") return `Made out of: ${items.get(product.from)?.name}`;
  const before = product.temper > 1 ? `is +${product.temper - 1} already` : "is neither rare nor tempered";
  const kinds = listed(product.kinds.map((kind) => KIND_NAMES[kind]), "or");
  const gains = new Set(
    product.kinds.map((kind) => kind === "armor" || kind === "shield" ? "AC" : "attack and damage"),
  );
  return `Adds 1 to the ${listed([...gains], "or")} of any ${kinds} that ${before}`;
}

function Need({ icon, name, figure, isMet, where }: {
  icon: string;
  name: string;
  figure: string;
  isMet: boolean;
  where: string;
}): VNode {
  return (
    <li data-met={isMet}>
      <Icon name={icon} />
      <span>
        {name}
        <small>{where}</small>
      </span>
      <b class={isMet ? "good" : "bad"}>{figure}</b>
    </li>
  );
}

function Needs({ session, recipe, batch }: { session: Session; recipe: RecipeView; batch: number }): VNode {
  const { game: { content }, latest: { value: { fangs } } } = session;
  const { ingredients, station, def } = recipe;
  const fee = def.fee * batch;
  return (
    <ul class="needs" aria-label="What it takes">
      {ingredients.map(({ item, needed, had }) => (
        <Need
          key={item.id}
          icon={item.icon}
          name={item.name}
          figure={`${had} / ${needed * batch}`}
          isMet={had >= needed * batch}
          where={sourcesOf(content, item.id).join(" · ")}
        />
      ))}
      {station && (
        <Need
          {...station}
          figure={station.atHand ? "At hand" : "Not here"}
          isMet={station.atHand}
          where={station.found}
        />
      )}
      {fee > 0 && <Need icon="two-coins" name="Fee" figure={`${fangs} / ${fee}`} isMet={fangs >= fee} where="" />}
    </ul>
  );
}

function keyOf({ who, piece }: Candidate): string {
  return `${who} ${piece.which}`;
}

interface Props {
  session: Session;
  recipe: RecipeView;
  onCraft: (command: Command) => void;
}

export function RecipePage({ session, recipe, onCraft }: Props): VNode {
  const { game, latest: { value: { party, hero } } } = session;
  const { def: { id, product, minutes, fee }, candidates, most } = recipe;
  const [wanted, picked, taker] = [useSignal(1), useSignal(""), useSignal(hero.id)];
  const batch = Math.max(1, Math.min(wanted.value, most));
  const target = candidates.find((one) => keyOf(one) === picked.value) ?? candidates[0];
  const command: Command = { type: "craft", recipe: id, batch, who: target?.who ?? taker.value, piece: target?.piece };
  const refused = whyNot(game, command);
  const result = target?.after ?? recipe.makes;
  const subject = subjectOf(game.content, recipe);
  useAction("make", () => onCraft(command));
  useKeys((_, { key }) => {
    const step = ARROWS[key]?.x;
    if (step) wanted.value = batch + step;
    return Boolean(step);
  });
  return (
    <section class="recipe" aria-label={recipe.name}>
      <div class="leaf">
        <header>
          <span class="emblem">
            <Icon name={recipe.icon} />
          </span>
          <div>
            <h3>{recipe.name}</h3>
            {result && <Result content={game.content} item={result} />}
            {target && (
              <small>
                Now: <RulesText>{describeItem(game.content, target.before)}</RulesText>
              </small>
            )}
          </div>
        </header>
        {subject && <p class={target ? "dim" : "bad"}>{subject}.</p>}
        {target && (
          <div class="choices" role="group" aria-label="What to improve">
            {candidates.map((one) => (
              <button
                key={keyOf(one)}
                type="button"
                aria-pressed={one === target}
                onClick={() => picked.value = keyOf(one)}
              >
                <Icon name={one.before.icon} /> {one.name}
                <small>{one.owner}, {typeof one.piece.which === "number" ? "in the bag" : "in use"}</small>
              </button>
            ))}
          </div>
        )}
        <Needs session={session} recipe={recipe} batch={batch} />
        {!subject && party.length > 1 && <small>Into whose bag</small>}
        {!subject && <MemberTabs members={party} chosen={taker.value} onChoose={(who) => taker.value = who} />}
      </div>
      <footer>
        {most > 1 && (
          <Stepper
            label="batches"
            value={batch}
            least={1}
            most={most}
            onChange={(to) => wanted.value = to}
          />
        )}
        <small>
          {refused ?? formatDuration(minutes * MINUTE * batch) + (fee > 0 ? ` and ${plural(fee * batch, "fang")}` : "")}
        </small>
        <button
          type="button"
          class="primary"
          aria-keyshortcuts={capOf("make")}
          aria-disabled={refused !== undefined}
          onClick={() => onCraft(command)}
        >
          {product.type === "make" ? `Make ${product.count * batch}` : "Upgrade"} <KeyCap of="make" />
        </button>
      </footer>
    </section>
  );
}
