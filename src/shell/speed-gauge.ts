import { speedStep, topSpeedStep } from '../engine/rules.ts';
import { observe, type Unsubscribe } from '../service/observable.ts';
import type { App } from '../ui/app.ts';

export const GAUGE = { width: 26, height: 120 };

/** The lowest `count` of a ladder's `steps` rungs, which widen upwards. */
function rungs(count: number, steps: number): string {
  return Array.from({ length: count }, (_, rung) => {
    const length = 7 + (12 * rung) / (steps - 1);
    return `M${(GAUGE.width - length) / 2} ${GAUGE.height * (1 - (rung + 0.5) / steps)}h${length}`;
  }).join('');
}

/** Keeps the gauge at the speed of the game on screen. Like the canvases, it is drawn outside Lit. */
export function showSpeed(gauge: Element, { service }: App): Unsubscribe {
  const [unlit, lit] = gauge.querySelectorAll('path');
  return observe(
    service,
    () => `${speedStep(service.game)} de ${topSpeedStep(service.game.pace)}`,
    (reading) => {
      const [step, steps] = [speedStep(service.game), topSpeedStep(service.game.pace)];
      gauge.setAttribute('aria-label', `Velocidade ${reading}`);
      gauge.querySelector('svg')?.setAttribute('stroke-width', `${(0.6 * GAUGE.height) / steps}`);
      unlit?.setAttribute('d', rungs(steps, steps));
      lit?.setAttribute('d', rungs(step, steps));
    },
  );
}
