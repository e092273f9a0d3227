import type * as en from "../../en/delivery/email.ts";
import { common, counted } from "../common.ts";

export const email: typeof en.email = {
  jobs: { recovery: "Восстановление", review: "Итоги недели", plan: "План на неделю", patterns: "Тенденции" },
  shortWeekdays: ["Пн", "Вт", "Ср", "Чт", "Пт", "Сб", "Вс"],
  shortDate: (date) => `${Number(date.slice(8))}.${date.slice(5, 7)}`,
  charts: {
    load: "Нагрузка по неделям, у. е.",
    distance: (unit) => `Бег по неделям, ${unit === "km" ? "км" : "мили"}`,
    soFar: "пока",
    planned: "план",
    hrv: "ВСР относительно вашей нормы",
    baseline: (ms) => `${common.number(ms, 0)} мс`,
    findings: {
      "cardiac-drift-high": "Дрейф пульса, уд/мин",
      "recovery-insufficient": "Потребность в восстановлении, от 1 до 5",
    },
  },
  weekOf: (monday) => `с ${common.dayAndMonth(monday)}`,
  hardDay: "тяжёлый день",
  calendarName: "План тренировок Spotter",
  calendarAttached: "Откройте вложенный файл, чтобы добавить неделю в календарь.",
  sentFor: (name) => `Письмо от Spotter. Спортсмен: ${name}.`,
  open: "Открыть Spotter",
  unsubscribe: "Отписаться",
  confirmation: {
    subject: "Подтвердите адрес для Spotter",
    why: (name) => `${name} просит Spotter присылать отчёты о своих тренировках на этот адрес.`,
    button: "Подтвердить адрес",
    otherwise: (days) =>
      `Ссылка действует ${counted(days, "день", "дня", "дней")}. Если отчёты вам не нужны, ничего не делайте, и они не придут.`,
  },
  pages: {
    confirm: {
      title: "Получать отчёты о тренировках?",
      ask: (name, address) => `Spotter будет присылать отчёты на ${address}. Спортсмен: ${name}.`,
      button: "Подтвердить адрес",
      doneTitle: "Адрес подтверждён",
      done: (address) => `Отчёты будут приходить на ${address}. В каждом есть ссылка, чтобы отписаться.`,
    },
    unsubscribe: {
      title: "Отписаться?",
      ask: (name, address) => `Spotter перестанет присылать отчёты на ${address}. Спортсмен: ${name}.`,
      button: "Отписаться",
      doneTitle: "Вы отписались",
      done: (address) => `Отчёты больше не будут приходить на ${address}.`,
    },
    deadTitle: "Ссылка больше не действует",
    dead: "Её срок истёк, или адрес удалён из Spotter. Чтобы получить новую, добавьте адрес ещё раз.",
  },
};
