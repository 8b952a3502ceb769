import { expect, it, vi } from 'vitest';
import { Timeline } from '../../src/replay/timeline.ts';
import { ReplayPlayer, SPEEDS } from '../../src/service/replay-player.ts';
import { botGame } from '../support/bot.ts';
import { openTab, useFakeWorld, wait } from '../support/tab.ts';

useFakeWorld();

const match = botGame({ seed: 9, pieces: 30 });

function watching() {
  const tab = openTab();
  tab.service.command('hardDrop');
  const player = new ReplayPlayer(tab.service, Timeline.ofFinished(match));
  player.play();
  return { ...tab, player };
}

it.each(SPEEDS)('at %d× reaches the same end in proportionate time, with a wait for each clear, and stops', (speed) => {
  const { service, player } = watching();
  player.setSpeed(speed);
  const { events } = player.timeline.play(player.timeline.seek(0), match.game.time);
  const clears = events.filter(({ type }) => type === 'cleared').length;
  wait((match.game.time + 300 * clears) / speed - 2);
  expect(service).toMatchObject({ phase: 'watching', running: true });
  wait(4 + clears);
  expect(service).toMatchObject({ game: match.game, running: false });
  expect(vi.getTimerCount()).toBe(0);
});

it('touches no storage, takes no command, and gives the own game back paused', () => {
  const { service, storage, player, controls } = watching();
  const [own, stored] = [service.current, new Map(storage.items)];
  for (const action of ['hardDrop', 'restart', 'pause']) controls.tap(action);
  wait(60_000);
  player.close();
  expect(storage.items).toEqual(stored);
  expect(service).toMatchObject({ phase: 'paused', game: own.game, record: own.game.score });
});

it('pauses, seeks without a burst of events, and starts again from the end', () => {
  const { service, player, events } = watching();
  wait(1000);
  player.pause();
  wait(5000);
  expect(player.time).toBe(1000);
  events.length = 0;
  player.seek(9_999_999);
  expect([service.game, events]).toEqual([match.game, ['replaced']]);
  player.toggle();
  expect([player.time, service.running]).toEqual([0, true]);
});

it('stays under a finger, and plays on when it lifts, also after a drag to the end and back', () => {
  const { service, player } = watching();
  player.hold(true);
  player.seek(9_999_999);
  player.seek(2000);
  wait(3000);
  expect([player.time, service.running]).toEqual([2000, false]);
  player.hold(false);
  wait(500);
  player.pause();
  expect(player.time).toBe(2500);
});

it('stays paused after a drag that began paused', () => {
  const { service, player } = watching();
  player.pause();
  player.hold(true);
  player.seek(2000);
  player.hold(false);
  wait(1000);
  expect([player.time, service.running]).toEqual([2000, false]);
});

it('does not come back when a finger lifts after it has closed', () => {
  const { service, player } = watching();
  player.hold(true);
  player.close();
  player.hold(false);
  expect(service.phase).toBe('paused');
});

it('stops a game that was not finished where the player left it', () => {
  const { service } = openTab();
  service.command('hardDrop');
  wait(1300);
  service.pause();
  const { game } = service;
  const player = new ReplayPlayer(service, Timeline.ofFinished(service.current));
  player.play();
  wait(60_000);
  expect([service.game, service.running]).toEqual([game, false]);
  player.seek(60_000);
  expect(service.game).toEqual(game);
});
