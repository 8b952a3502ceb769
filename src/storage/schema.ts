// A saved game is checked before the first frame, where even a small schema library is a tenth of the script.
import { isRecord } from '../model/unknown.ts';

/** Gives an outside value as a `T`, without any fields that it does not name, or throws. */
export type Schema<T> = (value: unknown) => T;

export function where<T>(isSound: (value: unknown) => unknown): Schema<T> {
  return (value) => {
    if (!isSound(value)) throw new TypeError('Not what its schema says.');
    return value as T;
  };
}

/** For a rule that spans several fields. */
export function checked<T>(schema: Schema<T>, isSound: (value: T) => boolean): Schema<T> {
  return (value) => where<T>((shaped) => isSound(shaped as T))(schema(value));
}

export const anything: Schema<unknown> = (value) => value;
export const text = where<string>((value) => typeof value === 'string');
export const flag = where<boolean>((value) => typeof value === 'boolean');
export const fields = where<Readonly<Record<string, unknown>>>(isRecord);

export function wholeNumber(min = 0, max = Number.MAX_SAFE_INTEGER): Schema<number> {
  return checked(where<number>(Number.isInteger), (value) => value >= min && value <= max);
}

export function textLike(pattern: RegExp): Schema<string> {
  return checked(text, (value) => pattern.test(value));
}

export function oneOf<T>(options: readonly T[]): Schema<T> {
  return where((value) => options.includes(value as T));
}

export function optional<T>(schema: Schema<T>): Schema<T | undefined> {
  return (value) => (value === undefined ? value : schema(value));
}

/** Gives nothing, instead of throwing, for a value that is missing or unsound. */
export function ifSound<T>(schema: Schema<T>): Schema<T | undefined> {
  // Missing is usual, and an exception is slow enough to delay the first frame.
  const ifPresent = optional(schema);
  return (value) => {
    try {
      return ifPresent(value);
    } catch {
      return undefined;
    }
  };
}

export function listOf<T>(item: Schema<T>): Schema<T[]> {
  return (value) => where<unknown[]>(Array.isArray)(value).map((each) => item(each));
}

export function tableOf<T>(key: Schema<string>, item: Schema<T>): Schema<Record<string, T>> {
  return (value) => Object.fromEntries(Object.entries(fields(value)).map(([name, each]) => [key(name), item(each)]));
}

export function shaped<T extends object>(shape: { readonly [Name in keyof T]: Schema<T[Name]> }): Schema<T> {
  return (value) => {
    const given = fields(value);
    const read = Object.entries<Schema<unknown>>(shape).map(([name, schema]) => [name, schema(given[name])] as const);
    return Object.fromEntries(read.filter(([name]) => name in given)) as T;
  };
}
