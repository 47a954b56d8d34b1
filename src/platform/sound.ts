import type { Setting } from '../core/settings.ts';

// The game's sounds, which are made from a few sine waves, and the light vibration that goes with each.

export type Sound = 'tick' | 'hop' | 'win' | 'star' | 'fanfare';

/** Whether moves and wins are heard, and on a phone felt. */
export const SOUND: Setting<boolean> = { name: 'sound', values: [true, false] };

/** Times are in seconds. */
interface Note {
  readonly hertz: number;
  /** The pitch that it glides to, if that is another. */
  readonly toHertz?: number;
  readonly delay: number;
  readonly length: number;
}

/** From 0 to 1, for one note. */
const VOLUME = 0.06;
const ATTACK = 0.005;
/** The speaker stays awake for this long after a note, so that the next move of a run is not heard late. */
const LINGER = 1;
/** One drag can make several moves at once. Ticks that are closer than this are played as one. */
const TICK_GAP = 0.04;

/** The notes of a chord, one soon after another. They are given in semitones above the C over middle C. */
function chord(...semitones: number[]): Note[] {
  return semitones.map((step, index) => ({
    hertz: 523.25 * 2 ** (step / 12),
    delay: 0.07 * index,
    length: 0.6,
  }));
}

const NOTES: Readonly<Record<Sound, readonly Note[]>> = {
  tick: [{ hertz: 620, toHertz: 380, delay: 0, length: 0.05 }],
  hop: [{ hertz: 300, toHertz: 560, delay: 0, length: 0.14 }],
  win: chord(-5, 0, 4),
  star: chord(0, 4, 7, 12),
  fanfare: chord(0, 4, 7, 12, 7, 12, 16),
};

/** Milliseconds of vibration and of rest, in turn. */
const VIBRATIONS: Readonly<Record<Sound, number[]>> = {
  tick: [6],
  hop: [6],
  win: [20],
  star: [15, 60, 25],
  fanfare: [15, 60, 15, 60, 30],
};

let speaker: Speaker | undefined;

export function playSound(sound: Sound, { vibrates }: { readonly vibrates: boolean }): void {
  // Chrome reports an error for a vibration that comes before the first press has ended.
  if (vibrates && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(VIBRATIONS[sound]);
  // Some browsers are built without Web Audio.
  if (!('AudioContext' in window)) return;
  speaker ??= new Speaker();
  speaker.play(sound);
}

/** An audio context that runs only while there is something to hear. */
class Speaker {
  readonly #context: AudioContext;
  /** The latest sound that was asked for while the context was asleep. */
  #waiting?: Sound;
  #notesPlaying = 0;
  #lastTickAt = Number.NEGATIVE_INFINITY;

  constructor() {
    // On an iPhone, ambient sound obeys the silent switch, and does not stop the player's music.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = 'ambient';
    this.#context = new AudioContext();
    // A browser may refuse to start until a finger is lifted, and a drag makes its moves before that.
    addEventListener('pointerup', () => this.#waiting && this.#wake());
  }

  play(sound: Sound): void {
    this.#waiting = sound;
    this.#wake();
  }

  #wake(): void {
    // If there is no speaker to be had, the game is simply silent.
    this.#context.resume().then(
      () => this.#playWaiting(),
      () => undefined,
    );
  }

  #playWaiting(): void {
    const sound = this.#waiting;
    const now = this.#context.currentTime;
    this.#waiting = undefined;
    if (!sound || (sound === 'tick' && now - this.#lastTickAt < TICK_GAP)) return;
    if (sound === 'tick') this.#lastTickAt = now;
    for (const note of NOTES[sound]) this.#playNote(note, now + note.delay);
  }

  #playNote({ hertz, toHertz = hertz, length }: Note, start: number): void {
    const context = this.#context;
    const wave = new OscillatorNode(context, { frequency: hertz });
    const volume = new GainNode(context, { gain: 0 });
    wave.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(toHertz, start + length);
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + ATTACK)
      .exponentialRampToValueAtTime(VOLUME / 1000, start + length)
      .setValueAtTime(0, start + length);
    wave.connect(volume).connect(context.destination);
    wave.onended = () => {
      volume.disconnect();
      if (--this.#notesPlaying === 0 && !this.#waiting) void context.suspend();
    };
    this.#notesPlaying++;
    wave.start(start);
    wave.stop(start + length + LINGER);
  }
}
