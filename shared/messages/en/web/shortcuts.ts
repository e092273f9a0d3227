/** Backticks mark what is typed as it stands. */
export const shortcuts = {
  title: "Phone shortcuts",
  lead: "Log and ask by voice, without opening a page.",
  untried:
    "Spotter's tests replay these requests, but the shortcuts have not been tried on a phone. Names of actions may differ a little in your version.",
  unreachable:
    "This Spotter's address only works on the computer that runs it. A phone needs one that it can reach: deploy Spotter, or set SPOTTER_PUBLIC_URL.",
  iphone:
    "In the Shortcuts app, make a new shortcut with the recipe's name, which is what you say to Siri, and add its actions in order. Put your token in the place of `TOKEN`. A name in braces is a variable: insert it, without the braces. The token can do whatever can be said, so share no shortcut that holds it.",
  makeToken: "Make a token for shortcuts",
  recipes: {
    log: {
      name: "Log a workout",
      note: "If the network fails, your words are still in `Spotter.txt`. In Dictate Text, set Stop Listening to On Tap, so that a pause does not end it.",
    },
    recovery: { name: "How is my recovery?", note: "For tomorrow's advice, write `for=tomorrow`." },
    hrv: {
      name: "Send this morning's HRV",
      note: "Health data cannot be read while the phone is locked, so run this yourself, or from an automation that runs when you open an app.",
    },
  },
  steps: {
    keepAs: (variable: string): string => `Then Set Variable \`${variable}\`.`,
    dictate: "Dictate Text.",
    healthHrv:
      "Find Health Samples where Type is Heart Rate Variability and Start Date is today. Calculate Statistics: Average.",
    save: (variable: string): string =>
      `Append to Text File: \`{${variable}}\` to \`Spotter.txt\`, with Make New Line on.`,
    stopIfEmpty: (variable: string): string =>
      `If \`{${variable}}\` does not have any value: Stop This Shortcut. End If.`,
    request: (url: string, method: string): string =>
      `Get Contents of URL \`${url}\`, with method ${method} and the header \`Authorization\` = \`Bearer TOKEN\`.`,
    random: "Random Number, from 1 to 1000000000.",
    key: (value: string): string => `Add the header \`Idempotency-Key\` = \`${value}\`.`,
    body: (fields: string): string => `Request Body JSON, with the text fields ${fields}.`,
    pick: (key: string, variable: string): string => `Get Dictionary Value for \`${key}\` in \`{${variable}}\`.`,
    speak: "Then Speak Text, with Wait Until Finished on.",
    repeat: (times: number): string => `Repeat ${times} times. The remaining actions go inside it.`,
  },
  android: {
    help: "Install the app HTTP Shortcuts and download this file. In the app, open Import / Export and import it. Dictate with your keyboard's microphone.",
    download: "Download the import file",
    holdsToken:
      "Each download holds a new token that can do whatever can be said: log, correct, and ask about your training. It cannot open these pages or change settings. You can revoke it under Tokens.",
    answer: "Answer Spotter",
    sent: "Sent to Spotter",
    askWords: "What did you do?",
    askHrv: "HRV (RMSSD), ms",
  },
};
