import type * as en from "../en/strava.ts";
import { common, counted } from "./common.ts";

const RECONNECT = "Подключите Strava заново в настройках";
const OPERATOR = "Администратору Spotter";
const ERASED =
  "Всё полученное из Strava и рассчитанное по этим данным удалено; в резервных копиях оно хранится до 35 дней. Ваши файлы, надиктованные тренировки и оценки остаются.";
const DISCONNECTED = `Strava отключена. ${ERASED}`;
const NOT_CONNECTED = "Strava не подключена.";

const days = (n: number): string => counted(n, "день", "дня", "дней");

export const strava: typeof en.strava = {
  problems: {
    token_dead: `Strava больше не принимает мой токен, синхронизация остановлена. ${RECONNECT}.`,
    missing_scope: `Strava не дала разрешения читать ваши тренировки (activity:read), синхронизации не будет. ${RECONNECT} и не снимайте галочку просмотра тренировок.`,
    app_inactive:
      "Strava отключила это приложение, синхронизация остановлена. Владельцу приложения нужна платная подписка Strava; после её продления всё заработает само.",
    app_rejected: `Strava не принимает ключи этого приложения, синхронизация остановлена. ${OPERATOR} нужно проверить STRAVA_CLIENT_ID и секрет клиента.`,
    switched_off: `Strava здесь не настроена. ${OPERATOR} нужно задать STRAVA_CLIENT_ID и секрет клиента.`,
    stalled:
      "Полная синхронизация со Strava не удаётся больше суток, я продолжаю попытки. Если это затянется, администратору Spotter стоит запустить «spotter doctor».",
    subscription_lost: `Подписка на уведомления Strava пропала, поэтому новые тренировки могут опаздывать на час. ${OPERATOR} нужно запустить «spotter strava subscribe».`,
    old_address: `Strava закрывает адрес, которым я пользуюсь. ${OPERATOR} нужно указать в STRAVA_API_URL адрес https://api-v3.strava.com.`,
    revoked: `Вы отозвали мой доступ в Strava. ${ERASED} Чтобы вернуть синхронизацию, подключите Strava в настройках.`,
  },
  connectButton: "Connect with Strava",
  viewLink: "View on Strava",
  credit: ({ garmin }) =>
    garmin.length > 0 ? `Powered by Strava, по данным ${common.list(garmin)}.` : "Powered by Strava.",

  consent: (windowDays) =>
    `Spotter будет читать ваши тренировки в Strava за ${days(windowDays)}, чтобы давать советы, и показывать их только вам. При отключении они удаляются.`,
  openLink: (minutes) => `Ссылка одноразовая и действует ${counted(minutes, "минуту", "минуты", "минут")}.`,
  connected: (name, windowDays) =>
    `${name}, Strava подключена. Загружаю тренировки за ${days(windowDays)}, новые будут приходить сами. Если нужна более долгая история, скачайте свой архив из Strava и загрузите его сюда: он останется навсегда.`,
  noPrivateActivities:
    "Вы не дали доступа к закрытым тренировкам (activity:read_all), поэтому я их не увижу и сочту эти дни отдыхом. Чтобы учитывать и их, подключитесь заново и оставьте эту галочку.",
  linkUsed: "Ссылка для подключения Strava устарела или уже использована. Начните заново в настройках.",
  declined: "Доступ в Strava не был разрешён, ничего не изменилось. Можно начать заново в настройках.",
  codeRefused: "Strava не приняла этот вход. Начните заново в настройках.",
  tooManyAthletes:
    "Strava не разрешает этому приложению подключать новых спортсменов. Администратор Spotter может поднять лимит в настройках API Strava.",
  unreachable: "Strava сейчас не отвечает. Попробуйте через несколько минут.",
  accountTaken: "Этот аккаунт Strava уже подключён здесь у другого спортсмена. Сначала его нужно отключить там.",
  otherAccount: "У вас уже подключён другой аккаунт Strava. Сначала отключите его.",
  pageTitle: "Подключение Strava",
  backToSpotter: "Вернуться в Spotter",

  notConnected: NOT_CONNECTED,
  firstSync: "Strava подключена, идёт первая синхронизация.",
  synced: (date, time) => `Strava подключена. Последняя синхронизация: ${common.day(date)}, ${time}.`,
  noSubscription: "Подписки на уведомления пока нет, поэтому я проверяю новые тренировки раз в час.",
  rateLimited: (time) => `Лимит запросов к Strava исчерпан, синхронизация продолжится в ${time}.`,
  syncRequested: (minutes) =>
    `Скоро заново сверю ваши тренировки со Strava. Я делаю это не чаще, чем раз в ${counted(minutes, "минуту", "минуты", "минут")}.`,
  disconnection: {
    disconnected: DISCONNECTED,
    unconfirmed: `${DISCONNECTED} Strava не подтвердила отключение, поэтому удалите это приложение и на strava.com/settings/apps.`,
    not_connected: NOT_CONNECTED,
  },

  subscribed: "Подписка на уведомления работает. Новые тренировки будут приходить за несколько секунд.",
  subscriptionReplaced: "Она заменила прежнюю, которая вела на другой адрес.",
  callbackRefused: (publicUrl) =>
    `Strava отказала в подписке. Адрес ${publicUrl} должен быть доступен из интернета и отвечать за две секунды. Проверьте SPOTTER_PUBLIC_URL и повторите.`,
  callbackTooLong: "Strava принимает адреса не длиннее 255 символов. Нужен более короткий SPOTTER_PUBLIC_URL.",
};
