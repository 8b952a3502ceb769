import type { Archive, StorageProblem } from '../../service/archive.ts';
import { type Notices, UNSAVED } from '../../ui/notices.ts';

/** By the name of their kind, or of its key in earlier releases. The rest belong to rounds. */
const SUBJECTS: Readonly<Record<string, string>> = {
  'open-game': 'uma partida salva',
  'finished-game': 'uma partida terminada',
  'game-replay': 'um replay',
  'record-game': 'os detalhes do recorde',
  'earlier-totals': 'as estatísticas',
  records: 'os recordes',
  settings: 'os ajustes',
  game: 'a partida salva',
  discarded: 'a partida reiniciada',
  finished: 'uma partida terminada',
  history: 'as estatísticas',
  replay: 'um replay',
  shelf: 'as partidas guardadas',
  'unfinished-records': 'a partida do recorde',
  'record-scores': 'os detalhes do recorde',
};

function describe(problem: StorageProblem): string {
  switch (problem.fault) {
    case 'damaged':
      return `Não foi possível ler ${SUBJECTS[problem.name] ?? 'parte das rodadas'}.`;
    case 'newer':
      return 'Há dados de uma versão mais nova. Atualize o jogo.';
    case 'unsaved':
      return UNSAVED;
    case 'replayLost':
      return 'Falta espaço: alguns replays não ficarão guardados.';
    case 'unreachable':
      return 'Não foi possível abrir as partidas e rodadas antigas agora.';
  }
}

/** Tells of each problem once, and takes its notice back if it is solved. */
export function reportStorageProblems(archive: Archive, notices: Notices): void {
  let told: readonly string[] = [];
  archive.problems.subscribe((problems) => {
    const texts = problems.map(describe);
    for (const text of texts) if (!told.includes(text)) notices.show(text);
    for (const text of told) if (!texts.includes(text)) notices.dismiss(text);
    notices.isUnsaved.value = texts.includes(UNSAVED);
    told = texts;
  });
}
