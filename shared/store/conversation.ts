import * as z from "zod";
import { type Conversation, conversationSchema, NO_CONVERSATION } from "../domain/conversation/conversation.ts";
import type { RecordType } from "./item.ts";
import { KEYS } from "./keys.ts";
import { getRecord, updateRecord } from "./records.ts";
import type { Table } from "./table.ts";

/** In format 1 a step was one change to a workout, with the other half of a move in `left`. */
const conversationOfFormatOne = z
  .looseObject({
    steps: z.array(z.looseObject({ left: z.looseObject({}).optional(), atMs: z.number() })),
    open: z.looseObject({ atMs: z.number() }).optional(),
  })
  .transform(({ steps, open, ...rest }) => ({
    ...NO_CONVERSATION,
    ...rest,
    open: open && { ...open, isOvertaken: steps.some(({ atMs }) => atMs > open.atMs) },
    steps: steps.map((step) => ({
      ...step,
      changes: [step, ...(step.left ? [step.left] : [])].map((change) => ({ ...change, kind: "workout" })),
    })),
  }));

export const CONVERSATION: RecordType<Conversation> = {
  name: "conversation",
  schema: conversationSchema,
  migrations: { 1: conversationOfFormatOne },
};

export const getConversation = async (table: Table, speakerId: string): Promise<Conversation> =>
  (await getRecord(table, CONVERSATION, KEYS.conversation.key(speakerId))) ?? NO_CONVERSATION;

/** `change` gives null to write nothing, and the answer is then false. */
export async function updateConversation(
  table: Table,
  speakerId: string,
  change: (conversation: Conversation) => Conversation | null,
): Promise<boolean> {
  const { before, after } = await updateRecord(table, CONVERSATION, KEYS.conversation.key(speakerId), (stored) => {
    const current = stored ?? NO_CONVERSATION;
    const changed = change(current);
    return changed ? { ...changed, revision: current.revision + 1 } : stored;
  });
  return after !== before;
}
