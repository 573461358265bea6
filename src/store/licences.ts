/** A game in one file has no page beside it, and names the licences that it holds. */
export function licencesAddress(): string {
  return document.querySelector<HTMLLinkElement>('link[rel="license"]')?.href ?? 'notices.html';
}
