import { describe, expect, it } from 'vitest';
import { readBackup } from '../../src/storage/backup-file.ts';
import { fixture } from '../support/fixtures.ts';

const text = fixture('backup-v1.json');
const backup = readBackup(text);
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
    ['words and a code fence around', `Segue o backup:\n\`\`\`json\n${text}\`\`\``],
    ['other indentation', readable],
    ['trailing commas', text.replace(/\n *[}\]]/g, ',$&')],
    ['other key order', JSON.stringify(JSON.parse(text, reversed))],
    ['curled quotes and no-break spaces', text.replace(/"([^"]*)"/g, '“$1”').replaceAll(' ', '\u00a0')],
    ['lines wrapped at 72', text.replace(/.{72}/g, '$&\r\n')],
    ['one long line wrapped anywhere', JSON.stringify(JSON.parse(text)).replace(/.{50}/g, '$&\n')],
    ['a space and an escaped line break in a replay', text.replace('AQAA', 'A Q\\nAA')],
    ['the quoting of a reply', `Ana escreveu:\n${text.replace(/.{72}/g, '$&\n').replace(/^/gm, '> ')}`],
    ["a chat's escapes and invisible breaks", text.replaceAll('_', '\\_\u200b')],
  ])('reads a file with %s like the original', (_, content) => expect(readBackup(content)).toEqual(backup));

  it.each([
    ['nothing', text, {}, {}],
    [
      'a setting',
      text.replace('"candy"', '"Candy."'),
      { settings: 1 },
      { settings: { ...backup.settings, theme: 'soft' } },
    ],
    [
      'a replay',
      text.replace('AQAA', 'AQAB'),
      { replays: 1 },
      { replays: { '0mjl00000-f': backup.replays['0mjl00000-f'] } },
    ],
    [
      'a game',
      text.replace('"score": 1690', '"score": "1690"'),
      { games: 1 },
      { history: { ...backup.history, games: backup.history.games.slice(1) } },
    ],
    ['the records', text.replace('1690', '-5'), { parts: ['records'] }, { records: undefined }],
  ])('with %s damaged, counts that and takes all else', (_, content, damage, changes) => {
    expect(readBackup(content)).toEqual({
      ...backup,
      ...changes,
      damage: { parts: [], games: 0, replays: 0, settings: 0, ...damage },
    });
  });

  it('gives a pad control that does not exist its default', () => {
    const json = JSON.parse(text);
    json.data.settings.data.pads = { standard: { left: ['hat-sideways'] } };
    const { settings, damage } = readBackup(JSON.stringify(json));
    expect([settings.pads.standard.left, damage.settings]).toEqual([['b14', 'a0-'], 1]);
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
    ['link', `Veja: https://example.com/#${backup.replays['0mjl00000-f']}`],
    ['link', `Jogue em https://exemplo.app/blocos-de-bolso/\n${backup.replays['0mjl00000-f']}`],
    ['tooDeep', text.replace('"candy"', `${'['.repeat(5000)}${']'.repeat(5000)}`)],
    ['damaged', '{"app":"blocos-de-bolso","version":1,"data":{}}'],
    ['damaged', text.replace(',', ',,')],
    ['newer', text.replace('"version": 1', '"version": 2')],
    ['newer', text.replace(/("history": \{\s*"version": )1/, '$19')],
  ])('refuses a file that is %s (%#)', (fault, content) => expect(readBackup(content)).toBe(fault));
});
