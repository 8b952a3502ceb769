import { html, type TemplateResult } from 'lit';
import type { App } from '../ui/app.ts';
import { whileConnected } from '../ui/selection.ts';
import { showBoard } from './canvases.ts';
import { ShellElement } from './shell-element.ts';

export function boardView(): TemplateResult {
  return html`
    <div class="frame" data-slot="board">
      <div role="img" aria-label="Tabuleiro"><canvas width="1" height="2"></canvas></div>
    </div>
  `;
}

/** The playfield. Its canvas is painted outside Lit. */
export class BbBoard extends ShellElement<object> {
  protected override readonly prerendered = {};
  protected readonly view = boardView;

  protected stateOf(): object {
    return this.prerendered;
  }

  protected override sourcesIn(_app: App): [] {
    return [];
  }

  protected override firstUpdated(): void {
    whileConnected(this, () => showBoard(this.querySelector('canvas') as HTMLCanvasElement, this.app));
  }
}
