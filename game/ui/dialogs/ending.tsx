import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type EndingView, type EpiloguePage, observeEnding } from "@theriapolis/core";
import { listed } from "../../../core/rules/words.ts";
import { calendar } from "../../../core/world/clock.ts";
import { unreadIn } from "../../session/features/scenes.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon, Portrait } from "../parts/icon.tsx";
import { ARROWS } from "../parts/use_keys.ts";

function Emblem({ icon }: { icon: string }): VNode {
  return (
    <span class="emblem">
      <Icon name={icon} />
    </span>
  );
}

function Prose({ paragraphs }: { paragraphs: readonly string[] }): VNode {
  return <div class="prose">{paragraphs.map((text) => <p key={text}>{text}</p>)}</div>;
}

function Fate({ page: { title, look, isDead, paragraphs } }: { page: EpiloguePage }): VNode {
  return (
    <>
      <span class={isDead ? "dead" : undefined}>
        <Portrait look={look} side="neutral" />
      </span>
      <h3>
        {title} {isDead && (
          <span role="img" aria-label="dead" title="Dead">
            <Icon name="tombstone" />
          </span>
        )}
      </h3>
      <Prose paragraphs={paragraphs} />
    </>
  );
}

function Farewell({ ending, hero }: { ending: EndingView; hero: string }): VNode {
  const { icon, clock, outOf, otherOrigins } = ending;
  const paragraphs = [
    `${hero} saw it through on day ${calendar(clock).day}.${outOf > 1 ? ` This is one of ${outOf} endings.` : ""}`,
    "The world stays open, and the journal keeps these pages.",
    ...otherOrigins.length > 0
      ? [`Start again as the ${listed(otherOrigins, "or")}, and the same people will tell you different things.`]
      : [],
  ];
  return (
    <>
      <Emblem icon={icon} />
      <h3>The end</h3>
      <Prose paragraphs={paragraphs} />
    </>
  );
}

/** The ending, a page for each person and faction, and a last page that leads on. */
export function EndingDialog({ session, onQuit }: { session: Session; onQuit: () => void }): VNode | null {
  const ending = useMemo(() => observeEnding(session.game), []);
  const leaf = useSignal(0);
  useLayoutEffect(() => {
    for (const pane of document.querySelectorAll("dialog.ending, .ending article")) pane.scrollTo(0, 0);
  }, [leaf.value]);
  if (!ending) return null;
  const { title, icon, paragraphs, pages } = ending;
  const [last, page] = [pages.length + 1, pages[leaf.value - 1]];
  const isLast = leaf.value === last;
  function turnTo(index: number): void {
    leaf.value = Math.max(0, Math.min(last, index));
  }
  function close(): void {
    unreadIn(session).ending = false;
    session.open(undefined);
  }
  return (
    <div onKeyDown={({ key }) => turnTo(leaf.value + (ARROWS[key]?.x ?? 0))}>
      <Dialog title={title} class="ending" onClose={close}>
        <article aria-live="polite" tabIndex={0}>
          <div key={leaf.value}>
            {leaf.value === 0 && <Emblem icon={icon} />}
            {leaf.value === 0 && <Prose paragraphs={paragraphs} />}
            {page && <Fate page={page} />}
            {isLast && <Farewell ending={ending} hero={session.latest.value.hero.name} />}
          </div>
        </article>
        <nav aria-label="Epilogue">
          {pages.map(({ title, look, isDead }, index) => (
            <button
              key={index}
              type="button"
              class={isDead ? "bare dead" : "bare"}
              tabIndex={-1}
              title={title}
              aria-label={title}
              aria-current={leaf.value === index + 1}
              onClick={() => turnTo(index + 1)}
            >
              <Portrait look={look} side="neutral" />
            </button>
          ))}
        </nav>
        <footer>
          <button type="button" aria-disabled={leaf.value === 0} onClick={() => turnTo(leaf.value - 1)}>Back</button>
          {isLast && <button type="button" onClick={onQuit}>Quit to title</button>}
          <button
            key="on"
            type="button"
            class="primary"
            autofocus
            onClick={isLast ? close : () => turnTo(leaf.value + 1)}
          >
            {isLast ? "Go on playing" : "Next"}
          </button>
        </footer>
      </Dialog>
    </div>
  );
}
