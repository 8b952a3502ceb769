import { expect, it } from 'vitest';
import { updateHistory } from '../../src/features/history/index.ts';
import { HISTORY } from '../../src/storage/history.ts';
import { lose, openTab, useFakeWorld } from '../support/tab.ts';

useFakeWorld();

it('takes in a finished game with no page at all', () => {
  const tab = openTab();
  lose(tab.service);
  updateHistory(tab);
  expect(tab.store.read(HISTORY).games).toMatchObject([{ score: tab.service.game.score }]);
});
