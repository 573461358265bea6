/** For whatever a condition has to be able to name. */
export function objectionToName(name: string, isTaken: boolean): string | undefined {
  if (isTaken) return `“${name}” already means something else. Choose another name.`;
  return /^[a-z_]\w*$/i.test(name) ? undefined : `“${name}” is not one plain word. Choose another name.`;
}
