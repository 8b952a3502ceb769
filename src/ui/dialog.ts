import './bb-notice.ts';
import { type CSSResultGroup, html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { query } from 'lit/decorators.js';
import type { Screen } from '../input/screen.ts';
import { watch } from '../service/emitter.ts';
import { closeButton } from './buttons.ts';
import { whileConnected } from './connected.ts';
import frame from './dialog.css?inline';
import fields from './fields.css?inline';
import { sharedStyles } from './styles.ts';
import { TemporaryElement } from './temporary-element.ts';

/** For anything that goes inside a dialog. */
export const menuStyles = [sharedStyles, unsafeCSS(fields)];

/** Opens a `MenuDialog` by adding it to the page. It removes itself when it closes. */
export function openDialog<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
): void {
  document.body.append(Object.assign(document.createElement(tag), properties));
}

/** A modal screen, open for as long as it is on the page. For another frame than the titled one, override `renderContent`. */
export abstract class MenuDialog extends TemporaryElement {
  static override styles: CSSResultGroup = [menuStyles, unsafeCSS(frame)];

  @query('dialog') private dialog!: HTMLDialogElement;

  protected abstract readonly heading: string;
  /** A tall dialog fills a phone's screen, so that it does not jump as its content grows. */
  protected readonly size: 'tall' | 'brief' = 'tall';
  protected readonly screen = this.screenWith({});

  private pressedBackdrop = false;

  protected abstract renderBody(): unknown;

  override connectedCallback(): void {
    super.connectedCallback();
    this.screens.open(this.screen);
    // Rendered at once, because only a dialog that exists can be shown and take the focus.
    this.performUpdate();
    whileConnected(this, () =>
      watch(
        () => this.screens.isAside(this.screen),
        (isAside) => (isAside ? this.dialog.close() : this.dialog.showModal()),
      ),
    );
  }

  close(): void {
    this.screens.close(this.screen);
  }

  protected screenWith(options: Partial<Screen>): Screen {
    return { name: this.localName, menu: this, modal: true, closed: () => this.remove(), ...options };
  }

  /** A modal dialog hides and disables all that is outside it, so it shows the notices itself. */
  protected override render(): TemplateResult {
    return html`
      <dialog class=${this.size} aria-labelledby="heading" @close=${this.handleNativeClose} @pointerdown=${this.notePress} @click=${this.closeFromBackdrop}>
        ${this.renderContent()}
        <div class="notice">${this.screens.top === this.screen ? html`<bb-notice place="dialog"></bb-notice>` : nothing}</div>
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

  /** Android's Back closes a dialog by itself. */
  private handleNativeClose(): void {
    if (!this.dialog.open && !this.screens.isAside(this.screen)) this.close();
  }

  private notePress({ target }: Event): void {
    this.pressedBackdrop = target === this.dialog;
  }

  /** Selecting text and letting go outside is also a click on the backdrop, so the press must have begun there. */
  private closeFromBackdrop({ target }: Event): void {
    if (this.pressedBackdrop && target === this.dialog) this.close();
  }
}
