import { readFileSync } from 'node:fs';
import { storageWith } from './storage.ts';

/** Fixtures are what released versions wrote. They are never regenerated: a new format version adds its own. */
export function fixture(name) {
  return readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
}

/** Every kind of key, as text, as format version 1 stored it. */
export function storedByVersion1() {
  const stored = Object.entries(JSON.parse(fixture('storage-v1.json')));
  return Object.fromEntries(stored.map(([key, envelope]) => [key, JSON.stringify(envelope)]));
}

export function storageOfVersion1() {
  return storageWith(storedByVersion1());
}
