import type * as en from "../../en/web/shell.ts";
import { common } from "../common.ts";
import { email } from "../delivery/email.ts";

const MONTHS = "Январь Февраль Март Апрель Май Июнь Июль Август Сентябрь Октябрь Ноябрь Декабрь".split(" ");
const monthName = (date: string): string => MONTHS[Number(date.slice(5, 7)) - 1] ?? "";

export const shell: typeof en.shell = {
  languageName: "Русский",
  tabs: { today: "Сегодня", plan: "План", trends: "Графики", history: "Журнал", settings: "Настройки" },
  units: { kg: "кг", lb: "фунт.", km: "км", mi: "мили", m: "м", ms: "мс", bpm: "уд/мин", au: "у.\u00a0е." },
  fullDate: (date) => `${common.dayAndMonth(date)} ${date.slice(0, 4)}`,
  monthName,
  month: (date) => `${monthName(date)} ${date.slice(0, 4)}`,
  dateSpan: (from, to) => `${email.shortDate(from)} – ${email.shortDate(to)}`,
  earlier: "Раньше",
  later: "Позже",
  copy: "Копировать",
  copied: "Скопировано",

  problemTitle: "Не получилось",
  toToday: "На главную",
  noPage: "Здесь ничего нет. Возможно, запись удалена или в адресе опечатка.",
  otherSite: "Форма отправлена с другого сайта, поэтому ничего не изменилось.",
  staleForm:
    "Форма устарела, поэтому ничего не изменилось. Обновите её страницу и отправьте снова. Cookie должны быть включены.",

  reference: {
    title: "Справочник API",
    intro:
      "Передавайте токен в заголовке Authorization: Bearer. Тело запроса — JSON или поля формы; поле со знаком ? необязательно. В ответах для человека есть reply — текст, который можно прочитать вслух.",
    errors: "Поля ошибки",
    access: {
      public: "Токен не нужен.",
      logging: "Нужен токен спортсмена; достаточно токена только для записи.",
      athlete: "Нужен токен спортсмена с полным доступом.",
      admin: "Нужен токен администратора.",
    },
    parameters: { path: "В пути", query: "В строке запроса" },
    body: "Тело",
    answer: (status) => `Ответ, ${status}`,
    or: "или",
  },
};
