import { type CodeFault, MAX_TEXT_LENGTH } from '../../replay/frame.ts';
import { decodeLinks, type ReceivedLink } from '../../replay/round-link.ts';
import { Timeline } from '../../replay/timeline.ts';
import { isBackupText } from '../../service/backups.ts';
import { inSlices } from '../../service/scheduler.ts';

export interface Refusal {
  readonly fault: CodeFault | 'backup' | 'empty' | 'tooBig' | 'tooMany' | 'unreadable';
  /** What it seems to have been. */
  readonly kind?: 'Desafio' | 'Replay';
}

export interface RoundLinks {
  readonly links: readonly ReceivedLink[];
  /** Why the text's other links were refused. */
  readonly faults: readonly CodeFault[];
}

export type Carrier = 'link' | 'arquivo' | 'texto';

/** Each completes "Este link…", "Este arquivo…" or "Este texto…". */
const CAUSES: Readonly<Record<Refusal['fault'], string>> = {
  backup: 'é um backup. Para trazer os dados dele, use “Importar”, em “Ajustes”.',
  empty: 'está vazio.',
  missing: 'não contém um desafio nem um replay do Blocos de Bolso.',
  cut: 'está incompleto: falta o final. Se a mensagem mostra “Ler mais”, toque ali e tente de novo. Se não, peça para reenviarem.',
  altered: 'foi alterado ou está danificado, e a partida não confere.',
  newer: 'é de uma versão mais nova do jogo. Atualize e tente de novo.',
  tooLong: 'passa do limite de uma partida gravada: 200.000 comandos ou 12 horas.',
  tooBig: 'é grande demais para ser um replay ou um desafio.',
  tooMany: 'tem mais de 1.000 links de desafio. Cole só as mensagens mais recentes.',
  unreadable: 'não pôde ser lido. Baixe o arquivo para o aparelho e tente de novo.',
};

/** Every round's link in a text or, if there is none, its replay. */
export async function readShared(text: string): Promise<RoundLinks | Timeline | Refusal> {
  if (isBackupText(text)) return { fault: 'backup' };
  if (text.length > MAX_TEXT_LENGTH) return { fault: 'tooBig' };
  if (!text.trim()) return { fault: 'empty' };
  const found = await inSlices(decodeLinks(text));
  if (found === 'tooMany') return { fault: found };
  const links = found.filter((link) => typeof link !== 'string');
  const faults = found.filter((link) => typeof link === 'string');
  if (links.length > 0) return { links, faults };
  const timeline = Timeline.read(text);
  if (typeof timeline !== 'string') return timeline;
  if (faults[0]) return { fault: faults[0], kind: 'Desafio' };
  return timeline === 'missing' ? { fault: timeline } : { fault: timeline, kind: 'Replay' };
}

export function causeOf(refusal: Refusal, carrier: Carrier): string {
  return `Este ${carrier} ${reasonFor(refusal)}`;
}

function reasonFor({ fault, kind }: Refusal): string {
  const isLongChallenge = fault === 'tooLong' && kind === 'Desafio';
  return isLongChallenge ? 'passa do limite de um desafio: 20.000 peças e 30 pessoas.' : CAUSES[fault];
}

/** For a text in which other links did open. */
export function skippedText([fault, ...more]: RoundLinks['faults']): string | undefined {
  const count = more.length > 0 ? `${more.length + 1} links não abriram. O primeiro` : 'Um link não abriu:';
  return fault && `${count} ${reasonFor({ fault, kind: 'Desafio' })}`;
}
