import { unsafeCSS } from 'lit';

/** `shared.css`, for every component that has buttons. It is taken from the page, so that it is downloaded once. */
export const controlStyles = unsafeCSS(document.getElementById('shared-styles')?.textContent ?? '');
