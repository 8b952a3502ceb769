import { notify, service } from './shared.ts';

type Menus = typeof import('./menus/index.ts');

export function loadMenus(): Promise<Menus> {
  return import('./menus/index.ts');
}

/** Dialogs and the replay viewer load on first use. Opening one pauses the game. */
export function openMenu(open: (menus: Menus) => unknown): void {
  service.pause();
  loadMenus().then(open, () => notify('Não foi possível abrir. Recarregue a página e tente de novo.'));
}
