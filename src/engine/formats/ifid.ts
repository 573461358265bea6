/** A version 4 UUID, in capitals as the Treaty of Babel has it. A page on plain HTTP lacks `crypto.randomUUID`. */
export function newIfid(): string {
  const digit = (bits: number): number => (crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) % 2 ** bits;
  const pattern = 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx';
  return pattern.replace(/[xy]/g, (mark) => (mark === 'x' ? digit(4) : 8 + digit(2)).toString(16)).toUpperCase();
}
