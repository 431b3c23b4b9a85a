/** Tries each claim: the same scene is played on the same dice with it and without it, until one shows it at work. */
import { entry } from "../../../core/math/table.ts";
import type { Content } from "../../../core/play/content.ts";
import { scoresFrom } from "../../../core/rules/abilities.ts";
import type { Character } from "../../../core/rules/character/character.ts";
import { granted } from "../../../core/rules/character/character_sheet.ts";
import type { Predicate } from "../../../core/rules/effects/predicate.ts";
import type { RulesEvent } from "../../../core/rules/events.ts";
import { sheetOf } from "../../../core/rules/sheet.ts";
import { type Bearers, bearersOf } from "./bearers.ts";
import { type Blocking, gapsFor } from "./cast.ts";
import { type Catalogue, catalogue } from "./catalogue.ts";
import type { Claim } from "./claims.ts";
import type { Drill } from "./drills.ts";
import { isSignOf, type Luck, USUAL_LUCKS } from "./evidence.ts";
import { sought, type Way, waysToMeet } from "./needs.ts";
import { outfitted } from "./outfit.ts";
import { withProps } from "./props.ts";
import { setStage } from "./stage.ts";

export interface Trial {
  readonly name: string;
  /** Why it is dead content, if it is. */
  fault(): string | undefined;
}

/** What every trial of a pack shares. */
interface Company extends Catalogue {
  readonly content: Content;
  readonly anyone: Bearers;
}

interface Take {
  readonly blocking: Blocking;
  readonly drill: Drill;
  readonly faces: Luck;
}

const FIRST_ROUND: Predicate = { test: "first_round" };
const ANY_ROUND: Predicate = { test: "any", of: [FIRST_ROUND, { test: "not", of: FIRST_ROUND }] };

/** Someone other than its giver is tried in an aura, since the giver often has the same gift for itself. */
function* takesOf({ content, anyone }: Company, claim: Claim, giver: Character, ways: readonly Way[]): Iterable<Take> {
  const { aura, condition, gauntlet, lucks = USUAL_LUCKS } = claim;
  const halo = aura && { aura, giver, condition };
  for (const bearer of halo ? anyone() : claim.bearers()) {
    for (const way of ways) {
      const hero = outfitted(content, bearer, way);
      const powers = sheetOf(content, hero).traits.flatMap(({ powers }) => powers);
      for (const faces of lucks) {
        for (const gap of gapsFor(way)) {
          for (const drill of gauntlet?.(powers.map((id) => entry(content.powers, id))) ?? []) {
            yield { blocking: { hero, way, gap, halo }, drill, faces };
          }
        }
      }
    }
  }
}

/**
 * Each is tried in the first round and in a later one, where other features no longer hide it.
 * Foes may cause any affliction, but a scene must not hand the hero a buff that no character can cause.
 */
function waysOf({ content, conditions }: Company, { needs, condition, aura }: Claim): Way[] {
  const under: Predicate[] = condition && !aura ? [{ test: "has_condition", who: "self", condition }] : [];
  return waysToMeet([...under, ...needs, ANY_ROUND]).filter((way) =>
    sought(way, "has_condition", "self")
      .every(({ condition }) => conditions.has(condition) || entry(content.conditions, condition).kind !== "buff")
  );
}

/** That a trait has announced itself is no proof that it did anything. */
function play(content: Content, { blocking, drill, faces }: Take): RulesEvent[] {
  const stage = setStage(content, blocking);
  stage.load(faces);
  drill(stage);
  return stage.events.filter(({ type }) => type !== "triggered");
}

/** Nor is being listed among the reasons for a roll's advantage. */
function told(events: readonly RulesEvent[]): string {
  return JSON.stringify(events, (key, value) => key === "edge" ? undefined : value);
}

function showsInTake(content: Content, lacking: Content, { effect }: Claim, take: Take): boolean {
  if (!effect) return told(play(content, take)) !== told(play(lacking, take));
  const signs = (rules: Content) => play(rules, take).filter((event) => isSignOf(content, effect, event)).length;
  const seen = signs(content);
  return seen > 0 && seen > signs(lacking);
}

/** All that a grant can change, for someone nimble and unskilled who has room to gain by any. */
function readSheet(content: Content, character: Character): string {
  const modest = { ...character, skills: [], scores: scoresFrom((ability) => ability === "DEX" ? 14 : 3) };
  const { scores, skills, saves, trainings, maxHp, maxMp, attacks, particulars, traits } = sheetOf(content, modest);
  const resting = [granted(traits, "hit_die_bonus"), traits.some(({ grants }) => grants?.refits_gear)];
  const known = [skills, saves, trainings].map((list) => list.toSorted());
  return JSON.stringify([
    scores,
    known,
    maxHp,
    maxMp,
    attacks,
    particulars?.capacity.total,
    resting,
    granted(traits, "darkvision"),
  ]);
}

function faultOf(company: Company, claim: Claim): string | undefined {
  const { content } = company;
  const [someone] = claim.bearers();
  if (!someone) return "no character can come by it";
  const lacking = claim.without();
  if (claim.probe) {
    for (const { character } of claim.bearers()) {
      if (claim.probe(content, character) && !claim.probe(lacking, character)) return undefined;
    }
    return "it changes nothing among people";
  }
  if (!claim.gauntlet) {
    for (const { character } of claim.bearers()) {
      if (readSheet(content, character) !== readSheet(lacking, character)) return undefined;
    }
    return "it changes nothing on the sheet";
  }
  for (const take of takesOf(company, claim, someone.character, waysOf(company, claim))) {
    if (showsInTake(content, lacking, claim, take)) return undefined;
  }
  return "it changes nothing in a fight";
}

/** One trial for each effect, modifier, natural weapon and grant that a character can come by. */
export function trialsOf(pack: Content): Trial[] {
  const content = withProps(pack);
  const anyone = bearersOf(content, {});
  const company = { content, anyone, ...catalogue(pack, content, anyone) };
  return company.claims.map((claim) => ({ name: claim.name, fault: () => faultOf(company, claim) }));
}

export function faultsIn(tried: readonly Trial[]): string[] {
  return tried.flatMap(({ name, fault }) => {
    const found = fault();
    return found ? [`${name}: ${found}`] : [];
  });
}
