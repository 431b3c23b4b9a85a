/** The story of the docks, played through commands alone. */
import { assert, assertEquals, assertFalse, assertStringIncludes, assertThrows } from "@std/assert";
import { distance } from "../../../../core/math/grid.ts";
import { type Game, observeJournal } from "../../../../core/mod.ts";
import { observeOpening } from "../../../../core/play/story/mod.ts";
import { observeDestinations } from "../../../../core/play/views/destinations.ts";
import { tell } from "../../../../core/society/knowledge/beliefs.ts";
import { meetingOf, urgesIn } from "../../../../core/society/knowledge/meetings.ts";
import { introduce, isNamed } from "../../../../core/society/people/acquaintance.ts";
import { stir } from "../../../../core/society/people/minds.ts";
import { isAtLarge, whereIs } from "../../../../core/society/people/whereabouts.ts";
import type { SocialPredicate } from "../../../../core/society/predicate.ts";
import { PARTY } from "../../../../core/society/society.ts";
import { hasPassed, phaseOf } from "../../../../core/society/story.ts";
import { DAY, HOUR, MINUTE } from "../../../../core/world/clock.ts";
import { must, reloaded, settle, startGame, teleport } from "../../../support/games.ts";
import { conversation, raise, talkTo as meet, topic } from "../../../support/talking.ts";
import { CAPITAL, oneOf, skipTo } from "../../../support/townsfolk.ts";
import { belief, fact, logOf, talkTo, tileIn, waitUntil, walkTo, who } from "./stagecraft.ts";

const [KAEL, NAIA, VOSS, TESS] = ["kael_davan", "naia_tamm", "voss", "tess_harrow"] as const;
const MEETING = "kael_meets_tess";

/** A Smuggler who has looked in at the yard door on the first evening. */
function suspect(): Game {
  const game = startGame({ origin: "smuggler" });
  waitUntil(game, 18.5);
  walkTo(game, () => tileIn(game, "terminal", 16, 0));
  return game;
}

Deno.test("each origin begins with what it knows", () => {
  const [smuggler, detective] = [startGame({ origin: "smuggler" }), startGame({ origin: "detective" })];
  const named = (game: Game) => [KAEL, NAIA, VOSS, TESS].filter((id) => isNamed(game, id));
  assertEquals([named(smuggler), named(detective)], [[KAEL, NAIA, VOSS], [KAEL]]);
  assertEquals([belief(smuggler, "scent_ring")?.how, belief(detective, "scent_ring")], ["background", undefined]);
  assertEquals([belief(smuggler, "kael_tallied_casks"), belief(detective, "kael_tallied_casks")?.how], [
    undefined,
    "background",
  ]);
});

Deno.test("a Smuggler goes from warmth to conflict, stands by Kael, and gets him out", () => {
  const game = startGame({ origin: "smuggler" });
  talkTo(game, KAEL, "How did you talk", "A drink", "What's coming", "Lend me");
  assertEquals(phaseOf(game, KAEL), "warmth");
  waitUntil(game, 10.5);
  talkTo(game, NAIA, "How is Kael", "Are you two", "Do you remember");
  assertEquals(phaseOf(game, KAEL), "trust");
  talkTo(game, KAEL, "You look tired", "Something is eating", "confront kael_works_late", "You'd tell me");
  talkTo(game, VOSS, "Any orders", "You seem out", "Has anyone ever");
  talkTo(game, NAIA, "What does Kael do");
  assertEquals(phaseOf(game, KAEL), "doubt");
  talkTo(game, KAEL, "confront kael_smells_of_tar", "Is there anything");
  waitUntil(game, 18.5);
  walkTo(game, () => tileIn(game, "terminal", 16, 0));
  assertEquals([belief(game, MEETING)?.how, phaseOf(game, KAEL)], ["saw", "doubt"]);
  talkTo(
    game,
    KAEL,
    "confront kael_meets_tess",
    "The truth",
    "Two berths",
    "Why now",
    "I won't give",
    "Naia has to",
    "Here is 10",
  );
  assertEquals(phaseOf(game, KAEL), "conflict");
  walkTo(game, () => game.world.start, 2);
  waitUntil(game, 8);
  assertEquals([KAEL, NAIA, VOSS, TESS].filter((id) => isAtLarge(game, id)), [VOSS]);
  assertStringIncludes(talkTo(game, VOSS).join(), "short one tallyman");
});

Deno.test("a Smuggler who sells Kael is paid, and Kael knows it", () => {
  const game = suspect();
  const { fangs } = game.state;
  talkTo(game, VOSS, "Kael meets a hare");
  assertEquals([game.state.fangs - fangs, belief(game, MEETING, VOSS)?.from], [40, "hero"]);
  walkTo(game, () => game.world.start, 2);
  waitUntil(game, 11);
  assertStringIncludes(talkTo(game, KAEL, "I'm the one").join(), "not to stop lifting");
});

Deno.test("a Detective gets to the page by talk alone, and hears other things on the way", () => {
  const game = startGame({ origin: "detective" });
  assertStringIncludes(talkTo(game, KAEL, "Your name is on", "Where do you spend").join(), "You'll be the warrant");
  waitUntil(game, 10.5);
  talkTo(game, NAIA, "How is Kael", "What does Kael do", "Aren't you afraid");
  talkTo(game, VOSS, "What is in the sealed", "Show me the tally", "Odo Pell swears");
  talkTo(game, TESS, "What is Kael");
  assertEquals(belief(game, MEETING)?.from, TESS);
  talkTo(game, KAEL, "confront kael_meets_tess", "Give me the page");
  assertEquals(belief(game, "kael_kept_page")?.from, KAEL);
  assertFalse(logOf(game).includes("no longer adds up"));
});

Deno.test("the meeting can be overheard through the wall", () => {
  const game = startGame({ origin: "detective", species: "ram" });
  waitUntil(game, 17.5);
  const [wall, inside] = [tileIn(game, "terminal", 14, 0), tileIn(game, "terminal", 14, 1)];
  walkTo(game, () => ({ x: 2 * wall.x - inside.x, y: 2 * wall.y - inside.y }));
  while (game.state.clock % DAY < 20 * HOUR && !belief(game, MEETING)) must(game, { type: "listen" });
  assertEquals(belief(game, MEETING)?.how, "overheard");
});

Deno.test("the corridor gives up the meeting only to a good nose, and the chalk to anyone who goes close", () => {
  for (const [species, how] of [["hound", "smelled"], ["ram", undefined]] as const) {
    const game = startGame({ origin: "detective", species });
    walkTo(game, () => tileIn(game, "terminal", 15, 1));
    assertEquals([belief(game, MEETING)?.how, belief(game, "kael_buying_passage")], [how, undefined]);
    assert(logOf(game).includes("Something is chalked"));
    walkTo(game, () => tileIn(game, "terminal", 17, 1));
    assertEquals(belief(game, "kael_buying_passage")?.how, "examined");
  }
});

Deno.test("Tess will not be approached without a reason, and tells where Odo was only on a second day", () => {
  const game = startGame({ origin: "detective" });
  waitUntil(game, 10.5);
  assertThrows(() => talkTo(game, TESS), Error, "say why they have come");
  talkTo(game, NAIA, "How is Kael", "What does Kael do");
  assertStringIncludes(talkTo(game, TESS, "What do you know about Odo").join(), "another day");
  waitUntil(game, 10);
  talkTo(game, TESS, "Where was Odo");
  assertEquals(belief(game, "odo_was_downriver")?.from, TESS);
});

Deno.test("the chalk alone is enough to have it out with Kael", () => {
  const game = startGame({ origin: "smuggler", species: "ram" });
  walkTo(game, () => tileIn(game, "terminal", 17, 1));
  walkTo(game, () => game.world.start, 2);
  talkTo(game, KAEL, "Two berths, no return");
  assertEquals(phaseOf(game, KAEL), "conflict");
});

Deno.test("a warning stops the meetings, so that Voss watches an empty corridor", () => {
  const game = suspect();
  talkTo(game, KAEL, "confront kael_meets_tess", "The truth", "Why now", "I won't give");
  walkTo(game, () => game.world.start, 2);
  for (let day = 0; day < 8; day++) waitUntil(game, 12);
  assert(hasPassed(game, "way_out", "voss_watches"));
  assertEquals(belief(game, MEETING, VOSS), undefined);
});

Deno.test("a Smuggler is not introduced to Kael", () => {
  const game = startGame({ origin: "smuggler" });
  assertFalse(talkTo(game, KAEL).join().includes("Their name is"));
  assertStringIncludes(logOf(game), "You talk with Kael Davan.");
});

Deno.test("every two people who have a scene stand together daily, or meet on at least three days in four", () => {
  const game = startGame();
  const [days, met] = [20, new Map<string, Set<number>>()];
  const pairOf = (...ids: string[]) => ids.sort().join();
  for (game.state.clock = 0; game.state.clock < days * DAY; game.state.clock += MINUTE) {
    for (const { speaker, listener } of urgesIn(game, CAPITAL).flatMap((urge) => meetingOf(game, urge) ?? [])) {
      const pair = pairOf(speaker.id, listener.id);
      met.set(pair, (met.get(pair) ?? new Set<number>()).add(Math.floor(game.state.clock / DAY)));
    }
  }
  const listenersIn = (when?: SocialPredicate): string[] =>
    when?.test === "all" ? when.of.flatMap(listenersIn) : when?.test === "is_person" ? [when.id] : [];
  const pairs = [...game.content.dialogue.values()].flatMap(({ situation, speaker, when }) =>
    speaker && situation === "small_talk" ? listenersIn(when).map((listener) => pairOf(speaker, listener)) : []
  );
  const standTogether = (pair: string) =>
    Array.from({ length: 24 }, (_, hour) => DAY + (hour + 0.5) * HOUR).some((time) => {
      const [one, other] = pair.split(",").map((id) => whereIs(game, who(game, id), time));
      return one && other && !one.walking && !other.walking && distance(one.at, other.at) <= 2;
    });
  assert(new Set(pairs).size >= 10);
  assertEquals(pairs.filter((pair) => (met.get(pair)?.size ?? 0) < 0.75 * days && !standTogether(pair)), []);
});

Deno.test("Kael stays to be asked after he owns up, however hard he was pressed, and his stories are disproved", () => {
  const game = suspect();
  tell(game, NAIA, PARTY, fact(game, "kael_works_late"), { town: CAPITAL, trust: "surface" });
  stir(game, who(game, KAEL), { stress: 55 });
  const said = talkTo(game, KAEL, "confront kael_meets_tess", "The truth");
  assertStringIncludes(said.join(), "I'm getting out");
  const entries = observeJournal(game).facts.filter(({ contradicts }) => contradicts.length > 0);
  const verdicts = Object.fromEntries(entries.map(({ id, isDisproved }) => [id, isDisproved]));
  assertEquals([verdicts.kael_works_late, verdicts[MEETING]], [true, false]);
  assertThrows(() => talkTo(game, KAEL, "confront kael_works_late"), Error, "is not among");
});

Deno.test("a lie is disproved by its teller's own admission", () => {
  const game = startGame({ origin: "detective" });
  const isDisproved = () => observeJournal(game).facts.find(({ id }) => id === "kael_goes_home")?.isDisproved;
  talkTo(game, KAEL, "Where do you spend");
  tell(game, TESS, PARTY, fact(game, MEETING), { town: CAPITAL, trust: "surface" });
  assertEquals(isDisproved(), false);
  talkTo(game, KAEL, "confront kael_meets_tess");
  assertEquals(isDisproved(), true);
});

Deno.test("Go to knows where to look for old acquaintances, and for those whom the party is sent or directed to", () => {
  const entryOn = (game: Game, id: string) => observeDestinations(game)?.people.find((one) => one.id === id);
  assertEquals(entryOn(startGame({ origin: "smuggler" }), VOSS)?.search?.by, "work");
  const game = startGame({ origin: "detective" });
  skipTo(game, 8.5);
  assertEquals(entryOn(game, VOSS), undefined);
  talkTo(game, KAEL, "Your name is on");
  assertEquals([entryOn(game, VOSS)?.search?.by, entryOn(game, VOSS)?.title], ["work", "Overseer"]);
  introduce(game, who(game, TESS));
  settle(game);
  assertEquals([entryOn(game, TESS)?.search, entryOn(game, TESS)?.title], [undefined, "Heard of"]);
  talkTo(game, KAEL, "Where would I find Tess");
  const { x, y } = whereIs(game, who(game, TESS)).at;
  assertEquals(entryOn(reloaded(game), TESS)?.search?.at, { x, y });
});

Deno.test("a listener at the wall has the meeting within three minutes of both being there", () => {
  const game = startGame({ origin: "detective", species: "ram" });
  skipTo(game, 18.25);
  const [wall, inside] = [tileIn(game, "terminal", 14, 0), tileIn(game, "terminal", 14, 1)];
  teleport(game, { x: 2 * wall.x - inside.x, y: 2 * wall.y - inside.y });
  const until = game.state.clock + 3 * MINUTE;
  while (game.state.clock < until) must(game, { type: "listen", until });
  assertEquals(belief(game, MEETING)?.how, "overheard");
});

Deno.test("the cast hands out no general advice, and the ring is not on show with strangers", () => {
  const game = startGame({ origin: "smuggler" });
  for (const id of [KAEL, NAIA, VOSS]) {
    meet(game, who(game, id));
    while (topic(game, "news")) raise(game, "news");
  }
  assertFalse(observeJournal(game).facts.some(({ category }) => ["Advice", "Tales"].includes(category)));
  const fresh = startGame({ origin: "smuggler" });
  meet(fresh, oneOf(fresh, "guard"));
  assert(topic(fresh, "Ask about the ring"));
  assertFalse(conversation(fresh).topics.some(({ prompt }) => prompt.includes("ring")));
});

Deno.test("each origin opens with its premise and a lead, and nobody calls out over them", () => {
  for (const [origin, premise] of [["smuggler", "lamp oil"], ["detective", "Odo Pell"]] as const) {
    const game = startGame({ origin });
    assertStringIncludes(observeOpening(game)?.premise ?? "", premise);
    assertStringIncludes(observeOpening(game)?.lead ?? "", "Kael Davan");
    assertFalse(logOf(game).includes("“"));
  }
});

Deno.test("Go to gives a shop's hours, and none for the square", () => {
  const game = startGame();
  const hoursOf = (purpose: string) => observeDestinations(game)?.venues.find((one) => one.purpose === purpose)?.hours;
  const [from = 0, to] = game.content.trades.get("smith")?.hours ?? [];
  assertEquals([hoursOf("smithy"), hoursOf("square")], [[from + 1, to ?? 0], undefined]);
});
