import { type CSSResultGroup, html, type TemplateResult, unsafeCSS } from 'lit';
import { closeButton } from '../close-button.ts';
import { dialogs, service } from '../shared.ts';
import { controlStyles } from '../styles/controls.ts';
import fields from './fields.css?inline';
import frame from './menu-dialog.css?inline';
import { PassingElement } from './passing-element.ts';

/** For anything that goes inside a dialog. */
export const menuStyles = [controlStyles, unsafeCSS(fields)];

/** A modal dialog that opens when it is put on the page, and takes itself off when closed. */
export abstract class MenuDialog extends PassingElement {
  static override styles: CSSResultGroup = [menuStyles, unsafeCSS(frame)];

  protected abstract readonly heading: string;
  /** A tall dialog fills a phone's screen, so that it does not jump as its content grows. */
  protected readonly size: 'tall' | 'brief' = 'tall';

  private pressedBackdrop = false;

  protected abstract renderBody(): unknown;

  /** While the menus were loading, the player may have played on, or asked twice. */
  show(): void {
    service.pause();
    document.querySelector(this.localName)?.remove();
    document.body.append(this);
  }

  protected override render(): TemplateResult {
    return html`
      <dialog class=${this.size} aria-labelledby="heading" @close=${this.remove} @pointerdown=${this.notePress} @click=${this.closeFromBackdrop}>
        <div class="bar">
          <h2 id="heading">${this.heading}</h2>
          ${closeButton('Fechar', () => this.dialog.close())}
        </div>
        <div class="body" tabindex="0" role="group" aria-labelledby="heading">${this.renderBody()}</div>
      </dialog>
    `;
  }

  protected override firstUpdated(): void {
    dialogs.set([...dialogs.value, this.dialog]);
    this.dialog.showModal();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    dialogs.set(dialogs.value.filter((other) => other !== this.dialog));
  }

  private get dialog(): HTMLDialogElement {
    return this.renderRoot.querySelector('dialog') as HTMLDialogElement;
  }

  private notePress({ target }: Event): void {
    this.pressedBackdrop = target === this.dialog;
  }

  /** Selecting text and letting go outside is also a click on the backdrop, so the press must have begun there. */
  private closeFromBackdrop({ target }: Event): void {
    if (this.pressedBackdrop && target === this.dialog) this.dialog.close();
  }
}
