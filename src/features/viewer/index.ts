import { html } from 'lit';
import type { Match } from '../../model/match.ts';
import { readFile } from '../../platform/read-file.ts';
import { MAX_CODE_LENGTH, type ReplayFault } from '../../replay/code.ts';
import { Timeline } from '../../replay/timeline.ts';
import { textOf } from '../../storage/text-file.ts';
import type { App } from '../../ui/app.ts';
import { showMessage } from '../../ui/message-dialog.ts';
import { BbViewer, type Viewing } from './bb-viewer.ts';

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

export function watch(app: App, timeline: Timeline, viewing: Viewing = {}): void {
  new BbViewer(app, timeline, viewing).show();
}

function watchOrRefuse(app: App, outcome: Timeline | keyof typeof REFUSALS, carrier: Carrier): void {
  if (typeof outcome !== 'string') watch(app, outcome);
  else showMessage(app, 'Replay indisponível', html`<p>Este ${carrier} ${REFUSALS[outcome]}</p>`);
}

export function openReplay(app: App, text: string, carrier: Carrier): void {
  watchOrRefuse(app, Timeline.read(text), carrier);
}

export async function openReplayFile(app: App, file: File): Promise<void> {
  // Saved as UTF-16, a character takes two bytes.
  const bytes = await readFile(file, 2 * MAX_CODE_LENGTH);
  // Editors and mail wrap long lines.
  watchOrRefuse(app, typeof bytes === 'string' ? bytes : Timeline.read(textOf(bytes).replace(/\s+/g, '')), 'arquivo');
}

export function watchMatch(app: App, match: Match): void {
  watchOrRefuse(app, Timeline.ofFinished(match) ?? 'altered', 'replay');
}

export function watch(app: App, timeline: Timeline): void {
  new BbViewer(app, timeline).show();
}
