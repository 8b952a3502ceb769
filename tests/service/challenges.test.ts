import { describe, expect, it } from 'vitest';
import { mergedChallenges } from '../../src/model/challenges.ts';
import { withGame } from '../../src/model/history.ts';
import { encodeChallenge, runOf } from '../../src/replay/challenge-code.ts';
import { encode } from '../../src/replay/code.ts';
import { attemptNumber, dealAgainst, noteOpened, noteSent } from '../../src/service/challenges.ts';
import { mergeBackup } from '../../src/storage/backup.ts';
import { readBackup } from '../../src/storage/backup-file.ts';
import { CHALLENGES } from '../../src/storage/challenges.ts';
import { REPLAY } from '../../src/storage/history.ts';
import { botMatch } from '../support/bot.ts';
import { atOnce, readChallenge, replayOf } from '../support/challenges.ts';
import { fixture } from '../support/fixtures.ts';
import { storageWith } from '../support/storage.ts';
import { lose, openTab, useFakeWorld } from '../support/tab.ts';

useFakeWorld();

function send({ service, store }, nickname) {
  const run = atOnce(runOf(replayOf(service.match)));
  const code = encodeChallenge({ ...run, nickname, attempt: attemptNumber(store, run, service.match.id) });
  noteSent(store, code);
  return readChallenge(code);
}

/** Spreading the pieces out lasts longer than dropping them where they spawn. */
function playWell(service) {
  for (const side of ['left', 'right', 'left', 'right']) {
    for (let column = 0; column < 4; column++) service.command(side);
    service.command('hardDrop');
  }
  lose(service);
}

it('goes there and back: sent, lost, retried, won, returned, and seen beside the first score', () => {
  const [ana, bia] = [openTab(), openTab()];
  lose(ana.service);
  const challenge = send(ana, 'Ana');
  expect(noteOpened(ana.store, challenge)).toMatchObject({ isOwn: true, attempts: 1 });
  expect(noteOpened(bia.store, challenge)).toEqual({ isOwn: false, attempts: 0, best: undefined, outcome: 'open' });

  bia.service.start(dealAgainst(challenge, false));
  lose(bia.service);
  expect(noteOpened(bia.store, challenge).outcome).toBe('tied');
  bia.service.restart();
  playWell(bia.service);
  expect(noteOpened(bia.store, challenge)).toMatchObject({ attempts: 2, outcome: 'won' });

  const reply = send(bia, 'Bia');
  ana.service.results.flush();
  ana.store.write(REPLAY, undefined, ana.service.match.id);
  expect(reply).toMatchObject({ attempt: 2, seed: challenge.seed, scores: bia.service.match.scores });
  expect(noteOpened(ana.store, reply)).toEqual({ isOwn: false, attempts: 1, best: challenge.score, outcome: 'lost' });
});

it('knows pieces that were played here but never sent, by their replay', () => {
  const [ana, bia] = [openTab(), openTab()];
  lose(ana.service);
  ana.service.results.flush();
  bia.service.start({ seed: ana.service.match.log.seed });
  playWell(bia.service);
  expect(noteOpened(ana.store, send(bia, '')).best).toBe(ana.service.game.score);
});

it('lists the last 20 opened, each once, and merges two lists the same however often', () => {
  const tab = openTab();
  lose(tab.service);
  for (const number of [...Array(22).keys(), 5]) noteOpened(tab.store, send(tab, `n${number}`));
  const list = tab.store.read(CHALLENGES);
  expect([list.length, list[0].nickname, list[1].nickname, list[19].nickname]).toEqual([20, 'n5', 'n21', 'n2']);

  const theirs = [{ ...list[0], code: 'desafio=x', openedAt: Date.now() + 1 }, list[3]];
  const merged = mergedChallenges(list, theirs);
  expect(merged).toEqual([theirs[0], ...list.slice(0, 19)]);
  expect(mergedChallenges(merged, theirs)).toEqual(merged);
});

describe('what the first release stored', () => {
  const record = botMatch({ pieces: 10 });
  const { score } = record.game;
  const { scores } = atOnce(runOf(replayOf(record)));
  const records = { original: score, calm: 0 };

  it.each([true, false])("gives the record's scores from its game (in the history: %s)", (isInHistory) => {
    const history = withGame({ origin: 'here', totals: {}, games: [] }, record);
    const stored = isInHistory
      ? { history, [`replay:${record.id}`]: JSON.stringify({ version: 1, data: encode(replayOf(record)) }) }
      : { [`finished:${record.id}`]: record };
    const { service } = openTab(storageWith({ records, ...stored }));
    expect(service.match.rival).toEqual({ score, scores });
    service.restart();
    expect(service.match.rival).toEqual({ score, scores });
  });

  it('gives a saved game its own scores and, with no replay of the record, a goal', () => {
    const game = { ...botMatch({ pieces: 4, finish: false }), recordToBeat: score };
    const { service } = openTab(storageWith({ records, game }));
    expect([service.match.scores, service.match.rival]).toEqual([scores.slice(0, 4), { score }]);
  });

  it("gives the record's scores when they come in a backup", () => {
    const { service, store } = openTab();
    mergeBackup(store, readBackup(fixture('backup-v1.json')));
    service.reloadStorage();
    expect([service.record > 0, service.match.rival.scores.at(-1)]).toEqual([true, service.record]);
  });
});

it('opens all that was stored in the middle of a challenge, in the first version of each format', () => {
  const stored = Object.entries(JSON.parse(fixture('storage-challenges-v1.json')));
  const [played, sent] = JSON.parse(fixture('challenges-v1.json')).map(({ code }) => readChallenge(code));
  const { service, store, problems } = openTab(
    storageWith(Object.fromEntries(stored.map(([key, envelope]) => [key, JSON.stringify(envelope)]))),
  );
  expect(service.match).toMatchObject({
    scores: [36],
    round: { seed: played.seed, pace: played.pace },
    rival: dealAgainst(played, false).rival,
  });
  expect(service.waiting[0].scores).toEqual([36, 68]);
  expect(store.read(CHALLENGES)).toMatchObject([{ nickname: 'Ana', score: 198 }]);
  expect([noteOpened(store, played).best, noteOpened(store, sent).isOwn]).toEqual([36, true]);
  service.start();
  expect([service.match.rival, problems]).toEqual([{ score: 68, scores: [36, 68] }, []]);
});
