/** The date (`YYYY-MM-DD`) and time (`HH:MM`) that the centre's own clock shows at an instant. */
export function localTime(now: Date): { date: string; time: string } {
  const shifted = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  return { date: shifted.slice(0, 10), time: shifted.slice(11, 16) };
}
