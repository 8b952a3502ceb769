import { unsafeCSS } from 'lit';
import shared from './shared.css?inline';

/** Buttons, cards, the brand and the two halves of a full screen. */
export const sharedStyles = unsafeCSS(shared);
