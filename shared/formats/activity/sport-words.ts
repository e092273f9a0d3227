import type { Sport } from "../../domain/activity/recording.ts";

const WORDS: [Sport, RegExp][] = [
  ["run", /\b(run|running|jog|jogging|treadmill|lauf|laufen|course à pied|carrera|corrida|corsa)\b|бег/],
  ["ride", /\b(ride|riding|bike|biking|ebike|cycling|bicycle|mtb|spinning|radfahren|radfahrt|ciclismo)\b|вело/],
  ["swim", /\b(swim|swimming|schwimmen|natation)\b|плаван/],
  ["walk", /\b(walk|walking|gehen|marche)\b|ходьб/],
  ["hike", /\b(hike|hiking|trekking|mountaineering|wandern)\b|поход/],
  ["row", /\b(row|rowing|rudern)\b|гребл/],
  ["strength", /\b(strength|weight training|weightlifting|krafttraining)\b|силов/],
];

/** The one sport that a label such as `trail_running` or `VirtualRide` speaks of. */
export function sportInWords(label: string): Sport | undefined {
  const words = label
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replaceAll("_", " ")
    .toLowerCase();
  const named = WORDS.filter(([, pattern]) => pattern.test(words));
  return named.length === 1 ? named[0]?.[0] : undefined;
}

/** A file's own sport field: any other sport is `other`, and a placeholder states nothing. */
export function statedSport(label = ""): Sport | undefined {
  if (/^(|\d+|unknown|undefined|uncategori[sz]ed|none|null|track|activity)$/i.test(label.trim())) return undefined;
  return sportInWords(label) ?? "other";
}
