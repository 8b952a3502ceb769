import { type CodeFault, MAX_TEXT_LENGTH } from '../../replay/frame.ts';
import { decodeLinks, type ReceivedLink } from '../../replay/round-link.ts';
import { Timeline } from '../../replay/timeline.ts';
import { isBackupText } from '../../service/backups.ts';
import { inSlices } from '../../service/scheduler.ts';

export interface Refusal {
  readonly fault: CodeFault | 'backup' | 'empty' | 'tooBig' | 'tooMany' | 'unreadable' | 'zip';
  /** What it seems to have been. */
  readonly kind?: 'Rodada' | 'Replay';
}

/** What a text held. It has at least one link or a replay. */
export interface Found {
  readonly links: readonly ReceivedLink[];
  /** Only one can be watched at a time, so this is the first. */
  readonly replay: Timeline | undefined;
  readonly otherReplays: number;
  /** Why the text's other links were refused. */
  readonly refusals: readonly Refusal[];
}

export type Carrier = 'link' | 'arquivo' | 'texto';

/** Each completes "Este link…", "Este arquivo…" or "Este texto…". */
const CAUSES: Readonly<Record<Refusal['fault'], string>> = {
  backup: 'é um backup. Para trazer os dados dele, use “Importar”, em “Ajustes”.',
  empty: 'está vazio.',
  missing: 'não contém uma rodada nem um replay do Blocos de Bolso.',
  cut: 'está incompleto: falta o final. Se a mensagem mostra “Ler mais”, toque ali e abra o link de novo. Se não, peça para reenviarem.',
  altered: 'foi alterado ou está danificado, e a partida não confere.',
  newer: 'é de uma versão mais nova do jogo. Atualize e tente de novo.',
  tooLong: 'passa do limite de uma partida gravada: 200.000 comandos ou 12 horas.',
  tooBig: 'é grande demais para ser um replay ou uma rodada. Se for uma conversa, cole só as mensagens mais recentes.',
  tooMany: 'tem mais de 1.000 links de rodada. Cole só as mensagens mais recentes.',
  unreadable: 'não pôde ser lido. Baixe o arquivo para o aparelho e tente de novo.',
  zip: 'é um .zip, como as conversas que o WhatsApp exporta. Extraia o .txt que há nele e abra esse, ou copie as mensagens e use “Colar link”.',
};

/** How every zip begins. */
export const ZIP_SIGNATURE = 'PK\x03\x04';

/** Every round's link in a text, and its replay. */
export async function readShared(text: string): Promise<Found | Refusal> {
  if (isBackupText(text)) return { fault: 'backup' };
  if (text.length > MAX_TEXT_LENGTH) return { fault: 'tooBig' };
  if (!text.trim()) return { fault: 'empty' };
  const decoded = await inSlices(decodeLinks(text));
  if (decoded === 'tooMany') return { fault: decoded };
  const links = decoded.filter((link) => typeof link !== 'string');
  const timeline = Timeline.read(text);
  const replay = typeof timeline === 'string' ? undefined : timeline;

  const replayCount = new Set(text.match(/replay=\d+\.\d+\.[\w-]{0,40}/gi)).size;
  const roundRefusals = decoded.flatMap((fault): Refusal[] =>
    typeof fault === 'string' ? [{ fault, kind: 'Rodada' }] : [],
  );
  const replayRefusals: Refusal[] =
    typeof timeline === 'string' && timeline !== 'missing' ? [{ fault: timeline, kind: 'Replay' }] : [];
  if (links.length === 0 && !replay) return roundRefusals[0] ?? replayRefusals[0] ?? { fault: 'missing' };
  // Beside something that opens, a bare "#desafio" or "#replay" is a hashtag, not a cut link.
  const refusals = [...(/desafio=/i.test(text) ? roundRefusals : []), ...(/replay=/i.test(text) ? replayRefusals : [])];
  return { links, replay, otherReplays: replay ? Math.max(0, replayCount - 1) : 0, refusals };
}

export function causeOf(refusal: Refusal, carrier: Carrier): string {
  return `Este ${carrier} ${reasonFor(refusal)}`;
}

function reasonFor({ fault, kind }: Refusal): string {
  const isLongRound = fault === 'tooLong' && kind === 'Rodada';
  return isLongRound ? 'passa do limite de uma rodada: 20.000 peças e 30 pessoas.' : CAUSES[fault];
}

/** What did not open, in a text in which something did. A notice has room only for a cause's first sentence. */
export function skippedText({ refusals: [first, ...more], otherReplays }: Found): string | undefined {
  const count = more.length > 0 ? `${more.length + 1} links não abriram. O primeiro` : 'Um link não abriu:';
  const skipped = [
    first && `${count} ${reasonFor(first).replace(/\. .*/, '.')}`,
    otherReplays > 0 && `Há ${otherReplays + 1} replays, e só abre um por vez: cole os outros separados.`,
  ];
  return skipped.filter(Boolean).join(' ') || undefined;
}
