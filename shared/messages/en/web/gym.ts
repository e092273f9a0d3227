export const gym = {
  lastTime: (date: string): string => `Last, ${date}`,
  reps: "reps",
  set: (load: string, reps: number): string => `${load} × ${reps}`,
  setOf: (exercise: string, number: number): string => `${exercise}, set ${number}`,
  log: (set: string): string => `Log ${set}`,
  liftNow: "Lift it now",
  finish: "Finish the workout",
  undo: "Undo the last set",
  /** What those two buttons say to the coach. */
  finishWords: "That's it for today",
  undoWords: "Undo",
  rest: "Rest",
  moreRest: "+30 s",
  hide: "Hide",
  offline: "There is no signal. What you enter here is kept on this device, and sent when Today is open with a signal.",
  sending: "Sending…",
  waiting: "Kept, and not sent yet:",
};
