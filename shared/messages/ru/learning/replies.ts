import type { DateRange } from "../../../domain/calendar.ts";
import type { Signal } from "../../../domain/learning/evidence.ts";
import type * as en from "../../en/learning/replies.ts";
import { common, counted } from "../common.ts";

const DISUSE = {
  replaced: "заменено более поздним",
  target_gone: "относится к тому, чего больше нет",
  cause_gone: "напоминает о сбое, которого не было уже месяц",
  unused: "не использовалось два месяца",
};
const SILENT = { activities: "записей", workouts: "тренировок", hrv: "данных ВСР" };
const SIGNALS: Record<Signal, [one: string, few: string, many: string]> = {
  command_failure: ["сбой", "сбоя", "сбоев"],
  user_correction: ["исправление", "исправления", "исправлений"],
  supplement: ["пожелание", "пожелания", "пожеланий"],
  version_issue: ["устаревший формат или доступ", "устаревших формата или доступа", "устаревших форматов или доступов"],
  repetition: ["повтор", "повтора", "повторов"],
  tone: ["раздражённое сообщение", "раздражённых сообщения", "раздражённых сообщений"],
};
const period = ({ from, to }: DateRange): string => `С ${common.dayAndMonth(from)} по ${common.dayAndMonth(to)}`;

const STATUSES = { pending: "ждёт решения", approved: "одобрено", rejected: "отклонено", revoked: "отозвано" };

export const learning: typeof en.learning = {
  proposal: (number, title) => `Предложение ${number}. ${title}.`,
  rule: (number, title) => `Правило ${number}. ${title}.`,
  feedback: {
    obstacles: {
      safety_rule: "Дни отдыха и другие правила безопасности отключить нельзя.",
      needed_question:
        "Я могу не спрашивать о самочувствии, длительности, RPE и сохранении названий. Остальные вопросы берегут дневник от ошибок, поэтому останутся.",
      no_such_channel: "У вас нет такого канала.",
      no_such_target:
        "Для напоминания нужно одно упражнение, тренировка из программы или отчёт, например: напоминай размяться перед жимом лёжа.",
      out_of_range: "Число вне допустимых пределов, или текст слишком длинный для правила.",
      lifts_a_rule: "Чтобы снять правило, скажите «мои правила», а затем «отозвать» и его номер.",
    },
    untilApproved: "Пока вы не одобрите, ничего не изменится. Скажите «одобрить» или «отклонить».",
    alreadySo: (title) => `Это уже действует. ${title}.`,
    turnedDown: (number, title) =>
      `${title}: от этого вы уже отказались, и снова я не предлагаю. Если передумали, скажите «одобрить ${number}».`,
    lowerMaxHr: "Правило может только повысить максимальный пульс. Понизить его можно в настройках.",
    tooManyPending: (limit) =>
      `Предложений в очереди уже ${limit}, это предел. Предложу, когда вы разберёте часть из них.`,
    kept: "Я сохранил ваши слова, но они ничего не меняют.",
    partKept: (text) => `Слова «${text}» я тоже сохранил, но они ничего не меняют.`,
    examples: "Я понимаю просьбы вроде «не ставь бег по понедельникам» или «напоминай размяться перед жимом лёжа».",
    sorry: "Простите.",
  },
  review: {
    nonePending: "Новых предложений нет.",
    noneApproved: "Одобренных правил у вас нет.",
    waiting: (total) => `${counted(total, "предложение ждёт", "предложения ждут", "предложений ждут")} вашего решения.`,
    more: (rest) => `Есть ещё ${rest}.`,
    howToDecide: (number) => `Скажите «одобрить ${number}» или «отклонить ${number}».`,
    howToRevoke: (number) => `Чтобы снять правило, скажите, например, «отозвать ${number}».`,
    noSuchNumber: (number) => `Предложения ${number} нет. Скажите «предложения», и я их перечислю.`,
    done: {
      approve: (title) => `Одобрено. ${title}.`,
      reject: (title) => `Отклонено: ${title}. Больше не предложу.`,
      revoke: (title) => `Отозвано: ${title}. Всё снова как было.`,
    },
    edited: (number, title) => `Предложение ${number} изменено. ${title}. Его ещё нужно одобрить.`,
    restored: (number, title, status) => `Предложение ${number} снова ${STATUSES[status]}: ${title}.`,
    withdrawn: (title) => `Я снял предложение: ${title}.`,
    revokeFirst: (number) => `Предложение ${number} одобрено. Сначала отзовите его.`,
    notApproved: (number) => `Предложение ${number} не одобрено, отзывать нечего.`,
    tooManyRules: (limit) => `Правил уже ${limit}, это предел. Сначала отзовите одно из них.`,
    emptyEdit: "Передайте изменение в поле action, text или title.",
    unreadEdit: "Я не понял, что изменить. Назовите новый день, число, упражнение или текст.",
    noSuchTarget: "Такого упражнения, тренировки или канала у вас нет.",
    notAWorkout: "Фраза может заменять только то, что я могу прочитать как тренировку.",
    duplicate: (number) => `То же самое уже есть в предложении ${number}.`,
    householdEdit: "Общее предложение можно одобрить или отклонить, но не изменить.",
  },
  scan: {
    allWell: "Ничего не сломано и не устарело.",
    silent: ({ of, source, lastDate }) =>
      `С ${common.dayAndMonth(lastDate)} нет ${SILENT[of]} из источника «${source === "log" ? "диктовка" : source}». Если вы им ещё пользуетесь, проверьте отправку.`,
    disused: (number, title, why) =>
      `Правило ${number} (${title}) ${DISUSE[why]}. Чтобы снять его, скажите «отозвать ${number}».`,
  },
  retro: {
    smooth: (range) => `${period(range)} всё шло гладко.`,
    summary: (range, parts) => `${period(range)}: ${common.list(parts)}.`,
    signal: (signal, times) => counted(times, ...SIGNALS[signal]),
    saving: (number, title, steps) =>
      `Предложение ${number} (${title}) должно избавить вас от работы, которую вы делали вручную ${counted(steps, "раз", "раза", "раз")}.`,
    testCases: (cases) =>
      `Фразы, которые я не разобрал (${cases}), собраны как тестовые примеры. Они никуда не уйдут, если вы сами не передадите их проекту.`,
  },
};
