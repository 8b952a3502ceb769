import { Value } from '../service/observable.ts';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** `prompt` where the browser will ask the player; `manual` on iOS, where only its Share menu installs. */
export type InstallRoute = 'prompt' | 'manual' | undefined;

/** Listens from the start, because the browser offers its prompt once and early. */
export class Installer extends Value<InstallRoute> {
  private offer: InstallPrompt | undefined;

  constructor() {
    // `standalone` is Apple's alone, and true once installed. Macs have it too, but no touch screen.
    const onIos = 'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
    super(onIos && import.meta.env.MODE !== 'single' ? 'manual' : undefined);
    addEventListener('beforeinstallprompt', (event) => {
      // The browser's own banner would cover the touchpad.
      event.preventDefault();
      this.offer = event as InstallPrompt;
      this.set('prompt');
    });
    addEventListener('appinstalled', () => this.set(undefined));
  }

  /** An offer can be used only once. */
  prompt(): void {
    void this.offer?.prompt();
    this.set(undefined);
  }
}
