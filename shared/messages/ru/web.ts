import type * as en from "../en/web.ts";
import { counted } from "./common.ts";

export const signIn: typeof en.signIn = {
  link: (minutes) =>
    `Чтобы войти, откройте ссылку в течение ${counted(minutes, "минуты", "минут", "минут")}. Она одноразовая.`,
  linkUsed: "Эта ссылка для входа устарела или уже использована. Попросите новую или войдите по токену.",
};
