import { existsSync } from "node:fs";
import addressparser from "nodemailer/lib/addressparser";
import * as z from "zod";
import { WORKERS_PER_QUEUE } from "../shared/manifest.ts";
import { dailyCallsSchema, type Environment, NEEDS_MODEL_NAME, readEnvironment } from "../shared/platform/config.ts";

export const SETTINGS_FILE = "deploy.env";

/** The sender without its display name, as SES and IAM know it. */
export const addressIn = (from: string): string | undefined => addressparser(from, { flatten: true })[0]?.address;

const settingsSchema = z
  .object({
    SPOTTER_STACK_NAME: z
      .string()
      .regex(/^[A-Za-z][A-Za-z0-9-]*$/)
      .default("Spotter"),
    SPOTTER_ALARM_EMAIL: z.email().optional(),
    SPOTTER_MAIL_FROM: z
      .string()
      .refine(
        (from) => z.email().safeParse(addressIn(from)).success,
        "It must be such as coach@example.com or Club <coach@example.com>.",
      )
      .optional(),
    SPOTTER_MAX_MEMORY_MB: z.coerce.number().int().min(512).max(10_240).default(10_240),
    SPOTTER_WORKERS: z.coerce.number().int().min(WORKERS_PER_QUEUE).max(1000).default(WORKERS_PER_QUEUE),
    SPOTTER_DOMAIN: z.hostname().optional(),
    SPOTTER_CERTIFICATE_ARN: z.string().startsWith("arn:").optional(),
    SPOTTER_REQUESTS_PER_SECOND: z.coerce.number().int().min(1).default(25),
    SPOTTER_MODEL: z.string().optional(),
    SPOTTER_MODEL_URL: z.url({ protocol: /^https$/ }).optional(),
    SPOTTER_MODEL_DAILY_CALLS: dailyCallsSchema.transform(String).optional(),
    STRAVA_CLIENT_ID: z.string().regex(/^\d+$/).optional(),
    STRAVA_API_URL: z.url({ protocol: /^https$/ }).optional(),
    STRAVA_WINDOW_DAYS: z
      .string()
      .regex(/^[1-9]\d{0,2}$/)
      .optional(),
  })
  .refine((env) => !env.SPOTTER_DOMAIN === !env.SPOTTER_CERTIFICATE_ARN, {
    path: ["SPOTTER_DOMAIN"],
    message: "Set it together with SPOTTER_CERTIFICATE_ARN, or set neither.",
  })
  .refine((env) => env.SPOTTER_MODEL || !env.SPOTTER_MODEL_URL, NEEDS_MODEL_NAME)
  // The id goes into the grant, where a wildcard or an ARN would widen or break it.
  .refine((env) => env.SPOTTER_MODEL_URL || /^(?:[a-z0-9-]+\.[a-z0-9.:-]+)?$/.test(env.SPOTTER_MODEL ?? ""), {
    path: ["SPOTTER_MODEL"],
    message: "It must be the id of a Bedrock model or inference profile, such as eu.amazon.nova-lite-v1:0.",
  });

/** What the operator chooses. It all ends up in the template, so no secret belongs here. */
export type StackSettings = z.infer<typeof settingsSchema>;

export const readStackSettings = (env: Environment): StackSettings => readEnvironment(settingsSchema, env);

/** The file keeps one deployment's choices for the next; variables that are already set win. */
export function operatorEnvironment(): Environment {
  if (existsSync(SETTINGS_FILE)) process.loadEnvFile(SETTINGS_FILE);
  return process.env;
}
