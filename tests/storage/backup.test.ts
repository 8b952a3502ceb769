import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { collectBackup, mergeBackup } from '../../src/storage/backup.ts';
import { readBackup, writeBackup } from '../../src/storage/backup-file.ts';
import { RECORDS } from '../../src/storage/records.ts';
import { fixture, storageOfVersion1 } from '../support/fixtures.ts';
import { anyJsonDamage } from '../support/mutations.ts';
import { storageWith } from '../support/storage.ts';
import { openStore } from '../support/tab.ts';

const text = fixture('backup-v1.json');
const read = (content) => readBackup(Buffer.from(content));
const backup = read(text);
const readable = JSON.stringify(JSON.parse(text), undefined, '\t');
const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

describe('reading', () => {
  it('opens format version 1 whole', () => {
    const { records, settings, history, replays } = JSON.parse(text).data;
    expect(backup).toMatchObject({ records: records.data, settings: settings.data, history: history.data });
    expect(Object.values(backup.replays)).toEqual(Object.values(replays).map(({ data }) => data));
    expect([backup.records.original, backup.settings.keyLabels.Semicolon]).toEqual([1690, 'Ç']);
  });

  it.each([
    ['a byte-order mark', `\ufeff${text}`],
    ['CRLF and blank lines around', `\r\n${text.replaceAll('\n', '\r\n')}\r\n`],
    ['UTF-16LE', Buffer.from(`\ufeff${readable}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${readable}`, 'utf16le').swap16()],
    ['UTF-16LE with no mark', Buffer.from(readable, 'utf16le')],
    ['UTF-16BE with no mark', Buffer.from(readable, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(readable, 'latin1')],
    ['words and a code fence around', `Segue o backup:\n\`\`\`json\n${text}\`\`\``],
    ['other indentation', readable],
    ['other key order', JSON.stringify(JSON.parse(text, reversed))],
    ['curled quotes and no-break spaces', text.replace(/"([^"]*)"/g, '“$1”').replaceAll(' ', '\u00a0')],
  ])('reads a file with %s like the original', (_, content) => expect(read(content)).toEqual(backup));

  it('counts the settings that it had to replace', () => {
    expect(backup.badSettings).toBe(0);
    expect(read(text.replace('"candy"', '"Candy."'))).toMatchObject({
      badSettings: 1,
      settings: { theme: 'soft', ghost: false },
    });
  });

  it.each([
    ['empty', ' \n'],
    ['foreign', '{"name":"outro app"}'],
    ['foreign', 'null'],
    ['foreign', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 1, 2])],
    ['cut', text.slice(0, 12)],
    ['cut', text.trim().slice(0, -1)],
    ['damaged', text.replace('1690', '-5')],
    ['damaged', text.replace(',', ',,')],
    ['damaged', text.replace('AQAA', 'AQAB')],
    ['newer', text.replace('"version": 1', '"version": 2')],
    ['newer', text.replace(/("history": \{\s*"version": )1/, '$19')],
    ['tooBig', text.padEnd(5_000_001)],
  ])('refuses a file that is %s (%#)', (fault, content) => expect(read(content)).toBe(fault));
});

describe('importing', () => {
  it('moves everything to a new phone', () => {
    const exported = collectBackup(openStore(storageOfVersion1()).store);
    const { store, storage } = openStore();
    expect(mergeBackup(store, read(writeBackup(exported)))).toBe(true);
    const imported = collectBackup(openStore(storage).store);
    expect(imported).toEqual({ ...exported, history: { ...exported.history, origin: imported.history.origin } });
    expect([imported.history.games.length, imported.history.origin === exported.history.origin]).toEqual([3, false]);
  });

  it('keeps the higher record of each pace, and changes nothing the second time', () => {
    const { store, storage } = openStore(storageWith({ records: { original: 5, calm: 99_000 } }));
    mergeBackup(store, backup);
    const once = new Map(storage.items);
    mergeBackup(store, backup);
    expect([store.read(RECORDS), storage.items]).toEqual([{ original: 1690, calm: 99_000 }, once]);
  });

  it('is all or nothing, wherever the room runs out', () => {
    const [{ code }] = JSON.parse(fixture('replays-v1.json'));
    const outcomes = new Set();
    for (let room = 0; room < 2000; room += 10) {
      const { store, storage, problems } = openStore(
        storageWith({ 'replay:0': JSON.stringify({ version: 1, data: code }) }),
      );
      const before = new Map(storage.items);
      storage.quota = storage.used + room;
      const isDone = mergeBackup(store, backup);
      outcomes.add(isDone);
      expect(problems).toEqual([]);
      if (isDone)
        expect(collectBackup(openStore(storage).store)).toMatchObject({
          records: backup.records,
          settings: backup.settings,
        });
      else expect([storage.items, store.read(RECORDS)]).toEqual([before, undefined]);
    }
    expect(outcomes.size).toBe(2);
  });

  it('survives 10,000 mutations: each is refused, or stores only what opens again', () => {
    const outcomes = new Set();
    fc.assert(
      fc.property(anyJsonDamage, (damage) => {
        const damaged = read(damage(text));
        outcomes.add(typeof damaged === 'string' ? damaged : 'taken');
        if (typeof damaged === 'string') return true;
        const { store, storage } = openStore(storageWith({ game: 'left alone', records: { original: 3000, calm: 0 } }));
        mergeBackup(store, damaged);
        const later = openStore(storage);
        const { records } = collectBackup(later.store);
        return (
          later.problems.length === 0 && records.original >= 3000 && [...storage.items.values()].includes('left alone')
        );
      }),
      { numRuns: 10_000 },
    );
    expect([...outcomes]).toEqual(expect.arrayContaining(['taken', 'cut', 'damaged', 'newer', 'foreign']));
  });
});
