import { unsafeCSS } from 'lit';
import styles from './shared.css?inline';

/** Buttons, focus rings, the brand and a screen's parts: one sheet, adopted by every component that has any. */
export const controlStyles = unsafeCSS(styles);
