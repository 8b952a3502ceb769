import type { StorageProblem } from '../../service/mirror-sync.ts';
import type { Services } from '../../ui/contexts.ts';
import { UNSAVED } from '../../ui/notices.ts';

const SUBJECTS: Readonly<Record<string, string>> = {
  game: 'a partida salva',
  discarded: 'a partida reiniciada',
  finished: 'uma partida terminada',
  records: 'os recordes',
  settings: 'os ajustes',
  history: 'as estatísticas',
  replay: 'um replay',
  shelf: 'as partidas guardadas',
  'unfinished-records': 'a partida do recorde',
  'record-scores': 'os detalhes do recorde',
};

function describe({ fault, name }: StorageProblem): string {
  switch (fault) {
    case 'damaged':
      return `Não foi possível ler ${SUBJECTS[name] ?? 'parte das rodadas'}.`;
    case 'newer':
      return 'Há dados de uma versão mais nova. Atualize o jogo.';
    case 'unsaved':
      return UNSAVED;
  }
}

export function reportStorageProblems({
  storageProblems,
  notices,
}: Pick<Services, 'storageProblems' | 'notices'>): void {
  let told: readonly StorageProblem[] = [];
  const tell = (): void => {
    for (const problem of storageProblems.value) if (!told.includes(problem)) notices.show(describe(problem));
    // Saving may work again, and the mirror may have replaced what was damaged.
    const current = storageProblems.value.map(describe);
    for (const text of told.map(describe)) if (!current.includes(text)) notices.dismiss(text);
    told = storageProblems.value;
  };
  storageProblems.subscribe(tell);
}
