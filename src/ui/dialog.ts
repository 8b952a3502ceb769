import { type CSSResultGroup, html, type TemplateResult, unsafeCSS } from 'lit';
import type { Screen } from '../input/screen.ts';
import { observe } from '../service/observable.ts';
import type { App } from './app.ts';
import { closeButton } from './close-button.ts';
import { controlStyles } from './control-styles.ts';
import frame from './dialog.css?inline';
import fields from './fields.css?inline';
import { whileConnected } from './selection.ts';
import { TemporaryElement } from './temporary-element.ts';

/** For anything that goes inside a dialog. */
export const menuStyles = [controlStyles, unsafeCSS(fields)];

/** A modal screen. For another frame than the titled one, override `renderContent`. */
export abstract class MenuDialog extends TemporaryElement {
  static override styles: CSSResultGroup = [menuStyles, unsafeCSS(frame)];

  protected abstract readonly heading: string;
  /** A tall dialog fills a phone's screen, so that it does not jump as its content grows. */
  protected readonly size: 'tall' | 'brief' = 'tall';
  protected readonly screen: Screen = { name: this.localName, menu: this, modal: true, closed: () => this.remove() };

  private pressedBackdrop = false;

  constructor(protected readonly app: App) {
    super();
  }

  protected abstract renderBody(): unknown;

  show(): void {
    const { screens } = this.app;
    screens.open(this.screen);
    document.body.append(this);
    // Rendered at once, so that no key falls between the screen below and this one.
    this.performUpdate();
    whileConnected(this, () =>
      observe(
        screens,
        () => screens.isAside(this.screen),
        (isAside) => (isAside ? this.dialog.close() : this.dialog.showModal()),
      ),
    );
  }

  close(): void {
    this.app.screens.close(this.screen);
  }

  protected override render(): TemplateResult {
    return html`
      <dialog class=${this.size} aria-labelledby="heading" @close=${this.followBrowser} @pointerdown=${this.notePress} @click=${this.closeFromBackdrop}>
        ${this.renderContent()}
        <slot></slot>
      </dialog>
    `;
  }

  protected renderContent(): TemplateResult {
    return html`
      <div class="bar">
        <h2 id="heading">${this.heading}</h2>
        ${closeButton('Fechar', () => this.close())}
      </div>
      <div class="body" tabindex="0" role="group" aria-labelledby="heading">${this.renderBody()}</div>
    `;
  }

  private get dialog(): HTMLDialogElement {
    return this.renderRoot.querySelector('dialog') as HTMLDialogElement;
  }

  /** Android's Back closes a dialog by itself. */
  private followBrowser(): void {
    if (!this.dialog.open && !this.app.screens.isAside(this.screen)) this.close();
  }

  private notePress({ target }: Event): void {
    this.pressedBackdrop = target === this.dialog;
  }

  /** Selecting text and letting go outside is also a click on the backdrop, so the press must have begun there. */
  private closeFromBackdrop({ target }: Event): void {
    if (this.pressedBackdrop && target === this.dialog) this.close();
  }
}
