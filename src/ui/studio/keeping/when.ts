export function when(at: number): string {
  const [date, now] = [new Date(at), new Date()];
  const time = date.toLocaleTimeString('en-GB', { timeStyle: 'short' });
  if (date.toDateString() === now.toDateString()) return `today at ${time}`;
  now.setDate(now.getDate() - 1);
  if (date.toDateString() === now.toDateString()) return `yesterday at ${time}`;
  return `${date.toLocaleDateString('en-GB', { dateStyle: 'medium' })} at ${time}`;
}
