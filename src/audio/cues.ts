import { sceneryAt } from '../model/scenery.ts';
import type { Settings } from '../model/settings.ts';
import type { ServiceEvent } from '../service/events.ts';
import type { EffectName } from './effects.ts';

const CUES: Partial<Record<ServiceEvent['type'], EffectName>> = {
  moved: 'move',
  turned: 'turn',
  hardDropped: 'hardDrop',
  locked: 'land',
  levelUp: 'levelUp',
  ended: 'gameOver',
};

interface Scene {
  readonly theme: Settings['theme'];
  /** The game's lines before and after the batch of events. */
  readonly linesBefore: number;
  readonly lines: number;
}

/** The effects that an event sets off. */
export function cuesFor(event: ServiceEvent, { theme, linesBefore, lines }: Scene): readonly EffectName[] {
  if (event.type === 'cleared') {
    const clear = event.rows.length === 4 ? 'fourLines' : 'clear';
    return theme === 'voxel' && sceneryAt(linesBefore) !== sceneryAt(lines) ? [clear, 'scenery'] : [clear];
  }
  const cue = CUES[event.type];
  return cue ? [cue] : [];
}
