/** Repeatable numbers from 0 to 1. */
function seeded(seed) {
  let state = seed * 7919 + 1;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

export const repeat = (times, ...steps) => Array.from({ length: times }, () => steps).flat();

/**
 * A workout from steps of `{ s, mps, hr, watts, grade, paused }`. The heart trails its target as a real one does.
 * `noise` is the wander of speed and power as a share; with `laps`, each step is a lap.
 */
export function traceOf(steps, { sport = "run", noise = 0, seed = 1, everyS = 1, laps = false, lagS = 30 } = {}) {
  const random = seeded(seed);
  const samples = [];
  const cut = [];
  let [atS, distanceM, altitudeM, hr, wander, paused] = [0, 0, 100, steps[0].hr, 0, false];
  samples.push({ atS, hr, distanceM, altitudeM });
  for (const step of steps) {
    const [startS, startM] = [atS, distanceM];
    for (let second = 0; second < step.s; second++) {
      wander = 0.9 * wander + (random() - 0.5) * 1.5 * noise;
      const mps = (step.mps ?? 0) * (1 + wander);
      atS++;
      distanceM += mps;
      altitudeM += mps * (step.grade ?? 0);
      hr += (step.hr - hr) / lagS;
      paused ||= !!step.paused;
      if (step.paused || atS % everyS) continue;
      const powerW = step.watts === undefined ? undefined : Math.max(0, step.watts * (1 + 2 * wander));
      samples.push({ atS, hr: Math.round(hr + wander * 20), distanceM, altitudeM, powerW, paused });
      paused = false;
    }
    cut.push({ startS, elapsedS: step.s, movingS: step.s, distanceM: distanceM - startM });
  }
  return { sport, samples, laps: laps ? cut : [], distanceM, ascentM: null };
}
