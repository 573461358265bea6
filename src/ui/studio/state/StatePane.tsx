export default function StatePane(): null {
  return null;
}
