/** Random dealings with townspeople: talk, eavesdropping, scent and crime. */
import type { Roller } from "../../core/math/dice.ts";
import {
  type Game,
  interactions,
  observeScentKit,
  observeTopics,
  type Point,
  previewReckoning,
  type View,
} from "../../core/mod.ts";
import { MINUTE } from "../../core/world/clock.ts";
import { type Makers, picker } from "./makers.ts";

export const TOWN_TYPES = [
  ...["talk", "examine", "say", "end_talk", "wait", "listen", "follow", "read_journal"] as const,
  ...["rummage", "steal", "leave_be", "pick_pocket", "assault", "give_alms"] as const,
  ...["ask_watch", "pay_fine", "serve_time", "plead", "resist"] as const,
  ...["sniff", "pick_scent", "track", "read_place", "dab", "take_sample", "wear_sample"] as const,
  ...["end_lessons"] as const,
];

export function townMakers(game: Game, view: View, roll: Roller): Makers<typeof TOWN_TYPES[number]> {
  const pick = picker(roll);
  const { talk: { nearby, conversation }, law: { arrest }, scent: { scents, quarry } } = view;
  // What could not be done here is tried seldom, and what could, often.
  const weight = (isApt: unknown, often: number) => isApt ? often : Number(roll(8) === 1);
  const neighbour = () => pick(nearby)?.id ?? "nobody";
  const cache = (): Point => pick(interactions(game))?.at ?? view.hero.at;
  const item = () => pick(observeScentKit(game).things)?.item.id ?? "nothing";
  const scent = () => pick(scents)?.id ?? "nothing";
  const isNear = nearby.length > 0;
  return {
    talk: [weight(isNear, 12), () => ({ type: "talk", person: neighbour() })],
    examine: [weight(isNear, 2), () => ({ type: "examine", person: neighbour() })],
    say: [weight(conversation, 200), () => {
      return { type: "say", topic: pick(pick(observeTopics(game))?.topics ?? [])?.id ?? "nothing" };
    }],
    end_talk: [weight(conversation, 8), () => ({ type: "end_talk" })],
    wait: [1, () => ({ type: "wait", until: view.clock + roll(90) * MINUTE })],
    listen: [weight(isNear, 3), () => ({ type: "listen" })],
    follow: [weight(isNear, 2), () => ({ type: "follow", person: pick(view.creatures)!.id })],
    read_journal: [weight(view.journal.unread, 1), () => ({ type: "read_journal" })],
    rummage: [1, () => ({ type: "rummage", at: cache() })],
    steal: [weight(interactions(game).length, 4), () => ({ type: "steal", at: cache() })],
    leave_be: [weight(false, 0), () => ({ type: "leave_be" })],
    pick_pocket: [weight(isNear, 3), () => ({ type: "pick_pocket", target: neighbour() })],
    assault: [weight(isNear, 1), () => ({ type: "assault", target: neighbour(), lethal: roll(2) === 1 })],
    end_lessons: [weight(view.lessons, 1), () => ({ type: "end_lessons" })],
    give_alms: [weight(false, 0), () => ({ type: "give_alms" })],
    ask_watch: [weight(false, 0), () => ({ type: "ask_watch" })],
    pay_fine: [weight(arrest, 20), () => ({ type: "pay_fine" })],
    serve_time: [weight(arrest, 20), () => ({ type: "serve_time" })],
    plead: [weight(arrest, 20), () => {
      return { type: "plead", skill: pick(previewReckoning(game)?.pleas ?? [])?.skill ?? "persuasion" };
    }],
    resist: [weight(arrest, 10), () => ({ type: "resist", lethal: roll(2) === 1 })],
    sniff: [1, () => ({ type: "sniff", on: roll(3) === 1 })],
    pick_scent: [weight(scents.length, 3), () => ({ type: "pick_scent", scent: scent() })],
    track: [weight(quarry, 8), () => ({ type: "track" })],
    read_place: [weight(isNear, 1), () => ({ type: "read_place" })],
    dab: [weight(false, 0), () => ({ type: "dab", item: item() })],
    take_sample: [weight(scents.length, 1), () => ({ type: "take_sample", item: item(), scent: scent() })],
    wear_sample: [weight(false, 0), () => ({ type: "wear_sample", sample: roll(2) - 1 })],
  };
}
