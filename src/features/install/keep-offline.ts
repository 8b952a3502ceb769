import { withoutLink } from '../../platform/home.ts';
import { onReturn } from '../../platform/lifecycle.ts';
import { ServiceWorkerClient } from '../../platform/service-worker-client.ts';
import { watch } from '../../service/emitter.ts';
import type { Services } from '../../ui/contexts.ts';

const READY = 'Pronto para jogar sem internet.';

type Needs = Pick<Services, 'service' | 'screens' | 'offline' | 'notices'>;

/** Keeps the game on the device and up to date. Unlike the rest of this folder, it runs on every visit. */
export function keepOffline(services: Needs): void {
  const { service, offline } = services;
  if (offline.state.value === 'unsupported') return;
  const client = new ServiceWorkerClient(offline, {
    // Less the query that a retried download has.
    ownScript: withoutLink(import.meta.url),
    isBusy: () => service.running,
    isHidden: () => document.hidden,
    reload: () => location.reload(),
  });
  announceWhenReady(services);
  addEventListener('online', () => client.refresh());
  onReturn(() => client.refresh());
  client.refresh();
}

/** Says once that a download has finished, on the pause or the result: never over a falling piece or in a dialog. */
export function announceWhenReady({ service, screens, offline, notices }: Needs): void {
  let wasMissing = offline.state.value === 'missing';
  function update(): void {
    wasMissing ||= offline.state.value === 'missing';
    const canShow = offline.state.value === 'ready' && service.phase !== 'playing' && screens.opened.length === 0;
    if (canShow && wasMissing) {
      wasMissing = false;
      notices.show(READY);
    } else if (!canShow && notices.value.includes(READY)) notices.dismiss(READY);
  }
  watch(() => offline.state.value, update);
  // A microtask later, since a game pauses just before a dialog opens.
  watch(
    () => screens.top,
    () => queueMicrotask(update),
  );
}
