// Plays the notes that Python chooses, with Web Audio.

const MIDDLE_C = 261.63;
const SECONDS_APART = 0.11;
/** @type {Record<string, {wave: OscillatorType, volume: number, seconds: number}>} */
const VOICES = {
  knock: { wave: "triangle", volume: 0.09, seconds: 0.09 },
  chime: { wave: "sine", volume: 0.07, seconds: 0.45 },
};

/** @type {AudioContext | undefined} */
let context;
let touched = false;

// Browsers let sound begin only from a person's own press, and Safari only during it.
for (const name of ["pointerup", "keydown"]) {
  addEventListener(name, () => {
    touched = true;
    context?.resume();
  });
}

/**
 * @param {number[]} semitones
 * @param {string} voice
 */
export function play(semitones, voice) {
  if (!touched || !globalThis.AudioContext) return;
  context ??= new AudioContext();
  // Notes for a context that is not allowed to run would all sound at once when it is.
  if (context.state !== "running" && context.currentTime > 0) return;
  const { wave, volume, seconds } = VOICES[voice];
  for (const [place, semitone] of semitones.entries()) {
    const start = context.currentTime + place * SECONDS_APART;
    const tone = new OscillatorNode(context, { type: wave, frequency: MIDDLE_C * 2 ** (semitone / 12) });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.005);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
