import { describe, expect, it } from 'vitest';
import { atOnce } from '../../src/replay/at-once.ts';
import { readBackup } from '../../src/storage/backup-file.ts';
import { fixture } from '../support/fixtures.ts';

/** A backup's records by the name of their kind, and what was damaged. */
function read(text) {
  const backup = atOnce(readBackup(text));
  if (typeof backup === 'string') return backup;
  const { bundle, damage } = backup;
  return { ...Object.fromEntries(bundle.kinds.map((kind) => [kind.name, bundle.of(kind)])), damage: [...damage] };
}

const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

describe.each([
  ['backup-v1.json', 'history', 'replay', Number.POSITIVE_INFINITY],
  ['backup-v2.json', 'finished-game', 'game-replay', 1],
])('%s', (name, games, replays, lostRecords) => {
  const text = fixture(name);
  const backup = read(text);
  const readable = JSON.stringify(JSON.parse(text), undefined, '\t');
  const [{ code }] = backup['game-replay'];

  it('opens whole', () => {
    expect(backup).toMatchObject({
      records: [{ original: 1690 }],
      settings: [{ keyLabels: { Semicolon: 'Ç' } }],
      damage: [],
    });
    expect([backup['finished-game'].length, backup['game-replay'].length]).toEqual([2, 2]);
  });

  it.each([
    ['a byte-order mark', `\ufeff${text}`],
    ['CRLF and blank lines around', `\r\n${text.replaceAll('\n', '\r\n')}\r\n`],
    ['words and a code fence around', `Segue o backup:\n\`\`\`json\n${text}\`\`\``],
    ['other indentation', readable],
    ['trailing commas', text.replace(/\n *[}\]]/g, ',$&')],
    ['other key order', JSON.stringify(JSON.parse(text, reversed))],
    ['curled quotes and no-break spaces', text.replace(/"([^"]*)"/g, '“$1”').replaceAll(' ', '\u00a0')],
    ['lines wrapped at 72', text.replace(/.{72}/g, '$&\r\n')],
    ['one long line wrapped anywhere', JSON.stringify(JSON.parse(text)).replace(/.{50}/g, '$&\n')],
    ['the quoting of a reply', `Ana escreveu:\n${text.replace(/.{72}/g, '$&\n').replace(/^/gm, '> ')}`],
    ["a chat's escapes and invisible breaks", text.replaceAll('_', '\\_\u200b')],
  ])('reads a file with %s like the original', (_, content) => expect(read(content)).toEqual(backup));

  it.each([
    ['a replay', text.replace('AQAA', 'AQAB'), 'game-replay', [replays, 1]],
    ['a game', text.replace(/"score": ?1690, ?\s*"lines"/, '"score": "1690", "lines"'), 'finished-game', [games, 1]],
    ['the records', text.replace('1690', '-5'), 'records', ['records', lostRecords]],
  ])('with %s damaged, counts that and takes all else', (_, content, kind, damage) => {
    const taken = read(content);
    expect([taken[kind]?.length ?? 0, taken.damage]).toEqual([backup[kind].length - 1, [damage]]);
    expect([taken.settings, taken['earlier-totals']]).toEqual([backup.settings, backup['earlier-totals']]);
  });

  it.each([
    ['empty', ' \n'],
    ['foreign', '{"name":"outro app"}'],
    ['foreign', 'null'],
    ['foreign', '\ufffdPNG\0\u0001\u0002'],
    ['cut', text.slice(0, 12)],
    ['cut', text.trim().slice(0, -1)],
    ['cut', `Segue o backup:\n${text.slice(0, 700)}`],
    ['foreign', '{ isto não é JSON'],
    ['document', `{\\rtf1\\ansi ${text.replace(/[{}]/g, '\\$&')}}`],
    ['document', 'PK\u0003\u0004word/document.xml'],
    ['page', '<!doctype html><script>const app = "blocos-de-bolso"; {{</script>'],
    ['link', `Veja: https://example.com/#${code}`],
    ['link', `Jogue em https://exemplo.app/blocos-de-bolso/\n${code}`],
    ['tooDeep', text.replace('"candy"', `${'['.repeat(5000)}${']'.repeat(5000)}`)],
    ['damaged', '{"app":"blocos-de-bolso","version":1,"data":{}}'],
    ['damaged', text.replace(',', ',,')],
    ['newer', text.replace(/"version": \d/, '"version": 3')],
    ['newer', text.replace(/(("history": \{\s*|"finished-game",)"version": ?)1/, '$19')],
  ])('refuses a file that is %s (%#)', (fault, content) => expect(read(content)).toBe(fault));
});
