import type { DateRange } from "../../../domain/calendar.ts";
import type { Signal } from "../../../domain/learning/evidence.ts";
import type { Decision, ProposalStatus } from "../../../domain/learning/proposal.ts";
import type { Disuse, SilentSource } from "../../../domain/learning/staleness.ts";
import type { Obstacle } from "../../../domain/speech/talk/feedback/request.ts";
import { common, count } from "../common.ts";

const obstacles: Record<Obstacle, string> = {
  safety_rule: "Rest days and the planner's other safety rules can't be switched off.",
  needed_question:
    "I can stop asking about feel, duration, RPE and saving names. My other questions keep wrong entries out of your log, so they stay.",
  no_such_channel: "You have no channel of that kind.",
  no_such_target:
    "A reminder needs one exercise, a workout of your programme or a report, as in: remind me to warm up before bench.",
  out_of_range: "That number is out of range, or the text is too long for a rule.",
  lifts_a_rule: 'To lift a rule, say "my rules", then "revoke" and its number.',
};

const DISUSE: Record<Disuse, string> = {
  replaced: "has been replaced by a later one",
  target_gone: "is about something that no longer exists",
  cause_gone: "is about a failure that has not come up for a month",
  unused: "has not been used for two months",
};
const SILENT = { activities: "activities", workouts: "workouts", hrv: "HRV" };
const SIGNALS: Record<Signal, [one: string, many: string]> = {
  command_failure: ["failure", "failures"],
  user_correction: ["correction", "corrections"],
  supplement: ["piece of feedback", "pieces of feedback"],
  version_issue: ["outdated format or connection", "outdated formats or connections"],
  repetition: ["repeat", "repeats"],
  tone: ["frustrated message", "frustrated messages"],
};
const period = ({ from, to }: DateRange): string => `From ${common.dayAndMonth(from)} to ${common.dayAndMonth(to)}`;

export const learning = {
  proposal: (number: number, title: string): string => `Proposal ${number}: ${title}.`,
  rule: (number: number, title: string): string => `Rule ${number}: ${title}.`,
  feedback: {
    obstacles,
    untilApproved: 'Nothing changes until you approve. Say "approve" or "reject".',
    alreadySo: (title: string): string => `That is already so: ${title}.`,
    turnedDown: (number: number, title: string): string =>
      `You turned this down before, so I am not proposing it again: ${title}. If you have changed your mind, say "approve ${number}".`,
    lowerMaxHr: "A rule can only raise your maximum heart rate. Lower it in your settings.",
    tooManyPending: (limit: number): string =>
      `${limit} proposals are waiting, which is the limit. I'll propose this once you have reviewed some.`,
    kept: "I've kept your words, but they change nothing.",
    partKept: (text: string): string => `I've kept "${text}" too, but that part changes nothing.`,
    examples: 'I can act on requests such as "no running on Mondays" or "remind me to warm up before bench".',
    sorry: "Sorry about that.",
  },
  review: {
    nonePending: "No proposals are waiting.",
    noneApproved: "You have no approved rules.",
    waiting: (total: number): string => `${count(total, "proposal is", "proposals are")} waiting for you.`,
    more: (rest: number): string => `There ${rest === 1 ? "is" : "are"} ${rest} more.`,
    howToDecide: (number: number): string => `Say "approve ${number}" or "reject ${number}".`,
    howToRevoke: (number: number): string => `To take one back, say "revoke ${number}".`,
    noSuchNumber: (number: number): string => `There is no proposal ${number}. Say "proposals" to hear them.`,
    done: {
      approve: (title: string): string => `Approved: ${title}.`,
      reject: (title: string): string => `Rejected: ${title}. I won't propose it again.`,
      revoke: (title: string): string => `Revoked: ${title}. Things are as they were before it.`,
    } satisfies Record<Decision, (title: string) => string>,
    edited: (number: number, title: string): string =>
      `Proposal ${number} is now: ${title}. It still needs your approval.`,
    restored: (number: number, title: string, status: ProposalStatus): string =>
      `Proposal ${number} is ${status} again: ${title}.`,
    withdrawn: (title: string): string => `I have withdrawn the proposal: ${title}.`,
    revokeFirst: (number: number): string => `Proposal ${number} is approved. Revoke it first.`,
    notApproved: (number: number): string => `Proposal ${number} is not approved, so there is nothing to revoke.`,
    tooManyRules: (limit: number): string => `You have ${limit} rules, which is the limit. Revoke one first.`,
    emptyEdit: "Send the change as action, as text or as title.",
    unreadEdit: "I couldn't read one change in that. Give the new day, number, exercise or text.",
    noSuchTarget: "That names an exercise, workout or channel that you don't have.",
    notAWorkout: "A phrase can only stand for something that I can read as a workout.",
    duplicate: (number: number): string => `Proposal ${number} already says that.`,
    householdEdit: "A household's proposal can be approved or rejected, but not edited.",
  },
  scan: {
    allWell: "Nothing is broken or stale.",
    silent: ({ of, source, lastDate }: SilentSource): string =>
      `No ${SILENT[of]} from ${source === "log" ? "dictation" : source} since ${common.day(lastDate)}. If you still use it, check that it is sending.`,
    disused: (number: number, title: string, why: Disuse): string =>
      `Rule ${number} (${title}) ${DISUSE[why]}. Say "revoke ${number}" to drop it.`,
  },
  retro: {
    smooth: (range: DateRange): string => `${period(range)} there was no friction.`,
    summary: (range: DateRange, parts: string[]): string => `${period(range)}: ${common.list(parts)}.`,
    signal: (signal: Signal, times: number): string => count(times, ...SIGNALS[signal]),
    saving: (number: number, title: string, steps: number): string =>
      `Proposal ${number} (${title}) is meant to save you work that you did by hand ${count(steps, "time")}.`,
    testCases: (cases: number): string =>
      `${count(cases, "phrase")} that I could not read ${cases === 1 ? "is" : "are"} listed as test cases. Nothing is sent anywhere unless you pass them on to the project yourself.`,
  },
};
