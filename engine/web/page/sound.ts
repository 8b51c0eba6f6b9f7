import {preferences} from './state/preferences.ts';

let audio: AudioContext | undefined;

/** A short knock, made on the spot so that there is nothing to download. */
export function playStoneSound(): void {
  // A browser refuses sound until the user has done something.
  if (!preferences.value.hasSound || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const now = audio.currentTime;
  const tone = new OscillatorNode(audio, {type: 'triangle', frequency: 1100});
  const volume = new GainNode(audio, {gain: 0.3});
  tone.frequency.exponentialRampToValueAtTime(300, now + 0.04);
  volume.gain.exponentialRampToValueAtTime(0.001, now + 0.06);
  tone.connect(volume).connect(audio.destination);
  tone.start(now);
  tone.stop(now + 0.07);
}
