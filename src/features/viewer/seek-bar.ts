import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { Review } from '../../analysis/review.ts';
import type { StackHeights } from '../../model/stack-heights.ts';
import type { ReplayPlayer } from '../../service/replay-player.ts';
import { dot, stretched } from '../../ui/chart.ts';
import { describeMoments, momentsOf, toneOf } from '../../ui/game-review.ts';
import { countOf, PACE_NAMES } from '../../ui/text.ts';
import { formatClock } from '../../ui/time-text.ts';

/** A tick for each clear, taller for more lines, and a dot for each moment. The drawing is as wide as the game is long. */
function marks({ clears }: StackHeights, review: Review | undefined, duration: number): TemplateResult {
  const x = (time: number): number => Math.round((1000 * time) / Math.max(1, duration)) / 10;
  const ticks = clears.map(({ time, lines }) => `M${x(time)} 100v-${20 + 20 * lines}`).join('');
  const label = `Marcas: ${countOf(clears.length, 'jogada')} com linha completa.${describeMoments(review)}`;
  return html`
    <svg class="marks" role="img" aria-label=${label}>
      ${stretched(svg`<path d=${ticks} />`)}${momentsOf(review).map((moment) => dot(toneOf(moment), 5, [x(moment.time), 50]))}
    </svg>
  `;
}

/** It counts whole seconds, as the statistics do; its last step is the very end. */
export function seekBar(
  player: ReplayPlayer,
  heights: StackHeights | undefined,
  review: Review | undefined,
): TemplateResult {
  const { time: duration, pace } = player.timeline.result;
  const [second, last] = [player.time, duration].map((time) => Math.floor(time / 1000)) as [number, number];
  const [at, end] = [player.time, duration].map(formatClock);

  function seek({ target }: Event): void {
    const chosen = (target as HTMLInputElement).valueAsNumber;
    // A fast piece can fall between two steps, so the step before a moment goes to the moment.
    const moment = momentsOf(review).find(({ time }) => Math.floor(time / 1000) === chosen);
    player.seek(chosen < last ? (moment?.time ?? chosen * 1000) : duration);
  }

  /** The finger may lift anywhere. */
  function grab(): void {
    const lifted = new AbortController();
    const letGo = (): void => {
      lifted.abort();
      player.hold(false);
    };
    for (const type of ['pointerup', 'pointercancel', 'blur']) addEventListener(type, letGo, { signal: lifted.signal });
    player.hold(true);
  }

  return html`
    <div class="seek">
      ${guard([heights, review], () => (heights ? marks(heights, review, duration) : nothing))}
      <input type="range" aria-label="Posição" aria-valuetext="${at} de ${end}" min="0" max=${last} .value=${live(String(second))} @input=${seek} @pointerdown=${grab} />
      <p translate="no"><span aria-hidden="true">${at} / ${end}</span> <span>ritmo ${PACE_NAMES[pace]}</span></p>
    </div>
  `;
}
