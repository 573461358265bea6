/** `frame/main.ts`, built into one script by scripts/story-frame-plugin.ts. */
declare module 'virtual:story-frame' {
  const script: string;
  export default script;
}
