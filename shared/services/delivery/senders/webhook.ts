import { Webhook } from "standardwebhooks";
import type { TargetOf } from "../../../domain/delivery/channel.ts";
import type { ChannelPost } from "./http.ts";
import { type Parcel, wordsOf } from "./parcel.ts";

/** As Standard Webhooks specifies: the id and the body stay the same, the signature is of this attempt. */
export function webhookPost({ url, secret }: TargetOf<"webhook">, parcel: Parcel, nowMs: number): ChannelPost {
  const { athlete, message, deliveryId } = parcel;
  const { content } = message;
  const [type, data] =
    "report" in content && !parcel.note
      ? [`report.${content.job}`, content.report]
      : [parcel.note ? "withheld" : content.job, wordsOf(parcel)];
  const body = JSON.stringify({ type, timestamp: message.createdAt, athlete: athlete.id, data });
  const headers = {
    "webhook-id": deliveryId,
    "webhook-timestamp": String(Math.floor(nowMs / 1000)),
    "webhook-signature": new Webhook(secret).sign(deliveryId, new Date(nowMs), body),
  };
  return { url, headers, body };
}
