/** What tells townspeople apart: a mark of office, sleep, and the names of those near the hero. */
import type { CreatureView, Point, View } from "@theriapolis/core";
import { distance, overlaps, type Rect } from "../../../core/math/grid.ts";
import { below, mixText } from "../../../core/math/hash.ts";
import { capitalised } from "../../../core/rules/words.ts";
import { type Duty, keepsLaw } from "../../../core/society/people/person.ts";
import { fillIcon } from "../icons.ts";
import { BODY_FACE, CREAM, GOLD, INK, SKY } from "../palette.ts";
import { disc, type Easel, haloed, plate, stamp } from "./easel.ts";
import { box } from "./place_layout.ts";
import type { Token } from "./tokens.ts";

/** None is near the party's gold, a foe's red or the watch's blue. */
const CLOAKS = ["#c9c3b4", "#9fb38c", "#b79bb5", "#b89c82", "#8fb3aa", "#8e8a86"];
const WATCH_CLOAK = "#7fb2ee";
const WATCH_MARK = { icon: "checked-shield", fill: "#1f4468", figure: CREAM };
const DUTY_MARKS: Readonly<Record<Duty, typeof WATCH_MARK>> = {
  watch: WATCH_MARK,
  patrol: WATCH_MARK,
  keeper: { icon: "two-coins", fill: INK, figure: GOLD },
  merchant: { icon: "old-wagon", fill: INK, figure: GOLD },
};
/** Marks and names are left off tokens of a smaller radius, in CSS pixels. */
const LEAST_RADIUS = 10;
const CROWD = 5;
const NAME = { most: 4, knownTiles: 8, size: 12, height: 15, perLetter: 6, fromZoom: 26 };
/** The share of its tile that a name may not cover, on each side of a token's middle. */
const FACE = 0.3;

export function isWatch({ duty }: CreatureView): boolean {
  return keepsLaw(duty);
}

export function isAsleep({ doing }: CreatureView): boolean {
  return doing === "sleeping";
}

/** The colour of the ring round a townsperson, so that two of one species can be told apart. */
export function cloakOf(view: CreatureView): string {
  return isWatch(view) ? WATCH_CLOAK : CLOAKS[below(mixText(0, view.id), CLOAKS.length)]!;
}

/** A first name, or their trade if the party has no name for them. A title gives the species first, in capitals. */
export function calledOf({ name, title }: Pick<CreatureView, "name" | "title">): string {
  return name === title ? title.replace(/^(\p{Lu}\S* )+/u, "") : name.split(" ")[0]!;
}

export function drawFolkMark(easel: Easel, x: number, y: number, radius: number, view: CreatureView): void {
  if (radius < LEAST_RADIUS) return;
  const size = Math.round(0.45 * radius);
  const at = { x: x + 0.8 * radius, y: y - 0.75 * radius };
  if (isAsleep(view)) {
    stamp(easel, `asleep/${size}`, at, 5 * size, 5 * size, (pen) => {
      haloed(pen, "z", { x: -0.4 * size, y: 0.2 * size }, `700 ${1.9 * size}px ${BODY_FACE}`, SKY, INK, 3);
      haloed(pen, "Z", { x: 0.6 * size, y: -0.5 * size }, `700 ${1.9 * size}px ${BODY_FACE}`, SKY, INK, 3);
    });
  } else if (view.duty) {
    const { icon, fill, figure } = DUTY_MARKS[view.duty];
    stamp(easel, `duty/${icon}/${size}`, at, 2 * size + 4, 2 * size + 4, (pen) => {
      disc(pen, 0, 0, size + 1, figure);
      disc(pen, 0, 0, size, fill);
      pen.fillStyle = figure;
      fillIcon(pen, icon, 0, 0, 1.45 * size);
    });
  }
}

/** Ids of those who would otherwise be hard to find: whoever is being talked to, and the hero in a crowd. */
export function pickedOut({ hero, talk: { nearby, conversation } }: View): string[] {
  return [...nearby.length >= CROWD ? [hero.id] : [], ...conversation ? [conversation.person] : []];
}

export interface Nameplate {
  readonly id: string;
  readonly text: string;
  readonly isKnown: boolean;
  /** From the middle of the token, in CSS pixels. */
  readonly offset: Point;
}

function widthOf(text: string): number {
  return NAME.perLetter * text.length + NAME.size;
}

/**
 * Names for those within reach, and for known faces further off, on an easel magnified by `scale`. One that would hide
 * anything is left out.
 */
export function nameplatesIn({ creatures, hero, talk }: View, trueZoom: number, scale: number): Nameplate[] {
  if (trueZoom < NAME.fromZoom) return [];
  const zoom = trueZoom / scale;
  const middle = ({ at }: CreatureView) => ({ x: (at.x + at.span / 2) * zoom, y: (at.y + at.span / 2) * zoom });
  const taken: Rect[] = creatures.map((one) => box(middle(one), 2 * FACE * zoom, 2 * FACE * zoom));
  const known = creatures.filter(({ doing, name, title, at }) =>
    doing && name !== title && distance(hero.at, at) <= NAME.knownTiles
  );
  const ranked = [...talk.nearby.slice(0, 1), ...known, ...talk.nearby].map(({ id }) => id);
  const ids = talk.conversation ? [talk.conversation.person] : [...new Set(ranked)];
  const near = ids.flatMap((id) => creatures.find((one) => one.id === id) ?? []);
  return near.slice(0, NAME.most).flatMap((person) => {
    const [text, { x, y }] = [capitalised(calledOf(person)), middle(person)];
    const down = 0.42 * zoom + NAME.height / 2;
    for (const offset of [{ x: 0, y: down }, { x: 0, y: -down }]) {
      const area = box({ x: x + offset.x, y: y + offset.y }, widthOf(text), NAME.height);
      if (taken.some((other) => overlaps(other, area))) continue;
      taken.push(area);
      return [{ id: person.id, text, isKnown: person.name !== person.title, offset }];
    }
    return [];
  });
}

export function drawNameplates(easel: Easel, names: readonly Nameplate[], tokens: ReadonlyMap<string, Token>): void {
  for (const { id, text, isKnown, offset } of names) {
    const token = tokens.get(id);
    if (!token) continue;
    const { x, y } = easel.at(token);
    easel.pen.globalAlpha = Math.max(0, token.opacity);
    stamp(
      easel,
      `name/${text}/${isKnown}`,
      { x: x + offset.x, y: y + offset.y },
      2 * widthOf(text),
      NAME.height + 1,
      (pen) => plate(pen, text, { x: 0, y: 0 }, NAME.size, isKnown ? GOLD : CREAM),
    );
  }
  easel.pen.globalAlpha = 1;
}
