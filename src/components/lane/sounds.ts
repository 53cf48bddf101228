import type { CallOut } from '../../bowling/call-outs.ts';

/** Each tune is its notes, in semitones above the A of 440 Hz. */
const TUNES: Record<CallOut['kind'], number[]> = {
  strike: [3, 7, 10, 15],
  spare: [3, 10],
  turkey: [3, 7, 10, 15, 10, 15, 19],
  split: [-2, -3, -4, -9],
};

let audio: AudioContext | undefined;

/** Plays a knock for each pin that fell, then the call-out's tune. The sounds are synthesised. */
export function playBall(pinsDown: number, callOut: CallOut | undefined): void {
  audio ??= new AudioContext();
  if (pinsDown === 0) note(audio, 90, 0, 0.3);
  for (let pin = 0; pin < pinsDown; pin++)
    note(audio, 330 + ((pin * 137) % 420), pin * 0.024, 0.07);
  for (const [beat, pitch] of (callOut ? TUNES[callOut.kind] : []).entries()) {
    note(audio, 440 * 2 ** (pitch / 12), 0.3 + beat * 0.11, 0.3);
  }
}

function note(context: AudioContext, frequency: number, delay: number, length: number): void {
  const start = context.currentTime + delay;
  const tone = new OscillatorNode(context, { type: 'triangle', frequency });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + length);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(start + length);
}
