import { ROWS } from '../engine/board.ts';
import type { Settings } from '../model/settings.ts';
import type { Moment } from '../service/moments.ts';
import type { Cue } from './effect-player.ts';
import type { EffectName } from './effects.ts';

const CLEARS = ['oneLine', 'twoLines', 'threeLines', 'fourLines'] as const;
const MATERIALS: Readonly<Record<Settings['theme'], EffectName>> = { soft: 'pop', candy: 'shatter', voxel: 'crumble' };

/** The further a piece fell, the louder and the deeper it lands. */
function landing({ hardDropped, cleared }: Moment): Cue[] {
  if (!hardDropped) return [['land', { gain: 0.7, semitones: 2 }]];
  const fall = (hardDropped.to.row - hardDropped.from.row) / ROWS;
  const thud: Cue = ['land', { gain: 0.8 + 0.45 * fall, semitones: 2 - 5 * fall }];
  // The rush of air would drown the sound of the rows breaking.
  return cleared ? [thud] : [['hardDrop', { gain: 0.4 + 0.7 * fall }], thud];
}

/** A speed step is always told. A level, which at the calm pace is the same thing, gives way to any other news. */
function newsOf({ record, rivalPassed, spedUp, levelUp }: Moment): Cue[] {
  const faster: Cue[] = spedUp ? [['speedUp', { semitones: spedUp.step - 2 }]] : [];
  if (record || rivalPassed) return [...faster, [record ? 'record' : 'rival']];
  return levelUp && !spedUp ? [['levelUp']] : faster;
}

/** The effects that answer the player's hand. */
export function cuesForPiece(moment: Moment): readonly Cue[] {
  const cues: Cue[] = [];
  if (moment.moved) cues.push(['move']);
  if (moment.turned) cues.push(['turn']);
  if (moment.locked) cues.push(...landing(moment));
  if (moment.ended) cues.push(['gameOver']);
  return cues;
}

/** The effects of what came of it, in the order that they take turns. */
export function cuesForOutcome(moment: Moment, theme: Settings['theme']): readonly Cue[] {
  const cues: Cue[] = [];
  const lines = moment.cleared?.rows.length ?? 0;
  const clear = CLEARS[lines - 1];
  if (clear) cues.push([MATERIALS[theme], { gain: 0.6 + 0.1 * lines }], [clear]);
  if (moment.travelled && theme === 'voxel') cues.push(['scenery']);
  if (moment.danger) cues.push(['danger']);
  if (moment.relief && !moment.record) cues.push(['relief']);
  return [...cues, ...newsOf(moment)];
}
