import type * as en from "../en/web.ts";
import { counted } from "./common.ts";
import { forms } from "./web/forms.ts";
import { gym } from "./web/gym.ts";
import { pages } from "./web/pages.ts";
import { settings } from "./web/settings.ts";
import { shell } from "./web/shell.ts";
import { shortcuts } from "./web/shortcuts.ts";
import { trends } from "./web/trends.ts";

export const signIn: typeof en.signIn = {
  title: "Вход",
  lead: "Тренер для тех, кто бегает и работает с весами.",
  button: "Войти",
  tokenHint: "Тот, что вы получили вместе с аккаунтом, или другой с полным доступом.",
  noToken: "Нет токена? Попросите его или ссылку для входа у администратора этого Spotter.",
  link: (minutes) =>
    `Чтобы войти, откройте ссылку в течение ${counted(minutes, "минуты", "минут", "минут")}. Она одноразовая.`,
  linkWorksOnce: "Ссылка одноразовая: вход будет выполнен в этом браузере.",
  continueAs: (name) => `Войти как ${name}`,
  linkUsed: "Эта ссылка для входа устарела или уже использована. Попросите новую или войдите по токену.",
  signedOut: "Вы вышли из аккаунта, поэтому ничего не сохранено. Войдите и отправьте ещё раз.",
};

export const web: typeof en.web = { ...shell, ...forms, ...pages, ...settings, gym, trends, shortcuts };
