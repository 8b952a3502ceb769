import { type Challenge, decodeChallenge } from '../../replay/challenge-code.ts';
import { type CodeFault, MAX_TEXT_LENGTH } from '../../replay/frame.ts';
import { Timeline } from '../../replay/timeline.ts';
import { inSlices } from '../../service/slices.ts';
import { isBackupText } from '../../storage/backup-text.ts';

export interface Refusal {
  readonly fault: CodeFault | 'backup' | 'empty' | 'tooBig' | 'unreadable';
  /** What it seems to have been. */
  readonly kind?: 'Desafio' | 'Replay';
}

export type Carrier = 'link' | 'arquivo' | 'texto';

/** Each completes "Este link…", "Este arquivo…" or "Este texto…". */
const CAUSES: Readonly<Record<Refusal['fault'], string>> = {
  backup: 'é um backup. Para trazer os dados dele, use “Importar”, em “Ajustes”.',
  empty: 'está vazio.',
  missing: 'não contém um desafio nem um replay do Blocos de Bolso.',
  cut: 'está incompleto: falta o final. Peça para enviarem de novo.',
  altered: 'foi alterado ou está danificado, e a partida não confere.',
  newer: 'é de uma versão mais nova do jogo. Atualize e tente de novo.',
  tooLong: 'passa do limite de uma partida gravada: 200.000 comandos ou 12 horas.',
  tooBig: 'é grande demais para ser um replay ou um desafio.',
  unreadable: 'não pôde ser lido. Baixe o arquivo para o aparelho e tente de novo.',
};

/** The challenge or the replay in any text. */
export async function readShared(text: string): Promise<Challenge | Timeline | Refusal> {
  if (isBackupText(text)) return { fault: 'backup' };
  if (text.length > MAX_TEXT_LENGTH) return { fault: 'tooBig' };
  if (!text.trim()) return { fault: 'empty' };
  const challenge = await inSlices(decodeChallenge(text));
  if (typeof challenge !== 'string') return challenge;
  const timeline = Timeline.read(text);
  if (typeof timeline !== 'string') return timeline;
  if (challenge !== 'missing') return { fault: challenge, kind: 'Desafio' };
  return timeline === 'missing' ? { fault: timeline } : { fault: timeline, kind: 'Replay' };
}

export function causeOf({ fault, kind }: Refusal, carrier: Carrier): string {
  const isLongChallenge = fault === 'tooLong' && kind === 'Desafio';
  return `Este ${carrier} ${isLongChallenge ? 'passa do limite de um desafio: 20.000 peças.' : CAUSES[fault]}`;
}
