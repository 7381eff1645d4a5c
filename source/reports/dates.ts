const twoDigits = (number: number): string => String(number).padStart(2, '0');

/** "2026-01-31", in this machine's time zone. */
export function dayOf(time: string): string {
  const date = new Date(time);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** "2026-01-31 18:04". */
export function minuteOf(time: string): string {
  const date = new Date(time);
  return `${dayOf(time)} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}
