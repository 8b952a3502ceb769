import { html, type TemplateResult } from 'lit';
import type { ResultParts } from '../ui/app.ts';
import { brand } from '../ui/brand.ts';

interface ResultState {
  readonly score: string;
  readonly result: string;
  readonly parts: ResultParts | undefined;
}

/** The basics, which need nothing more to load. `common` is what the pause screen also offers. */
export function resultView({ score, result, parts }: ResultState, common: unknown): TemplateResult {
  return html`
    <div class="story">
      ${brand()}
      <h2 id="title">Fim de jogo</h2>
      ${parts && html`<p class="final" aria-hidden="true" .style=${`--length:${score.length}`} .textContent=${score}></p>`}
      <p data-text="result" .textContent=${result}></p>
      ${parts?.sentence}
    </div>
    ${parts?.recap}
    <div class="choices">
      ${parts?.choices ?? html`<button class="primary" data-tap="restart">Jogar novamente</button>`}
      ${common}
    </div>
  `;
}
