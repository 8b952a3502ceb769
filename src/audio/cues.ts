import { ROWS } from '../engine/board.ts';
import type { Settings } from '../model/settings.ts';
import type { EventBatch } from '../service/event-batch.ts';
import type { Cue } from './effect-player.ts';
import type { EffectName } from './effects.ts';

const CLEARS = ['oneLine', 'twoLines', 'threeLines', 'fourLines'] as const;
const MATERIALS: Readonly<Record<Settings['theme'], EffectName>> = { soft: 'pop', candy: 'shatter', voxel: 'crumble' };

/** The further a piece fell, the louder and the deeper it lands. */
function landingCues({ hardDropped, cleared }: EventBatch): Cue[] {
  if (!hardDropped) return [['land', { gain: 0.7, semitones: 2 }]];
  const fall = (hardDropped.to.row - hardDropped.from.row) / ROWS;
  const thud: Cue = ['land', { gain: 0.8 + 0.45 * fall, semitones: 2 - 5 * fall }];
  // The rush of air would drown the sound of the rows breaking.
  return cleared ? [thud] : [['hardDrop', { gain: 0.4 + 0.7 * fall }], thud];
}

/** A speed step always sounds. A level, which at the calm pace is the same thing, gives way to any other news. */
function newsCues({ record, targetPassed, playerPassed, spedUp, levelUp }: EventBatch): Cue[] {
  const faster: Cue[] = spedUp ? [['speedUp', { semitones: spedUp.step - 2 }]] : [];
  if (record || targetPassed) return [...faster, [record ? 'record' : 'rival']];
  return playerPassed || (levelUp && !spedUp) ? [...faster, ['levelUp']] : faster;
}

/** The effects for a batch of events. Queued phrases play in this order. */
export function cuesFor(batch: EventBatch, theme: Settings['theme']): readonly Cue[] {
  const cues: Cue[] = [];
  const lines = batch.cleared?.rows.length ?? 0;
  const clear = CLEARS[lines - 1];
  if (batch.moved) cues.push(['move']);
  if (batch.turned) cues.push(['turn']);
  if (batch.turnRefused) cues.push(['turnRefused']);
  if (batch.locked) cues.push(...landingCues(batch));
  if (batch.ended) cues.push(['gameOver']);
  if (clear) cues.push([MATERIALS[theme], { gain: 0.6 + 0.1 * lines }], [clear]);
  if (batch.travelled && theme === 'voxel') cues.push(['scenery']);
  if (batch.danger) cues.push(['danger']);
  if (batch.relief && !batch.record) cues.push(['relief']);
  return [...cues, ...newsCues(batch)];
}
