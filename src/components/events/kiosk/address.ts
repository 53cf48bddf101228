/** An event in the kiosk's address. `readEventTask` reads it as a task with no game and no entries. */
export function eventAddress(key: string): string {
  return `event/${key}`;
}
