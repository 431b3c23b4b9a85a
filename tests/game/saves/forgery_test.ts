/** Files that are wrong inside, and sealed with a right checksum. `deno task save-fuzz` tries many more. */
import { assert, assertEquals } from "@std/assert";
import { encode } from "@std/msgpack";
import { deflateSync } from "fflate";
import { distance } from "../../../core/math/grid.ts";
import { heroOf, partyOf } from "../../../core/play/game.ts";
import { learn, tell } from "../../../core/society/knowledge/beliefs.ts";
import { setAt } from "../../../game/saves/aside/paths.ts";
import { packWorld } from "../../../game/saves/encode.ts";
import { type Game, loadGame, parseSeed, saveGame } from "../../../mod.ts";
import { forge, judge } from "../../../tools/forge/trial.ts";
import { content } from "../../support/content.ts";
import { deed, residents } from "../../support/townsfolk.ts";
import { assertRefused, fileOf, partsOf } from "./files.ts";
import { SITUATIONS } from "./situations.ts";

const [town, dungeon, fight, talk] = Object.values(SITUATIONS).map((stage) => stage());
const { header, body } = partsOf(saveGame(town!));

/** With another value at a dotted path of the state, in which `*` is the first key. */
function forged(game: Game, path: string, value: unknown): Uint8Array {
  const state = structuredClone(game.state);
  let at: object = state;
  const keys = path.split(".").map((key) => {
    const found = key === "*" ? Object.keys(at)[0]! : key;
    at = Reflect.get(at, found);
    return found;
  });
  setAt(state, keys, value);
  return fileOf(header, { ...body, state });
}

function packedText(text: string): Uint8Array {
  return deflateSync(new TextEncoder().encode(text), { level: 1 });
}

Deno.test("forgeries at random are each refused, or can be looked at and played", () => {
  const verdicts = Array.from({ length: 8 }, (_, i) => parseSeed(`${i}`))
    .map((seed) => judge(forge([town!, dungeon!, fight!, talk!], seed), seed));
  assertEquals(verdicts.flatMap(({ problem }) => problem ?? []), []);
  assert(["refused", "played"].every((one) => verdicts.some(({ outcome }) => outcome === one)));
});

Deno.test("a state whose parts disagree is refused, and the reason says how", () => {
  const faults: [Game | undefined, string, unknown, RegExp][] = [
    [town, "clock", undefined, /cannot be read at clock/],
    [town, "fangs", "many", /cannot be read at fangs/],
    [town, "fangs", Number.MAX_SAFE_INTEGER, /cannot be read at fangs/],
    [town, "society.people.*.town", "nowhere", /a town that is not on its map/],
    [town, "quests.active.0.town", "nowhere", /a town that is not on its map/],
    [town, "society.people.*.id", "millhaven/9999", /filed under another's id/],
    [town, "journal.facts.0", "toString", /a reserved word as an id/],
    [talk, "talk.near", ["constructor"], /a reserved word as an id/],
    [town, "society.people.*.routine.0.from", 1e12, /cannot be read at .*routine\.0\.from/],
    [town, "party.1", "hero", /party is not one that a hero could lead/],
    [town, "creatures.hero.side", "hostile", /party is not one that a hero could lead/],
    [town, "ground.towns.*.x", 0, /plan of a town is not where/],
    [dungeon, "ground.dungeons.*.floors.0.up.y", 5, /dungeon is not where/],
    [fight, "fight.order.0.id", "nobody", /someone who is not in it/],
    [fight, "fight.order", [...fight!.state.fight!.order, fight!.state.fight!.order[0]], /has someone twice/],
    [fight, "fight.order.0.post.x", -1e9, /cannot be read at fight\.order\.0\.post\.x/],
  ];
  for (const [game, path, value, reason] of faults) assertRefused(forged(game!, path, value), reason);
});

Deno.test("a companion who is a continent away is brought to the hero", () => {
  const game = loadGame(forged(town!, `creatures.${town!.state.party[1]}.at.x`, 20), content);
  assertEquals(distance(partyOf(game)[1]!.at, heroOf(game).at), 1);
});

Deno.test("a belief from the future, or from far down the road, is still passed on less surely, so its game saves", () => {
  for (const odd of [{ how: "saw", since: 1e9 }, { how: "background", roads: 1000 }]) {
    const game = SITUATIONS.town!();
    const [[teller, hearer], fact] = [residents(game), deed(game, "killing")];
    learn(game, teller!.id, fact, "saw", teller!.town);
    const { beliefs } = game.state.society.news[fact.id]!;
    Object.assign(beliefs[teller!.id]!, odd);
    assert(tell(game, teller!.id, hearer!.id, fact, { town: teller!.town, trust: "surface" }));
    assert(beliefs[hearer!.id]!.certainty < 100);
    loadGame(saveGame(game), content);
  }
});

Deno.test("a __proto__ key is dropped, and changes no other object", () => {
  const game = loadGame(forged(town!, "trials", JSON.parse('{ "__proto__": { "isForged": true } }')), content);
  assertEquals([game.state.trials.isForged, Reflect.get({}, "isForged")], [undefined, undefined]);
});

Deno.test("a road to far off the map is refused", () => {
  const world = packWorld({ ...town!.world, roads: [{ points: [0, 0, 1e12, 0], width: 3 }] });
  assertRefused(fileOf(header, { ...body, world }), /its map cannot be read at roads\.0\.points\.2/);
});

Deno.test("a header whose times are not times is refused", () => {
  for (const field of ["savedAt", "realPlayTime"]) {
    assertRefused(fileOf({ ...header, [field]: "soon" }, body), /^This save is damaged: /);
  }
});

Deno.test("millions of values, or endless nesting, are refused before they are built", () => {
  const [many, deep] = [`[${"{},".repeat(1_100_000)}{}]`, "[".repeat(100_000)];
  assertRefused(fileOf(header, { ...body, state: packedText(`${many}\0`) }), /over two million values/);
  const world = deflateSync(encode({ layers: { height: new Uint8Array(2) }, features: deep }));
  assertRefused(fileOf(header, { ...body, world }), /nested more than 32 deep/);
  assertRefused(fileOf({ ...header, more: JSON.parse("[".repeat(40) + "]".repeat(40)) }, body), /nested more/);
  const maps = new Uint8Array(15_000_005).fill(0x80);
  maps.set([0xdd, 0x00, 0xe4, 0xe1, 0xc0]);
  assertRefused(fileOf(header, maps), /its body cannot be read/);
});
