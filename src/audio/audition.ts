import type { Settings } from '../model/settings.ts';
import { Music } from './music.ts';
import type { Output } from './output.ts';
import { tuneNamed } from './tunes/index.ts';

const TUNE_MS = 3500;
const EFFECT_MS = 700;

/** Lets a tune or a volume be heard for a moment as it is chosen. The game's own tune keeps its place. */
export class Audition {
  /** What is being tried out. */
  subject: 'music' | 'effects' | undefined;
  private readonly music = new Music(() => 1);
  private owesEffect = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onChange: () => void) {}

  hear(changes: Partial<Settings>): void {
    const [name, ...others] = Object.keys(changes);
    const isMusic = name === 'tune' || name === 'musicVolume';
    // Many at once are the defaults coming back, not a choice.
    if (others.length > 0 || !(isMusic || name === 'effectsVolume')) return;
    this.subject = isMusic ? 'music' : 'effects';
    this.owesEffect = !isMusic;
    clearTimeout(this.timer);
    this.timer = setTimeout(
      () => {
        this.end();
        this.onChange();
      },
      isMusic ? TUNE_MS : EFFECT_MS,
    );
    this.onChange();
  }

  /** A context takes a while to wake, so what is due is played whenever one is running. */
  playOn(output: Output | undefined, { tune, musicVolume, effectsVolume }: Settings): void {
    if (output?.running && this.subject === 'music' && musicVolume > 0) this.music.play(output.mixer, tuneNamed(tune));
    else this.music.rewind();
    if (!output?.running || !this.owesEffect) return;
    this.owesEffect = false;
    if (effectsVolume > 0) output.effects.play('oneLine');
  }

  end(): void {
    clearTimeout(this.timer);
    this.subject = undefined;
    this.owesEffect = false;
  }
}
