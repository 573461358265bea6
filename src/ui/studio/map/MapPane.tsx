export default function MapPane(): null {
  return null;
}
