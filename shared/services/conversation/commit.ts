// The table has no transactions, so a turn commits with one conditional write: its changes go into the speaker's
// conversation as pending. They are then made one by one, by this request or by the speaker's next.

import type { Athlete } from "../../domain/athlete/athlete.ts";
import type { Conversation } from "../../domain/conversation/conversation.ts";
import { updateConversation } from "../../store/conversation.ts";
import { applyChanges } from "../changes/apply.ts";
import type { CoreDeps } from "../deps.ts";
import type { Commit } from "./decide/conclude.ts";

/** False when a change no longer fitted what was stored. */
export async function finishCommit(
  deps: CoreDeps,
  speaker: Athlete,
  { id, changes }: NonNullable<Conversation["pending"]>,
): Promise<boolean> {
  const isWhole = await applyChanges(deps, speaker, id, changes);
  // Words that land late were never confirmed to the speaker, who may say them again: their retry time starts now.
  const renewed = (recent: Conversation["recent"][number]) =>
    recent.dictationId === id ? { ...recent, atMs: deps.clock.nowMs() } : recent;
  await updateConversation(deps.table, speaker.id, ({ pending, ...current }) =>
    pending?.id === id ? { ...current, recent: current.recent.map(renewed) } : null,
  );
  return isWhole;
}

/** `overtaken`: another turn committed first, and nothing was written. */
export async function commit(
  deps: CoreDeps,
  speaker: Athlete,
  { conversation, ...pending }: Commit,
): Promise<"whole" | "partly" | "overtaken"> {
  const isFirst = await updateConversation(deps.table, speaker.id, ({ revision }) =>
    revision === conversation.revision ? { ...conversation, pending } : null,
  );
  if (!isFirst) return "overtaken";
  return (await finishCommit(deps, speaker, pending)) ? "whole" : "partly";
}
