import { count } from "./common.ts";

export const signIn = {
  link: (minutes: number): string => `Open the link within ${count(minutes, "minute")} to sign in. It works once.`,
  linkUsed: "This sign-in link has expired or was already used. Ask for a new one, or sign in with your token.",
};
