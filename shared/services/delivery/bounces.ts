import * as z from "zod";
import { updateChannel } from "../../store/channels.ts";
import type { CoreDeps } from "../deps.ts";

const tag = z.tuple([z.string()]).transform(([value]) => value);

/** What SES says later of a message that it had accepted, as EventBridge passes it on. */
export const mailEventSchema = z.object({
  source: z.literal("aws.ses"),
  detail: z.object({
    eventType: z.string(),
    bounce: z.object({ bounceType: z.string() }).optional(),
    mail: z.object({ tags: z.object({ athlete: tag.optional(), channel: tag.optional() }) }),
  }),
});

/** A full mailbox is only a transient bounce. Whoever complains has to agree again before they get anything more. */
export async function noteMailEvent({ table }: CoreDeps, { detail }: z.infer<typeof mailEventSchema>): Promise<void> {
  const { athlete, channel: id } = detail.mail.tags;
  const isComplaint = detail.eventType === "Complaint";
  if (!athlete || !id || !(isComplaint || detail.bounce?.bounceType === "Permanent")) return;
  await updateChannel(table, athlete, id, (channel) => ({
    ...channel,
    failure: { cause: isComplaint ? "mail_complaint" : "mail_bounced" },
    state: isComplaint ? "unsubscribed" : channel.state === "active" ? "disabled" : channel.state,
  }));
}
