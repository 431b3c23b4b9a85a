import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Command, observeRecipes, type RecipeView, whyNot } from "@theriapolis/core";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { onArrows } from "../parts/filter.tsx";
import { Icon } from "../parts/icon.tsx";
import { RecipePage } from "./craft/recipe_page.tsx";

const ALL = "All";
/** The recipes that the party has some of the makings of. */
const BEGUN = "From your bags";

function isBegun({ ingredients }: RecipeView): boolean {
  return ingredients.some(({ had }) => had > 0);
}

function Standing({ recipe: { ready, most, station, ingredients } }: { recipe: RecipeView }): VNode | null {
  if (ready) return <b class="good">{most > 1 ? `×${most}` : "Ready"}</b>;
  if (most > 0 && station && !station.atHand) return <span class="notable">{station.name}</span>;
  const [first, ...others] = ingredients.filter(({ had, needed }) => had < needed);
  if (!first) return null;
  return <small class="lacking">Needs {others.length > 0 ? `${others.length + 1} things` : first.item.name}</small>;
}

export function CraftDialog({ session }: { session: Session }): VNode {
  const { game, latest: { value: view } } = session;
  const recipes = useMemo(() => observeRecipes(game), [view]);
  // The list keeps the order that it opened in, so that nothing moves under the pointer as things are made.
  const order = useMemo(() => recipes.map(({ def }) => def.id), []);
  const begun = useMemo(() => recipes.filter(isBegun).map(({ def }) => def.id), []);
  const broadest = begun.length > 0 ? [BEGUN, ALL] : [ALL];
  const [group, chosen, outcome] = [useSignal(broadest[0]), useSignal(""), useSignal("")];
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => list.current?.querySelector("button")?.focus(), []);
  const groups = new Set([...broadest, ...[...game.content.recipes.values()].map((def) => def.group)]);
  const shown = recipes.filter(({ def }) =>
    group.value === BEGUN ? begun.includes(def.id) : group.value === ALL || def.group === group.value
  )
    .sort((a, b) => order.indexOf(a.def.id) - order.indexOf(b.def.id));
  const recipe = shown.find(({ def }) => def.id === chosen.value) ?? shown[0];
  const close = () => session.open(undefined);

  function craft(command: Command): void {
    if (whyNot(game, command)) return;
    outcome.value = session.sendAndRecount(command);
    if (session.latest.peek().fight && session.dialog.peek() === "craft") close();
  }
  return (
    <Dialog title="Crafting" class="craft" closeKey="craft" onClose={close}>
      <div class="groups" role="group" aria-label="Show">
        {[...groups].map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === group.value}
            onClick={() => group.value = name}
          >
            {name}
          </button>
        ))}
      </div>
      <ul ref={list} class="recipes" aria-label="Recipes" onKeyDown={onArrows}>
        {shown.map((one) => (
          <li key={one.def.id}>
            <button
              type="button"
              tabIndex={one === recipe ? 0 : -1}
              aria-pressed={one === recipe}
              data-ready={one.most > 0}
              onFocus={() => chosen.value = one.def.id}
              onClick={() => chosen.value = one.def.id}
            >
              <Icon name={one.icon} />
              <span>{one.name}</span>
              <Standing recipe={one} />
            </button>
          </li>
        ))}
      </ul>
      {recipe && <RecipePage key={recipe.def.id} session={session} recipe={recipe} onCraft={craft} />}
      <p role="status" class="good">{outcome}</p>
    </Dialog>
  );
}
