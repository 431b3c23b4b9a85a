// Written by `deno task pack-index`. Importing the files as text lets tests and tasks read them without I/O.
import type { PackSource } from "../load/source.ts";

import base_achievements from "./base/achievements.json" with { type: "text" };
import base_achievements_story from "./base/achievements/story.json" with { type: "text" };
import base_backgrounds from "./base/backgrounds.json" with { type: "text" };
import base_banter_campaign from "./base/banter/campaign.json" with { type: "text" };
import base_biomes from "./base/biomes.json" with { type: "text" };
import base_buildings_civic from "./base/buildings/civic.json" with { type: "text" };
import base_buildings_homes from "./base/buildings/homes.json" with { type: "text" };
import base_buildings_millhaven from "./base/buildings/millhaven.json" with { type: "text" };
import base_buildings_trades from "./base/buildings/trades.json" with { type: "text" };
import base_capitals from "./base/capitals.json" with { type: "text" };
import base_clades from "./base/clades.json" with { type: "text" };
import base_classes_1_fangsworn from "./base/classes/1_fangsworn.json" with { type: "text" };
import base_classes_2_bulwark from "./base/classes/2_bulwark.json" with { type: "text" };
import base_classes_3_feral from "./base/classes/3_feral.json" with { type: "text" };
import base_classes_4_shadow_pelt from "./base/classes/4_shadow_pelt.json" with { type: "text" };
import base_classes_5_scent_broker from "./base/classes/5_scent_broker.json" with { type: "text" };
import base_classes_6_covenant_keeper from "./base/classes/6_covenant_keeper.json" with { type: "text" };
import base_classes_7_muzzle_speaker from "./base/classes/7_muzzle_speaker.json" with { type: "text" };
import base_classes_8_claw_wright from "./base/classes/8_claw_wright.json" with { type: "text" };
import base_clues_docks from "./base/clues/docks.json" with { type: "text" };
import base_clues_inquiry from "./base/clues/inquiry.json" with { type: "text" };
import base_companions_campaign from "./base/companions/campaign.json" with { type: "text" };
import base_conditions_afflictions from "./base/conditions/afflictions.json" with { type: "text" };
import base_conditions_buffs from "./base/conditions/buffs.json" with { type: "text" };
import base_conditions_burdens from "./base/conditions/burdens.json" with { type: "text" };
import base_conditions_class_bulwark from "./base/conditions/class_bulwark.json" with { type: "text" };
import base_conditions_class_claw_wright from "./base/conditions/class_claw_wright.json" with { type: "text" };
import base_conditions_class_covenant_keeper from "./base/conditions/class_covenant_keeper.json" with { type: "text" };
import base_conditions_class_fangsworn from "./base/conditions/class_fangsworn.json" with { type: "text" };
import base_conditions_class_feral from "./base/conditions/class_feral.json" with { type: "text" };
import base_conditions_class_muzzle_speaker from "./base/conditions/class_muzzle_speaker.json" with { type: "text" };
import base_conditions_class_scent_broker from "./base/conditions/class_scent_broker.json" with { type: "text" };
import base_conditions_class_shadow_pelt from "./base/conditions/class_shadow_pelt.json" with { type: "text" };
import base_conditions_foes from "./base/conditions/foes.json" with { type: "text" };
import base_conditions_folk from "./base/conditions/folk.json" with { type: "text" };
import base_conditions_items from "./base/conditions/items.json" with { type: "text" };
import base_conditions_story from "./base/conditions/story.json" with { type: "text" };
import base_conditions_traps from "./base/conditions/traps.json" with { type: "text" };
import base_contraband_scent from "./base/contraband/scent.json" with { type: "text" };
import base_dialogue_cast_bram from "./base/dialogue/cast_bram.json" with { type: "text" };
import base_dialogue_cast_corvane from "./base/dialogue/cast_corvane.json" with { type: "text" };
import base_dialogue_cast_drin from "./base/dialogue/cast_drin.json" with { type: "text" };
import base_dialogue_cast_hesper from "./base/dialogue/cast_hesper.json" with { type: "text" };
import base_dialogue_cast_kael from "./base/dialogue/cast_kael.json" with { type: "text" };
import base_dialogue_cast_lera from "./base/dialogue/cast_lera.json" with { type: "text" };
import base_dialogue_cast_mab from "./base/dialogue/cast_mab.json" with { type: "text" };
import base_dialogue_cast_manners from "./base/dialogue/cast_manners.json" with { type: "text" };
import base_dialogue_cast_naia from "./base/dialogue/cast_naia.json" with { type: "text" };
import base_dialogue_cast_odo from "./base/dialogue/cast_odo.json" with { type: "text" };
import base_dialogue_cast_parts from "./base/dialogue/cast_parts.json" with { type: "text" };
import base_dialogue_cast_pim from "./base/dialogue/cast_pim.json" with { type: "text" };
import base_dialogue_cast_rask from "./base/dialogue/cast_rask.json" with { type: "text" };
import base_dialogue_cast_sera from "./base/dialogue/cast_sera.json" with { type: "text" };
import base_dialogue_cast_tess from "./base/dialogue/cast_tess.json" with { type: "text" };
import base_dialogue_cast_torek from "./base/dialogue/cast_torek.json" with { type: "text" };
import base_dialogue_cast_voss from "./base/dialogue/cast_voss.json" with { type: "text" };
import base_dialogue_cast_wick from "./base/dialogue/cast_wick.json" with { type: "text" };
import base_dialogue_contracts from "./base/dialogue/contracts.json" with { type: "text" };
import base_dialogue_greetings from "./base/dialogue/greetings.json" with { type: "text" };
import base_dialogue_grudges from "./base/dialogue/grudges.json" with { type: "text" };
import base_dialogue_opening from "./base/dialogue/opening.json" with { type: "text" };
import base_dialogue_opinions from "./base/dialogue/opinions.json" with { type: "text" };
import base_dialogue_overheard from "./base/dialogue/overheard.json" with { type: "text" };
import base_dialogue_partings from "./base/dialogue/partings.json" with { type: "text" };
import base_dialogue_telling from "./base/dialogue/telling.json" with { type: "text" };
import base_dialogue_town from "./base/dialogue/town.json" with { type: "text" };
import base_dialogue_trail_offers from "./base/dialogue/trail_offers.json" with { type: "text" };
import base_dialogue_trouble from "./base/dialogue/trouble.json" with { type: "text" };
import base_dialogue_verdicts from "./base/dialogue/verdicts.json" with { type: "text" };
import base_dialogue_wants from "./base/dialogue/wants.json" with { type: "text" };
import base_dialogue_work from "./base/dialogue/work.json" with { type: "text" };
import base_dungeon_levels from "./base/dungeon_levels.json" with { type: "text" };
import base_dungeons from "./base/dungeons.json" with { type: "text" };
import base_endings_story from "./base/endings/story.json" with { type: "text" };
import base_epilogues_cast from "./base/epilogues/cast.json" with { type: "text" };
import base_epilogues_companions from "./base/epilogues/companions.json" with { type: "text" };
import base_epilogues_world from "./base/epilogues/world.json" with { type: "text" };
import base_factions from "./base/factions.json" with { type: "text" };
import base_facts_advice from "./base/facts/advice.json" with { type: "text" };
import base_facts_cast from "./base/facts/cast.json" with { type: "text" };
import base_facts_contraband from "./base/facts/contraband.json" with { type: "text" };
import base_facts_deeds from "./base/facts/deeds.json" with { type: "text" };
import base_facts_local from "./base/facts/local.json" with { type: "text" };
import base_facts_opening from "./base/facts/opening.json" with { type: "text" };
import base_facts_quests from "./base/facts/quests.json" with { type: "text" };
import base_facts_secrets from "./base/facts/secrets.json" with { type: "text" };
import base_facts_tales from "./base/facts/tales.json" with { type: "text" };
import base_facts_trail from "./base/facts/trail.json" with { type: "text" };
import base_facts_traps from "./base/facts/traps.json" with { type: "text" };
import base_fixtures_gaol from "./base/fixtures/gaol.json" with { type: "text" };
import base_fixtures_surface from "./base/fixtures/surface.json" with { type: "text" };
import base_fixtures_underground from "./base/fixtures/underground.json" with { type: "text" };
import base_gambit_conditions from "./base/gambit_conditions.json" with { type: "text" };
import base_gambit_sets from "./base/gambit_sets.json" with { type: "text" };
import base_good_turns_opening from "./base/good_turns/opening.json" with { type: "text" };
import base_hazards from "./base/hazards.json" with { type: "text" };
import base_homelands from "./base/homelands.json" with { type: "text" };
import base_items_apparel from "./base/items/apparel.json" with { type: "text" };
import base_items_armour from "./base/items/armour.json" with { type: "text" };
import base_items_consumables from "./base/items/consumables.json" with { type: "text" };
import base_items_crafted from "./base/items/crafted.json" with { type: "text" };
import base_items_crafts from "./base/items/crafts.json" with { type: "text" };
import base_items_enhancers from "./base/items/enhancers.json" with { type: "text" };
import base_items_goods from "./base/items/goods.json" with { type: "text" };
import base_items_keepsakes from "./base/items/keepsakes.json" with { type: "text" };
import base_items_rare_fabled from "./base/items/rare_fabled.json" with { type: "text" };
import base_items_rare_greater from "./base/items/rare_greater.json" with { type: "text" };
import base_items_rare_lesser from "./base/items/rare_lesser.json" with { type: "text" };
import base_items_scents from "./base/items/scents.json" with { type: "text" };
import base_items_shields from "./base/items/shields.json" with { type: "text" };
import base_items_story from "./base/items/story.json" with { type: "text" };
import base_items_tools from "./base/items/tools.json" with { type: "text" };
import base_items_traps from "./base/items/traps.json" with { type: "text" };
import base_items_weapons from "./base/items/weapons.json" with { type: "text" };
import base_laid_trails_opening from "./base/laid_trails/opening.json" with { type: "text" };
import base_lessons_opening from "./base/lessons/opening.json" with { type: "text" };
import base_lives_commander from "./base/lives/commander.json" with { type: "text" };
import base_lives_curt from "./base/lives/curt.json" with { type: "text" };
import base_lives_devout from "./base/lives/devout.json" with { type: "text" };
import base_lives_drowsy from "./base/lives/drowsy.json" with { type: "text" };
import base_lives_explainer from "./base/lives/explainer.json" with { type: "text" };
import base_lives_flatterer from "./base/lives/flatterer.json" with { type: "text" };
import base_lives_flustered from "./base/lives/flustered.json" with { type: "text" };
import base_lives_gentle from "./base/lives/gentle.json" with { type: "text" };
import base_lives_gossip from "./base/lives/gossip.json" with { type: "text" };
import base_lives_grumbler from "./base/lives/grumbler.json" with { type: "text" };
import base_lives_haughty from "./base/lives/haughty.json" with { type: "text" };
import base_lives_hearty from "./base/lives/hearty.json" with { type: "text" };
import base_lives_meek from "./base/lives/meek.json" with { type: "text" };
import base_lives_mothering from "./base/lives/mothering.json" with { type: "text" };
import base_lives_official from "./base/lives/official.json" with { type: "text" };
import base_lives_omens from "./base/lives/omens.json" with { type: "text" };
import base_lives_plotter from "./base/lives/plotter.json" with { type: "text" };
import base_lives_poet from "./base/lives/poet.json" with { type: "text" };
import base_lives_proper from "./base/lives/proper.json" with { type: "text" };
import base_lives_rambler from "./base/lives/rambler.json" with { type: "text" };
import base_lives_reckoner from "./base/lives/reckoner.json" with { type: "text" };
import base_lives_schemer from "./base/lives/schemer.json" with { type: "text" };
import base_lives_scrapper from "./base/lives/scrapper.json" with { type: "text" };
import base_lives_showman from "./base/lives/showman.json" with { type: "text" };
import base_lives_slow from "./base/lives/slow.json" with { type: "text" };
import base_lives_sniffer from "./base/lives/sniffer.json" with { type: "text" };
import base_lives_sunny from "./base/lives/sunny.json" with { type: "text" };
import base_lives_wary from "./base/lives/wary.json" with { type: "text" };
import base_lives_wit from "./base/lives/wit.json" with { type: "text" };
import base_lives_worrier from "./base/lives/worrier.json" with { type: "text" };
import base_loot_tables from "./base/loot_tables.json" with { type: "text" };
import base_loot_tables_dungeons from "./base/loot_tables/dungeons.json" with { type: "text" };
import base_lore from "./base/lore.json" with { type: "text" };
import base_monologue_cast from "./base/monologue/cast.json" with { type: "text" };
import base_monologue_detective from "./base/monologue/detective.json" with { type: "text" };
import base_monologue_detective_case from "./base/monologue/detective_case.json" with { type: "text" };
import base_monologue_smuggler from "./base/monologue/smuggler.json" with { type: "text" };
import base_monologue_smuggler_case from "./base/monologue/smuggler_case.json" with { type: "text" };
import base_mounts from "./base/mounts.json" with { type: "text" };
import base_names_townsfolk from "./base/names/townsfolk.json" with { type: "text" };
import base_nodes from "./base/nodes.json" with { type: "text" };
import base_npc_templates_allies from "./base/npc_templates/allies.json" with { type: "text" };
import base_npc_templates_ash from "./base/npc_templates/ash.json" with { type: "text" };
import base_npc_templates_beasts from "./base/npc_templates/beasts.json" with { type: "text" };
import base_npc_templates_cultists from "./base/npc_templates/cultists.json" with { type: "text" };
import base_npc_templates_desert from "./base/npc_templates/desert.json" with { type: "text" };
import base_npc_templates_devices from "./base/npc_templates/devices.json" with { type: "text" };
import base_npc_templates_dungeon_bosses from "./base/npc_templates/dungeon_bosses.json" with { type: "text" };
import base_npc_templates_marsh from "./base/npc_templates/marsh.json" with { type: "text" };
import base_npc_templates_mercenaries from "./base/npc_templates/mercenaries.json" with { type: "text" };
import base_npc_templates_oath_breakers from "./base/npc_templates/oath_breakers.json" with { type: "text" };
import base_npc_templates_outlaws from "./base/npc_templates/outlaws.json" with { type: "text" };
import base_npc_templates_peaks from "./base/npc_templates/peaks.json" with { type: "text" };
import base_npc_templates_restless_dead from "./base/npc_templates/restless_dead.json" with { type: "text" };
import base_npc_templates_scent_forgers from "./base/npc_templates/scent_forgers.json" with { type: "text" };
import base_npc_templates_story from "./base/npc_templates/story.json" with { type: "text" };
import base_npc_templates_townsfolk from "./base/npc_templates/townsfolk.json" with { type: "text" };
import base_npc_templates_underground from "./base/npc_templates/underground.json" with { type: "text" };
import base_off_limits from "./base/off_limits.json" with { type: "text" };
import base_origins from "./base/origins.json" with { type: "text" };
import base_pack from "./base/pack.json" with { type: "text" };
import base_papers_millhaven from "./base/papers/millhaven.json" with { type: "text" };
import base_papers_trail from "./base/papers/trail.json" with { type: "text" };
import base_people_court from "./base/people/court.json" with { type: "text" };
import base_people_docks from "./base/people/docks.json" with { type: "text" };
import base_people_perfumer from "./base/people/perfumer.json" with { type: "text" };
import base_powers_backgrounds from "./base/powers/backgrounds.json" with { type: "text" };
import base_powers_class_bulwark from "./base/powers/class_bulwark.json" with { type: "text" };
import base_powers_class_claw_wright from "./base/powers/class_claw_wright.json" with { type: "text" };
import base_powers_class_covenant_keeper from "./base/powers/class_covenant_keeper.json" with { type: "text" };
import base_powers_class_fangsworn from "./base/powers/class_fangsworn.json" with { type: "text" };
import base_powers_class_feral from "./base/powers/class_feral.json" with { type: "text" };
import base_powers_class_muzzle_speaker from "./base/powers/class_muzzle_speaker.json" with { type: "text" };
import base_powers_class_scent_broker from "./base/powers/class_scent_broker.json" with { type: "text" };
import base_powers_class_shadow_pelt from "./base/powers/class_shadow_pelt.json" with { type: "text" };
import base_powers_common from "./base/powers/common.json" with { type: "text" };
import base_powers_foes_ash from "./base/powers/foes_ash.json" with { type: "text" };
import base_powers_foes_beasts from "./base/powers/foes_beasts.json" with { type: "text" };
import base_powers_foes_cultists from "./base/powers/foes_cultists.json" with { type: "text" };
import base_powers_foes_desert from "./base/powers/foes_desert.json" with { type: "text" };
import base_powers_foes_devices from "./base/powers/foes_devices.json" with { type: "text" };
import base_powers_foes_marsh from "./base/powers/foes_marsh.json" with { type: "text" };
import base_powers_foes_mercenaries from "./base/powers/foes_mercenaries.json" with { type: "text" };
import base_powers_foes_oath_breakers from "./base/powers/foes_oath_breakers.json" with { type: "text" };
import base_powers_foes_outlaws from "./base/powers/foes_outlaws.json" with { type: "text" };
import base_powers_foes_peaks from "./base/powers/foes_peaks.json" with { type: "text" };
import base_powers_foes_restless_dead from "./base/powers/foes_restless_dead.json" with { type: "text" };
import base_powers_foes_scent_forgers from "./base/powers/foes_scent_forgers.json" with { type: "text" };
import base_powers_folk from "./base/powers/folk.json" with { type: "text" };
import base_powers_items from "./base/powers/items.json" with { type: "text" };
import base_powers_scenery from "./base/powers/scenery.json" with { type: "text" };
import base_quests_companions from "./base/quests/companions.json" with { type: "text" };
import base_quests_contracts from "./base/quests/contracts.json" with { type: "text" };
import base_quests_inquiry from "./base/quests/inquiry.json" with { type: "text" };
import base_quests_opening from "./base/quests/opening.json" with { type: "text" };
import base_quests_side_country from "./base/quests/side_country.json" with { type: "text" };
import base_quests_side_millhaven from "./base/quests/side_millhaven.json" with { type: "text" };
import base_quests_trail from "./base/quests/trail.json" with { type: "text" };
import base_quirks_cast from "./base/quirks/cast.json" with { type: "text" };
import base_quirks_tells from "./base/quirks/tells.json" with { type: "text" };
import base_quirks_wants from "./base/quirks/wants.json" with { type: "text" };
import base_recipes from "./base/recipes.json" with { type: "text" };
import base_remarks_brannoch from "./base/remarks/brannoch.json" with { type: "text" };
import base_remarks_corvin from "./base/remarks/corvin.json" with { type: "text" };
import base_remarks_fenn from "./base/remarks/fenn.json" with { type: "text" };
import base_remarks_ishka from "./base/remarks/ishka.json" with { type: "text" };
import base_remarks_sister_ash from "./base/remarks/sister_ash.json" with { type: "text" };
import base_remarks_tolly from "./base/remarks/tolly.json" with { type: "text" };
import base_rooms_goals from "./base/rooms/goals.json" with { type: "text" };
import base_rooms_halls from "./base/rooms/halls.json" with { type: "text" };
import base_rooms_secrets from "./base/rooms/secrets.json" with { type: "text" };
import base_rooms_stairheads from "./base/rooms/stairheads.json" with { type: "text" };
import base_rooms_vaults from "./base/rooms/vaults.json" with { type: "text" };
import base_rosters from "./base/rosters.json" with { type: "text" };
import base_rules from "./base/rules.json" with { type: "text" };
import base_set_pieces_crafts from "./base/set_pieces/crafts.json" with { type: "text" };
import base_set_pieces_sites from "./base/set_pieces/sites.json" with { type: "text" };
import base_set_pieces_town from "./base/set_pieces/town.json" with { type: "text" };
import base_shops from "./base/shops.json" with { type: "text" };
import base_sites from "./base/sites.json" with { type: "text" };
import base_spawn_tables from "./base/spawn_tables.json" with { type: "text" };
import base_species from "./base/species.json" with { type: "text" };
import base_stations from "./base/stations.json" with { type: "text" };
import base_subclasses_bulwark from "./base/subclasses/bulwark.json" with { type: "text" };
import base_subclasses_claw_wright from "./base/subclasses/claw_wright.json" with { type: "text" };
import base_subclasses_covenant_keeper from "./base/subclasses/covenant_keeper.json" with { type: "text" };
import base_subclasses_fangsworn from "./base/subclasses/fangsworn.json" with { type: "text" };
import base_subclasses_feral from "./base/subclasses/feral.json" with { type: "text" };
import base_subclasses_muzzle_speaker from "./base/subclasses/muzzle_speaker.json" with { type: "text" };
import base_subclasses_scent_broker from "./base/subclasses/scent_broker.json" with { type: "text" };
import base_subclasses_shadow_pelt from "./base/subclasses/shadow_pelt.json" with { type: "text" };
import base_talents from "./base/talents.json" with { type: "text" };
import base_terrains from "./base/terrains.json" with { type: "text" };
import base_town_styles from "./base/town_styles.json" with { type: "text" };
import base_towns_millhaven from "./base/towns/millhaven.json" with { type: "text" };
import base_trades from "./base/trades.json" with { type: "text" };
import base_trades_cast from "./base/trades/cast.json" with { type: "text" };
import base_trap_aids from "./base/trap_aids.json" with { type: "text" };
import base_traps from "./base/traps.json" with { type: "text" };
import base_travel_events_chains from "./base/travel_events/chains.json" with { type: "text" };
import base_travel_events_country from "./base/travel_events/country.json" with { type: "text" };
import base_travel_events_finds from "./base/travel_events/finds.json" with { type: "text" };
import base_travel_events_wayfarers from "./base/travel_events/wayfarers.json" with { type: "text" };
import base_travel_events_weather from "./base/travel_events/weather.json" with { type: "text" };
import base_triangles_court from "./base/triangles/court.json" with { type: "text" };
import base_triangles_docks from "./base/triangles/docks.json" with { type: "text" };
import base_voices_commander from "./base/voices/commander.json" with { type: "text" };
import base_voices_curt from "./base/voices/curt.json" with { type: "text" };
import base_voices_devout from "./base/voices/devout.json" with { type: "text" };
import base_voices_drowsy from "./base/voices/drowsy.json" with { type: "text" };
import base_voices_explainer from "./base/voices/explainer.json" with { type: "text" };
import base_voices_flatterer from "./base/voices/flatterer.json" with { type: "text" };
import base_voices_flustered from "./base/voices/flustered.json" with { type: "text" };
import base_voices_gentle from "./base/voices/gentle.json" with { type: "text" };
import base_voices_gossip from "./base/voices/gossip.json" with { type: "text" };
import base_voices_grumbler from "./base/voices/grumbler.json" with { type: "text" };
import base_voices_haughty from "./base/voices/haughty.json" with { type: "text" };
import base_voices_hearty from "./base/voices/hearty.json" with { type: "text" };
import base_voices_meek from "./base/voices/meek.json" with { type: "text" };
import base_voices_mothering from "./base/voices/mothering.json" with { type: "text" };
import base_voices_official from "./base/voices/official.json" with { type: "text" };
import base_voices_omens from "./base/voices/omens.json" with { type: "text" };
import base_voices_plotter from "./base/voices/plotter.json" with { type: "text" };
import base_voices_poet from "./base/voices/poet.json" with { type: "text" };
import base_voices_proper from "./base/voices/proper.json" with { type: "text" };
import base_voices_rambler from "./base/voices/rambler.json" with { type: "text" };
import base_voices_reckoner from "./base/voices/reckoner.json" with { type: "text" };
import base_voices_schemer from "./base/voices/schemer.json" with { type: "text" };
import base_voices_scrapper from "./base/voices/scrapper.json" with { type: "text" };
import base_voices_showman from "./base/voices/showman.json" with { type: "text" };
import base_voices_slow from "./base/voices/slow.json" with { type: "text" };
import base_voices_sniffer from "./base/voices/sniffer.json" with { type: "text" };
import base_voices_sunny from "./base/voices/sunny.json" with { type: "text" };
import base_voices_wary from "./base/voices/wary.json" with { type: "text" };
import base_voices_wit from "./base/voices/wit.json" with { type: "text" };
import base_voices_worrier from "./base/voices/worrier.json" with { type: "text" };
import base_warbands from "./base/warbands.json" with { type: "text" };
import base_weathers from "./base/weathers.json" with { type: "text" };
import base_zones from "./base/zones.json" with { type: "text" };

export const BASE_PACK: PackSource = {
  folder: "content/packs/base",
  files: [
    { path: "achievements.json", text: base_achievements },
    { path: "achievements/story.json", text: base_achievements_story },
    { path: "backgrounds.json", text: base_backgrounds },
    { path: "banter/campaign.json", text: base_banter_campaign },
    { path: "biomes.json", text: base_biomes },
    { path: "buildings/civic.json", text: base_buildings_civic },
    { path: "buildings/homes.json", text: base_buildings_homes },
    { path: "buildings/millhaven.json", text: base_buildings_millhaven },
    { path: "buildings/trades.json", text: base_buildings_trades },
    { path: "capitals.json", text: base_capitals },
    { path: "clades.json", text: base_clades },
    { path: "classes/1_fangsworn.json", text: base_classes_1_fangsworn },
    { path: "classes/2_bulwark.json", text: base_classes_2_bulwark },
    { path: "classes/3_feral.json", text: base_classes_3_feral },
    { path: "classes/4_shadow_pelt.json", text: base_classes_4_shadow_pelt },
    { path: "classes/5_scent_broker.json", text: base_classes_5_scent_broker },
    { path: "classes/6_covenant_keeper.json", text: base_classes_6_covenant_keeper },
    { path: "classes/7_muzzle_speaker.json", text: base_classes_7_muzzle_speaker },
    { path: "classes/8_claw_wright.json", text: base_classes_8_claw_wright },
    { path: "clues/docks.json", text: base_clues_docks },
    { path: "clues/inquiry.json", text: base_clues_inquiry },
    { path: "companions/campaign.json", text: base_companions_campaign },
    { path: "conditions/afflictions.json", text: base_conditions_afflictions },
    { path: "conditions/buffs.json", text: base_conditions_buffs },
    { path: "conditions/burdens.json", text: base_conditions_burdens },
    { path: "conditions/class_bulwark.json", text: base_conditions_class_bulwark },
    { path: "conditions/class_claw_wright.json", text: base_conditions_class_claw_wright },
    { path: "conditions/class_covenant_keeper.json", text: base_conditions_class_covenant_keeper },
    { path: "conditions/class_fangsworn.json", text: base_conditions_class_fangsworn },
    { path: "conditions/class_feral.json", text: base_conditions_class_feral },
    { path: "conditions/class_muzzle_speaker.json", text: base_conditions_class_muzzle_speaker },
    { path: "conditions/class_scent_broker.json", text: base_conditions_class_scent_broker },
    { path: "conditions/class_shadow_pelt.json", text: base_conditions_class_shadow_pelt },
    { path: "conditions/foes.json", text: base_conditions_foes },
    { path: "conditions/folk.json", text: base_conditions_folk },
    { path: "conditions/items.json", text: base_conditions_items },
    { path: "conditions/story.json", text: base_conditions_story },
    { path: "conditions/traps.json", text: base_conditions_traps },
    { path: "contraband/scent.json", text: base_contraband_scent },
    { path: "dialogue/cast_bram.json", text: base_dialogue_cast_bram },
    { path: "dialogue/cast_corvane.json", text: base_dialogue_cast_corvane },
    { path: "dialogue/cast_drin.json", text: base_dialogue_cast_drin },
    { path: "dialogue/cast_hesper.json", text: base_dialogue_cast_hesper },
    { path: "dialogue/cast_kael.json", text: base_dialogue_cast_kael },
    { path: "dialogue/cast_lera.json", text: base_dialogue_cast_lera },
    { path: "dialogue/cast_mab.json", text: base_dialogue_cast_mab },
    { path: "dialogue/cast_manners.json", text: base_dialogue_cast_manners },
    { path: "dialogue/cast_naia.json", text: base_dialogue_cast_naia },
    { path: "dialogue/cast_odo.json", text: base_dialogue_cast_odo },
    { path: "dialogue/cast_parts.json", text: base_dialogue_cast_parts },
    { path: "dialogue/cast_pim.json", text: base_dialogue_cast_pim },
    { path: "dialogue/cast_rask.json", text: base_dialogue_cast_rask },
    { path: "dialogue/cast_sera.json", text: base_dialogue_cast_sera },
    { path: "dialogue/cast_tess.json", text: base_dialogue_cast_tess },
    { path: "dialogue/cast_torek.json", text: base_dialogue_cast_torek },
    { path: "dialogue/cast_voss.json", text: base_dialogue_cast_voss },
    { path: "dialogue/cast_wick.json", text: base_dialogue_cast_wick },
    { path: "dialogue/contracts.json", text: base_dialogue_contracts },
    { path: "dialogue/greetings.json", text: base_dialogue_greetings },
    { path: "dialogue/grudges.json", text: base_dialogue_grudges },
    { path: "dialogue/opening.json", text: base_dialogue_opening },
    { path: "dialogue/opinions.json", text: base_dialogue_opinions },
    { path: "dialogue/overheard.json", text: base_dialogue_overheard },
    { path: "dialogue/partings.json", text: base_dialogue_partings },
    { path: "dialogue/telling.json", text: base_dialogue_telling },
    { path: "dialogue/town.json", text: base_dialogue_town },
    { path: "dialogue/trail_offers.json", text: base_dialogue_trail_offers },
    { path: "dialogue/trouble.json", text: base_dialogue_trouble },
    { path: "dialogue/verdicts.json", text: base_dialogue_verdicts },
    { path: "dialogue/wants.json", text: base_dialogue_wants },
    { path: "dialogue/work.json", text: base_dialogue_work },
    { path: "dungeon_levels.json", text: base_dungeon_levels },
    { path: "dungeons.json", text: base_dungeons },
    { path: "endings/story.json", text: base_endings_story },
    { path: "epilogues/cast.json", text: base_epilogues_cast },
    { path: "epilogues/companions.json", text: base_epilogues_companions },
    { path: "epilogues/world.json", text: base_epilogues_world },
    { path: "factions.json", text: base_factions },
    { path: "facts/advice.json", text: base_facts_advice },
    { path: "facts/cast.json", text: base_facts_cast },
    { path: "facts/contraband.json", text: base_facts_contraband },
    { path: "facts/deeds.json", text: base_facts_deeds },
    { path: "facts/local.json", text: base_facts_local },
    { path: "facts/opening.json", text: base_facts_opening },
    { path: "facts/quests.json", text: base_facts_quests },
    { path: "facts/secrets.json", text: base_facts_secrets },
    { path: "facts/tales.json", text: base_facts_tales },
    { path: "facts/trail.json", text: base_facts_trail },
    { path: "facts/traps.json", text: base_facts_traps },
    { path: "fixtures/gaol.json", text: base_fixtures_gaol },
    { path: "fixtures/surface.json", text: base_fixtures_surface },
    { path: "fixtures/underground.json", text: base_fixtures_underground },
    { path: "gambit_conditions.json", text: base_gambit_conditions },
    { path: "gambit_sets.json", text: base_gambit_sets },
    { path: "good_turns/opening.json", text: base_good_turns_opening },
    { path: "hazards.json", text: base_hazards },
    { path: "homelands.json", text: base_homelands },
    { path: "items/apparel.json", text: base_items_apparel },
    { path: "items/armour.json", text: base_items_armour },
    { path: "items/consumables.json", text: base_items_consumables },
    { path: "items/crafted.json", text: base_items_crafted },
    { path: "items/crafts.json", text: base_items_crafts },
    { path: "items/enhancers.json", text: base_items_enhancers },
    { path: "items/goods.json", text: base_items_goods },
    { path: "items/keepsakes.json", text: base_items_keepsakes },
    { path: "items/rare_fabled.json", text: base_items_rare_fabled },
    { path: "items/rare_greater.json", text: base_items_rare_greater },
    { path: "items/rare_lesser.json", text: base_items_rare_lesser },
    { path: "items/scents.json", text: base_items_scents },
    { path: "items/shields.json", text: base_items_shields },
    { path: "items/story.json", text: base_items_story },
    { path: "items/tools.json", text: base_items_tools },
    { path: "items/traps.json", text: base_items_traps },
    { path: "items/weapons.json", text: base_items_weapons },
    { path: "laid_trails/opening.json", text: base_laid_trails_opening },
    { path: "lessons/opening.json", text: base_lessons_opening },
    { path: "lives/commander.json", text: base_lives_commander },
    { path: "lives/curt.json", text: base_lives_curt },
    { path: "lives/devout.json", text: base_lives_devout },
    { path: "lives/drowsy.json", text: base_lives_drowsy },
    { path: "lives/explainer.json", text: base_lives_explainer },
    { path: "lives/flatterer.json", text: base_lives_flatterer },
    { path: "lives/flustered.json", text: base_lives_flustered },
    { path: "lives/gentle.json", text: base_lives_gentle },
    { path: "lives/gossip.json", text: base_lives_gossip },
    { path: "lives/grumbler.json", text: base_lives_grumbler },
    { path: "lives/haughty.json", text: base_lives_haughty },
    { path: "lives/hearty.json", text: base_lives_hearty },
    { path: "lives/meek.json", text: base_lives_meek },
    { path: "lives/mothering.json", text: base_lives_mothering },
    { path: "lives/official.json", text: base_lives_official },
    { path: "lives/omens.json", text: base_lives_omens },
    { path: "lives/plotter.json", text: base_lives_plotter },
    { path: "lives/poet.json", text: base_lives_poet },
    { path: "lives/proper.json", text: base_lives_proper },
    { path: "lives/rambler.json", text: base_lives_rambler },
    { path: "lives/reckoner.json", text: base_lives_reckoner },
    { path: "lives/schemer.json", text: base_lives_schemer },
    { path: "lives/scrapper.json", text: base_lives_scrapper },
    { path: "lives/showman.json", text: base_lives_showman },
    { path: "lives/slow.json", text: base_lives_slow },
    { path: "lives/sniffer.json", text: base_lives_sniffer },
    { path: "lives/sunny.json", text: base_lives_sunny },
    { path: "lives/wary.json", text: base_lives_wary },
    { path: "lives/wit.json", text: base_lives_wit },
    { path: "lives/worrier.json", text: base_lives_worrier },
    { path: "loot_tables.json", text: base_loot_tables },
    { path: "loot_tables/dungeons.json", text: base_loot_tables_dungeons },
    { path: "lore.json", text: base_lore },
    { path: "monologue/cast.json", text: base_monologue_cast },
    { path: "monologue/detective.json", text: base_monologue_detective },
    { path: "monologue/detective_case.json", text: base_monologue_detective_case },
    { path: "monologue/smuggler.json", text: base_monologue_smuggler },
    { path: "monologue/smuggler_case.json", text: base_monologue_smuggler_case },
    { path: "mounts.json", text: base_mounts },
    { path: "names/townsfolk.json", text: base_names_townsfolk },
    { path: "nodes.json", text: base_nodes },
    { path: "npc_templates/allies.json", text: base_npc_templates_allies },
    { path: "npc_templates/ash.json", text: base_npc_templates_ash },
    { path: "npc_templates/beasts.json", text: base_npc_templates_beasts },
    { path: "npc_templates/cultists.json", text: base_npc_templates_cultists },
    { path: "npc_templates/desert.json", text: base_npc_templates_desert },
    { path: "npc_templates/devices.json", text: base_npc_templates_devices },
    { path: "npc_templates/dungeon_bosses.json", text: base_npc_templates_dungeon_bosses },
    { path: "npc_templates/marsh.json", text: base_npc_templates_marsh },
    { path: "npc_templates/mercenaries.json", text: base_npc_templates_mercenaries },
    { path: "npc_templates/oath_breakers.json", text: base_npc_templates_oath_breakers },
    { path: "npc_templates/outlaws.json", text: base_npc_templates_outlaws },
    { path: "npc_templates/peaks.json", text: base_npc_templates_peaks },
    { path: "npc_templates/restless_dead.json", text: base_npc_templates_restless_dead },
    { path: "npc_templates/scent_forgers.json", text: base_npc_templates_scent_forgers },
    { path: "npc_templates/story.json", text: base_npc_templates_story },
    { path: "npc_templates/townsfolk.json", text: base_npc_templates_townsfolk },
    { path: "npc_templates/underground.json", text: base_npc_templates_underground },
    { path: "off_limits.json", text: base_off_limits },
    { path: "origins.json", text: base_origins },
    { path: "pack.json", text: base_pack },
    { path: "papers/millhaven.json", text: base_papers_millhaven },
    { path: "papers/trail.json", text: base_papers_trail },
    { path: "people/court.json", text: base_people_court },
    { path: "people/docks.json", text: base_people_docks },
    { path: "people/perfumer.json", text: base_people_perfumer },
    { path: "powers/backgrounds.json", text: base_powers_backgrounds },
    { path: "powers/class_bulwark.json", text: base_powers_class_bulwark },
    { path: "powers/class_claw_wright.json", text: base_powers_class_claw_wright },
    { path: "powers/class_covenant_keeper.json", text: base_powers_class_covenant_keeper },
    { path: "powers/class_fangsworn.json", text: base_powers_class_fangsworn },
    { path: "powers/class_feral.json", text: base_powers_class_feral },
    { path: "powers/class_muzzle_speaker.json", text: base_powers_class_muzzle_speaker },
    { path: "powers/class_scent_broker.json", text: base_powers_class_scent_broker },
    { path: "powers/class_shadow_pelt.json", text: base_powers_class_shadow_pelt },
    { path: "powers/common.json", text: base_powers_common },
    { path: "powers/foes_ash.json", text: base_powers_foes_ash },
    { path: "powers/foes_beasts.json", text: base_powers_foes_beasts },
    { path: "powers/foes_cultists.json", text: base_powers_foes_cultists },
    { path: "powers/foes_desert.json", text: base_powers_foes_desert },
    { path: "powers/foes_devices.json", text: base_powers_foes_devices },
    { path: "powers/foes_marsh.json", text: base_powers_foes_marsh },
    { path: "powers/foes_mercenaries.json", text: base_powers_foes_mercenaries },
    { path: "powers/foes_oath_breakers.json", text: base_powers_foes_oath_breakers },
    { path: "powers/foes_outlaws.json", text: base_powers_foes_outlaws },
    { path: "powers/foes_peaks.json", text: base_powers_foes_peaks },
    { path: "powers/foes_restless_dead.json", text: base_powers_foes_restless_dead },
    { path: "powers/foes_scent_forgers.json", text: base_powers_foes_scent_forgers },
    { path: "powers/folk.json", text: base_powers_folk },
    { path: "powers/items.json", text: base_powers_items },
    { path: "powers/scenery.json", text: base_powers_scenery },
    { path: "quests/companions.json", text: base_quests_companions },
    { path: "quests/contracts.json", text: base_quests_contracts },
    { path: "quests/inquiry.json", text: base_quests_inquiry },
    { path: "quests/opening.json", text: base_quests_opening },
    { path: "quests/side_country.json", text: base_quests_side_country },
    { path: "quests/side_millhaven.json", text: base_quests_side_millhaven },
    { path: "quests/trail.json", text: base_quests_trail },
    { path: "quirks/cast.json", text: base_quirks_cast },
    { path: "quirks/tells.json", text: base_quirks_tells },
    { path: "quirks/wants.json", text: base_quirks_wants },
    { path: "recipes.json", text: base_recipes },
    { path: "remarks/brannoch.json", text: base_remarks_brannoch },
    { path: "remarks/corvin.json", text: base_remarks_corvin },
    { path: "remarks/fenn.json", text: base_remarks_fenn },
    { path: "remarks/ishka.json", text: base_remarks_ishka },
    { path: "remarks/sister_ash.json", text: base_remarks_sister_ash },
    { path: "remarks/tolly.json", text: base_remarks_tolly },
    { path: "rooms/goals.json", text: base_rooms_goals },
    { path: "rooms/halls.json", text: base_rooms_halls },
    { path: "rooms/secrets.json", text: base_rooms_secrets },
    { path: "rooms/stairheads.json", text: base_rooms_stairheads },
    { path: "rooms/vaults.json", text: base_rooms_vaults },
    { path: "rosters.json", text: base_rosters },
    { path: "rules.json", text: base_rules },
    { path: "set_pieces/crafts.json", text: base_set_pieces_crafts },
    { path: "set_pieces/sites.json", text: base_set_pieces_sites },
    { path: "set_pieces/town.json", text: base_set_pieces_town },
    { path: "shops.json", text: base_shops },
    { path: "sites.json", text: base_sites },
    { path: "spawn_tables.json", text: base_spawn_tables },
    { path: "species.json", text: base_species },
    { path: "stations.json", text: base_stations },
    { path: "subclasses/bulwark.json", text: base_subclasses_bulwark },
    { path: "subclasses/claw_wright.json", text: base_subclasses_claw_wright },
    { path: "subclasses/covenant_keeper.json", text: base_subclasses_covenant_keeper },
    { path: "subclasses/fangsworn.json", text: base_subclasses_fangsworn },
    { path: "subclasses/feral.json", text: base_subclasses_feral },
    { path: "subclasses/muzzle_speaker.json", text: base_subclasses_muzzle_speaker },
    { path: "subclasses/scent_broker.json", text: base_subclasses_scent_broker },
    { path: "subclasses/shadow_pelt.json", text: base_subclasses_shadow_pelt },
    { path: "talents.json", text: base_talents },
    { path: "terrains.json", text: base_terrains },
    { path: "town_styles.json", text: base_town_styles },
    { path: "towns/millhaven.json", text: base_towns_millhaven },
    { path: "trades.json", text: base_trades },
    { path: "trades/cast.json", text: base_trades_cast },
    { path: "trap_aids.json", text: base_trap_aids },
    { path: "traps.json", text: base_traps },
    { path: "travel_events/chains.json", text: base_travel_events_chains },
    { path: "travel_events/country.json", text: base_travel_events_country },
    { path: "travel_events/finds.json", text: base_travel_events_finds },
    { path: "travel_events/wayfarers.json", text: base_travel_events_wayfarers },
    { path: "travel_events/weather.json", text: base_travel_events_weather },
    { path: "triangles/court.json", text: base_triangles_court },
    { path: "triangles/docks.json", text: base_triangles_docks },
    { path: "voices/commander.json", text: base_voices_commander },
    { path: "voices/curt.json", text: base_voices_curt },
    { path: "voices/devout.json", text: base_voices_devout },
    { path: "voices/drowsy.json", text: base_voices_drowsy },
    { path: "voices/explainer.json", text: base_voices_explainer },
    { path: "voices/flatterer.json", text: base_voices_flatterer },
    { path: "voices/flustered.json", text: base_voices_flustered },
    { path: "voices/gentle.json", text: base_voices_gentle },
    { path: "voices/gossip.json", text: base_voices_gossip },
    { path: "voices/grumbler.json", text: base_voices_grumbler },
    { path: "voices/haughty.json", text: base_voices_haughty },
    { path: "voices/hearty.json", text: base_voices_hearty },
    { path: "voices/meek.json", text: base_voices_meek },
    { path: "voices/mothering.json", text: base_voices_mothering },
    { path: "voices/official.json", text: base_voices_official },
    { path: "voices/omens.json", text: base_voices_omens },
    { path: "voices/plotter.json", text: base_voices_plotter },
    { path: "voices/poet.json", text: base_voices_poet },
    { path: "voices/proper.json", text: base_voices_proper },
    { path: "voices/rambler.json", text: base_voices_rambler },
    { path: "voices/reckoner.json", text: base_voices_reckoner },
    { path: "voices/schemer.json", text: base_voices_schemer },
    { path: "voices/scrapper.json", text: base_voices_scrapper },
    { path: "voices/showman.json", text: base_voices_showman },
    { path: "voices/slow.json", text: base_voices_slow },
    { path: "voices/sniffer.json", text: base_voices_sniffer },
    { path: "voices/sunny.json", text: base_voices_sunny },
    { path: "voices/wary.json", text: base_voices_wary },
    { path: "voices/wit.json", text: base_voices_wit },
    { path: "voices/worrier.json", text: base_voices_worrier },
    { path: "warbands.json", text: base_warbands },
    { path: "weathers.json", text: base_weathers },
    { path: "zones.json", text: base_zones },
  ],
};

import classic_backgrounds_blades from "./classic/backgrounds/blades.json" with { type: "text" };
import classic_backgrounds_casters from "./classic/backgrounds/casters.json" with { type: "text" };
import classic_classes_01_knight from "./classic/classes/01_knight.json" with { type: "text" };
import classic_classes_02_ranger from "./classic/classes/02_ranger.json" with { type: "text" };
import classic_classes_03_wizard from "./classic/classes/03_wizard.json" with { type: "text" };
import classic_classes_04_sorcerer from "./classic/classes/04_sorcerer.json" with { type: "text" };
import classic_classes_05_rogue from "./classic/classes/05_rogue.json" with { type: "text" };
import classic_classes_06_paladin from "./classic/classes/06_paladin.json" with { type: "text" };
import classic_classes_07_warlock from "./classic/classes/07_warlock.json" with { type: "text" };
import classic_classes_08_cleric from "./classic/classes/08_cleric.json" with { type: "text" };
import classic_classes_09_druid from "./classic/classes/09_druid.json" with { type: "text" };
import classic_classes_10_barbarian from "./classic/classes/10_barbarian.json" with { type: "text" };
import classic_classes_11_monk from "./classic/classes/11_monk.json" with { type: "text" };
import classic_classes_12_bard from "./classic/classes/12_bard.json" with { type: "text" };
import classic_conditions_barbarian from "./classic/conditions/barbarian.json" with { type: "text" };
import classic_conditions_bard from "./classic/conditions/bard.json" with { type: "text" };
import classic_conditions_cleric from "./classic/conditions/cleric.json" with { type: "text" };
import classic_conditions_druid from "./classic/conditions/druid.json" with { type: "text" };
import classic_conditions_knight from "./classic/conditions/knight.json" with { type: "text" };
import classic_conditions_monk from "./classic/conditions/monk.json" with { type: "text" };
import classic_conditions_paladin from "./classic/conditions/paladin.json" with { type: "text" };
import classic_conditions_ranger from "./classic/conditions/ranger.json" with { type: "text" };
import classic_conditions_rogue from "./classic/conditions/rogue.json" with { type: "text" };
import classic_conditions_sorcerer from "./classic/conditions/sorcerer.json" with { type: "text" };
import classic_conditions_warlock from "./classic/conditions/warlock.json" with { type: "text" };
import classic_conditions_wizard from "./classic/conditions/wizard.json" with { type: "text" };
import classic_gambit_conditions_ranger from "./classic/gambit_conditions/ranger.json" with { type: "text" };
import classic_gambit_sets_barbarian from "./classic/gambit_sets/barbarian.json" with { type: "text" };
import classic_gambit_sets_bard from "./classic/gambit_sets/bard.json" with { type: "text" };
import classic_gambit_sets_cleric from "./classic/gambit_sets/cleric.json" with { type: "text" };
import classic_gambit_sets_druid from "./classic/gambit_sets/druid.json" with { type: "text" };
import classic_gambit_sets_knight from "./classic/gambit_sets/knight.json" with { type: "text" };
import classic_gambit_sets_monk from "./classic/gambit_sets/monk.json" with { type: "text" };
import classic_gambit_sets_paladin from "./classic/gambit_sets/paladin.json" with { type: "text" };
import classic_gambit_sets_ranger from "./classic/gambit_sets/ranger.json" with { type: "text" };
import classic_gambit_sets_rogue from "./classic/gambit_sets/rogue.json" with { type: "text" };
import classic_gambit_sets_sorcerer from "./classic/gambit_sets/sorcerer.json" with { type: "text" };
import classic_gambit_sets_warlock from "./classic/gambit_sets/warlock.json" with { type: "text" };
import classic_gambit_sets_wizard from "./classic/gambit_sets/wizard.json" with { type: "text" };
import classic_items_monk from "./classic/items/monk.json" with { type: "text" };
import classic_npc_templates_summons from "./classic/npc_templates/summons.json" with { type: "text" };
import classic_pack from "./classic/pack.json" with { type: "text" };
import classic_powers_barbarian from "./classic/powers/barbarian.json" with { type: "text" };
import classic_powers_bard from "./classic/powers/bard.json" with { type: "text" };
import classic_powers_cleric from "./classic/powers/cleric.json" with { type: "text" };
import classic_powers_druid from "./classic/powers/druid.json" with { type: "text" };
import classic_powers_knight from "./classic/powers/knight.json" with { type: "text" };
import classic_powers_monk from "./classic/powers/monk.json" with { type: "text" };
import classic_powers_paladin from "./classic/powers/paladin.json" with { type: "text" };
import classic_powers_ranger from "./classic/powers/ranger.json" with { type: "text" };
import classic_powers_rogue from "./classic/powers/rogue.json" with { type: "text" };
import classic_powers_sorcerer from "./classic/powers/sorcerer.json" with { type: "text" };
import classic_powers_warlock from "./classic/powers/warlock.json" with { type: "text" };
import classic_powers_wizard from "./classic/powers/wizard.json" with { type: "text" };
import classic_subclasses_barbarian from "./classic/subclasses/barbarian.json" with { type: "text" };
import classic_subclasses_bard from "./classic/subclasses/bard.json" with { type: "text" };
import classic_subclasses_cleric from "./classic/subclasses/cleric.json" with { type: "text" };
import classic_subclasses_druid from "./classic/subclasses/druid.json" with { type: "text" };
import classic_subclasses_knight from "./classic/subclasses/knight.json" with { type: "text" };
import classic_subclasses_monk from "./classic/subclasses/monk.json" with { type: "text" };
import classic_subclasses_paladin from "./classic/subclasses/paladin.json" with { type: "text" };
import classic_subclasses_ranger from "./classic/subclasses/ranger.json" with { type: "text" };
import classic_subclasses_rogue from "./classic/subclasses/rogue.json" with { type: "text" };
import classic_subclasses_sorcerer from "./classic/subclasses/sorcerer.json" with { type: "text" };
import classic_subclasses_warlock from "./classic/subclasses/warlock.json" with { type: "text" };
import classic_subclasses_wizard from "./classic/subclasses/wizard.json" with { type: "text" };
import classic_zones_spells from "./classic/zones/spells.json" with { type: "text" };

export const CLASSIC_PACK: PackSource = {
  folder: "content/packs/classic",
  files: [
    { path: "backgrounds/blades.json", text: classic_backgrounds_blades },
    { path: "backgrounds/casters.json", text: classic_backgrounds_casters },
    { path: "classes/01_knight.json", text: classic_classes_01_knight },
    { path: "classes/02_ranger.json", text: classic_classes_02_ranger },
    { path: "classes/03_wizard.json", text: classic_classes_03_wizard },
    { path: "classes/04_sorcerer.json", text: classic_classes_04_sorcerer },
    { path: "classes/05_rogue.json", text: classic_classes_05_rogue },
    { path: "classes/06_paladin.json", text: classic_classes_06_paladin },
    { path: "classes/07_warlock.json", text: classic_classes_07_warlock },
    { path: "classes/08_cleric.json", text: classic_classes_08_cleric },
    { path: "classes/09_druid.json", text: classic_classes_09_druid },
    { path: "classes/10_barbarian.json", text: classic_classes_10_barbarian },
    { path: "classes/11_monk.json", text: classic_classes_11_monk },
    { path: "classes/12_bard.json", text: classic_classes_12_bard },
    { path: "conditions/barbarian.json", text: classic_conditions_barbarian },
    { path: "conditions/bard.json", text: classic_conditions_bard },
    { path: "conditions/cleric.json", text: classic_conditions_cleric },
    { path: "conditions/druid.json", text: classic_conditions_druid },
    { path: "conditions/knight.json", text: classic_conditions_knight },
    { path: "conditions/monk.json", text: classic_conditions_monk },
    { path: "conditions/paladin.json", text: classic_conditions_paladin },
    { path: "conditions/ranger.json", text: classic_conditions_ranger },
    { path: "conditions/rogue.json", text: classic_conditions_rogue },
    { path: "conditions/sorcerer.json", text: classic_conditions_sorcerer },
    { path: "conditions/warlock.json", text: classic_conditions_warlock },
    { path: "conditions/wizard.json", text: classic_conditions_wizard },
    { path: "gambit_conditions/ranger.json", text: classic_gambit_conditions_ranger },
    { path: "gambit_sets/barbarian.json", text: classic_gambit_sets_barbarian },
    { path: "gambit_sets/bard.json", text: classic_gambit_sets_bard },
    { path: "gambit_sets/cleric.json", text: classic_gambit_sets_cleric },
    { path: "gambit_sets/druid.json", text: classic_gambit_sets_druid },
    { path: "gambit_sets/knight.json", text: classic_gambit_sets_knight },
    { path: "gambit_sets/monk.json", text: classic_gambit_sets_monk },
    { path: "gambit_sets/paladin.json", text: classic_gambit_sets_paladin },
    { path: "gambit_sets/ranger.json", text: classic_gambit_sets_ranger },
    { path: "gambit_sets/rogue.json", text: classic_gambit_sets_rogue },
    { path: "gambit_sets/sorcerer.json", text: classic_gambit_sets_sorcerer },
    { path: "gambit_sets/warlock.json", text: classic_gambit_sets_warlock },
    { path: "gambit_sets/wizard.json", text: classic_gambit_sets_wizard },
    { path: "items/monk.json", text: classic_items_monk },
    { path: "npc_templates/summons.json", text: classic_npc_templates_summons },
    { path: "pack.json", text: classic_pack },
    { path: "powers/barbarian.json", text: classic_powers_barbarian },
    { path: "powers/bard.json", text: classic_powers_bard },
    { path: "powers/cleric.json", text: classic_powers_cleric },
    { path: "powers/druid.json", text: classic_powers_druid },
    { path: "powers/knight.json", text: classic_powers_knight },
    { path: "powers/monk.json", text: classic_powers_monk },
    { path: "powers/paladin.json", text: classic_powers_paladin },
    { path: "powers/ranger.json", text: classic_powers_ranger },
    { path: "powers/rogue.json", text: classic_powers_rogue },
    { path: "powers/sorcerer.json", text: classic_powers_sorcerer },
    { path: "powers/warlock.json", text: classic_powers_warlock },
    { path: "powers/wizard.json", text: classic_powers_wizard },
    { path: "subclasses/barbarian.json", text: classic_subclasses_barbarian },
    { path: "subclasses/bard.json", text: classic_subclasses_bard },
    { path: "subclasses/cleric.json", text: classic_subclasses_cleric },
    { path: "subclasses/druid.json", text: classic_subclasses_druid },
    { path: "subclasses/knight.json", text: classic_subclasses_knight },
    { path: "subclasses/monk.json", text: classic_subclasses_monk },
    { path: "subclasses/paladin.json", text: classic_subclasses_paladin },
    { path: "subclasses/ranger.json", text: classic_subclasses_ranger },
    { path: "subclasses/rogue.json", text: classic_subclasses_rogue },
    { path: "subclasses/sorcerer.json", text: classic_subclasses_sorcerer },
    { path: "subclasses/warlock.json", text: classic_subclasses_warlock },
    { path: "subclasses/wizard.json", text: classic_subclasses_wizard },
    { path: "zones/spells.json", text: classic_zones_spells },
  ],
};
