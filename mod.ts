/**
 * Theriapolis without its page. It needs no permissions. `docs/embedding.md` lists each function and command.
 *
 * A game changes only through {@linkcode apply}, and is read through {@linkcode observe} and the queries.
 *
 * @example Start a game, take a step, save and load
 * ```ts
 * import { apply, generateWorld, loadContent, loadGame, newGame, observe, parseSeed, saveGame } from "./mod.ts";
 *
 * const content = loadContent();
 * const world = generateWorld(parseSeed("otter"), content);
 * const game = newGame(content, world, { name: "Grev", species: "wolf", class: "fangsworn" });
 *
 * console.log(apply(game, { type: "step", dx: 0, dy: 1 }).ok); // true
 * console.log(observe(loadGame(saveGame(game), content)).hero.name); // Grev
 * ```
 *
 * @module
 */

// Packs.
export {
  BASE_PACK,
  CLASSIC_PACK,
  loadContent,
  loadPacks,
  type LoadResult,
  PackError,
  type PackSource,
  type Problem,
  type SourceFile,
} from "@theriapolis/content";

// Making a world and a hero, and starting a game.
export {
  checkChoices,
  type Content,
  type DeathMode,
  faultsIn,
  type Game,
  generateWorld,
  type HeroChoices,
  isRefusal,
  newGame,
  parseSeed,
  previewHero,
  type Refusal,
  rollKey,
  type Scoring,
  type Seed,
  type World,
} from "@theriapolis/core";

// Playing.
export {
  apply,
  type Command,
  type CreatureView,
  type FightView,
  type Gambit,
  type GameEvent,
  type LevelChoices,
  observe,
  type Point,
  type Result,
  stateHash,
  type View,
  whyNot,
} from "@theriapolis/core";

// What can be done, and what it would do.
export {
  type Change,
  type Choice,
  choicesOf,
  type Deed,
  type DeedPreview,
  type Interaction,
  interactions,
  type Itinerary,
  type LevelPreview,
  nextMoves,
  type Outing,
  planJourney,
  previewAlms,
  previewCrimes,
  previewDeed,
  previewDismissal,
  previewEquip,
  previewExplore,
  previewLevel,
  previewMove,
  previewMoves,
  previewReckoning,
  previewRest,
  previewSneak,
  previewStairs,
  previewTheft,
  previewWalk,
  type Route,
} from "@theriapolis/core";

// Queries, for what `observe` leaves until it is asked for.
export {
  type BoardView,
  type Card,
  type CarrierView,
  type Codex,
  type EndingView,
  type Gathering,
  type HeldPaper,
  type Journal,
  type MemberView,
  type MountOffer,
  observeBoard,
  observeCard,
  observeCarriers,
  observeCodex,
  observeCompanion,
  observeDestinations,
  observeEnding,
  observeGathering,
  observeJournal,
  observeKnownOf,
  observeLodgers,
  observeLooks,
  observeMember,
  observeOpening,
  observePaper,
  observePassages,
  observePiles,
  observeQuarries,
  observeRecipes,
  observeRecruits,
  observeScentKit,
  observeShop,
  observeStable,
  observeTopics,
  type Passage,
  type PileView,
  type Quarry,
  type RecipeView,
  remembered,
  type ScentKit,
  type ShopView,
  type TopicGroup,
} from "@theriapolis/core";

// Saving and loading.
export { loadGame, type LoadOptions, SaveError, saveGame } from "@theriapolis/game";

// Recording and replaying.
export {
  decodeRecording,
  type Drift,
  encodeRecording,
  Recorder,
  type Recording,
  RecordingError,
  replay,
  type Replayed,
  type Step,
} from "@theriapolis/game";
