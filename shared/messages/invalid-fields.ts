import type * as z from "zod";
import type { Messages } from "./catalogue.ts";

const MAX_NAMED_ISSUES = 3;

function ruleNameOf(issue: z.core.$ZodIssue): string {
  if (issue.code === "invalid_type") return issue.expected;
  if (issue.code !== "invalid_format") return issue.message;
  return issue.format === "regex" || issue.format === "datetime" ? issue.message : issue.format;
}

function describeIssue(issue: z.core.$ZodIssue, { errors: { field: say }, common }: Messages): string {
  const field = issue.path.join(".") || say.body;
  if (issue.code === "unrecognized_keys") return say.unknown(common.list(issue.keys.slice(0, MAX_NAMED_ISSUES)));
  if (issue.code !== "custom" && issue.input === undefined) return say.missing(field);
  if (issue.code === "invalid_value") return say.mustBe(field, common.list(issue.values.map(String), "or"));
  if (issue.code === "invalid_union" && "options" in issue && issue.options?.length) {
    return say.mustBe(field, common.list(issue.options.map(String), "or"));
  }
  if (issue.code === "too_small") {
    const limit = Number(issue.minimum);
    if (issue.origin === "number") return say.mustBe(field, issue.inclusive ? say.atLeast(limit) : say.above(limit));
    return limit === 1 ? say.empty(field) : say.tooShort(field, limit);
  }
  if (issue.code === "too_big") {
    const limit = Number(issue.maximum);
    if (issue.origin === "string") return say.tooManyCharacters(field, limit);
    return issue.origin === "array" ? say.tooManyItems(field, limit) : say.mustBe(field, say.atMost(limit));
  }
  const rule = Object.entries(say.rules).find(([name]) => name === ruleNameOf(issue))?.[1];
  return rule ? say.mustBe(field, rule) : say.invalid(field);
}

/** A sentence for each of the first few faults. A schema names its own rule by giving that name as its message. */
export const describeInvalidFields = (issues: readonly z.core.$ZodIssue[], say: Messages): string =>
  [...new Set(issues.map((issue) => describeIssue(issue, say)))].slice(0, MAX_NAMED_ISSUES).join(" ");
