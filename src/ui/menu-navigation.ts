import { renderedDescendants } from '../input/flat-tree.ts';
import type { MenuStep } from '../input/screen.ts';

const CONTROLS = 'a[href], button:enabled, input:enabled:not([hidden]), summary, textarea';
/** A held direction crosses any slider in about this many steps. */
const SLIDER_STEPS = 40;

/** Visible controls, in reading order. */
function controlsIn(menu: HTMLElement): HTMLElement[] {
  return renderedDescendants(menu).filter(
    (element) => element.matches(CONTROLS) && element.getClientRects().length > 0,
  );
}

function slide(slider: HTMLInputElement, direction: number): void {
  const steps = (Number(slider.max) - Number(slider.min)) / Number(slider.step || 1);
  slider.stepUp(direction * Math.ceil(steps / SLIDER_STEPS));
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

/** The control of the next row, up or down, that begins nearest to the current one. */
function inNextRow(controls: readonly HTMLElement[], current: HTMLElement, direction: number): HTMLElement | undefined {
  const box = (element: HTMLElement): DOMRect => element.getBoundingClientRect();
  const isPast = (a: HTMLElement, b: HTMLElement): boolean =>
    direction > 0 ? box(a).top >= box(b).bottom - 2 : box(a).bottom <= box(b).top + 2;
  const ordered = direction > 0 ? controls : [...controls].reverse();
  const [nearest, ...beyond] = ordered.slice(ordered.indexOf(current) + 1).filter((other) => isPast(other, current));
  if (!nearest) return undefined;
  const distance = (element: HTMLElement): number => Math.abs(box(element).left - box(current).left);
  return [nearest, ...beyond.filter((other) => !isPast(other, nearest))].sort((a, b) => distance(a) - distance(b))[0];
}

/** Long text between two controls is scrolled through, not jumped over. Says whether it scrolled. */
function scrollTowards(menu: HTMLElement, next: HTMLElement | undefined, direction: number): boolean {
  const page = menu.shadowRoot?.querySelector('.body');
  if (!page) return false;
  const view = page.getBoundingClientRect();
  const target = next?.closest('.bar') ? undefined : next?.getBoundingClientRect();
  const distance = target ? Math.max(target.top - view.bottom, view.top - target.bottom) : view.height;
  const before = page.scrollTop;
  if (distance > view.height / 3) page.scrollBy(0, (direction * view.height) / 3);
  return page.scrollTop !== before;
}

/**
 * Moves the focus through a menu, or presses in it. Arrow keys pass over a control marked `data-no-arrows`, since an
 * arrow and then Space is also how a piece is played. A gamepad has no Tab, so it stops at every control.
 */
export function navigateMenu(menu: HTMLElement, step: MenuStep, isKey = false): void {
  const all = controlsIn(menu);
  const current = all.find((control) => (control.getRootNode() as ShadowRoot).activeElement === control);
  const controls = all.filter((control) => control === current || !(isKey && control.matches('[data-no-arrows]')));
  const direction = step === 'up' || step === 'left' ? -1 : 1;

  if (step === 'confirm') {
    (current ?? controls.find((control) => control.matches('.primary')))?.click();
  } else if (!current) {
    controls[0]?.focus();
  } else if (step === 'up' || step === 'down') {
    const next = inNextRow(controls, current, direction);
    if (!scrollTowards(menu, next, direction)) next?.focus();
  } else if (current instanceof HTMLInputElement && current.type === 'range') {
    slide(current, direction);
  } else {
    controls[controls.indexOf(current) + direction]?.focus();
  }
}
