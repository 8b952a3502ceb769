import { unsafeCSS } from 'lit';
import shared from './shared.css?inline';
import sheet from './sheet.css?inline';

/** Buttons, cards and the brand. */
export const sharedStyles = unsafeCSS(shared);

/** For the pause and the result. */
export const sheetStyles = unsafeCSS(sheet);
