import type { StorageProblem } from '../../storage/store.ts';
import type { App } from '../../ui/app.ts';

const SUBJECTS: Readonly<Record<string, string>> = {
  game: 'a partida salva',
  discarded: 'a partida reiniciada',
  finished: 'uma partida terminada',
  records: 'os recordes',
  settings: 'os ajustes',
  history: 'as estatísticas',
  replay: 'um replay',
  shelf: 'as partidas guardadas',
  'record-scores': 'os detalhes do recorde',
};

export const UNSAVED = 'O jogo não está salvando: falta espaço ou permissão.';

export function isUnsaved({ storageProblems }: App): boolean {
  return storageProblems.value.some(({ fault }) => fault === 'unsaved');
}

function describe({ fault, name }: StorageProblem): string {
  switch (fault) {
    case 'damaged':
      return `Não foi possível ler ${SUBJECTS[name] ?? 'parte dos desafios'}.`;
    case 'newer':
      return 'Há dados de uma versão mais nova. Atualize o jogo.';
    case 'unsaved':
      return UNSAVED;
  }
}

export function tellOfStorageProblems(app: App): void {
  const { storageProblems, notices, notify } = app;
  let told: readonly StorageProblem[] = [];
  const tell = (): void => {
    for (const problem of storageProblems.value) if (!told.includes(problem)) notify(describe(problem));
    told = storageProblems.value;
    if (!isUnsaved(app)) notices.set(notices.value.filter((text) => text !== UNSAVED));
  };
  tell();
  storageProblems.subscribe(tell);
}
