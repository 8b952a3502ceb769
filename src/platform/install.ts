import { signal } from '@preact/signals-core';
import type { OfflineStatus } from './offline-status.ts';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
  readonly userChoice?: Promise<{ readonly outcome: 'accepted' | 'dismissed' }>;
}

/**
 * - `prompt`: the browser will ask the player.
 * - `menu`: it has asked and been dismissed, so the way left is its own menu.
 * - `ios`: only the Share menu installs.
 */
export type InstallRoute = 'prompt' | 'menu' | 'ios' | undefined;

/** Only Apple has `standalone`, and a Mac has no touch screen. */
export function isIos(): boolean {
  return 'standalone' in navigator && navigator.maxTouchPoints > 0;
}

/** In a browser tab on iOS, as opposed to the installed app. */
export function isIosBrowser(): boolean {
  return 'standalone' in navigator && !navigator.standalone && isIos();
}

/** It is in the first script because the browser fires `beforeinstallprompt` once, and early. */
export class Installer {
  readonly route = signal<InstallRoute>(undefined);
  private offer: InstallPrompt | undefined;

  constructor(private readonly offline: OfflineStatus) {
    if (isIosBrowser() && import.meta.env.MODE !== 'single') this.setRoute('ios');
    addEventListener('beforeinstallprompt', (event) => {
      // The browser's own banner would cover the touchpad.
      event.preventDefault();
      this.offer = event as InstallPrompt;
      this.setRoute('prompt');
    });
    addEventListener('appinstalled', () => this.setRoute(undefined));
  }

  /** "Instalar" is hidden while the installed game would fail to open offline. */
  get isOffered(): boolean {
    return !!this.route.value && this.offline.state.value !== 'missing';
  }

  /** An offer can be used only once, though the browser may make another at any time. */
  async prompt(): Promise<void> {
    const { offer } = this;
    this.setRoute(undefined);
    const wasDismissed = await offer?.prompt().then(
      async () => (await offer.userChoice)?.outcome === 'dismissed',
      () => true,
    );
    if (wasDismissed) this.setRoute(this.route.value ?? 'menu');
  }

  private setRoute(route: InstallRoute): void {
    this.route.value = route;
  }
}
