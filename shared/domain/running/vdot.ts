// Daniels and Gilbert's equations: the oxygen cost of a speed, and the share of the maximum that lasts for a time.

const COST = { constant: -4.6, linear: 0.182258, square: 0.000104 };

const costOf = (metresPerMin: number): number =>
  COST.constant + COST.linear * metresPerMin + COST.square * metresPerMin ** 2;

const lastingShareOf = (minutes: number): number =>
  0.8 + 0.1894393 * Math.exp(-0.012778 * minutes) + 0.2989558 * Math.exp(-0.1932605 * minutes);

export const vdotOf = (km: number, timeS: number): number => costOf((60_000 * km) / timeS) / lastingShareOf(timeS / 60);

/** The pace that costs this share of the VDOT. */
export function paceSPerKmAt(vdot: number, share: number): number {
  const { constant, linear, square } = COST;
  const metresPerMin = (Math.sqrt(linear ** 2 - 4 * square * (constant - share * vdot)) - linear) / (2 * square);
  return 60_000 / metresPerMin;
}

const ROUNDS = 12;

/** The share changes slowly with the time, so a few rounds of guessing one from the other settle both. */
export function raceTimeSAt(vdot: number, km: number): number {
  let timeS = km * paceSPerKmAt(vdot, 1);
  for (let round = 0; round < ROUNDS; round++) timeS = km * paceSPerKmAt(vdot, lastingShareOf(timeS / 60));
  return timeS;
}
