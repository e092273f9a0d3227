import { Hono } from "hono";
import { handle, type LambdaEvent } from "hono/aws-lambda";
import * as z from "zod";
import type { FunctionName } from "../../shared/manifest.ts";
import { startLocalSystem } from "./system.ts";

const httpEventSchema = z.custom<LambdaEvent>(
  (event) => z.object({ rawPath: z.string(), requestContext: z.object({}) }).safeParse(event).success,
  "This function takes an API Gateway event, such as events/api/recovery.json.",
);

const failureSchema = z.union([
  z.object({ statusCode: z.number().min(400) }),
  z.object({ batchItemFailures: z.array(z.unknown()).min(1) }),
]);

/** Tasks that the function asks for are stored, and run when the server next starts. */
export async function invokeLocally(
  dataFolder: string,
  name: FunctionName,
  event: unknown,
): Promise<{ result: unknown; succeeded: boolean }> {
  const system = await startLocalSystem({ dataFolder, host: "127.0.0.1", port: 0, env: process.env });
  try {
    const target = system.functions[name];
    const result = await (target instanceof Hono ? handle(target)(httpEventSchema.parse(event)) : target(event));
    return { result, succeeded: !failureSchema.safeParse(result).success };
  } catch (error) {
    throw error instanceof z.ZodError ? new Error(`That is no event for ${name}.\n${z.prettifyError(error)}`) : error;
  } finally {
    await system.close();
  }
}
