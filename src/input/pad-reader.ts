export type PadState = Pick<Gamepad, 'axes' | 'mapping'> & { readonly buttons: readonly { pressed: boolean }[] };

/** A stick engages this far past the dead zone and lets go on reaching it, so a wobble at its edge is no input. */
const ENGAGE_MARGIN = 0.15;
/** Sticks stay within ±1. An axis seen past this is a hat at rest. */
const HAT_REST = 1.05;
const HAT_DIRECTIONS = ['hat-up', 'hat-right', 'hat-down', 'hat-left'];
const STANDARD_DIRECTIONS = ['b12', 'b13', 'b14', 'b15'];

/** The d-pad or the stick that a control is a direction of, if any. */
function padOrStickOf(control: string, mapping: string): string | undefined {
  if (control.startsWith('hat') || (mapping === 'standard' && STANDARD_DIRECTIONS.includes(control))) return 'd-pad';
  return /^a[01][+-]$/.test(control) ? 'stick' : undefined;
}

export interface PadChanges {
  readonly pressed: readonly string[];
  readonly released: readonly string[];
  /** Those of `pressed` that the thumb rolled onto from another direction, perhaps by accident. */
  readonly brushed: readonly string[];
}

/** Reads one pad, naming the controls that are down: `b3` (a button), `a0-` (half an axis) or `hat-left`. */
export class PadReader {
  private down = new Set<string>();
  private readonly hats = new Set<number>();

  /** What is down when the pad is first seen is not a press: it woke the pad, or is a trigger at rest. */
  constructor(pad: PadState, deadZone: number) {
    this.read(pad, deadZone);
  }

  get held(): readonly string[] {
    return [...this.down];
  }

  read(pad: PadState, deadZone: number): PadChanges {
    const before = this.down;
    const down = new Set([
      ...pad.buttons.flatMap(({ pressed }, index) => (pressed ? `b${index}` : [])),
      ...pad.axes.flatMap((value, axis) => {
        if (Math.abs(value) > HAT_REST && pad.mapping !== 'standard') this.hats.add(axis);
        return this.hats.has(axis) ? this.readHat(value) : this.readStick(pad, axis, deadZone);
      }),
    ]);
    this.down = down;
    const pressed = [...down].filter((control) => !before.has(control));
    const isBrushed = (control: string): boolean => {
      const part = padOrStickOf(control, pad.mapping);
      return (
        !!part && [...before, ...down].some((other) => other !== control && padOrStickOf(other, pad.mapping) === part)
      );
    };
    return {
      pressed,
      released: [...before].filter((control) => !down.has(control)),
      brushed: pressed.filter(isBrushed),
    };
  }

  private readStick({ axes }: PadState, axis: number, deadZone: number): string[] {
    const value = axes[axis] ?? 0;
    const control = `a${axis}${value < 0 ? '-' : '+'}`;
    const tilt = Math.abs(value);
    if (this.down.has(control)) return tilt > deadZone ? [control] : [];
    // A thumb pushing the left stick sideways also pushes it a little down: only the stronger way engages.
    const isWeaker = axis < 2 && tilt < Math.abs(axes[1 - axis] ?? 0);
    return tilt >= deadZone + ENGAGE_MARGIN && !isWeaker ? [control] : [];
  }

  /** A hat reports eight positions from −1 (up) clockwise to 1. A diagonal keeps what was held and adds nothing. */
  private readHat(value: number): string[] {
    const exact = (value + 1) * 3.5;
    const position = Math.round(exact);
    if (Math.abs(value) > HAT_REST || Math.abs(exact - position) > 0.25) return [];
    const near = HAT_DIRECTIONS.filter((_, index) => index === position >> 1 || index === ((position + 1) >> 1) % 4);
    return near.length === 1 ? near : near.filter((control) => this.down.has(control));
  }
}
