/** State that survives a reload. It belongs to the tab, and signing out erases it. */

export function loadValue<Value>(key: string): Value | null {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null; // A policy may block storage. The page then works until it is reloaded.
  }
}

export function saveValue(key: string, value: unknown): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // See loadValue.
  }
}

export function eraseValues(): void {
  try {
    sessionStorage.clear();
  } catch {
    // See loadValue.
  }
}
