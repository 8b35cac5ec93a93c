/** The time at which a match ends, which the hall keeps in seconds since 1970. */

/** As `22:30`, on this device's clock. */
export function clockTime(seconds: number): string {
  const moment = new Date(seconds * 1000);
  return [moment.getHours(), moment.getMinutes()].map((n) => String(n).padStart(2, '0')).join(':');
}

/** The next moment at which this device's clock will show this time. */
export function nextTime(time: string, now = new Date()): number {
  const [hours, minutes] = time.split(':').map(Number);
  const moment = new Date(now);
  moment.setHours(hours, minutes, 0, 0);
  if (moment <= now) moment.setDate(moment.getDate() + 1);
  return moment.getTime() / 1000;
}

export const isToday = (seconds: number) =>
  new Date(seconds * 1000).toDateString() === new Date().toDateString();
