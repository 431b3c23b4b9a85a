import { assert, assertEquals, assertFalse, assertNotEquals, assertStringIncludes } from "@std/assert";
import { around } from "../../../../core/math/grid.ts";
import { type Game, whyNot } from "../../../../core/mod.ts";
import { advance } from "../../../../core/play/advance.ts";
import { accessOf, trustOf } from "../../../../core/play/townsfolk/trust.ts";
import { occasionOf } from "../../../../core/play/townsfolk/occasions.ts";
import { candour, scepticism, tellStage } from "../../../../core/play/story/parts.ts";
import { knowledgeOf, learn, tell } from "../../../../core/society/knowledge/beliefs.ts";
import { stir, stressOf } from "../../../../core/society/people/minds.ts";
import { gaugeOf } from "../../../../core/society/people/parts.ts";
import { peopleIn } from "../../../../core/society/people/crowd.ts";
import { isSo, type SocialPredicate } from "../../../../core/society/predicate.ts";
import { PARTY } from "../../../../core/society/society.ts";
import { shiftStanding } from "../../../../core/society/standing.ts";
import { familiarityOf, FRIEND_PHASES, phaseOf } from "../../../../core/society/story.ts";
import { DAY, HOUR, MINUTE } from "../../../../core/world/clock.ts";
import { reloaded, settle, startGame, worldOf } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { CAPITAL, deed, residents, skipTo } from "../../../support/townsfolk.ts";
import { belief, fact, findOut, logOf, player, rumour, stage, talkTo, who } from "./stagecraft.ts";
import * as fc from "fast-check";

const FACTS = [
  rumour("hint", { who: "ann", known_by: 1 }),
  rumour("guilt", { who: "ann", known_by: 1, secrecy: "secret" }),
  rumour("scandal", { who: "bob", known_by: 1, secrecy: "real" }),
  rumour("password", { known_by: 1 }),
];
const PASSWORD = { test: "knows", who: "party", fact: "password" };

function cast(ann: object, bob: object = {}, origin = "smuggler"): Game {
  const apart = { routine: [{ from: "0:00", at: "square", tile: [47, 49], activity: "working" }] };
  return stage({ "people.json": [player("ann", ann), player("bob", { ...apart, ...bob })], "facts.json": FACTS }, {
    origin,
  });
}

function flag(name: string): object[] {
  return [{ type: "flag", flag: name }];
}

function annOn(game: Game, id: string): string | undefined {
  return candour(game, who(game, "ann"), fact(game, id));
}

function holds(game: Game, predicate: SocialPredicate): boolean {
  return isSo(predicate, occasionOf(game));
}

function isOnMap(game: Game, id: string): boolean {
  return peopleIn(game, around(game.world.start, 60)).some(({ person }) => person.id === id);
}

const FRIEND = { pattern: { type: "friend", bonded: "smuggler", hints: ["hint"], contradictions: ["guilt"] } };

/** Leaves out those that the base pack's own story has set meanwhile. */
function flagsOf(game: Game): string[] {
  return game.state.society.flags.filter((flag) => ["one", "two", "filed", "leant", "done"].includes(flag));
}

Deno.test("a Friend's arc moves by talks and by what is learnt, and not by time", () => {
  const game = cast(FRIEND);
  const phaseAfterTalk = (wait = HOUR) => (advance(game, wait), talkTo(game, "ann"), phaseOf(game, "ann"));
  assertEquals([phaseAfterTalk(), phaseAfterTalk(MINUTE), phaseAfterTalk(3 * DAY)], ["warmth", "warmth", "warmth"]);
  assertEquals(phaseAfterTalk(), "trust");
  assertEquals(annOn(game, "guilt"), "shut");
  findOut(game, "guilt");
  assert(
    holds(game, { test: "arc", who: "ann", phases: ["doubt"] }) && holds(game, { test: "discovered", who: "ann" }),
  );
  assertEquals(tellStage(game, who(game, "ann")), 2);
  assertEquals([phaseAfterTalk(), phaseAfterTalk(), phaseAfterTalk()], ["doubt", "doubt", "conflict"]);
  assertEquals(annOn(game, "guilt"), "open");
});

Deno.test("whatever the party does, an arc never goes back, and there is no doubt without a contradiction", () => {
  const { content } = cast(FRIEND);
  const deeds = fc.array(fc.constantFrom("talk", "talk", "wait", "hint", "guilt", "scandal"), { maxLength: 10 });
  fc.assert(
    fc.property(deeds, (deeds) => {
      const game = startGame({ origin: "smuggler" }, worldOf(), content);
      for (const deed of deeds) {
        const before = FRIEND_PHASES.indexOf(phaseOf(game, "ann"));
        if (deed === "talk") talkTo(game, "ann");
        else if (deed === "wait") advance(game, 2 * HOUR);
        else findOut(game, deed);
        const after = FRIEND_PHASES.indexOf(phaseOf(game, "ann"));
        assert(deed === "wait" ? after === before : after >= before);
        assertEquals(after >= FRIEND_PHASES.indexOf("doubt"), belief(game, "guilt") !== undefined);
      }
    }),
    { seed: 5, numRuns: 20 },
  );
});

Deno.test("a hint ends warmth after one talk", () => {
  const game = cast(FRIEND);
  findOut(game, "hint");
  assertEquals(phaseOf(game, "ann"), "warmth");
  talkTo(game, "ann");
  assertEquals(phaseOf(game, "ann"), "trust");
});

Deno.test("a Friend has no arc with a hero of another origin", () => {
  const game = cast(FRIEND, {}, "detective");
  findOut(game, "guilt");
  assertFalse(holds(game, { test: "arc", who: "ann", phases: ["warmth", "trust", "doubt", "conflict"] }));
  assertEquals(tellStage(game, who(game, "ann")), 0);
});

Deno.test("a Mirror tells even a secret, where a plain person goes by trust", () => {
  assertEquals(annOn(cast({ pattern: { type: "mirror" } }), "guilt"), "open");
  assertEquals(annOn(cast({}), "guilt"), undefined);
});

Deno.test("an Anchor takes a quarter of their contentment off a close friend's stress", () => {
  const stressBeside = (type: string) => {
    const game = cast({ pattern: { type }, contentment: 80 }, {
      ties: [{ with: "ann", kind: "friend", trust: "real" }],
    });
    stir(game, who(game, "bob"), { stress: 100 });
    skipTo(game, 18);
    return stressOf(game, who(game, "bob"));
  };
  assertEquals([stressBeside("nobody"), stressBeside("anchor")], [80, 60]);
});

Deno.test("a Remnant knows more than the same person would otherwise", () => {
  const count = (type: string) => knowledgeOf(cast({ pattern: { type } }), "ann").length;
  assert(count("remnant") > count("nobody"));
});

Deno.test("a Ghost is never on the map, and silences its people until the channel is known", () => {
  const game = cast({}, { pattern: { type: "ghost", controls: ["ann"], channel: "password" } });
  advance(game, DAY);
  assertFalse(isOnMap(game, "bob"));
  assert(holds(game, { test: "controlled", who: "ann" }));
  assertEquals([annOn(game, "scandal"), annOn(game, "hint")], ["shut", undefined]);
  findOut(game, "password");
  assertEquals(annOn(game, "scandal"), undefined);
});

Deno.test("a Catalyst arrives on their condition, and their chain follows in order", () => {
  const chain = [{ id: "one", hours: 2, outcomes: flag("one") }, { id: "two", hours: 1, outcomes: flag("two") }];
  const game = cast({ pattern: { type: "catalyst", arrives: PASSWORD, chain } });
  advance(game, DAY);
  assertEquals([isOnMap(game, "ann"), flagsOf(game)], [false, []]);
  findOut(game, "password");
  advance(game, 10 * MINUTE);
  assert(isOnMap(game, "ann"));
  advance(game, 2 * HOUR);
  assertEquals(flagsOf(game), ["one"]);
  advance(game, 70 * MINUTE);
  assertEquals(flagsOf(game), ["one", "two"]);
});

Deno.test("a Threshold will not talk until the party knows enough", () => {
  const game = cast({ pattern: { type: "threshold", needs: ["password"], reason: "She wants the word." } });
  assertEquals(whyNot(game, { type: "talk", person: "ann" }), "She wants the word.");
  findOut(game, "password");
  assertEquals(whyNot(game, { type: "talk", person: "ann" }), undefined);
});

Deno.test("a System answers to the faction's opinion by rank, and follows procedure", () => {
  const procedures = [{ id: "file", when: PASSWORD, outcomes: flag("filed") }];
  const game = cast({ pattern: { type: "system", faction: "long_howl", authority: 2, procedures } });
  const at = (reputation: number) => {
    shiftStanding(game, `test ${reputation}`, { faction: "long_howl", reputation });
    return annOn(game, "scandal");
  };
  assertEquals([at(29), at(1), at(-45)], [undefined, "open", "shut"]);
  findOut(game, "password");
  advance(game, 10 * MINUTE);
  assertEquals(flagsOf(game), ["filed"]);
});

Deno.test("a generated Nobody becomes somebody by visits on different days, and stays so in a save", () => {
  const game = startGame();
  const { id } = present(residents(game).find(({ pattern, trade }) => pattern === "nobody" && trade === "stallholder"));
  const stages = Array.from({ length: 6 }, () => {
    skipTo(game, 9);
    talkTo(game, id);
    talkTo(game, id);
    return familiarityOf(game, id);
  });
  assertEquals(stages, ["nobody", "noticed", "recognised", "known", "known", "invested"]);
  assertStringIncludes(logOf(game), "counts you as part of their life");
  const woken = who(reloaded(game), id);
  assertNotEquals(woken.pattern, "nobody");
  assertNotEquals(woken.motivation, "civilian");
  assertEquals(trustOf(game, woken), "secret");
  assert(game.state.society.said.some((line) => line.startsWith("familiar_")));
});

Deno.test("an authored Nobody wakes into the part written for them", () => {
  const motivation = { type: "witness", facts: ["guilt"], willingness: 0, fear: 90 };
  const game = cast({ pattern: { type: "nobody", dormant: { pattern: { type: "anchor" }, motivation } } });
  for (let day = 0; day < 6; day++) advance(game, DAY), talkTo(game, "ann");
  assertEquals(who(game, "ann").pattern, "anchor");
  assertEquals(gaugeOf(game, who(game, "ann"), "fear"), 90);
  assertEquals([belief(game, "guilt", "ann")?.how, annOn(game, "guilt")], ["background", "shut"]);
});

Deno.test("a Handler's pressure rises at news of their people, silences and stresses them, and sets off directives", () => {
  const directives = [{ id: "lean", when: { test: "pressure", who: "bob", from: 60 }, outcomes: flag("leant") }];
  const game = cast({ contentment: 100 }, {
    motivation: { type: "handler", manages: ["ann"], pressure: 40, directives },
  });
  assertEquals(annOn(game, "scandal"), undefined);
  findOut(game, "guilt", "bob");
  assertEquals(annOn(game, "scandal"), "shut");
  skipTo(game, 17);
  assertEquals(flagsOf(game), ["leant"]);
  assertEquals([stressOf(game, who(game, "ann")), gaugeOf(game, who(game, "bob"), "pressure")], [30, 55]);
});

Deno.test("a Witness talks once visits have worn down their fear, and a killing shuts them up again", () => {
  const game = cast({ motivation: { type: "witness", facts: ["guilt"], willingness: 30, fear: 55 } });
  const afterVisit = () => (advance(game, DAY), talkTo(game, "ann"), annOn(game, "guilt"));
  assertEquals([afterVisit(), afterVisit()], ["shut", "open"]);
  learn(game, "ann", deed(game, "killing", "bob"), "saw", CAPITAL);
  settle(game);
  assertEquals(annOn(game, "guilt"), "shut");
});

Deno.test("a Turncoat shields their side until they flip, which the party finds out only in a talk", () => {
  const game = cast({ motivation: { type: "turncoat", allegiance: "bob", flips: PASSWORD } });
  assertEquals(annOn(game, "scandal"), "shut");
  findOut(game, "password");
  advance(game, HOUR);
  assertEquals([annOn(game, "scandal"), accessOf(game, who(game, "ann"))], ["open", "insider"]);
  assertFalse(logOf(game).includes("come over"));
  talkTo(game, "ann");
  assertStringIncludes(logOf(game), "ann has come over to your side.");
});

Deno.test("an Operator gains by the day and by news from the party, until the goal is reached", () => {
  const goal = { cost: 40, outcomes: flag("done") };
  const game = cast({ motivation: { type: "operator", goal, resources: 10, competence: 10 } });
  advance(game, 2 * DAY);
  assertEquals([gaugeOf(game, who(game, "ann"), "resources"), flagsOf(game)], [30, []]);
  findOut(game, "scandal");
  tell(game, PARTY, "ann", fact(game, "scandal"), { town: CAPITAL, trust: "real" });
  advance(game, 10 * MINUTE);
  assertEquals(flagsOf(game), ["done"]);
});

Deno.test("a Skeptic doubts all but what tells against their target, and tells that freely", () => {
  const game = cast({ motivation: { type: "skeptic", target: "bob" } });
  const doubtOf = (id: string) => scepticism(game, who(game, "ann"), fact(game, id));
  assertEquals([doubtOf("password"), doubtOf("scandal"), annOn(game, "scandal")], [5, -5, "open"]);
  assertEquals(scepticism(game, who(game, "bob"), fact(game, "password")), 0);
});
