import { SESv2Client, SendEmailCommand } from "@aws-sdk/client-sesv2";
import type { Mail } from "../mail.ts";
import { clientConfig } from "./client-config.ts";

export function sesMail(configurationSet?: string): Mail {
  // Sending has no idempotency token, so retrying is left to the delivery's task, which counts its attempts.
  const client = new SESv2Client({ ...clientConfig(15_000), maxAttempts: 1 });
  return {
    // The sender is left to the message's own From header, which carries the display name.
    async send({ to, mime, tags = {} }) {
      const EmailTags = Object.entries(tags).map(([Name, Value]) => ({ Name, Value }));
      const message = { Destination: { ToAddresses: [to] }, Content: { Raw: { Data: mime } } };
      await client.send(new SendEmailCommand({ ...message, EmailTags, ConfigurationSetName: configurationSet }));
    },
  };
}
