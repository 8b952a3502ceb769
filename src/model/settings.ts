import * as v from 'valibot';
import { PACES } from '../engine/rules.ts';
import { KeysSchema, PadsSchema, ShortText } from './bindings.ts';
import { Fields } from './json.ts';

/** The least, the most and the default of each numeric setting. Times are milliseconds; the rest are percentages. */
export const RANGES = {
  sensitivity: [50, 200, 100],
  repeatDelay: [50, 400, 170],
  repeatInterval: [10, 200, 50],
  deadZone: [20, 80, 50],
  musicVolume: [0, 100, 50],
  effectsVolume: [0, 100, 60],
} as const;

function ranged(name: keyof typeof RANGES) {
  const [min, max, standard] = RANGES[name];
  return v.fallback(v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)), standard);
}

/** The first option is the default. */
function choice<const T extends string>(...options: [T, ...T[]]) {
  return v.fallback(v.picklist(options), options[0]);
}

function flag(standard: boolean) {
  return v.fallback(v.boolean(), standard);
}

const KeyLabels = v.pipe(
  Fields,
  v.transform((labels): Readonly<Record<string, string>> => {
    const isValid = (entry: [string, unknown]): entry is [string, string] => v.is(v.array(ShortText), entry);
    return Object.fromEntries(Object.entries(labels).filter(isValid));
  }),
);

/** Each setting falls back to its own default, so an invalid or missing one costs no other. */
const SettingsSchema = v.object({
  pace: choice(...PACES),
  ghost: flag(true),
  /** Whether the rail and the gap are shown. */
  rival: flag(true),
  calmOffered: flag(false),
  /** The player's name in rounds. */
  nickname: v.fallback(ShortText, ''),

  touch: choice('both', 'buttons', 'gestures'),
  buttonOrder: choice('standard', 'thumbs', 'mirrored'),
  sensitivity: ranged('sensitivity'),
  /** Whether a tap on the board's left half turns the piece back. */
  tapTurnsBothWays: flag(false),
  vibration: choice('light', 'strong', 'off'),
  gestureHintSeen: flag(false),
  speedHintSeen: flag(false),

  keys: v.optional(KeysSchema, {}),
  /** What the player's keyboard printed for each key that they bound: a code gives only the key's position. */
  keyLabels: v.optional(KeyLabels, {}),
  /** Remapped pads, under `standard` or, for a pad with an unknown layout, its id. */
  pads: v.optional(PadsSchema, {}),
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

/** What the player has changed, as it was written: perhaps by a later version, with names and values unknown here. */
export type StoredSettings = Readonly<Record<string, unknown>>;

export function settingsOf(stored: StoredSettings): Settings {
  return v.parse(SettingsSchema, stored);
}

export const DEFAULT_SETTINGS: Settings = settingsOf({});

/** Stored among the settings, but not choices: “Restaurar padrões” and “Usar os ajustes do backup” leave them alone. */
const NOT_CHOICES = ['nickname', 'calmOffered', 'gestureHintSeen', 'speedHintSeen', 'keyLabels'];

export function isChoice(name: string): boolean {
  return Object.hasOwn(DEFAULT_SETTINGS, name) && !NOT_CHOICES.includes(name);
}

/** Applies changes to what is stored. All else is kept, even the bindings of actions that this version lacks. */
export function withChanges(stored: StoredSettings, changes: Partial<Settings>): StoredSettings {
  const { keys, pads } = changes;
  const over = (old: unknown, bindings: object): object => ({ ...v.parse(Fields, old), ...bindings });
  const oldPads = v.parse(Fields, stored.pads);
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
