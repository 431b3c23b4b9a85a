/** What came of taking a level, or several at once. */
import type { VNode } from "preact";
import type { Content, MemberView } from "@theriapolis/core";
import { entry } from "../../../../core/math/table.ts";
import { changesBetween } from "../../../../core/play/views/comparisons.ts";
import { subclassOf } from "../../../../core/rules/character/character.ts";
import { BoonList } from "../../parts/picker/boon_list.tsx";
import { Section } from "../../parts/picker/option.tsx";
import { useFirstFocus } from "../../parts/use_first_focus.ts";
import { Ahead } from "./ahead.tsx";
import { Banner } from "./banner.tsx";
import { gainsBetween } from "./gains.ts";

const MOST_GRAND = 2;

interface Props {
  content: Content;
  before: MemberView;
  after: MemberView;
  rolled: boolean;
  /** The words on the button that moves on. */
  onward: string;
  onDone: () => void;
  /** It leads the footer. */
  children: VNode;
}

export function Reached({ content, before, after, rolled, onward, onDone, children }: Props): VNode {
  const character = after.character!;
  const { fresh, grown } = gainsBetween(content, before, after);
  const taken = character.levels.slice(before.sheet.level);
  const subclass = subclassOf({ levels: taken });
  const { hitDie } = taken.at(-1)!;
  const die = `d${entry(content.classes, character.class).hit_die}`;
  const button = useFirstFocus<HTMLButtonElement>();
  return (
    <>
      <div class="level reached">
        <Banner after={after} changes={changesBetween(before, after)} />
        <div class="offer">
          <div class="tidings" role="status">
            <span class="hit-die" data-rolled={rolled} aria-hidden="true">{hitDie}</span>
            <div>
              <h3>
                {after.name} reaches level {after.sheet.level}
                {subclass && `: ${entry(content.subclasses, subclass).name}`}
              </h3>
              <p>
                {rolled
                  ? `Rolled ${hitDie} on a ${die}`
                  : `Took ${hitDie} for ${taken.length > 1 ? "each" : "the"} ${die}`}
                , and gained <b class="good">{after.sheet.maxHp - before.sheet.maxHp} health</b> in all.
              </p>
            </div>
          </div>
          {Object.entries({ Gained: fresh, "Grown stronger": grown }).map(([title, boons]) =>
            boons.length > 0 && (
              <Section key={title} title={title}>
                <BoonList boons={boons} grand={boons === fresh && boons.length <= MOST_GRAND} />
              </Section>
            )
          )}
          <Ahead content={content} character={character} />
        </div>
      </div>
      <footer>
        {children}
        <button type="button" class="primary" ref={button} onClick={onDone}>{onward}</button>
      </footer>
    </>
  );
}
