import { cleanAddress, holdLink, linkAtStart, linkInAddress } from '../platform/incoming-links.ts';
import type { App } from '../ui/app.ts';

/** Opens each replay or challenge that the page is opened or steered to. */
export function followLinks(app: App): void {
  app.screens.subscribe(() => uncover(app));
  addEventListener('hashchange', () => open(app, linkInAddress()));
  void open(app, linkAtStart());
}

async function open(app: App, link: string | undefined): Promise<void> {
  if (!link) return;
  app.service.pause();
  const screen = /desafio[=%]/.test(link) ? 'challenge' : 'viewer';
  try {
    // Until all its code has come, the link stays in the address, and a reload tries it again.
    const [sharing] = await Promise.all([app.load('sharing'), app.load(screen)]);
    holdLink(link);
    const isFresh = link === linkInAddress();
    cleanAddress();
    if (!(await sharing.openLink(app, link, isFresh))) uncover(app);
  } catch {
    app.notify('Não foi possível abrir o link. Recarregue a página quando houver sinal.');
    uncover(app);
  }
}

/** The start hides the game for a link, whose own screen should come first. */
function uncover({ main }: App): void {
  for (const hiding of main.getAnimations()) hiding.cancel();
}
