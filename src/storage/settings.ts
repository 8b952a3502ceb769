import * as v from 'valibot';
import { PACES } from '../engine/rules.ts';
import { BindingsSchema, DEFAULT_KEYS, ShortText } from './bindings.ts';
import { type Format, wholeNumber } from './format.ts';

/** The least, the most and the default of each numeric setting. Times are milliseconds; the rest are percentages. */
export const RANGES = {
  sensitivity: [50, 200, 100],
  repeatDelay: [50, 400, 170],
  repeatInterval: [10, 200, 50],
  deadZone: [20, 80, 50],
  musicVolume: [0, 100, 50],
  effectsVolume: [0, 100, 60],
} as const;

function ranged(name: keyof typeof RANGES): v.GenericSchema<unknown, number> {
  const [min, max, standard] = RANGES[name];
  return v.fallback(wholeNumber(min, max), standard);
}

/** The first option is the default. */
function choice<const T extends string>(...options: [T, ...T[]]): v.GenericSchema<unknown, T> {
  return v.fallback(v.picklist(options), options[0]);
}

function flag(standard: boolean): v.GenericSchema<unknown, boolean> {
  return v.fallback(v.boolean(), standard);
}

/** Each setting has its own fallback, so a bad or missing one costs no other. */
const SettingsSchema = v.object({
  pace: choice(...PACES),
  ghost: flag(true),

  touch: choice('both', 'buttons', 'gestures'),
  buttonOrder: choice('standard', 'thumbs', 'mirrored'),
  sensitivity: ranged('sensitivity'),
  vibration: choice('light', 'strong', 'off'),
  gestureHintSeen: flag(false),

  keys: v.fallback(BindingsSchema, DEFAULT_KEYS),
  /** What the player's keyboard printed for each key that they bound: a code gives only the key's position. */
  keyLabels: v.fallback(v.record(ShortText, ShortText), {}),
  /** Remapped pads, under `standard` or, for a pad with an unknown layout, its id. */
  pads: v.fallback(v.record(ShortText, BindingsSchema), {}),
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
});

export type Settings = Readonly<v.InferOutput<typeof SettingsSchema>>;

export const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {});

export const SETTINGS: Format<Settings> = { name: 'settings', migrations: [], schema: SettingsSchema };
