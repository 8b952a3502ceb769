import { unsafeCSS } from 'lit';
import styles from './controls.css?inline';

/** Buttons and focus rings, one sheet adopted by every component that has any. */
export const controlStyles = unsafeCSS(styles);
