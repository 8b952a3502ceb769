import { THEMES } from '../../render/themes/catalog.ts';
import { withSymbols } from '../../render/themes/symbols.ts';
import type { App } from '../../ui/app.ts';
import styles from './themes.css?inline';

let sheet: CSSStyleSheet | undefined;

/** Dresses board, preview and page as the settings say. A saved theme loads before the first frame, so this has no Lit. */
export function wearTheme({ preferences, theme }: App): void {
  const { theme: name, symbols } = preferences.value;
  theme.set(symbols ? withSymbols(THEMES[name]) : THEMES[name]);

  if (!sheet) {
    // Adopted, because the Content-Security-Policy allows no <style> but the page's own.
    sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  }
  const root = document.documentElement;
  root.dataset.theme = name;
  const pageColor = getComputedStyle(root).getPropertyValue('--page');
  document.querySelector('meta[name="theme-color"]')?.setAttribute('content', pageColor);
}
