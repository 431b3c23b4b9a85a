import type { VNode } from "preact";
import { previewReckoning, previewTheft } from "@theriapolis/core";
import type { Session } from "../../session/session.ts";
import { CrimesDialog } from "./law/crimes.tsx";
import { ReckoningDialog } from "./law/reckoning.tsx";
import { TheftDialog } from "./law/theft.tsx";

/** Whichever is the most pressing: an arrest, an open chest, a fine at the watch house, or the people within reach. */
export function LawDialog({ session }: { session: Session }): VNode {
  const { game, latest: { value: { law } } } = session;
  const theft = !law.arrest && previewTheft(game);
  if (theft) return <TheftDialog session={session} theft={theft} />;
  const reckoning = previewReckoning(game);
  return reckoning ? <ReckoningDialog session={session} reckoning={reckoning} /> : <CrimesDialog session={session} />;
}
