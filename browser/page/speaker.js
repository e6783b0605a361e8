// Plays the blocks of sound that the game mixes, each straight after the last.
const CHANNELS = 2, FULL_SCALE = 32768, RATE = 48000;
const START_SECONDS = 0.02; // After a gap, a block is given this long to reach the device.

export class Speaker {
  #context;
  #end = 0; // The time at which the last block ends.

  constructor() {
    // A browser starts sound only at a gesture, and may stop it again while the tab sleeps.
    for (const gesture of ["keydown", "pointerdown", "pointerup"]) addEventListener(gesture, () => this.wake(), true);
    document.addEventListener("visibilitychange", () => this.#context && this.wake());
  }

  wake() {
    this.#context ??= new AudioContext({ sampleRate: RATE });
    if (!this.isOn()) this.#context.resume().catch(() => {});
  }

  isOn() {
    return this.#context?.state === "running";
  }

  framesLacking(leadSeconds, rate) {
    const now = this.#context.currentTime;
    if (this.#end < now) this.#end = Math.round((now + START_SECONDS) * rate) / rate;
    return Math.max(0, Math.round((now + leadSeconds - this.#end) * rate));
  }

  play(bytes, rate) {
    const samples = new Int16Array(bytes.buffer), frames = samples.length / CHANNELS;
    const buffer = this.#context.createBuffer(CHANNELS, frames, rate);
    for (let channel = 0; channel < CHANNELS; channel++) {
      const levels = buffer.getChannelData(channel);
      for (let frame = 0; frame < frames; frame++) levels[frame] = samples[frame * CHANNELS + channel] / FULL_SCALE;
    }
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.start(this.#end);
    this.#end += frames / rate;
  }
}
