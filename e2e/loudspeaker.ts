/** Listens to what a page sends to its loudspeaker. */

declare global {
  interface Window {
    loudspeaker: {
      /** The length in seconds of each sound that was started. */
      started: number[];
      /** The same of each that was decoded, which needs no audio device. */
      decoded: number[];
      /** From 0 to 1, over the last few hundredths of a second. */
      peak(): number;
    };
  }
}

/** Runs in the page, before any sound is played. */
export function tapLoudspeaker(): void {
  let meter: AnalyserNode | undefined;
  const { connect } = AudioNode.prototype;
  const { start } = AudioBufferSourceNode.prototype;
  const { decodeAudioData } = BaseAudioContext.prototype;
  window.loudspeaker = {
    started: [],
    decoded: [],
    peak() {
      const samples = new Float32Array(2048);
      if (meter?.context.state === 'running') meter.getFloatTimeDomainData(samples);
      return Math.max(...samples.map(Math.abs));
    },
  };
  Object.assign(AudioNode.prototype, {
    connect(this: AudioNode, to: AudioNode) {
      if (to instanceof AudioDestinationNode) {
        if (meter?.context !== this.context) meter = new AnalyserNode(this.context);
        Reflect.apply(connect, this, [meter]);
      }
      return Reflect.apply(connect, this, [to]);
    },
  });
  BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
    const buffer = await decodeAudioData.call(this, bytes);
    window.loudspeaker.decoded.push(buffer.duration);
    return buffer;
  };
  AudioBufferSourceNode.prototype.start = function (...times) {
    window.loudspeaker.started.push(this.buffer?.duration ?? 0);
    start.apply(this, times);
  };
}
