import type { Prompt } from "../../domain/speech/rewrite/prompt.ts";
import { randomId } from "../../platform/ids.ts";
import { askModel, type ModelSettings } from "../../platform/model.ts";
import { spendAllowance } from "../../store/allowances.ts";
import type { Deps } from "../deps.ts";

/** Undefined when no call is left for today, or the model gives no answer. */
export async function askWithinAllowance(
  deps: Deps,
  model: ModelSettings,
  speakerId: string,
  prompt: Prompt,
): Promise<string | undefined> {
  if (!(await spendAllowance(deps.table, speakerId, { name: "model", perDay: model.callsPerDay }, randomId())))
    return undefined;
  const answer = await askModel(model, deps.secrets, prompt);
  if ("text" in answer) return answer.text;
  deps.log.warn("The language model gave no answer", answer);
  return undefined;
}
