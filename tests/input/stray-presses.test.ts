// @vitest-environment happy-dom
import { expect, it } from 'vitest';
import { openApp } from '../support/app.ts';
import { lose, useFakeWorld, wait } from '../support/tab.ts';

useFakeWorld();

/** Loses a game, and makes presses written as "ms action", each that long after the last. An `x` is a stray one. */
function afterLosing(presses) {
  const { service, strayPresses } = openApp();
  lose(service);
  const verdicts = presses.split(', ').map((press) => {
    const [ms, action] = press.split(' ');
    wait(Number(ms));
    return strayPresses.isStray(action) ? 'x' : 'o';
  });
  return verdicts.join('');
}

it.each([
  ['nothing counts until 500 ms pass without a press', '499 restart, 499 restart, 500 restart', 'xxo'],
  ['R counts after 1.5 s, however the player hammers', '350 restart, '.repeat(5), 'xxxxo'],
  [
    'what steers is stray for as long as it goes on',
    `${'300 turn, 300 hardDrop, '.repeat(6)}500 turn`,
    'xxxxxxxxxxxxo',
  ],
  ['a player who has stopped once is believed', '500 left, 100 hardDrop', 'oo'],
  ['mute always counts', '100 mute', 'o'],
])('after the end of a game, %s', (_, presses, verdicts) => {
  expect(afterLosing(presses.replace(/, $/, ''))).toBe(verdicts);
});

it('takes no press as stray in the next game', () => {
  const { service, strayPresses } = openApp();
  lose(service);
  service.start();
  expect(strayPresses.isStray('turn')).toBe(false);
});
