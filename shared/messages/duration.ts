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

/** "4:05", "1:31:35" */
export function clockOf(seconds: number): string {
  const whole = Math.round(seconds);
  const [first, ...rest] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60].slice(
    whole < 3600 ? 1 : 0,
  );
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}
