export default function PlayPane(): null {
  return null;
}
