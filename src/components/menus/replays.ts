import { html } from 'lit';
import type { Match } from '../../model/match.ts';
import { readFile } from '../../platform/read-file.ts';
import { MAX_CODE_LENGTH, type ReplayFault } from '../../replay/code.ts';
import { Timeline } from '../../replay/timeline.ts';
import { textOf } from '../../storage/text-file.ts';
import { showMessage } from './bb-message.ts';
import { watchReplay } from './bb-viewer.ts';
import { shareReplay } from './sharing.ts';

type Carrier = 'link' | 'arquivo' | 'replay';

/** Each completes "Este link…", "Este arquivo…" or "Este replay…". */
const REFUSALS: Readonly<Record<ReplayFault | 'tooBig' | 'unreadable', string>> = {
  missing: 'não contém uma partida do Blocos de Bolso.',
  cut: 'está incompleto: falta o final. Peça para enviarem de novo.',
  altered: 'foi alterado ou está danificado, e a partida não confere.',
  newer: 'é de uma versão mais nova do jogo. Atualize e tente de novo.',
  tooLong: 'passa do limite de uma partida gravada: 200.000 comandos ou 12 horas.',
  tooBig: 'é grande demais para ser um replay.',
  unreadable: 'não pôde ser lido. Baixe-o para o aparelho e tente de novo.',
};

function refuse(carrier: Carrier, fault: keyof typeof REFUSALS): void {
  showMessage('Replay indisponível', html`<p>Este ${carrier} ${REFUSALS[fault]}</p>`);
}

export function openReplay(text: string, carrier: Carrier): void {
  const timeline = Timeline.read(text);
  if (typeof timeline === 'string') refuse(carrier, timeline);
  else watchReplay(timeline);
}

export async function openReplayFile(file: File): Promise<void> {
  // Saved as UTF-16, a character takes two bytes.
  const bytes = await readFile(file, 2 * MAX_CODE_LENGTH);
  if (typeof bytes === 'string') refuse('arquivo', bytes);
  // Editors and mail wrap long lines.
  else openReplay(textOf(bytes).replace(/\s+/g, ''), 'arquivo');
}

function withTimeline(match: Match, use: (timeline: Timeline) => unknown): void {
  const timeline = Timeline.ofFinished(match);
  if (timeline) use(timeline);
  else refuse('replay', 'altered');
}

export function watchMatch(match: Match): void {
  withTimeline(match, watchReplay);
}

export function shareMatch(match: Match): void {
  withTimeline(match, shareReplay);
}
