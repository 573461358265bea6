export default function GuidePane(): null {
  return null;
}
