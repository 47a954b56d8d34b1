/** The date on the player's own calendar, as 2027-01-31. */
export function calendarDate(ms: number): string {
  const time = new Date(ms);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
