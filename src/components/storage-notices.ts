import type { StorageProblem } from '../storage/store.ts';
import { notify, storageProblems } from './shared.ts';

const SUBJECTS: Readonly<Record<string, string>> = {
  game: 'a partida salva',
  finished: 'uma partida terminada',
  records: 'os recordes',
  settings: 'os ajustes',
  history: 'as estatísticas',
  replay: 'um replay',
};

function describe({ fault, name }: StorageProblem): string {
  switch (fault) {
    case 'damaged':
      return `Não foi possível ler ${SUBJECTS[name]}. O resto está intacto.`;
    case 'newer':
      return `Uma versão mais nova do jogo gravou ${SUBJECTS[name]}. Atualize para voltar a salvar.`;
    case 'unsaved':
      return 'O jogo não está salvando: armazenamento cheio ou bloqueado.';
  }
}

export function tellOfStorageProblems(): void {
  let told = 0;
  const tell = (): void => {
    for (const problem of storageProblems.value.slice(told)) notify(describe(problem));
    told = storageProblems.value.length;
  };
  tell();
  storageProblems.subscribe(tell);
}
