import { THEMES } from '../../render/themes/catalog.ts';
import { withSymbols } from '../../render/themes/symbols.ts';
import type { App } from '../../ui/app.ts';
import { addPageStyles } from '../../ui/page-styles.ts';
import styles from './themes.css?inline';

/** Dresses board, preview and page as the settings say. A saved theme loads before the first frame, so this has no Lit. */
export function wearTheme({ preferences, theme }: App): void {
  const { theme: name, symbols } = preferences.value;
  theme.set(symbols ? withSymbols(THEMES[name]) : THEMES[name]);

  const root = document.documentElement;
  if (!root.dataset.theme) addPageStyles(styles);
  root.dataset.theme = name;
  const pageColor = getComputedStyle(root).getPropertyValue('--page');
  document.querySelector('meta[name="theme-color"]')?.setAttribute('content', pageColor);
}
