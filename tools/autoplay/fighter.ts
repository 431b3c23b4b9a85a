/** Plays a member's turns by hand, from the choices and previews that a player is shown. */
import { distance, type Point } from "../../core/math/grid.ts";
import {
  type Choice,
  choicesOf,
  type Command,
  type CreatureView,
  type DeedPreview,
  type Game,
  observe,
  previewDeed,
  previewMoves,
  type View,
  whyNot,
} from "../../core/mod.ts";
import { isInDoorway } from "../../core/rules/combat/doorways.ts";

/** Shares of health. */
const MEND_BELOW = 0.5;
const FLEE_BELOW = 0.25;
/** So many of the nearest foes are weighed. */
const FOES_WEIGHED = 3;
const MENDING = /^heal \d/;
const BINDING = /stop the dying/;
const DAMAGE = /^(\d+)(?:–(\d+))? \w+$/;

export function foesIn({ creatures, hero }: View, from = hero): CreatureView[] {
  return creatures.filter(({ side, life }) => side === "hostile" && life.state === "up")
    .sort((a, b) => distance(a.at, from.at) - distance(b.at, from.at));
}

export function healthOf(members: readonly CreatureView[]): number {
  return members.reduce((total, { hp, maxHp }) => total + hp / maxHp, 0) / members.length;
}

function previewOn(game: Game, { deed, aim }: Choice, { id, at: { x, y } }: CreatureView): DeedPreview | undefined {
  const preview = previewDeed(game, deed, aim === "tile" ? { at: { x, y } } : aim === "nothing" ? {} : { target: id });
  return preview?.commands[0] && !whyNot(game, preview.commands[0]) ? preview : undefined;
}

/** The shares of their health that a deed would take from foes, less those that it would take from friends. */
function harmIn({ targets }: DeedPreview, { creatures }: View): number {
  let harm = 0;
  for (const { id, forecasts } of targets) {
    const { side, hp } = creatures.find((creature) => creature.id === id)!;
    let odds = 1;
    for (const { chance = 1, text } of forecasts) {
      const [, least = 0, most = least] = DAMAGE.exec(text) ?? [];
      odds *= chance;
      harm += odds * Math.min(1, (Number(least) + Number(most)) / 2 / Math.max(1, hp)) * (side === "hostile" ? 1 : -1);
    }
  }
  return harm;
}

function mend(game: Game, view: View, choices: readonly Choice[]): Command | undefined {
  const [patient] = view.party.filter(({ life }) => life.state !== "dead")
    .sort((a, b) => healthOf([a]) - healthOf([b]));
  if (!patient || healthOf([patient]) >= MEND_BELOW) return undefined;
  const mends = (preview: DeedPreview | undefined) =>
    preview?.targets.some(({ id, forecasts }) => id === patient.id && forecasts.some(({ text }) => MENDING.test(text)));
  return choices.filter(({ aim }) => aim !== "foe").map((choice) => previewOn(game, choice, patient))
    .find(mends)?.commands[0];
}

/** With nothing to heal them, it stops a friend from dying. */
function bindWounds(game: Game, view: View, choices: readonly Choice[]): Command | undefined {
  const dying = view.party.find(({ life }) => life.state === "dying");
  const stops = ({ targets }: DeedPreview) =>
    targets.some(({ forecasts }) => forecasts.some(({ text }) => BINDING.test(text)));
  return dying && choices.filter(({ aim }) => aim === "ally").flatMap((choice) => previewOn(game, choice, dying) ?? [])
    .find(stops)?.commands[0];
}

function strike(game: Game, view: View, choices: readonly Choice[], foes: CreatureView[]): Command | undefined {
  const options = choices.filter(({ aim }) => aim !== "ally").flatMap((choice) =>
    (choice.kind === "scenery"
      ? choice.spots.map((at) => previewDeed(game, choice.deed, { at }))
      : foes.slice(0, FOES_WEIGHED).map((foe) => previewOn(game, choice, foe)))
      .flatMap((preview) => preview && !preview.refused ? [{ preview, harm: harmIn(preview, view) }] : [])
  );
  const [best] = options.filter(({ harm }) => harm > 0).sort((a, b) => b.harm - a.harm);
  return best?.preview.commands[0];
}

/** Toward the nearest foe. With none in sight it waits for them, or for the fight to break off. */
function advance(game: Game, self: CreatureView, foes: readonly CreatureView[]): Command | undefined {
  const gap = ({ x, y }: Point) => Math.min(...foes.map(({ at }) => distance({ x, y, span: self.at.span }, at)));
  const [to] = previewMoves(game)!.tiles().filter((tile) => gap(tile) < gap(self.at)).sort((a, b) => gap(a) - gap(b));
  return to && { type: "move", to };
}

/** Out of a doorway, so that the others can come through, unless that would turn its back on a foe. */
function makeRoom(game: Game, { at }: CreatureView, foes: readonly CreatureView[]): Command | undefined {
  if (!isInDoorway(game.ground, at)) return undefined;
  const beside = foes.filter((foe) => distance(foe.at, at) <= 1);
  const to = previewMoves(game)!.tiles()
    .find((tile) => !isInDoorway(game.ground, tile) && beside.every((foe) => distance(foe.at, tile) <= 1));
  return to && { type: "move", to };
}

/** What a sensible player would do next in the present fight. */
export function nextInFight(game: Game, view: View = observe(game)): Command {
  const { active: self, turn, offer } = view.fight ?? {};
  if (!self || !turn) return { type: "proceed" };
  const foes = foesIn(view, self);
  const open = choicesOf(game).filter(({ refused }) => !refused);
  const choices = open.filter(({ kind }) => kind !== "common");
  const health = healthOf(view.party);
  const escape = () =>
    open.map((choice) => choice.kind === "common" ? previewDeed(game, choice.deed) : undefined)
      .find((preview) => preview?.targets[0]?.forecasts[0]?.text === "to get away")?.commands[0];
  const wishes: (() => Command | undefined)[] = [
    () => offer && (offer.fangs > 0 || health < MEND_BELOW) ? { type: "accept_truce" } : undefined,
    () => mend(game, view, choices),
    () => bindWounds(game, view, open),
    () => health < FLEE_BELOW ? escape() : undefined,
    () => strike(game, view, choices, foes),
    () => turn.actions > 0 ? advance(game, self, foes) : makeRoom(game, self, foes),
  ];
  for (const wish of wishes) {
    const command = wish();
    if (command && !whyNot(game, command)) return command;
  }
  return { type: "end_turn" };
}
