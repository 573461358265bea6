export default function TestsPane(): null {
  return null;
}
