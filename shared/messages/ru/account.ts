import type * as en from "../en/account.ts";
import { common } from "./common.ts";

export const account: typeof en.account = {
  created: (name) => `Добро пожаловать, ${name}. Сохраните токен: больше он показан не будет.`,
  idTaken: (id) => `Спортсмен с идентификатором ${id} уже есть. Выберите другой.`,
  beingErased: (id) => `Данные спортсмена ${id} ещё удаляются. Повторите через минуту.`,
  saved: "Настройки сохранены.",
  tokenIssued: "Вот новый токен. Больше он показан не будет.",
  tokenRevoked: "Этот токен больше не действует.",
  tooManyTokens: (limit) => `У вас ${limit} токенов, это предел. Сначала отзовите один.`,
  hrvSaved: (hrvMs, date) => `ВСР ${common.number(hrvMs)} мс записана за ${common.dayAndMonth(date)}.`,
  hrvDeleted: (date) => `ВСР за ${common.dayAndMonth(date)} удалена.`,
};
