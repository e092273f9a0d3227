export const HALF_MARATHON_KM = 21.1;
export const MARATHON_KM = 42.2;
export const MILE_KM = 1.609;

export const RACE_KMS = [5, 10, HALF_MARATHON_KM, MARATHON_KM];
/** The distances at which bests are kept. */
export const RECORD_KMS = [1, MILE_KM, ...RACE_KMS];

/** A run counts as a distance from a watch's error below it to this much above. */
const SHARES = { lowest: 0.99, highest: 1.05 };

export const isOfDistance = (ranKm: number, km: number): boolean =>
  ranKm >= SHARES.lowest * km && ranKm <= SHARES.highest * km;
