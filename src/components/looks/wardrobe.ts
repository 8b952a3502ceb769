import type { Settings } from '../../model/settings.ts';
import { THEMES } from '../../render/themes/catalog.ts';
import { withSymbols } from '../../render/themes/symbols.ts';
import type { Value } from '../../service/observable.ts';
import { theme } from '../shared.ts';
import { BbScenery } from './bb-scenery.ts';
import styles from './themes.css?inline';

/** Dresses board, preview and page in a theme. */
export class Wardrobe {
  private readonly scenery: BbScenery;

  constructor(reducedMotion: Value<boolean>, showBanner: (text: string) => void) {
    this.scenery = new BbScenery(reducedMotion, showBanner);
    // Adopted, because the Content-Security-Policy allows no <style> but the page's own.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  }

  wear({ theme: name, symbols }: Settings): void {
    theme.set(symbols ? withSymbols(THEMES[name]) : THEMES[name]);

    const root = document.documentElement;
    root.dataset.theme = name;
    const pageColor = getComputedStyle(root).getPropertyValue('--page');
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', pageColor);

    if (name !== 'voxel') this.scenery.remove();
    else if (!this.scenery.isConnected) document.body.prepend(this.scenery);
  }
}
