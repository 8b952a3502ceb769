import type { FileOutcome } from '../../platform/share.ts';
import type { BackupFault, Imported } from '../../service/backups.ts';
import { countOf, formatList } from '../../ui/text.ts';

const REFUSALS: Readonly<Record<BackupFault | 'tooBig' | 'unreadable', string>> = {
  empty: 'Este arquivo está vazio.',
  tooBig: 'Este arquivo é grande demais: um backup tem no máximo 200 MB.',
  foreign: 'Este arquivo não é um backup do Blocos de Bolso.',
  page: 'Este arquivo não é um backup: é uma página da internet. Escolha o que o botão Exportar criou.',
  document:
    'Este arquivo não é um backup em texto simples: é um documento (RTF, Word, PDF) ou um ZIP. Escolha o original, ou salve como texto simples.',
  link: 'Este arquivo não é um backup: é um replay ou uma rodada. Abra em “Rodadas”.',
  cut: 'Este arquivo está incompleto: falta o final. Exporte ou envie de novo.',
  damaged: 'Este backup foi alterado ou está danificado.',
  tooDeep: 'Este backup está danificado: um dos ajustes tem níveis demais, um dentro do outro.',
  newer: 'Este backup é de uma versão mais nova do jogo. Atualize e tente de novo.',
  unreadable: 'Não foi possível ler o arquivo. Baixe para o aparelho e tente de novo.',
};

/** By the name of their kind, or of their part in a format 1 backup. The rest belong to rounds. */
const PARTS: Readonly<Record<string, string>> = {
  records: 'recordes',
  'record-game': 'detalhes dos recordes',
  'record-scores': 'detalhes dos recordes',
  'unfinished-records': 'detalhes dos recordes',
  settings: 'ajustes',
  'finished-game': 'partidas',
  'earlier-totals': 'totais',
  history: 'partidas',
  'game-replay': 'replays',
  replay: 'replays',
  'open-game': 'partidas em andamento',
  shelf: 'partidas em andamento',
  secret: 'outros dados',
  unknown: 'outros dados',
};

const UNCHANGED = 'Nada foi alterado.';

export function refusalText(fault: keyof typeof REFUSALS): string {
  return `${REFUSALS[fault]} ${UNCHANGED}`;
}

/** No browser says what became of a download. */
export function exportText(outcome: FileOutcome, name: string): string {
  return {
    shared: 'Backup entregue ao app que você escolheu.',
    downloaded: `Procure ${name} nos downloads. Se não aparecer, este navegador não baixa arquivos.`,
    cancelled: '',
  }[outcome];
}

/** What came in, and then each thing that did not, with its cause. */
export function importText(imported: Imported): string {
  const { changed, unsaved, damage, invalidSettings, games, replays, waiting, isCurrentAdvanced, heldSettings } =
    imported;
  const taken = [
    ...namesOf(changed).filter((name) => name === 'recordes' || name === 'ajustes'),
    ...counted(games, 'partida'),
    // Replays go without saying beside their games.
    ...counted(games > 0 ? 0 : replays, 'replay'),
    ...counted(waiting + Number(isCurrentAdvanced), 'partida').map((count) => `${count} em andamento`),
    ...namesOf(changed).filter((name) => name === 'rodadas'),
  ];
  const unread = [...new Set([...damage].map(([kind, count]) => lostText(nameOf(kind), count)))];
  const isWhole = unsaved.length + unread.length === 0;

  const sentences = [
    taken.length > 0 && `Backup importado${isWhole ? '' : ' em parte'}: ${formatList(taken)}.`,
    taken.length === 0 && isWhole && 'Você já tem todos os recordes e partidas deste backup.',
    isCurrentAdvanced && 'A sua partida atual avançou até onde está no backup.',
    waiting > 0 && 'Para continuar, use “Voltar à minha partida”, na pausa.',
    unsaved.length > 0 && `Não foi possível salvar ${formatList(namesOf(unsaved))}: falta espaço ou permissão.`,
    unread.length > 0 && `Há um trecho danificado no arquivo: não foi possível ler ${formatList(unread)}.`,
    invalidSettings > 0 && `Ajustes inválidos no arquivo, lidos como o padrão: ${invalidSettings}.`,
    taken.length + changed.length === 0 && UNCHANGED,
    Object.keys(heldSettings).length > 0 && 'Onde os ajustes são diferentes, valem os deste aparelho.',
  ];
  return sentences.filter(Boolean).join(' ');
}

function nameOf(kind: string): string {
  return PARTS[kind] ?? 'rodadas';
}

function namesOf(kinds: readonly string[]): string[] {
  return [...new Set(kinds.map(nameOf))];
}

/** "2 partidas", "1 partida em andamento", or only the name where a count would say nothing. */
function lostText(name: string, count: number): string {
  const [, noun, rest] = /^(partida|replay)s(.*)/.exec(name) ?? [];
  return noun && Number.isFinite(count) ? countOf(count, noun) + rest : name;
}

function counted(count: number, noun: string): string[] {
  return count > 0 ? [countOf(count, noun)] : [];
}
