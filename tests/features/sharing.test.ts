// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { causeOf, readShared, skippedText } from '../../src/features/sharing/read.ts';
import { appAddress } from '../../src/platform/incoming-links.ts';
import { goesAsFile, shareCode } from '../../src/ui/share-code.ts';

const [challenge, replay] = ['challenges', 'replays'].map(
  (name) => JSON.parse(readFileSync(`tests/fixtures/${name}-v1.json`, 'utf8'))[1].code,
);

const otherReplay = JSON.parse(readFileSync('tests/fixtures/replays-v1.json', 'utf8'))[0].code;

it('sends as a file only a message, link included, of over 2,000 characters', () => {
  const room = 2000 - `Oi! ${appAddress()}#`.length;
  const asFile = (length) => goesAsFile({ message: 'Oi!', code: 'x'.repeat(length) });
  expect([asFile(room), asFile(room + 1)]).toEqual([false, true]);
});

it('a challenge sent as a file says where the game is, and opens', async () => {
  const share = vi.fn();
  vi.stubGlobal('navigator', { share, canShare: () => true });
  await shareCode({}, { message: 'Oi! '.repeat(1000), code: challenge, name: 'desafio' });
  vi.unstubAllGlobals();
  const text = await share.mock.lastCall[0].files[0].text();
  expect(text).toContain(`\n${appAddress()}\n`);
  expect((await readShared(text)).links[0].placements.score).toBe(2810);
});

it('finds a replay in a message that is tagged #desafio, and the reverse', async () => {
  expect((await readShared(`#desafio #${replay}`)).replay.result.score).toBe(1690);
  expect((await readShared(`#replay #${challenge}`)).links[0].placements.score).toBe(2810);
});

it('opens every link of a chat, and says why any other did not open', async () => {
  const found = await readShared(`#${challenge} #${challenge.slice(0, 60)}…\n#${challenge}`);
  expect([found.links.length, skippedText(found)]).toEqual([
    2,
    expect.stringContaining('Um link não abriu: está incompleto'),
  ]);
});

it.each([
  [`#${challenge} #${replay}`, 1, true, undefined],
  [`#desafio #${replay}`, 0, true, undefined],
  [`#${challenge.slice(0, 60)} #${replay}`, 0, true, 'Um link não abriu: está incompleto: falta o final.'],
  [`#${challenge} #${replay.slice(0, 60)}`, 1, false, 'Um link não abriu: está incompleto: falta o final.'],
  [`#${replay} #${replay} #${otherReplay}`, 0, true, 'Há 2 replays, e só abre um por vez: cole os outros separados.'],
  [`#${challenge.replace('d', 'D')} #${replay.replace('r', 'R')}`, 1, true, undefined],
])('ignores no link of a chat in silence (%#)', async (text, links, hasReplay, skipped) => {
  const found = await readShared(text);
  expect([found.links.length, !!found.replay, skippedText(found)]).toEqual([links, hasReplay, skipped]);
});

it.each([
  [`#${challenge} `.repeat(1001), 'mais de 1.000 links'],
  [' \n', 'está vazio'],
  [readFileSync('tests/fixtures/backup-with-challenges.json', 'utf8'), 'é um backup'],
  [
    `Segue:\n${readFileSync('tests/fixtures/backup-v1.json', 'utf8').replaceAll('"', '”').slice(0, -20)}`,
    'é um backup',
  ],
  ['Oi, tudo bem?', 'não contém uma rodada nem um replay'],
  [`#${challenge.slice(0, 60)}`, 'está incompleto: falta o final. Se a mensagem mostra “Ler mais”'],
  ['#desafio=1.60001.AQ', 'limite de uma rodada: 20.000 peças'],
  ['#replay=1.9999999.AQ', '200.000 comandos'],
  [challenge.padEnd(2_000_001), 'grande demais'],
])('names the cause of a refusal (%#)', async (text, cause) => {
  expect(causeOf(await readShared(text), 'link')).toContain(cause);
});
