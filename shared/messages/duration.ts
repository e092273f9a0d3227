/** Up to this long, people count a workout in minutes. */
const LONGEST_IN_MINUTES = 180;

/** "28 min 30 s", "5 h 10 min" */
export function durationIn(seconds: number, units: [hours: string, minutes: string, seconds: string]): string {
  const minutes = Math.floor(seconds / 60);
  const hours = minutes > LONGEST_IN_MINUTES ? Math.floor(minutes / 60) : 0;
  const parts = [hours, minutes - 60 * hours, seconds % 60].flatMap((part, at) =>
    part > 0 ? `${part} ${units[at]}` : [],
  );
  return parts.join(" ") || `0 ${units[1]}`;
}
