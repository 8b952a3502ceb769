import { PACES } from '../engine/rules.ts';
import { isShortText, keysOf, padsOf } from './bindings.ts';
import { entriesIn, isRecord } from './unknown.ts';

/** The least, the most and the default of each numeric setting. Times are milliseconds; the rest are percentages. */
export const RANGES = {
  sensitivity: [50, 200, 100],
  repeatDelay: [50, 400, 170],
  repeatInterval: [10, 200, 50],
  deadZone: [20, 80, 50],
  musicVolume: [0, 100, 50],
  effectsVolume: [0, 100, 60],
} as const;

/** Gives the stored value if it is sound, and otherwise the default. */
type Rule<T> = (stored: unknown) => T;

function ranged(name: keyof typeof RANGES): Rule<number> {
  const [min, max, standard] = RANGES[name];
  return (stored) =>
    typeof stored === 'number' && Number.isInteger(stored) && stored >= min && stored <= max ? stored : standard;
}

/** The first option is the default. */
function choice<const T extends string>(...options: [T, ...T[]]): Rule<T> {
  return (stored) => options.find((option) => option === stored) ?? options[0];
}

function flag(standard: boolean): Rule<boolean> {
  return (stored) => (typeof stored === 'boolean' ? stored : standard);
}

function labelsOf(stored: unknown): Readonly<Record<string, string>> {
  return Object.fromEntries(entriesIn(stored).filter((entry): entry is [string, string] => entry.every(isShortText)));
}

/** Each setting is read by its own rule, so a bad or missing one costs no other. A new one is a new line here. */
const RULES = {
  pace: choice(...PACES),
  ghost: flag(true),
  /** Whether the rail and the gap are shown. */
  rival: flag(true),
  calmOffered: flag(false),
  /** What challenges are signed with. */
  nickname: (stored: unknown): string => (isShortText(stored) ? stored : ''),

  touch: choice('both', 'buttons', 'gestures'),
  buttonOrder: choice('standard', 'thumbs', 'mirrored'),
  sensitivity: ranged('sensitivity'),
  vibration: choice('light', 'strong', 'off'),
  gestureHintSeen: flag(false),

  keys: keysOf,
  /** What the player's keyboard printed for each key that they bound: a code gives only the key's position. */
  keyLabels: labelsOf,
  /** Remapped pads, under `standard` or, for a pad with an unknown layout, its id. */
  pads: padsOf,
  repeatDelay: ranged('repeatDelay'),
  repeatInterval: ranged('repeatInterval'),
  deadZone: ranged('deadZone'),

  symbols: flag(false),
  motion: choice('system', 'reduced', 'full'),

  tune: choice('korobeiniki', 'baiao'),
  musicVolume: ranged('musicVolume'),
  effectsVolume: ranged('effectsVolume'),
  muted: flag(false),

  theme: choice('soft', 'candy', 'voxel'),
};

export type Settings = { readonly [Name in keyof typeof RULES]: ReturnType<(typeof RULES)[Name]> };

/** What the player has changed, as it was written: perhaps by a later version, with names and values unknown here. */
export type StoredSettings = Readonly<Record<string, unknown>>;

export function settingsOf(stored: StoredSettings): Settings {
  return Object.fromEntries(Object.entries(RULES).map(([name, rule]) => [name, rule(stored[name])])) as Settings;
}

export const DEFAULT_SETTINGS: Settings = settingsOf({});

/** Lays changes over what is stored. All else stays as it was, down to the bindings of actions unknown here. */
export function withChanges(stored: StoredSettings, changes: Partial<Settings>): StoredSettings {
  const { keys, pads } = changes;
  const over = (old: unknown, bindings: object): object => ({ ...(isRecord(old) && old), ...bindings });
  const oldPads = Object.fromEntries(entriesIn(stored.pads));
  return {
    ...stored,
    ...changes,
    ...(keys && { keys: over(stored.keys, keys) }),
    ...(pads && {
      pads: Object.fromEntries(Object.entries(pads).map(([layout, pad]) => [layout, over(oldPads[layout], pad)])),
    }),
  };
}

/** Whether nothing can be heard: switched off, or with both volumes at zero. */
export function isSilent({ muted, musicVolume, effectsVolume }: Settings): boolean {
  return muted || musicVolume + effectsVolume === 0;
}

/** What the sound's switch changes. Turning it on with both volumes at zero must also bring them back. */
export function soundSwitched(settings: Settings): Partial<Settings> {
  if (!isSilent(settings)) return { muted: true };
  const { musicVolume, effectsVolume } = DEFAULT_SETTINGS;
  return { muted: false, ...(isSilent({ ...settings, muted: false }) && { musicVolume, effectsVolume }) };
}
