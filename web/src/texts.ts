/** The page's fixed text, which cat_desktop/delivery/web/page_texts.py embeds in the document. */

export type TextKey =
  | "about"
  | "back"
  | "cancel"
  | "check"
  | "checkPassed"
  | "checking"
  | "codeInstructions"
  | "cursorLeft"
  | "cursorRight"
  | "delete"
  | "dontKnow"
  | "dropAnswer"
  | "ended"
  | "exerciseDone"
  | "exerciseNote"
  | "finished"
  | "graphKeys"
  | "join"
  | "joinTitle"
  | "keyboard"
  | "keypad"
  | "largerText"
  | "loading"
  | "maxLength"
  | "moveDown"
  | "moveUp"
  | "noAnswer"
  | "noName"
  | "noPoints"
  | "offline"
  | "options"
  | "outage"
  | "pin"
  | "point"
  | "readAs"
  | "ready"
  | "resetGraph"
  | "saving"
  | "searchNames"
  | "signOut"
  | "signOutDetail"
  | "skills"
  | "skillsCaveat"
  | "skillsSoFar"
  | "skipPractice"
  | "smallerText"
  | "start"
  | "startTest"
  | "submit"
  | "theme"
  | "timeLeft"
  | "timeWarning"
  | "tips"
  | "tipsMenu";

const config: { version: string; texts: Record<TextKey, string> } = JSON.parse(
  document.getElementById("config")?.textContent ?? "",
);

export const PAGE_VERSION = config.version;

/** Return the text for `key`, with each `{field}` replaced from `values`. */
export function getText(key: TextKey, values: Record<string, string | number> = {}): string {
  return config.texts[key].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}
