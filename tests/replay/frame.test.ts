import { describe, expect, it } from 'vitest';
import { decode } from '../../src/replay/code.ts';
import { fixture } from '../support/fixtures.ts';
import { readLink } from '../support/rounds.ts';

const SITE = 'https://uma-pessoa-qualquer.github.io/blocos-de-bolso/';
const wrapped = (text, lineBreak) => text.replace(/.{30}/g, `$&${lineBreak}`);
const inBrowser = (text) => new URL(text).href;

describe.each([
  ['a replay', JSON.parse(fixture('replays-v1.json'))[2].code, decode],
  ['a format 1 challenge', JSON.parse(fixture('challenges-v1.json'))[2].code, readLink],
  ['a format 2 round', JSON.parse(fixture('round-links-v2.json'))[1].code, readLink],
  ['a season', JSON.parse(fixture('round-links-v3.json'))[1].code, readLink],
])('%s', (_, code, read) => {
  const link = `${SITE}#${code}`;
  const whole = read(code);

  it.each([
    ['a full stop', `${link}.`],
    ['brackets', `(${link})`],
    ['emphasis', `_${link}_`],
    ['words around it', `[25/12 09:41] Ana: Fiz 12% a mais! ${link} Você passa?\n#desafio #replay`],
    ['a query before it', `${SITE}?fbclid=Ab-12#${code}`],
    ['a query after it', `${link}?utm_source=chat&x=%`],
    ['percent-encoding', `${SITE}${encodeURIComponent(`#${code}`)}`],
    ['percent-encoding twice', encodeURIComponent(encodeURIComponent(link)).replaceAll('.', '%2E')],
    ['spaces', inBrowser(`${SITE}#${wrapped(code, ' ')}`)],
    ['zero-width spaces and soft hyphens', inBrowser(`${SITE}#${wrapped(code, '\u200b\u00ad')}`)],
    ['wrapped lines', wrapped(link, '\r\n')],
    ['quoted lines', `> > ${wrapped(link, '\n> > ')}`],
    ['quoting in HTML', wrapped(link, '<br>&gt; ')],
    ['backslash escapes', link.replace(/[_.#=-]/g, '\\$&')],
    ['quoted-printable', wrapped(link.replace('=', '=3D'), '=\r\n')],
    ['a cut copy before it', `${link.slice(0, 90)}…\n${link}`],
  ])('opens with %s', (_, text) => {
    expect(whole).toHaveProperty('seed');
    expect(read(text)).toEqual(whole);
  });

  it.each(['', '...', ' Você passa? Jogue você também. '.repeat(3), ' e mais'.repeat(400)])(
    'is called cut wherever it is cut, whatever follows (%#)',
    (after) => {
      const named = code.indexOf('=');
      const cuts = Array.from({ length: code.length - named - 8 }, (_, at) => `#${code.slice(0, named + at)}${after}`);
      expect(new Set(cuts.map((text) => read(text)))).toEqual(new Set(['cut']));
    },
  );

  it('is called altered when a character has changed, wrapped or not', () => {
    const altered = link.replace('AQ', 'AR');
    expect([read(altered), read(wrapped(altered, '\n'))]).toEqual(['altered', 'altered']);
  });

  it('is called newer when its format is, and too long by its stated length alone', () => {
    expect(read(link.replace(/=\d\./, '=4.'))).toBe('newer');
    expect(read(link.replace(/=\d\.\d+/, '=1.2000001'))).toBe('tooLong');
  });
});
