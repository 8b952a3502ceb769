import type { Settings } from '../model/settings.ts';
import { Music } from './music.ts';
import type { Output } from './output.ts';
import { tuneNamed } from './tunes/index.ts';

const TUNE_MS = 3500;
const EFFECT_MS = 700;

/** Plays a short sample when a tune or a volume is chosen. The game's own tune keeps its place. */
export class SoundPreview {
  /** What is being previewed. */
  subject: 'music' | 'effects' | undefined;
  private readonly music = new Music(() => 1);
  private isEffectPending = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onChange: () => void) {}

  start(changes: Partial<Settings>): void {
    const [name, ...others] = Object.keys(changes);
    const isMusic = name === 'tune' || name === 'musicVolume';
    // Several changes at once are a reset, not a choice.
    if (others.length > 0 || !(isMusic || name === 'effectsVolume')) return;
    this.subject = isMusic ? 'music' : 'effects';
    this.isEffectPending = !isMusic;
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

  /** A context takes a while to resume, so the sample is played once it runs. */
  playOn(output: Output | undefined, { tune, musicVolume, effectsVolume }: Settings): void {
    if (output?.running && this.subject === 'music' && musicVolume > 0) this.music.play(output.mixer, tuneNamed(tune));
    else this.music.rewind();
    if (!output?.running || !this.isEffectPending) return;
    this.isEffectPending = false;
    if (effectsVolume > 0) output.effects.play('oneLine');
  }

  end(): void {
    clearTimeout(this.timer);
    this.subject = undefined;
    this.isEffectPending = false;
  }
}
