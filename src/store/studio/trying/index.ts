export function keepTrying(): () => void {
  return () => {};
}

export function useFailingTests(): number {
  return 0;
}
