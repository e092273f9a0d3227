import * as z from "zod";
import type { Athlete } from "../../domain/athlete/athlete.ts";
import { type Delivery, deliverySchema, failureSchema } from "../../domain/delivery/delivery.ts";
import { messagesFor } from "../../messages/catalogue.ts";
import { getDelivery, pageDeliveries } from "../../store/deliveries.ts";
import { getMessage } from "../../store/messages.ts";
import type { Page } from "../../store/queries.ts";
import type { CoreDeps } from "../deps.ts";
import { type ListQuery, rangeOf } from "../facts/pages.ts";
import { notFound } from "../refusal.ts";

export const deliveryViewSchema = deliverySchema.omit({ messageId: true, failure: true }).extend({
  /** Why the last attempt failed: `cause` for programs, `error` for people. */
  cause: failureSchema.shape.cause.nullable(),
  error: z.string().nullable(),
});
export type DeliveryView = z.infer<typeof deliveryViewSchema>;

export const deliveryDetailSchema = deliveryViewSchema.extend({
  /** The report as it was sent; null for a test or a confirmation, and once it is no longer kept. */
  report: z.object({ headline: z.string(), reply: z.string() }).loose().nullable(),
  reply: z.string(),
});
export type DeliveryDetail = z.infer<typeof deliveryDetailSchema>;

const viewOf = (athlete: Athlete, { messageId: _messageId, failure, ...delivery }: Delivery): DeliveryView => ({
  ...delivery,
  cause: failure?.cause ?? null,
  error: failure && messagesFor(athlete.language).delivery.failure(failure),
});

export async function listDeliveries(deps: CoreDeps, athlete: Athlete, query: ListQuery): Promise<Page<DeliveryView>> {
  const { items, next } = await pageDeliveries(deps.table, athlete.id, rangeOf(query), query.cursor);
  return { items: items.map((delivery) => viewOf(athlete, delivery)), next };
}

export async function showDelivery(deps: CoreDeps, athlete: Athlete, id: string): Promise<DeliveryDetail> {
  const delivery = await getDelivery(deps.table, athlete.id, id);
  if (!delivery) throw notFound();
  const content = (await getMessage(deps.table, athlete.id, delivery.messageId))?.content;
  const view = viewOf(athlete, delivery);
  const reply = [messagesFor(athlete.language).delivery.status[view.status], view.error].filter(Boolean).join(" ");
  return { ...view, report: content && "report" in content ? content.report : null, reply };
}
