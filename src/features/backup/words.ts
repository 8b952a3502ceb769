import { KEPT_GAMES } from '../../model/history.ts';
import type { FileOutcome } from '../../platform/share.ts';
import type { BackupFault, Damage, Imported } from '../../service/backups.ts';
import { countOf, formatNumber } from '../../ui/text.ts';

const REFUSALS: Readonly<Record<BackupFault | 'tooBig' | 'unreadable', string>> = {
  empty: 'Este arquivo está vazio.',
  tooBig: 'Este arquivo é grande demais: um backup tem no máximo 20 MB.',
  foreign: 'Este arquivo não é um backup do Blocos de Bolso.',
  page: 'Este arquivo não é um backup: é uma página da internet. Escolha o que o botão Exportar criou.',
  document:
    'Este arquivo não é um backup em texto simples: é um documento (RTF, Word, PDF) ou um ZIP. Escolha o original, ou salve como texto simples.',
  link: 'Este arquivo não é um backup: é um replay ou um desafio. Abra em Estatísticas.',
  cut: 'Este arquivo está incompleto: falta o final. Exporte ou envie de novo.',
  damaged: 'Este backup foi alterado ou está danificado.',
  tooDeep: 'Este backup está danificado: um dos ajustes tem níveis demais, um dentro do outro.',
  newer: 'Este backup é de uma versão mais nova do jogo. Atualize e tente de novo.',
  unreadable: 'Não foi possível ler o arquivo. Baixe para o aparelho e tente de novo.',
};

/** By the name of their format. The rest belong to rounds. */
const PARTS: Readonly<Record<string, string>> = {
  records: 'recordes',
  'record-scores': 'recordes',
  settings: 'ajustes',
  history: 'partidas',
  replay: 'replays',
  'unfinished-records': 'recordes',
  game: 'partidas em andamento',
  shelf: 'partidas em andamento',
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
export function importText(
  { stored, refused, games, unfinished, replays, heldSettings }: Imported,
  damage: Damage,
): string {
  // The totals count a game whose own entry is damaged, but it is told of as unread.
  const unlisted = Math.max(0, games.unlisted - damage.games);
  const added = games.added - games.unlisted + unlisted;
  const taken = namesOf(stored).flatMap((name) => {
    if (name === PARTS.shelf) return counted(unfinished, 'partida').map((count) => `${count} em andamento`);
    return name === PARTS.history && added > 0 ? countOf(added, 'partida') : name;
  });
  // Replays go without saying beside their games.
  if (added === 0) taken.push(...counted(replays.added, 'replay'));
  const unsaved = [...namesOf(refused), ...counted(replays.refused, 'replay')];
  const unread = [
    ...namesOf(damage.parts, { 'record-scores': 'pontos dos recordes, peça a peça' }),
    ...counted(damage.games, 'partida'),
    ...counted(damage.replays, 'replay'),
  ];
  const isWhole = unsaved.length + unread.length === 0;
  const isHeld = Object.keys(heldSettings).length > 0;

  const sentences = [
    taken.length > 0 && `Backup importado${isWhole ? '' : ' em parte'}: ${listOf(taken)}.`,
    taken.length === 0 && isWhole && `Você já tem todos os recordes e partidas deste backup.`,
    unfinished > 0 && 'Para continuar, use “Voltar à minha partida”, na pausa.',
    unlisted > 0 &&
      `A lista guarda as últimas ${KEPT_GAMES} e as melhores: ${formatNumber(unlisted)} ${unlisted === 1 ? 'entra' : 'entram'} só nos totais.`,
    unsaved.length > 0 &&
      `Não foi possível salvar ${listOf(unsaved)}: falta espaço ou permissão, ou o jogo precisa ser atualizado.`,
    unread.length > 0 && `Há um trecho danificado no arquivo: não foi possível ler ${listOf(unread)}.`,
    damage.settings > 0 && `Ajustes inválidos no arquivo, lidos como o padrão: ${damage.settings}.`,
    taken.length === 0 && UNCHANGED,
    isHeld && 'Onde os ajustes são diferentes, valem os deste aparelho.',
  ];
  return sentences.filter(Boolean).join(' ');
}

function namesOf(parts: readonly string[], exact: Readonly<Record<string, string>> = {}): string[] {
  return [...new Set(parts.map((part) => exact[part] ?? PARTS[part] ?? 'rodadas'))];
}

function counted(count: number, noun: string): string[] {
  return count > 0 ? [countOf(count, noun)] : [];
}

function listOf(items: readonly string[]): string {
  return new Intl.ListFormat('pt-BR').format(items);
}
