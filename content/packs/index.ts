// Written by `deno task pack-index`. Importing the files as text lets tests and the page read them without I/O.
import type { PackSource } from "../load/source.ts";
import achievements from "./base/achievements.json" with { type: "text" };
import achievements_story from "./base/achievements/story.json" with { type: "text" };
import backgrounds from "./base/backgrounds.json" with { type: "text" };
import banter_campaign from "./base/banter/campaign.json" with { type: "text" };
import biomes from "./base/biomes.json" with { type: "text" };
import buildings_civic from "./base/buildings/civic.json" with { type: "text" };
import buildings_homes from "./base/buildings/homes.json" with { type: "text" };
import buildings_millhaven from "./base/buildings/millhaven.json" with { type: "text" };
import buildings_trades from "./base/buildings/trades.json" with { type: "text" };
import capitals from "./base/capitals.json" with { type: "text" };
import clades from "./base/clades.json" with { type: "text" };
import classes_1_fangsworn from "./base/classes/1_fangsworn.json" with { type: "text" };
import classes_2_bulwark from "./base/classes/2_bulwark.json" with { type: "text" };
import classes_3_feral from "./base/classes/3_feral.json" with { type: "text" };
import classes_4_shadow_pelt from "./base/classes/4_shadow_pelt.json" with { type: "text" };
import classes_5_scent_broker from "./base/classes/5_scent_broker.json" with { type: "text" };
import classes_6_covenant_keeper from "./base/classes/6_covenant_keeper.json" with { type: "text" };
import classes_7_muzzle_speaker from "./base/classes/7_muzzle_speaker.json" with { type: "text" };
import classes_8_claw_wright from "./base/classes/8_claw_wright.json" with { type: "text" };
import clues_docks from "./base/clues/docks.json" with { type: "text" };
import clues_inquiry from "./base/clues/inquiry.json" with { type: "text" };
import companions_campaign from "./base/companions/campaign.json" with { type: "text" };
import conditions_afflictions from "./base/conditions/afflictions.json" with { type: "text" };
import conditions_buffs from "./base/conditions/buffs.json" with { type: "text" };
import conditions_burdens from "./base/conditions/burdens.json" with { type: "text" };
import conditions_class_bulwark from "./base/conditions/class_bulwark.json" with { type: "text" };
import conditions_class_claw_wright from "./base/conditions/class_claw_wright.json" with { type: "text" };
import conditions_class_covenant_keeper from "./base/conditions/class_covenant_keeper.json" with { type: "text" };
import conditions_class_fangsworn from "./base/conditions/class_fangsworn.json" with { type: "text" };
import conditions_class_feral from "./base/conditions/class_feral.json" with { type: "text" };
import conditions_class_muzzle_speaker from "./base/conditions/class_muzzle_speaker.json" with { type: "text" };
import conditions_class_scent_broker from "./base/conditions/class_scent_broker.json" with { type: "text" };
import conditions_class_shadow_pelt from "./base/conditions/class_shadow_pelt.json" with { type: "text" };
import conditions_foes from "./base/conditions/foes.json" with { type: "text" };
import conditions_folk from "./base/conditions/folk.json" with { type: "text" };
import conditions_items from "./base/conditions/items.json" with { type: "text" };
import conditions_story from "./base/conditions/story.json" with { type: "text" };
import conditions_traps from "./base/conditions/traps.json" with { type: "text" };
import contraband_scent from "./base/contraband/scent.json" with { type: "text" };
import dialogue_cast_bram from "./base/dialogue/cast_bram.json" with { type: "text" };
import dialogue_cast_corvane from "./base/dialogue/cast_corvane.json" with { type: "text" };
import dialogue_cast_drin from "./base/dialogue/cast_drin.json" with { type: "text" };
import dialogue_cast_hesper from "./base/dialogue/cast_hesper.json" with { type: "text" };
import dialogue_cast_kael from "./base/dialogue/cast_kael.json" with { type: "text" };
import dialogue_cast_lera from "./base/dialogue/cast_lera.json" with { type: "text" };
import dialogue_cast_mab from "./base/dialogue/cast_mab.json" with { type: "text" };
import dialogue_cast_naia from "./base/dialogue/cast_naia.json" with { type: "text" };
import dialogue_cast_odo from "./base/dialogue/cast_odo.json" with { type: "text" };
import dialogue_cast_parts from "./base/dialogue/cast_parts.json" with { type: "text" };
import dialogue_cast_pim from "./base/dialogue/cast_pim.json" with { type: "text" };
import dialogue_cast_rask from "./base/dialogue/cast_rask.json" with { type: "text" };
import dialogue_cast_sera from "./base/dialogue/cast_sera.json" with { type: "text" };
import dialogue_cast_tess from "./base/dialogue/cast_tess.json" with { type: "text" };
import dialogue_cast_torek from "./base/dialogue/cast_torek.json" with { type: "text" };
import dialogue_cast_voss from "./base/dialogue/cast_voss.json" with { type: "text" };
import dialogue_cast_wick from "./base/dialogue/cast_wick.json" with { type: "text" };
import dialogue_contracts from "./base/dialogue/contracts.json" with { type: "text" };
import dialogue_greetings from "./base/dialogue/greetings.json" with { type: "text" };
import dialogue_grudges from "./base/dialogue/grudges.json" with { type: "text" };
import dialogue_opening from "./base/dialogue/opening.json" with { type: "text" };
import dialogue_opinions from "./base/dialogue/opinions.json" with { type: "text" };
import dialogue_overheard from "./base/dialogue/overheard.json" with { type: "text" };
import dialogue_partings from "./base/dialogue/partings.json" with { type: "text" };
import dialogue_telling from "./base/dialogue/telling.json" with { type: "text" };
import dialogue_town from "./base/dialogue/town.json" with { type: "text" };
import dialogue_trail_offers from "./base/dialogue/trail_offers.json" with { type: "text" };
import dialogue_trouble from "./base/dialogue/trouble.json" with { type: "text" };
import dialogue_verdicts from "./base/dialogue/verdicts.json" with { type: "text" };
import dialogue_wants from "./base/dialogue/wants.json" with { type: "text" };
import dialogue_work from "./base/dialogue/work.json" with { type: "text" };
import dungeon_levels from "./base/dungeon_levels.json" with { type: "text" };
import dungeons from "./base/dungeons.json" with { type: "text" };
import endings_story from "./base/endings/story.json" with { type: "text" };
import epilogues_cast from "./base/epilogues/cast.json" with { type: "text" };
import epilogues_companions from "./base/epilogues/companions.json" with { type: "text" };
import epilogues_world from "./base/epilogues/world.json" with { type: "text" };
import factions from "./base/factions.json" with { type: "text" };
import facts_advice from "./base/facts/advice.json" with { type: "text" };
import facts_cast from "./base/facts/cast.json" with { type: "text" };
import facts_contraband from "./base/facts/contraband.json" with { type: "text" };
import facts_deeds from "./base/facts/deeds.json" with { type: "text" };
import facts_local from "./base/facts/local.json" with { type: "text" };
import facts_opening from "./base/facts/opening.json" with { type: "text" };
import facts_quests from "./base/facts/quests.json" with { type: "text" };
import facts_secrets from "./base/facts/secrets.json" with { type: "text" };
import facts_tales from "./base/facts/tales.json" with { type: "text" };
import facts_trail from "./base/facts/trail.json" with { type: "text" };
import facts_traps from "./base/facts/traps.json" with { type: "text" };
import fixtures_gaol from "./base/fixtures/gaol.json" with { type: "text" };
import fixtures_surface from "./base/fixtures/surface.json" with { type: "text" };
import fixtures_underground from "./base/fixtures/underground.json" with { type: "text" };
import gambit_conditions from "./base/gambit_conditions.json" with { type: "text" };
import gambit_sets from "./base/gambit_sets.json" with { type: "text" };
import good_turns_opening from "./base/good_turns/opening.json" with { type: "text" };
import hazards from "./base/hazards.json" with { type: "text" };
import homelands from "./base/homelands.json" with { type: "text" };
import items_apparel from "./base/items/apparel.json" with { type: "text" };
import items_armour from "./base/items/armour.json" with { type: "text" };
import items_consumables from "./base/items/consumables.json" with { type: "text" };
import items_crafted from "./base/items/crafted.json" with { type: "text" };
import items_crafts from "./base/items/crafts.json" with { type: "text" };
import items_enhancers from "./base/items/enhancers.json" with { type: "text" };
import items_goods from "./base/items/goods.json" with { type: "text" };
import items_keepsakes from "./base/items/keepsakes.json" with { type: "text" };
import items_rare_fabled from "./base/items/rare_fabled.json" with { type: "text" };
import items_rare_greater from "./base/items/rare_greater.json" with { type: "text" };
import items_rare_lesser from "./base/items/rare_lesser.json" with { type: "text" };
import items_scents from "./base/items/scents.json" with { type: "text" };
import items_shields from "./base/items/shields.json" with { type: "text" };
import items_story from "./base/items/story.json" with { type: "text" };
import items_tools from "./base/items/tools.json" with { type: "text" };
import items_traps from "./base/items/traps.json" with { type: "text" };
import items_weapons from "./base/items/weapons.json" with { type: "text" };
import laid_trails_opening from "./base/laid_trails/opening.json" with { type: "text" };
import lessons_opening from "./base/lessons/opening.json" with { type: "text" };
import lives_commander from "./base/lives/commander.json" with { type: "text" };
import lives_curt from "./base/lives/curt.json" with { type: "text" };
import lives_devout from "./base/lives/devout.json" with { type: "text" };
import lives_drowsy from "./base/lives/drowsy.json" with { type: "text" };
import lives_explainer from "./base/lives/explainer.json" with { type: "text" };
import lives_flatterer from "./base/lives/flatterer.json" with { type: "text" };
import lives_flustered from "./base/lives/flustered.json" with { type: "text" };
import lives_gentle from "./base/lives/gentle.json" with { type: "text" };
import lives_gossip from "./base/lives/gossip.json" with { type: "text" };
import lives_grumbler from "./base/lives/grumbler.json" with { type: "text" };
import lives_haughty from "./base/lives/haughty.json" with { type: "text" };
import lives_hearty from "./base/lives/hearty.json" with { type: "text" };
import lives_meek from "./base/lives/meek.json" with { type: "text" };
import lives_mothering from "./base/lives/mothering.json" with { type: "text" };
import lives_official from "./base/lives/official.json" with { type: "text" };
import lives_omens from "./base/lives/omens.json" with { type: "text" };
import lives_plotter from "./base/lives/plotter.json" with { type: "text" };
import lives_poet from "./base/lives/poet.json" with { type: "text" };
import lives_proper from "./base/lives/proper.json" with { type: "text" };
import lives_rambler from "./base/lives/rambler.json" with { type: "text" };
import lives_reckoner from "./base/lives/reckoner.json" with { type: "text" };
import lives_schemer from "./base/lives/schemer.json" with { type: "text" };
import lives_scrapper from "./base/lives/scrapper.json" with { type: "text" };
import lives_showman from "./base/lives/showman.json" with { type: "text" };
import lives_slow from "./base/lives/slow.json" with { type: "text" };
import lives_sniffer from "./base/lives/sniffer.json" with { type: "text" };
import lives_sunny from "./base/lives/sunny.json" with { type: "text" };
import lives_wary from "./base/lives/wary.json" with { type: "text" };
import lives_wit from "./base/lives/wit.json" with { type: "text" };
import lives_worrier from "./base/lives/worrier.json" with { type: "text" };
import loot_tables from "./base/loot_tables.json" with { type: "text" };
import loot_tables_dungeons from "./base/loot_tables/dungeons.json" with { type: "text" };
import lore from "./base/lore.json" with { type: "text" };
import monologue_cast from "./base/monologue/cast.json" with { type: "text" };
import monologue_detective from "./base/monologue/detective.json" with { type: "text" };
import monologue_detective_case from "./base/monologue/detective_case.json" with { type: "text" };
import monologue_smuggler from "./base/monologue/smuggler.json" with { type: "text" };
import monologue_smuggler_case from "./base/monologue/smuggler_case.json" with { type: "text" };
import mounts from "./base/mounts.json" with { type: "text" };
import names_townsfolk from "./base/names/townsfolk.json" with { type: "text" };
import nodes from "./base/nodes.json" with { type: "text" };
import npc_templates_allies from "./base/npc_templates/allies.json" with { type: "text" };
import npc_templates_ash from "./base/npc_templates/ash.json" with { type: "text" };
import npc_templates_beasts from "./base/npc_templates/beasts.json" with { type: "text" };
import npc_templates_cultists from "./base/npc_templates/cultists.json" with { type: "text" };
import npc_templates_desert from "./base/npc_templates/desert.json" with { type: "text" };
import npc_templates_devices from "./base/npc_templates/devices.json" with { type: "text" };
import npc_templates_dungeon_bosses from "./base/npc_templates/dungeon_bosses.json" with { type: "text" };
import npc_templates_marsh from "./base/npc_templates/marsh.json" with { type: "text" };
import npc_templates_mercenaries from "./base/npc_templates/mercenaries.json" with { type: "text" };
import npc_templates_oath_breakers from "./base/npc_templates/oath_breakers.json" with { type: "text" };
import npc_templates_outlaws from "./base/npc_templates/outlaws.json" with { type: "text" };
import npc_templates_peaks from "./base/npc_templates/peaks.json" with { type: "text" };
import npc_templates_restless_dead from "./base/npc_templates/restless_dead.json" with { type: "text" };
import npc_templates_scent_forgers from "./base/npc_templates/scent_forgers.json" with { type: "text" };
import npc_templates_story from "./base/npc_templates/story.json" with { type: "text" };
import npc_templates_townsfolk from "./base/npc_templates/townsfolk.json" with { type: "text" };
import npc_templates_underground from "./base/npc_templates/underground.json" with { type: "text" };
import off_limits from "./base/off_limits.json" with { type: "text" };
import origins from "./base/origins.json" with { type: "text" };
import pack from "./base/pack.json" with { type: "text" };
import papers_millhaven from "./base/papers/millhaven.json" with { type: "text" };
import papers_trail from "./base/papers/trail.json" with { type: "text" };
import people_court from "./base/people/court.json" with { type: "text" };
import people_docks from "./base/people/docks.json" with { type: "text" };
import people_perfumer from "./base/people/perfumer.json" with { type: "text" };
import powers_backgrounds from "./base/powers/backgrounds.json" with { type: "text" };
import powers_class_bulwark from "./base/powers/class_bulwark.json" with { type: "text" };
import powers_class_claw_wright from "./base/powers/class_claw_wright.json" with { type: "text" };
import powers_class_covenant_keeper from "./base/powers/class_covenant_keeper.json" with { type: "text" };
import powers_class_fangsworn from "./base/powers/class_fangsworn.json" with { type: "text" };
import powers_class_feral from "./base/powers/class_feral.json" with { type: "text" };
import powers_class_muzzle_speaker from "./base/powers/class_muzzle_speaker.json" with { type: "text" };
import powers_class_scent_broker from "./base/powers/class_scent_broker.json" with { type: "text" };
import powers_class_shadow_pelt from "./base/powers/class_shadow_pelt.json" with { type: "text" };
import powers_common from "./base/powers/common.json" with { type: "text" };
import powers_foes_ash from "./base/powers/foes_ash.json" with { type: "text" };
import powers_foes_beasts from "./base/powers/foes_beasts.json" with { type: "text" };
import powers_foes_cultists from "./base/powers/foes_cultists.json" with { type: "text" };
import powers_foes_desert from "./base/powers/foes_desert.json" with { type: "text" };
import powers_foes_devices from "./base/powers/foes_devices.json" with { type: "text" };
import powers_foes_marsh from "./base/powers/foes_marsh.json" with { type: "text" };
import powers_foes_mercenaries from "./base/powers/foes_mercenaries.json" with { type: "text" };
import powers_foes_oath_breakers from "./base/powers/foes_oath_breakers.json" with { type: "text" };
import powers_foes_outlaws from "./base/powers/foes_outlaws.json" with { type: "text" };
import powers_foes_peaks from "./base/powers/foes_peaks.json" with { type: "text" };
import powers_foes_restless_dead from "./base/powers/foes_restless_dead.json" with { type: "text" };
import powers_foes_scent_forgers from "./base/powers/foes_scent_forgers.json" with { type: "text" };
import powers_folk from "./base/powers/folk.json" with { type: "text" };
import powers_items from "./base/powers/items.json" with { type: "text" };
import powers_scenery from "./base/powers/scenery.json" with { type: "text" };
import quests_companions from "./base/quests/companions.json" with { type: "text" };
import quests_contracts from "./base/quests/contracts.json" with { type: "text" };
import quests_inquiry from "./base/quests/inquiry.json" with { type: "text" };
import quests_opening from "./base/quests/opening.json" with { type: "text" };
import quests_side_country from "./base/quests/side_country.json" with { type: "text" };
import quests_side_millhaven from "./base/quests/side_millhaven.json" with { type: "text" };
import quests_trail from "./base/quests/trail.json" with { type: "text" };
import quirks_cast from "./base/quirks/cast.json" with { type: "text" };
import quirks_tells from "./base/quirks/tells.json" with { type: "text" };
import quirks_wants from "./base/quirks/wants.json" with { type: "text" };
import recipes from "./base/recipes.json" with { type: "text" };
import remarks_brannoch from "./base/remarks/brannoch.json" with { type: "text" };
import remarks_corvin from "./base/remarks/corvin.json" with { type: "text" };
import remarks_fenn from "./base/remarks/fenn.json" with { type: "text" };
import remarks_ishka from "./base/remarks/ishka.json" with { type: "text" };
import remarks_sister_ash from "./base/remarks/sister_ash.json" with { type: "text" };
import remarks_tolly from "./base/remarks/tolly.json" with { type: "text" };
import rooms_goals from "./base/rooms/goals.json" with { type: "text" };
import rooms_halls from "./base/rooms/halls.json" with { type: "text" };
import rooms_secrets from "./base/rooms/secrets.json" with { type: "text" };
import rooms_stairheads from "./base/rooms/stairheads.json" with { type: "text" };
import rooms_vaults from "./base/rooms/vaults.json" with { type: "text" };
import rosters from "./base/rosters.json" with { type: "text" };
import rules from "./base/rules.json" with { type: "text" };
import set_pieces_crafts from "./base/set_pieces/crafts.json" with { type: "text" };
import set_pieces_sites from "./base/set_pieces/sites.json" with { type: "text" };
import set_pieces_town from "./base/set_pieces/town.json" with { type: "text" };
import shops from "./base/shops.json" with { type: "text" };
import sites from "./base/sites.json" with { type: "text" };
import spawn_tables from "./base/spawn_tables.json" with { type: "text" };
import species from "./base/species.json" with { type: "text" };
import stations from "./base/stations.json" with { type: "text" };
import subclasses_bulwark from "./base/subclasses/bulwark.json" with { type: "text" };
import subclasses_claw_wright from "./base/subclasses/claw_wright.json" with { type: "text" };
import subclasses_covenant_keeper from "./base/subclasses/covenant_keeper.json" with { type: "text" };
import subclasses_fangsworn from "./base/subclasses/fangsworn.json" with { type: "text" };
import subclasses_feral from "./base/subclasses/feral.json" with { type: "text" };
import subclasses_muzzle_speaker from "./base/subclasses/muzzle_speaker.json" with { type: "text" };
import subclasses_scent_broker from "./base/subclasses/scent_broker.json" with { type: "text" };
import subclasses_shadow_pelt from "./base/subclasses/shadow_pelt.json" with { type: "text" };
import talents from "./base/talents.json" with { type: "text" };
import terrains from "./base/terrains.json" with { type: "text" };
import town_styles from "./base/town_styles.json" with { type: "text" };
import towns_millhaven from "./base/towns/millhaven.json" with { type: "text" };
import trades from "./base/trades.json" with { type: "text" };
import trades_cast from "./base/trades/cast.json" with { type: "text" };
import trap_aids from "./base/trap_aids.json" with { type: "text" };
import traps from "./base/traps.json" with { type: "text" };
import travel_events_chains from "./base/travel_events/chains.json" with { type: "text" };
import travel_events_country from "./base/travel_events/country.json" with { type: "text" };
import travel_events_finds from "./base/travel_events/finds.json" with { type: "text" };
import travel_events_wayfarers from "./base/travel_events/wayfarers.json" with { type: "text" };
import travel_events_weather from "./base/travel_events/weather.json" with { type: "text" };
import triangles_court from "./base/triangles/court.json" with { type: "text" };
import triangles_docks from "./base/triangles/docks.json" with { type: "text" };
import voices_commander from "./base/voices/commander.json" with { type: "text" };
import voices_curt from "./base/voices/curt.json" with { type: "text" };
import voices_devout from "./base/voices/devout.json" with { type: "text" };
import voices_drowsy from "./base/voices/drowsy.json" with { type: "text" };
import voices_explainer from "./base/voices/explainer.json" with { type: "text" };
import voices_flatterer from "./base/voices/flatterer.json" with { type: "text" };
import voices_flustered from "./base/voices/flustered.json" with { type: "text" };
import voices_gentle from "./base/voices/gentle.json" with { type: "text" };
import voices_gossip from "./base/voices/gossip.json" with { type: "text" };
import voices_grumbler from "./base/voices/grumbler.json" with { type: "text" };
import voices_haughty from "./base/voices/haughty.json" with { type: "text" };
import voices_hearty from "./base/voices/hearty.json" with { type: "text" };
import voices_meek from "./base/voices/meek.json" with { type: "text" };
import voices_mothering from "./base/voices/mothering.json" with { type: "text" };
import voices_official from "./base/voices/official.json" with { type: "text" };
import voices_omens from "./base/voices/omens.json" with { type: "text" };
import voices_plotter from "./base/voices/plotter.json" with { type: "text" };
import voices_poet from "./base/voices/poet.json" with { type: "text" };
import voices_proper from "./base/voices/proper.json" with { type: "text" };
import voices_rambler from "./base/voices/rambler.json" with { type: "text" };
import voices_reckoner from "./base/voices/reckoner.json" with { type: "text" };
import voices_schemer from "./base/voices/schemer.json" with { type: "text" };
import voices_scrapper from "./base/voices/scrapper.json" with { type: "text" };
import voices_showman from "./base/voices/showman.json" with { type: "text" };
import voices_slow from "./base/voices/slow.json" with { type: "text" };
import voices_sniffer from "./base/voices/sniffer.json" with { type: "text" };
import voices_sunny from "./base/voices/sunny.json" with { type: "text" };
import voices_wary from "./base/voices/wary.json" with { type: "text" };
import voices_wit from "./base/voices/wit.json" with { type: "text" };
import voices_worrier from "./base/voices/worrier.json" with { type: "text" };
import warbands from "./base/warbands.json" with { type: "text" };
import weathers from "./base/weathers.json" with { type: "text" };
import zones from "./base/zones.json" with { type: "text" };

export const BASE_PACK: PackSource = {
  folder: "content/packs/base",
  files: [
    { path: "achievements.json", text: achievements },
    { path: "achievements/story.json", text: achievements_story },
    { path: "backgrounds.json", text: backgrounds },
    { path: "banter/campaign.json", text: banter_campaign },
    { path: "biomes.json", text: biomes },
    { path: "buildings/civic.json", text: buildings_civic },
    { path: "buildings/homes.json", text: buildings_homes },
    { path: "buildings/millhaven.json", text: buildings_millhaven },
    { path: "buildings/trades.json", text: buildings_trades },
    { path: "capitals.json", text: capitals },
    { path: "clades.json", text: clades },
    { path: "classes/1_fangsworn.json", text: classes_1_fangsworn },
    { path: "classes/2_bulwark.json", text: classes_2_bulwark },
    { path: "classes/3_feral.json", text: classes_3_feral },
    { path: "classes/4_shadow_pelt.json", text: classes_4_shadow_pelt },
    { path: "classes/5_scent_broker.json", text: classes_5_scent_broker },
    { path: "classes/6_covenant_keeper.json", text: classes_6_covenant_keeper },
    { path: "classes/7_muzzle_speaker.json", text: classes_7_muzzle_speaker },
    { path: "classes/8_claw_wright.json", text: classes_8_claw_wright },
    { path: "clues/docks.json", text: clues_docks },
    { path: "clues/inquiry.json", text: clues_inquiry },
    { path: "companions/campaign.json", text: companions_campaign },
    { path: "conditions/afflictions.json", text: conditions_afflictions },
    { path: "conditions/buffs.json", text: conditions_buffs },
    { path: "conditions/burdens.json", text: conditions_burdens },
    { path: "conditions/class_bulwark.json", text: conditions_class_bulwark },
    { path: "conditions/class_claw_wright.json", text: conditions_class_claw_wright },
    { path: "conditions/class_covenant_keeper.json", text: conditions_class_covenant_keeper },
    { path: "conditions/class_fangsworn.json", text: conditions_class_fangsworn },
    { path: "conditions/class_feral.json", text: conditions_class_feral },
    { path: "conditions/class_muzzle_speaker.json", text: conditions_class_muzzle_speaker },
    { path: "conditions/class_scent_broker.json", text: conditions_class_scent_broker },
    { path: "conditions/class_shadow_pelt.json", text: conditions_class_shadow_pelt },
    { path: "conditions/foes.json", text: conditions_foes },
    { path: "conditions/folk.json", text: conditions_folk },
    { path: "conditions/items.json", text: conditions_items },
    { path: "conditions/story.json", text: conditions_story },
    { path: "conditions/traps.json", text: conditions_traps },
    { path: "contraband/scent.json", text: contraband_scent },
    { path: "dialogue/cast_bram.json", text: dialogue_cast_bram },
    { path: "dialogue/cast_corvane.json", text: dialogue_cast_corvane },
    { path: "dialogue/cast_drin.json", text: dialogue_cast_drin },
    { path: "dialogue/cast_hesper.json", text: dialogue_cast_hesper },
    { path: "dialogue/cast_kael.json", text: dialogue_cast_kael },
    { path: "dialogue/cast_lera.json", text: dialogue_cast_lera },
    { path: "dialogue/cast_mab.json", text: dialogue_cast_mab },
    { path: "dialogue/cast_naia.json", text: dialogue_cast_naia },
    { path: "dialogue/cast_odo.json", text: dialogue_cast_odo },
    { path: "dialogue/cast_parts.json", text: dialogue_cast_parts },
    { path: "dialogue/cast_pim.json", text: dialogue_cast_pim },
    { path: "dialogue/cast_rask.json", text: dialogue_cast_rask },
    { path: "dialogue/cast_sera.json", text: dialogue_cast_sera },
    { path: "dialogue/cast_tess.json", text: dialogue_cast_tess },
    { path: "dialogue/cast_torek.json", text: dialogue_cast_torek },
    { path: "dialogue/cast_voss.json", text: dialogue_cast_voss },
    { path: "dialogue/cast_wick.json", text: dialogue_cast_wick },
    { path: "dialogue/contracts.json", text: dialogue_contracts },
    { path: "dialogue/greetings.json", text: dialogue_greetings },
    { path: "dialogue/grudges.json", text: dialogue_grudges },
    { path: "dialogue/opening.json", text: dialogue_opening },
    { path: "dialogue/opinions.json", text: dialogue_opinions },
    { path: "dialogue/overheard.json", text: dialogue_overheard },
    { path: "dialogue/partings.json", text: dialogue_partings },
    { path: "dialogue/telling.json", text: dialogue_telling },
    { path: "dialogue/town.json", text: dialogue_town },
    { path: "dialogue/trail_offers.json", text: dialogue_trail_offers },
    { path: "dialogue/trouble.json", text: dialogue_trouble },
    { path: "dialogue/verdicts.json", text: dialogue_verdicts },
    { path: "dialogue/wants.json", text: dialogue_wants },
    { path: "dialogue/work.json", text: dialogue_work },
    { path: "dungeon_levels.json", text: dungeon_levels },
    { path: "dungeons.json", text: dungeons },
    { path: "endings/story.json", text: endings_story },
    { path: "epilogues/cast.json", text: epilogues_cast },
    { path: "epilogues/companions.json", text: epilogues_companions },
    { path: "epilogues/world.json", text: epilogues_world },
    { path: "factions.json", text: factions },
    { path: "facts/advice.json", text: facts_advice },
    { path: "facts/cast.json", text: facts_cast },
    { path: "facts/contraband.json", text: facts_contraband },
    { path: "facts/deeds.json", text: facts_deeds },
    { path: "facts/local.json", text: facts_local },
    { path: "facts/opening.json", text: facts_opening },
    { path: "facts/quests.json", text: facts_quests },
    { path: "facts/secrets.json", text: facts_secrets },
    { path: "facts/tales.json", text: facts_tales },
    { path: "facts/trail.json", text: facts_trail },
    { path: "facts/traps.json", text: facts_traps },
    { path: "fixtures/gaol.json", text: fixtures_gaol },
    { path: "fixtures/surface.json", text: fixtures_surface },
    { path: "fixtures/underground.json", text: fixtures_underground },
    { path: "gambit_conditions.json", text: gambit_conditions },
    { path: "gambit_sets.json", text: gambit_sets },
    { path: "good_turns/opening.json", text: good_turns_opening },
    { path: "hazards.json", text: hazards },
    { path: "homelands.json", text: homelands },
    { path: "items/apparel.json", text: items_apparel },
    { path: "items/armour.json", text: items_armour },
    { path: "items/consumables.json", text: items_consumables },
    { path: "items/crafted.json", text: items_crafted },
    { path: "items/crafts.json", text: items_crafts },
    { path: "items/enhancers.json", text: items_enhancers },
    { path: "items/goods.json", text: items_goods },
    { path: "items/keepsakes.json", text: items_keepsakes },
    { path: "items/rare_fabled.json", text: items_rare_fabled },
    { path: "items/rare_greater.json", text: items_rare_greater },
    { path: "items/rare_lesser.json", text: items_rare_lesser },
    { path: "items/scents.json", text: items_scents },
    { path: "items/shields.json", text: items_shields },
    { path: "items/story.json", text: items_story },
    { path: "items/tools.json", text: items_tools },
    { path: "items/traps.json", text: items_traps },
    { path: "items/weapons.json", text: items_weapons },
    { path: "laid_trails/opening.json", text: laid_trails_opening },
    { path: "lessons/opening.json", text: lessons_opening },
    { path: "lives/commander.json", text: lives_commander },
    { path: "lives/curt.json", text: lives_curt },
    { path: "lives/devout.json", text: lives_devout },
    { path: "lives/drowsy.json", text: lives_drowsy },
    { path: "lives/explainer.json", text: lives_explainer },
    { path: "lives/flatterer.json", text: lives_flatterer },
    { path: "lives/flustered.json", text: lives_flustered },
    { path: "lives/gentle.json", text: lives_gentle },
    { path: "lives/gossip.json", text: lives_gossip },
    { path: "lives/grumbler.json", text: lives_grumbler },
    { path: "lives/haughty.json", text: lives_haughty },
    { path: "lives/hearty.json", text: lives_hearty },
    { path: "lives/meek.json", text: lives_meek },
    { path: "lives/mothering.json", text: lives_mothering },
    { path: "lives/official.json", text: lives_official },
    { path: "lives/omens.json", text: lives_omens },
    { path: "lives/plotter.json", text: lives_plotter },
    { path: "lives/poet.json", text: lives_poet },
    { path: "lives/proper.json", text: lives_proper },
    { path: "lives/rambler.json", text: lives_rambler },
    { path: "lives/reckoner.json", text: lives_reckoner },
    { path: "lives/schemer.json", text: lives_schemer },
    { path: "lives/scrapper.json", text: lives_scrapper },
    { path: "lives/showman.json", text: lives_showman },
    { path: "lives/slow.json", text: lives_slow },
    { path: "lives/sniffer.json", text: lives_sniffer },
    { path: "lives/sunny.json", text: lives_sunny },
    { path: "lives/wary.json", text: lives_wary },
    { path: "lives/wit.json", text: lives_wit },
    { path: "lives/worrier.json", text: lives_worrier },
    { path: "loot_tables.json", text: loot_tables },
    { path: "loot_tables/dungeons.json", text: loot_tables_dungeons },
    { path: "lore.json", text: lore },
    { path: "monologue/cast.json", text: monologue_cast },
    { path: "monologue/detective.json", text: monologue_detective },
    { path: "monologue/detective_case.json", text: monologue_detective_case },
    { path: "monologue/smuggler.json", text: monologue_smuggler },
    { path: "monologue/smuggler_case.json", text: monologue_smuggler_case },
    { path: "mounts.json", text: mounts },
    { path: "names/townsfolk.json", text: names_townsfolk },
    { path: "nodes.json", text: nodes },
    { path: "npc_templates/allies.json", text: npc_templates_allies },
    { path: "npc_templates/ash.json", text: npc_templates_ash },
    { path: "npc_templates/beasts.json", text: npc_templates_beasts },
    { path: "npc_templates/cultists.json", text: npc_templates_cultists },
    { path: "npc_templates/desert.json", text: npc_templates_desert },
    { path: "npc_templates/devices.json", text: npc_templates_devices },
    { path: "npc_templates/dungeon_bosses.json", text: npc_templates_dungeon_bosses },
    { path: "npc_templates/marsh.json", text: npc_templates_marsh },
    { path: "npc_templates/mercenaries.json", text: npc_templates_mercenaries },
    { path: "npc_templates/oath_breakers.json", text: npc_templates_oath_breakers },
    { path: "npc_templates/outlaws.json", text: npc_templates_outlaws },
    { path: "npc_templates/peaks.json", text: npc_templates_peaks },
    { path: "npc_templates/restless_dead.json", text: npc_templates_restless_dead },
    { path: "npc_templates/scent_forgers.json", text: npc_templates_scent_forgers },
    { path: "npc_templates/story.json", text: npc_templates_story },
    { path: "npc_templates/townsfolk.json", text: npc_templates_townsfolk },
    { path: "npc_templates/underground.json", text: npc_templates_underground },
    { path: "off_limits.json", text: off_limits },
    { path: "origins.json", text: origins },
    { path: "pack.json", text: pack },
    { path: "papers/millhaven.json", text: papers_millhaven },
    { path: "papers/trail.json", text: papers_trail },
    { path: "people/court.json", text: people_court },
    { path: "people/docks.json", text: people_docks },
    { path: "people/perfumer.json", text: people_perfumer },
    { path: "powers/backgrounds.json", text: powers_backgrounds },
    { path: "powers/class_bulwark.json", text: powers_class_bulwark },
    { path: "powers/class_claw_wright.json", text: powers_class_claw_wright },
    { path: "powers/class_covenant_keeper.json", text: powers_class_covenant_keeper },
    { path: "powers/class_fangsworn.json", text: powers_class_fangsworn },
    { path: "powers/class_feral.json", text: powers_class_feral },
    { path: "powers/class_muzzle_speaker.json", text: powers_class_muzzle_speaker },
    { path: "powers/class_scent_broker.json", text: powers_class_scent_broker },
    { path: "powers/class_shadow_pelt.json", text: powers_class_shadow_pelt },
    { path: "powers/common.json", text: powers_common },
    { path: "powers/foes_ash.json", text: powers_foes_ash },
    { path: "powers/foes_beasts.json", text: powers_foes_beasts },
    { path: "powers/foes_cultists.json", text: powers_foes_cultists },
    { path: "powers/foes_desert.json", text: powers_foes_desert },
    { path: "powers/foes_devices.json", text: powers_foes_devices },
    { path: "powers/foes_marsh.json", text: powers_foes_marsh },
    { path: "powers/foes_mercenaries.json", text: powers_foes_mercenaries },
    { path: "powers/foes_oath_breakers.json", text: powers_foes_oath_breakers },
    { path: "powers/foes_outlaws.json", text: powers_foes_outlaws },
    { path: "powers/foes_peaks.json", text: powers_foes_peaks },
    { path: "powers/foes_restless_dead.json", text: powers_foes_restless_dead },
    { path: "powers/foes_scent_forgers.json", text: powers_foes_scent_forgers },
    { path: "powers/folk.json", text: powers_folk },
    { path: "powers/items.json", text: powers_items },
    { path: "powers/scenery.json", text: powers_scenery },
    { path: "quests/companions.json", text: quests_companions },
    { path: "quests/contracts.json", text: quests_contracts },
    { path: "quests/inquiry.json", text: quests_inquiry },
    { path: "quests/opening.json", text: quests_opening },
    { path: "quests/side_country.json", text: quests_side_country },
    { path: "quests/side_millhaven.json", text: quests_side_millhaven },
    { path: "quests/trail.json", text: quests_trail },
    { path: "quirks/cast.json", text: quirks_cast },
    { path: "quirks/tells.json", text: quirks_tells },
    { path: "quirks/wants.json", text: quirks_wants },
    { path: "recipes.json", text: recipes },
    { path: "remarks/brannoch.json", text: remarks_brannoch },
    { path: "remarks/corvin.json", text: remarks_corvin },
    { path: "remarks/fenn.json", text: remarks_fenn },
    { path: "remarks/ishka.json", text: remarks_ishka },
    { path: "remarks/sister_ash.json", text: remarks_sister_ash },
    { path: "remarks/tolly.json", text: remarks_tolly },
    { path: "rooms/goals.json", text: rooms_goals },
    { path: "rooms/halls.json", text: rooms_halls },
    { path: "rooms/secrets.json", text: rooms_secrets },
    { path: "rooms/stairheads.json", text: rooms_stairheads },
    { path: "rooms/vaults.json", text: rooms_vaults },
    { path: "rosters.json", text: rosters },
    { path: "rules.json", text: rules },
    { path: "set_pieces/crafts.json", text: set_pieces_crafts },
    { path: "set_pieces/sites.json", text: set_pieces_sites },
    { path: "set_pieces/town.json", text: set_pieces_town },
    { path: "shops.json", text: shops },
    { path: "sites.json", text: sites },
    { path: "spawn_tables.json", text: spawn_tables },
    { path: "species.json", text: species },
    { path: "stations.json", text: stations },
    { path: "subclasses/bulwark.json", text: subclasses_bulwark },
    { path: "subclasses/claw_wright.json", text: subclasses_claw_wright },
    { path: "subclasses/covenant_keeper.json", text: subclasses_covenant_keeper },
    { path: "subclasses/fangsworn.json", text: subclasses_fangsworn },
    { path: "subclasses/feral.json", text: subclasses_feral },
    { path: "subclasses/muzzle_speaker.json", text: subclasses_muzzle_speaker },
    { path: "subclasses/scent_broker.json", text: subclasses_scent_broker },
    { path: "subclasses/shadow_pelt.json", text: subclasses_shadow_pelt },
    { path: "talents.json", text: talents },
    { path: "terrains.json", text: terrains },
    { path: "town_styles.json", text: town_styles },
    { path: "towns/millhaven.json", text: towns_millhaven },
    { path: "trades.json", text: trades },
    { path: "trades/cast.json", text: trades_cast },
    { path: "trap_aids.json", text: trap_aids },
    { path: "traps.json", text: traps },
    { path: "travel_events/chains.json", text: travel_events_chains },
    { path: "travel_events/country.json", text: travel_events_country },
    { path: "travel_events/finds.json", text: travel_events_finds },
    { path: "travel_events/wayfarers.json", text: travel_events_wayfarers },
    { path: "travel_events/weather.json", text: travel_events_weather },
    { path: "triangles/court.json", text: triangles_court },
    { path: "triangles/docks.json", text: triangles_docks },
    { path: "voices/commander.json", text: voices_commander },
    { path: "voices/curt.json", text: voices_curt },
    { path: "voices/devout.json", text: voices_devout },
    { path: "voices/drowsy.json", text: voices_drowsy },
    { path: "voices/explainer.json", text: voices_explainer },
    { path: "voices/flatterer.json", text: voices_flatterer },
    { path: "voices/flustered.json", text: voices_flustered },
    { path: "voices/gentle.json", text: voices_gentle },
    { path: "voices/gossip.json", text: voices_gossip },
    { path: "voices/grumbler.json", text: voices_grumbler },
    { path: "voices/haughty.json", text: voices_haughty },
    { path: "voices/hearty.json", text: voices_hearty },
    { path: "voices/meek.json", text: voices_meek },
    { path: "voices/mothering.json", text: voices_mothering },
    { path: "voices/official.json", text: voices_official },
    { path: "voices/omens.json", text: voices_omens },
    { path: "voices/plotter.json", text: voices_plotter },
    { path: "voices/poet.json", text: voices_poet },
    { path: "voices/proper.json", text: voices_proper },
    { path: "voices/rambler.json", text: voices_rambler },
    { path: "voices/reckoner.json", text: voices_reckoner },
    { path: "voices/schemer.json", text: voices_schemer },
    { path: "voices/scrapper.json", text: voices_scrapper },
    { path: "voices/showman.json", text: voices_showman },
    { path: "voices/slow.json", text: voices_slow },
    { path: "voices/sniffer.json", text: voices_sniffer },
    { path: "voices/sunny.json", text: voices_sunny },
    { path: "voices/wary.json", text: voices_wary },
    { path: "voices/wit.json", text: voices_wit },
    { path: "voices/worrier.json", text: voices_worrier },
    { path: "warbands.json", text: warbands },
    { path: "weathers.json", text: weathers },
    { path: "zones.json", text: zones },
  ],
};
