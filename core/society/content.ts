import type { Table } from "../math/table.ts";
import type { RulesContent } from "../rules/content.ts";
import type { GroundContent } from "../world/tiles/content.ts";
import type { DialogueDef, VoiceDef } from "./dialogue/definitions.ts";
import type { LifeDef } from "./dialogue/lives.ts";
import type { FactDef } from "./knowledge/fact.ts";
import type { PersonDef } from "./people/authored.ts";
import type { NamesDef, QuirkDef, TradeDef } from "./people/person.ts";

/** The content that people are made from. */
export interface SocietyContent extends GroundContent, RulesContent {
  readonly trades: Table<TradeDef>;
  readonly quirks: Table<QuirkDef>;
  readonly names: Table<NamesDef>;
  readonly people: Table<PersonDef>;
  readonly facts: Table<FactDef>;
  readonly dialogue: Table<DialogueDef>;
  readonly voices: Table<VoiceDef>;
  readonly lives: Table<LifeDef>;
}
