import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type ConversationView, observeTopics, type TopicView } from "@theriapolis/core";
import { keeperOf, shopAt } from "../../../core/play/townsfolk/shops.ts";
import type { ActionName } from "../../input/actions.ts";
import { capOf, isKeyOf } from "../../input/bindings.ts";
import { frameTalk } from "../../session/direction.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { KeyCap } from "../parts/key_cap.tsx";
import { useKeys } from "../parts/use_keys.ts";
import { Speaker, Transcript } from "./talk/speaker.tsx";
import { groupsOn, type Shelf, SHELVES } from "./talk/shelves.ts";
import { Browser, Topic } from "./talk/topics.tsx";

const ENDINGS: Readonly<Record<NonNullable<ConversationView["ended"]>, string>> = {
  left: "You take your leave.",
  exhausted: "There is nothing more to say.",
  fed_up: "They have had enough of you.",
  interrupted: "The talk is broken off.",
};

/** A button of the footer, which is also what its key does. */
interface Move {
  readonly does: ActionName;
  readonly label: string;
  readonly chosen?: boolean;
  readonly run: () => void;
}

function Talk({ session, talk }: { session: Session; talk: ConversationView }): VNode {
  const { game } = session;
  const opened = useSignal<Shelf>();
  const groups = useMemo(() => observeTopics(game), [talk]);
  const shelf = talk.ended ? undefined : opened.value;
  const shop = shopAt(game);
  function raise({ id, refused }: TopicView): void {
    if (refused) return;
    opened.value = undefined;
    session.send({ type: "say", topic: id });
  }
  const leave = () => session.send({ type: "end_talk" });
  const back = () => opened.value = undefined;
  const moves: Move[] = [
    ...SHELVES.filter((one) => groupsOn(one, groups).length > 0)
      .map((one) => ({ ...one, chosen: one === shelf, run: () => opened.value = one === shelf ? undefined : one })),
    ...shop && keeperOf(game, shop)?.id === talk.person && talk.ended !== "fed_up"
      ? [{ does: "trade", label: "Trade", run: () => session.open("shop") } as const]
      : [],
    { does: "journal", label: "Journal", run: () => session.open("journal") },
    shelf ? { does: "back", label: "Back", run: back } : { does: "back", label: "Leave", run: leave },
  ];
  useKeys((label, event) => {
    const topic = shelf ? undefined : talk.topics.find((_, index) => label === String(index + 1));
    const run = topic ? () => raise(topic) : moves.find(({ does }) => does !== "back" && isKeyOf(does, event))?.run;
    if (!event.repeat) run?.();
    return run !== undefined;
  });
  useLayoutEffect(() => frameTalk(session.stage, talk.person), [talk.person]);
  return (
    <Dialog title={talk.name} class={shelf ? "talk browsing" : "talk"} onClose={shelf ? back : leave}>
      <Speaker talk={talk} />
      <Transcript talk={talk} />
      {shelf
        ? <Browser key={shelf.does} label={shelf.label} groups={groupsOn(shelf, groups)} onRaise={raise} />
        : (
          <section class="topics" aria-label="Topics">
            {talk.topics.map((topic, index) => (
              <Topic
                key={topic.id}
                topic={topic}
                before={talk.topics[index - 1]}
                number={index + 1}
                onRaise={raise}
              />
            ))}
            {talk.unasked > 0 && (
              <button
                type="button"
                class="bare unasked"
                aria-keyshortcuts={capOf("ask")}
                onClick={() => opened.value = SHELVES[0]}
              >
                <KeyCap of="ask" /> {talk.unasked} more of their story to ask
              </button>
            )}
            {talk.ended && <p class={talk.ended === "fed_up" ? "ended bad" : "ended"}>{ENDINGS[talk.ended]}</p>}
          </section>
        )}
      <footer>
        {moves.map(({ does, label, chosen, run }) => (
          <button
            type="button"
            key={does}
            aria-keyshortcuts={capOf(does)}
            aria-pressed={chosen}
            onClick={run}
          >
            <KeyCap of={does} /> {label}
          </button>
        ))}
      </footer>
    </Dialog>
  );
}

export function TalkDialog({ session }: { session: Session }): VNode | null {
  const talk = session.latest.value.talk.conversation;
  return talk ? <Talk key={talk.person} session={session} talk={talk} /> : null;
}
