import type { VNode } from "preact";
import type { GameEvent, SceneView } from "@theriapolis/core";
import { narrate } from "../../../core/play/narrate/narrate.ts";
import { type Sequel, unreadIn } from "../../session/features/scenes.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon, Portrait } from "../parts/icon.tsx";
import { LogText } from "../parts/log_line.tsx";
import { NumberedChoices } from "../parts/numbered_choices.tsx";
import { useFirstFocus } from "../parts/use_first_focus.ts";

/** The events that are listed under what came of a choice. */
const GAINS: readonly GameEvent["type"][] = ["purse_changed", "was_given", "gave_up", "xp_earned", "quest_completed"];

function sequelOf(scene: SceneView, events: readonly GameEvent[]): Sequel | undefined {
  const answered = events.find((event) => event.type === "scene_answered");
  if (!answered?.result.length) return undefined;
  const lines = events.filter(({ type }) => GAINS.includes(type))
    .flatMap((event) => narrate(event, { nameOf: String, inParty: Boolean }) ?? []);
  return { scene, prompt: answered.prompt, paragraphs: answered.result, lines };
}

function Telling(
  { scene, lead, paragraphs }: { scene: SceneView; lead: string; paragraphs: readonly string[] },
): VNode {
  return (
    <div class="scene">
      {scene.portrait ? <Portrait look={scene.portrait} side="neutral" /> : (
        <span class="emblem">
          <Icon name={scene.icon} />
        </span>
      )}
      <div class="prose" aria-live="polite">
        <small>{lead}</small>
        {paragraphs.map((text) => <p key={text}>{text}</p>)}
      </div>
    </div>
  );
}

function Onward({ label, onClick }: { label: string; onClick: () => void }): VNode {
  const button = useFirstFocus<HTMLButtonElement>({ preventScroll: true });
  // A key that is still down from the last card must not turn this one.
  const onKeyDown = (event: KeyboardEvent) => event.repeat && event.preventDefault();
  return <button ref={button} type="button" class="primary" autofocus {...{ onClick, onKeyDown }}>{label}</button>;
}

function SequelCard({ session, sequel }: { session: Session; sequel: Sequel }): VNode {
  const { scene, prompt, paragraphs, lines } = sequel;
  function goOn(): void {
    unreadIn(session).sequel.value = undefined;
    session.open(undefined);
  }
  return (
    <Dialog title={scene.title} class="road-event story-scene" onClose={goOn}>
      <Telling scene={scene} lead={prompt} paragraphs={paragraphs} />
      {lines.map((line, index) => (
        <p key={index} class={`gain ${line.tone}`}>
          <LogText line={line} />
        </p>
      ))}
      <Onward label={session.latest.value.fight ? "To the fight" : "Go on"} onClick={goOn} />
    </Dialog>
  );
}

function SceneCard({ session, scene }: { session: Session; scene: SceneView }): VNode {
  const { title, questTitle, paragraphs, choices, canPutOff } = scene;
  function choose(index: number): void {
    const { id, refused } = choices[index]!;
    if (refused || !session.send({ type: "answer_scene", choice: id })) return;
    const sequel = unreadIn(session).sequel.value = sequelOf(scene, session.game.events);
    if (!sequel && session.dialog.peek() === "scene") session.open(undefined);
  }
  function putOff(): void {
    if (session.send({ type: "put_off_scene" })) session.open(undefined);
  }
  const options = choices.map(({ prompt, refused }) => ({
    label: prompt,
    isRefused: refused !== undefined,
    terms: refused && <small>{refused}</small>,
  }));
  const isCard = choices.length === 1;
  return (
    <Dialog title={title} class="road-event story-scene" onClose={canPutOff ? putOff : undefined}>
      {!isCard && <span class="rest" tabIndex={-1} autofocus />}
      <Telling scene={scene} lead={questTitle} paragraphs={paragraphs} />
      {isCard
        ? <Onward label={choices[0]!.prompt} onClick={() => choose(0)} />
        : <NumberedChoices options={options} onChoose={choose} />}
      {(canPutOff || !isCard) && (
        <footer>
          <button type="button" onClick={() => session.open("journal")}>Journal</button>
          <button type="button" onClick={() => session.open("save")}>Save</button>
          {canPutOff && <button type="button" onClick={putOff}>Not yet</button>}
        </footer>
      )}
    </Dialog>
  );
}

export function SceneDialog({ session }: { session: Session }): VNode | null {
  const sequel = unreadIn(session).sequel.value;
  const scene = session.latest.value.scenes.open;
  if (sequel) return <SequelCard session={session} sequel={sequel} />;
  return scene ? <SceneCard key={`${scene.quest} ${scene.stage}`} session={session} scene={scene} /> : null;
}
