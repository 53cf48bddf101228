// A spreadsheet holds a date as a count of days, and a time as a fraction of one.

const DAY_MS = 86_400_000;
const DAY_ZERO = Date.UTC(1899, 11, 30);
const DAY_ZERO_1904 = Date.UTC(1904, 0, 1);
const LAST_DAY = 2_900_000;

/** A serial as `YYYY-MM-DD`, `HH:MM:SS` or both. A number that is no date stays as it is. */
export function fromSerial(serial: number, from1904 = false): string {
  if (!(serial >= 0 && serial < LAST_DAY)) return String(serial);
  const elapsed = Math.round((serial * DAY_MS) / 1000) * 1000;
  const moment = new Date((from1904 ? DAY_ZERO_1904 : DAY_ZERO) + elapsed).toISOString();
  const [date, time] = [moment.slice(0, 10), moment.slice(11, 19)];
  if (serial < 1) return time;
  return elapsed % DAY_MS === 0 ? date : `${date} ${time}`;
}

/** The serial of `YYYY-MM-DD`. */
export function dateSerial(date: string): number {
  return (Date.parse(date) - DAY_ZERO) / DAY_MS;
}

/** The serial of `HH:MM` or `HH:MM:SS`. */
export function timeSerial(time: string): number {
  return Date.parse(`1970-01-01T${time}Z`) / DAY_MS;
}
