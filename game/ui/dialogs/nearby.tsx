/** Everything in sight, or on the map, as a list. Choosing one does what a click on it would. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { samePoint } from "../../../core/math/grid.ts";
import type { Intent } from "../../session/intent.ts";
import type { Session } from "../../session/session.ts";
import { type Sight, type SightGroup, sightsOnGround, sightsOnMap } from "../../session/sights.ts";
import { tipWords } from "../../session/tip_words.ts";
import { goTo, lookAt } from "../../session/visits.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Filter, matches, onArrows } from "../parts/filter.tsx";
import { Icon, Portrait } from "../parts/icon.tsx";
import { dotted } from "../../words.ts";

/** How many of a group are shown at first, and added each time. Each costs a search for its way. */
const PAGE = 6;

function Row({ session, sight }: { session: Session; sight: Sight }): VNode {
  const { name, at, way, state, icon, creature } = sight;
  // The list is up before the ways are searched for.
  const intent = useSignal<Intent>();
  // A click there would be a word with the companion, who will step aside.
  const { creatures, fight, hero } = session.view.value;
  const isStoodOn = !creature && !fight && !session.aim.onMap.value &&
    creatures.some((one) => one.side === "party" && one.id !== hero.id && samePoint(one.at, at));
  useEffect(() => void (intent.value = isStoodOn ? undefined : session.aim.intentFor(at)), [sight]);
  const { tip, verb, act } = intent.value ?? {};
  const preview = dotted(isStoodOn ? "Walk there" : verb, ...tip ? tipWords(tip, [name, ...state, verb ?? ""]) : []);
  const cautions = dotted(...tip?.warnings ?? [], tip?.refused);
  function look(): void {
    session.open(undefined);
    lookAt(session, creature?.id);
  }
  function choose(): void {
    if (isStoodOn) {
      session.open(undefined);
      return goTo(session, at);
    }
    const { act, tip } = intent.value ?? session.aim.intentFor(at);
    if (!act) return tip?.refused ? session.notices.tell(tip.refused) : creature && look();
    session.open(undefined);
    session.aim.actOn(at);
  }
  return (
    <li>
      <button type="button" aria-disabled={!act && tip?.refused !== undefined} onClick={choose}>
        {creature ? <Portrait look={creature.look} side={creature.side} /> : <Icon name={icon} />}
        <span>
          <b>{name}</b> <small>{dotted(way, ...state)}</small> {preview && <small class="deed">{preview}</small>}{" "}
          {cautions && <small class="bad">{cautions}</small>}
        </span>
      </button>
      {creature && (
        <button type="button" class="aside" aria-label={`Look at ${name}`} title="Look" onClick={look}>
          <Icon name="eyeball" />
        </button>
      )}
    </li>
  );
}

function Group({ session, group: { heading, sights } }: { session: Session; group: SightGroup }): VNode {
  const shown = useSignal(PAGE);
  const more = Math.min(PAGE, sights.length - shown.value);
  function showMore({ currentTarget }: MouseEvent): void {
    const [list, first] = [currentTarget instanceof Element && currentTarget.previousElementSibling, shown.value];
    shown.value += PAGE;
    requestAnimationFrame(() => list && list.children[first]?.querySelector("button")?.focus());
  }
  return (
    <section aria-label={heading}>
      <h3>
        {heading} <span class="dim">{sights.length}</span>
      </h3>
      <ul>
        {sights.slice(0, shown.value).map((sight) => (
          <Row key={`${sight.creature?.id ?? sight.name} ${sight.at.x} ${sight.at.y}`} {...{ session, sight }} />
        ))}
      </ul>
      {more > 0 && <button type="button" class="more" onClick={showMore}>{more} more {heading.toLowerCase()}</button>}
    </section>
  );
}

export function NearbyDialog({ session }: { session: Session }): VNode {
  const { game, aim, stage, view: { value: view } } = session;
  const filter = useSignal("");
  const onMap = aim.onMap.value && !view.fight;
  const spots = aim.hand.choice.value?.spots;
  const all = useMemo(
    () => onMap ? sightsOnMap(view, stage.overlay.landmarks) : sightsOnGround(game, view, spots),
    [view, onMap, spots],
  );
  const groups = all.map(({ heading, sights }) => ({
    heading,
    sights: sights.filter(({ name, way, state }) => matches(filter.value, heading, name, way, ...state)),
  })).filter(({ sights }) => sights.length > 0);
  const nothing = all.length > 0 ? "Nothing here matches that." : "Nothing of note is in sight.";
  return (
    <Dialog title="Nearby" class="nearby" onClose={() => session.open(undefined)}>
      <div class="finder" onKeyDown={onArrows}>
        <Filter label={onMap ? "Find a place" : "Find someone or something"} text={filter} />
        <div class="sights">
          {groups.map((group) => <Group key={group.heading} session={session} group={group} />)}
          <p class="dim" role="status">{groups.length === 0 && nothing}</p>
        </div>
      </div>
    </Dialog>
  );
}
