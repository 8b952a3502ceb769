/** A finger has shown its way once it has gone this far. */
const SLOP_PX = 10;

/**
 * Listens to a slider in a page that scrolls. A browser moves the slider to wherever a finger lands, before it knows
 * that the finger is scrolling. So this holds that value back until the finger slides sideways, or lifts as a tap.
 */
export class SliderInput {
  private touch: { x: number; y: number; before: number; way?: 'along' | 'across'; held?: number } | undefined;

  constructor(private readonly change: (value: number) => void) {}

  handleEvent(event: Event): void {
    const slider = event.currentTarget as HTMLInputElement;
    const { type, clientX: x, clientY: y, pointerType } = event as PointerEvent;
    const { touch } = this;
    if (type === 'pointerdown') {
      this.touch = pointerType === 'mouse' ? undefined : { x, y, before: slider.valueAsNumber };
    } else if (type === 'input') {
      this.take(slider);
    } else if (touch && type === 'pointermove') {
      const [along, across] = [Math.abs(x - touch.x), Math.abs(y - touch.y)];
      if (Math.hypot(along, across) >= SLOP_PX) touch.way ??= along > across ? 'along' : 'across';
    } else if (touch) {
      this.touch = undefined;
      const isScroll = type === 'pointercancel' || touch.way === 'across';
      const value = isScroll ? touch.before : touch.held;
      if (value !== undefined && value !== slider.valueAsNumber) this.change(value);
    }
  }

  private take(slider: HTMLInputElement): void {
    const { touch } = this;
    if (touch) touch.held = slider.valueAsNumber;
    if (touch && touch.way !== 'along') slider.valueAsNumber = touch.before;
    else this.change(slider.valueAsNumber);
  }
}
