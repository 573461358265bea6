export default function PlaytestPane(): null {
  return null;
}
