import type { Sport } from "../domain/activity/recording.ts";
import { fold } from "./table/text.ts";

/** Whole words in Strava's account languages; the scripts that have no spaces match anywhere. */
const words = (spaced: string, unspaced: string): RegExp =>
  new RegExp(`(?<!\\p{L})(${fold(spaced).replaceAll(" ", "|")})(?!\\p{L})|${fold(unspaced).replaceAll(" ", "|")}`, "u");

const NAMES: [Sport, RegExp][] = [
  // Before the sports whose words they contain, as in "Walking Lunge", "Ski de randonnée" and "Course de ski".
  [
    "other",
    words(
      "ski skiing lunges? farmers? carry (monster|duck|handstand|wall).walks? wheelchair motor swim.bike",
      "スキー",
    ),
  ],
  [
    "strength",
    words(
      "weight.?training strength crossfit gewichtstraining krafttraining poids musculation pesas pesos? pesi musculação krachttraining силовая",
      "ウェイトトレーニング 重量训练 重量訓練",
    ),
  ],
  [
    "swim",
    words(
      "swim swimming schwimmen natation natación natação nuoto nuotata zwemmen плавание заплыв",
      "水泳 スイム 游泳",
    ),
  ],
  ["row", words("row rowing rower rudern aviron rameur remo canottaggio vogatore roeien гребля", "ローイング 划船")],
  [
    "ride",
    words(
      "ride cycling bike biking spinning handcycle velomobile radfahrt radfahren fahrt mountainbikefahrt vélo vtt bicicleta ciclismo ciclista pedalada bici giro fietsrit fietsen rit заезд велосипед велозаезд",
      "ライド 骑行 騎行",
    ),
  ],
  [
    "hike",
    words(
      "hike hiking wandern wanderung randonnée senderismo excursión (?<!corrida.{1,4})trilha escursione escursionismo хайкинг поход",
      "ハイキング 远足 健行",
    ),
  ],
  [
    "walk",
    words(
      "walk walking spaziergang gehen marche caminata caminar caminhada camminata wandeling wandelen ходьба прогулка",
      "ウォーキング 健走 步行",
    ),
  ],
  [
    "run",
    words(
      "run running jogging treadmill trail lauf laufen laufband traillauf course carrera correr corrida corsa hardlopen hardloopsessie бег забег",
      "ランニング 跑步",
    ),
  ],
];

/** The sport that an app's name for an activity means, such as "Virtual Ride", "Radfahrt" or "TrailRunning". */
export function sportNamed(name: string): Sport {
  const text = fold(name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"));
  return NAMES.find(([, pattern]) => pattern.test(text))?.[0] ?? "other";
}
