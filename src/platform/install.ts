import { Value } from '../service/observable.ts';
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

/**
 * Its value is whether to offer "Instalar": not while the installed game would fail to open offline. It listens from the
 * start, because the browser offers its prompt once and early.
 */
export class Installer extends Value<boolean> {
  route: InstallRoute;
  private offer: InstallPrompt | undefined;

  constructor(private readonly offline: OfflineStatus) {
    super(false);
    // `standalone` is Apple's alone, and true once installed. Macs have it too, but no touch screen.
    const onIos = 'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
    if (onIos && import.meta.env.MODE !== 'single') this.follow('ios');
    offline.subscribe(() => this.follow(this.route));
    addEventListener('beforeinstallprompt', (event) => {
      // The browser's own banner would cover the touchpad.
      event.preventDefault();
      this.offer = event as InstallPrompt;
      this.follow('prompt');
    });
    addEventListener('appinstalled', () => this.follow(undefined));
  }

  /** An offer can be used only once, though the browser may make another at any time. */
  async prompt(): Promise<void> {
    const { offer } = this;
    this.follow(undefined);
    const wasDismissed = await offer?.prompt().then(
      async () => (await offer.userChoice)?.outcome === 'dismissed',
      () => true,
    );
    if (wasDismissed) this.follow(this.route ?? 'menu');
  }

  private follow(route: InstallRoute): void {
    this.route = route;
    this.set(!!route && this.offline.state !== 'missing');
  }
}
