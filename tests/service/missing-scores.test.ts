import { describe, expect, it } from 'vitest';
import { withGame } from '../../src/model/history.ts';
import { encode } from '../../src/replay/code.ts';
import { locksOfLog } from '../../src/replay/placements.ts';
import { mergeBackup } from '../../src/storage/backup.ts';
import { readBackup } from '../../src/storage/backup-file.ts';
import { botGame } from '../support/bot.ts';
import { fixture } from '../support/fixtures.ts';
import { replayOf } from '../support/rounds.ts';
import { storageWith } from '../support/storage.ts';
import { openTab, useFakeWorld } from '../support/tab.ts';

useFakeWorld();

describe('what the first release stored', () => {
  const record = botGame({ pieces: 10 });
  const { score } = record.game;
  const scores = Array.from(locksOfLog(record), ({ after }) => after.score);
  const records = { original: score, calm: 0 };

  it.each([true, false])("gives the record's scores from its game (in the history: %s)", (isInHistory) => {
    const history = withGame({ origin: 'here', totals: {}, games: [] }, record);
    const stored = isInHistory
      ? { history, [`replay:${record.id}`]: JSON.stringify({ version: 1, data: encode(replayOf(record)) }) }
      : { [`finished:${record.id}`]: record };
    const { service } = openTab(storageWith({ records, ...stored }));
    expect(service.current.rival).toEqual({ score, scores });
    service.restart();
    expect(service.current.rival).toEqual({ score, scores });
  });

  it('gives a saved game its own scores and, with no replay of the record, a goal', () => {
    const game = { ...botGame({ pieces: 4, finish: false }), recordToBeat: score };
    const { service } = openTab(storageWith({ records, game }));
    expect([service.current.scores, service.current.rival]).toEqual([scores.slice(0, 4), { score }]);
  });

  it("gives the record's scores when they come in a backup", () => {
    const { service, store } = openTab();
    mergeBackup(store, readBackup(fixture('backup-v1.json')));
    service.reloadStorage();
    expect([service.record > 0, service.current.rival.scores.at(-1)]).toEqual([true, service.record]);
  });
});
