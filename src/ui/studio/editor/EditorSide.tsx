export default function EditorSide(): null {
  return null;
}
