import { assert, assertEquals, assertThrows } from "@std/assert";
import { advance } from "../../../core/play/advance.ts";
import {
  beliefOf,
  chainOf,
  hush,
  knowledgeOf,
  learn,
  sureness,
  tell,
} from "../../../core/society/knowledge/beliefs.ts";
import { contradict } from "../../../core/society/knowledge/catalogue.ts";
import { blaming } from "../../../core/society/knowledge/fact.ts";
import { bearing, factText, fill } from "../../../core/society/knowledge/words.ts";
import { spellAt } from "../../../core/society/people/routine.ts";
import { reputationIn } from "../../../core/society/standing.ts";
import { DAY } from "../../../core/world/clock.ts";
import { SaveError } from "../../../game/mod.ts";
import { content } from "../../support/content.ts";
import { reloaded, startGame, worldOf } from "../../support/games.ts";
import { present } from "../../support/present.ts";
import { CAPITAL, deed, holders, oneOf, residents } from "../../support/townsfolk.ts";

const SURFACE = { town: CAPITAL, trust: "surface" } as const;

/** A game with a kind of news that the watch has no interest in, and that the innkeeper has seen. */
function withNews(fields: object = {}) {
  const def = {
    ...present(content.facts.get("defence")),
    id: "feat",
    gossip_days: 4,
    roads: 1,
    reputation: 20,
    ...fields,
  };
  const game = startGame({}, worldOf(), { ...content, facts: new Map([...content.facts, [def.id, def]]) });
  const [fact, witness] = [deed(game, "feat"), oneOf(game, "innkeeper")];
  learn(game, witness.id, fact, "saw", CAPITAL);
  return { game, fact, witness };
}

Deno.test("news passes only between two who are awake in one place, and loses certainty each time", () => {
  const { game, fact, witness } = withNews();
  advance(game, 3 * DAY);
  assert(holders(game, fact).length > 100);
  for (const who of holders(game, fact)) {
    const chain = chainOf(game, who, fact);
    assertEquals([chain[0]!.who, chain[0]!.belief.how], [witness.id, "saw"]);
    const [teller, hearer] = chain.slice(-2);
    if (!teller || !hearer) continue;
    const { since, town, certainty } = hearer.belief;
    assert(teller.belief.since <= since && certainty < teller.belief.certainty);
    const [a, b] = [teller, hearer].map(({ who }) => spellAt(present(game.census.person(who)), since).stop);
    const { venueOf } = game.census.folkOf(town);
    assertEquals([a!.town, b!.town, venueOf(a!.venue)], [town, town, venueOf(b!.venue)]);
    assert(a!.activity !== "sleeping" && b!.activity !== "sleeping");
  }
});

Deno.test("another town has it only from a traveller, at half the weight, and no further than its roads", () => {
  const { game, fact } = withNews();
  advance(game, 10 * DAY);
  const abroad = holders(game, fact).map((who) => chainOf(game, who, fact))
    .filter((chain) => chain.at(-1)!.belief.town !== CAPITAL);
  assert(abroad.length > 20);
  for (const chain of abroad) {
    const first = chain.findIndex(({ belief }) => belief.town !== CAPITAL);
    assert(game.census.travellers.some(({ id }) => id === chain[first - 1]!.who));
    assertEquals([chain.at(-1)!.belief.roads, reputationIn(game, chain.at(-1)!.belief.town)], [1, 10]);
  }
  assertEquals(reputationIn(game, CAPITAL), 20);
});

Deno.test("a hushed witness tells nobody, and the town thinks no differently", () => {
  const { game, fact, witness } = withNews();
  hush(game, witness.id, fact, "sworn");
  advance(game, 3 * DAY);
  assertEquals([holders(game, fact), reputationIn(game, CAPITAL)], [[witness.id], 0]);
});

Deno.test("a confidence goes only along ties of enough trust", () => {
  const { game, fact } = withNews({ secrecy: "real" });
  for (const { id } of residents(game).slice(-10)) learn(game, id, fact, "saw", CAPITAL);
  advance(game, 3 * DAY);
  const tellings = holders(game, fact).flatMap((who) => beliefOf(game, who, fact)?.from ? [who] : []);
  assert(tellings.length > 5);
  for (const who of tellings) {
    const teller = present(game.census.person(beliefOf(game, who, fact)!.from!));
    assert(teller.ties.some((tie) => tie.with === who && tie.trust !== "surface"));
  }
});

Deno.test("hearsay fades by 3 a day and sight by 1, and what is forgotten is dropped but for the party's sources", () => {
  const { game, fact, witness } = withNews({ gossip_days: 0 });
  const [smith, baker] = [oneOf(game, "smith").id, oneOf(game, "baker").id];
  for (const hearer of [smith, baker]) assert(tell(game, witness.id, hearer, fact, SURFACE));
  assert(tell(game, smith, "hero", fact, SURFACE));
  advance(game, 10 * DAY);
  const sure = (who: string) => sureness(game, who, present(beliefOf(game, who, fact)));
  assertEquals([witness.id, smith, "hero"].map(sure), [90, 65, 90]);
  advance(game, 23 * DAY);
  assertEquals([beliefOf(game, smith, fact), tell(game, smith, oneOf(game, "healer").id, fact, SURFACE)], [
    undefined,
    false,
  ]);
  assertEquals(holders(game, fact).sort(), [witness.id, smith, "hero"].sort());
});

Deno.test("nobody can pass on what they do not know, and background is told with its teller as the source", () => {
  const game = startGame();
  const smith = oneOf(game, "smith");
  assert(!tell(game, smith.id, "hero", deed(game, "theft"), SURFACE));
  const { fact } = present(
    knowledgeOf(game, smith.id).find(({ fact }) => game.world.sites.some(({ id }) => id === fact.site)),
  );
  assert(tell(game, smith.id, "hero", fact, SURFACE));
  assertEquals(chainOf(reloaded(game), "hero", fact).map(({ who, belief }) => [who, belief.how]), [
    [smith.id, "background"],
    ["hero", "told"],
  ]);
});

Deno.test("a save in which a story has no beginning is refused", () => {
  const { game, fact, witness } = withNews();
  tell(game, witness.id, "hero", fact, SURFACE);
  const { beliefs } = game.state.society.news[fact.id]!;
  beliefs[witness.id] = { ...beliefs.hero!, from: "hero" };
  assertThrows(() => reloaded(game), SaveError, "from nobody");
});

Deno.test("accounts that blame different people contradict, and a road wears away the detail", () => {
  const { game, fact } = withNews({ text: "{who} lifted {thing} in {town}.", vague: "{who} did something." });
  const other = blaming(fact, oneOf(game, "smith").id);
  assertEquals([other, blaming(fact, undefined), fact].map((it) => contradict(game, fact, it)), [true, false, false]);
  assertEquals(factText(game, { ...fact, thing: "an ox" }), "You lifted an ox in Millhaven.");
  assertEquals(factText(game, fact, { roads: 1, party: "a wolf" }), "A wolf did something.");
});

Deno.test("a slot's words are never read as a slot, and bearings go by the eight points", () => {
  assertEquals(fill("{hero} came. {hero}, {constructor}!", { hero: "{me} $&", me: "no" }), "{me} $& came. {me} $&, !");
  const ways = [[0, -9], [9, -8], [9, 1], [-9, 9]].map(([x, y]) => bearing({ x: 0, y: 0 }, { x: x!, y: y! }));
  assertEquals(ways, ["north", "north-east", "east", "south-west"]);
});
