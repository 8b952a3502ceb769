import { isSilent } from '../model/settings.ts';
import { observe, type Unsubscribe, unsubscribeAll } from '../service/observable.ts';
import type { App } from '../ui/app.ts';
import { showBoard, showNextPiece } from './canvases.ts';
import { showSpeed } from './speed-gauge.ts';
import { type Texts, textsOf } from './texts.ts';

/**
 * Stands in for the elements until Lit has loaded. It has no markup of its own: it paints the canvases and fills in the
 * markup that the build rendered from the elements' views. Until that has been `shown`, the board is coarse, and
 * `first-frame.css` leaves out what can wait.
 */
export function startStandIn(app: App, shown: Promise<void>): Unsubscribe {
  const { main, service, preferences, controls, screens, offline } = app;
  const all = <T extends HTMLElement>(selector: string): T[] => [...main.querySelectorAll<T>(selector)];
  const overlay = main.querySelector('bb-overlay') as HTMLElement;
  const templates = all<HTMLTemplateElement>('bb-overlay template');

  function fill(): void {
    const texts = textsOf(app);
    for (const element of all('[data-text]')) {
      const text = texts[element.dataset.text as keyof Texts];
      if (element.textContent !== text) element.textContent = text;
    }
    for (const button of all('[data-tap="mute"]'))
      button.setAttribute('aria-pressed', `${isSilent(preferences.value)}`);
    for (const button of all('[data-update]')) button.hidden = !offline.applyUpdate;
  }

  function showOverlay(): void {
    const template = templates.find(({ dataset }) => dataset.phase === service.phase);
    overlay.replaceChildren(template?.content.cloneNode(true) ?? '');
    for (const buttons of all<HTMLFieldSetElement>('bb-overlay fieldset')) buttons.disabled = controls.guard.value;
    fill();
    if (template) screens.top.focus?.();
  }

  void shown.then(() => main.removeAttribute('data-first-frame'));

  return unsubscribeAll(
    controls.guard.subscribe(showOverlay),
    ...[service, preferences, offline].map((source) => source.subscribe(fill)),
    showBoard(main.querySelector('bb-board canvas') as HTMLCanvasElement, app, shown),
    ...all('.speed').map((gauge) => showSpeed(gauge, app)),
    ...all<HTMLCanvasElement>('[data-next-piece]').map((canvas) => showNextPiece(canvas, app)),
    // Last, because its focus forces a layout, which any later change would have done again.
    observe(service, () => service.phase, showOverlay),
  );
}
