import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { MAX_WAITING } from '../../src/model/open-games.ts';
import { botGame } from '../support/bot.ts';
import { CHALLENGE, drop } from '../support/phone.ts';
import { statesAfterEachWrite, storageWith } from '../support/storage.ts';
import { lose, openTab, useFakeWorld, wait, withData } from '../support/tab.ts';

useFakeWorld();

const OTHER_CHALLENGE = { seed: 78, pace: 'original' };
const SOME_GAME = botGame({ pieces: 1, finish: false });

const idsOf = (matches) => matches.map(({ id }) => id);

function storageWithWaiting(count) {
  return storageWith({ shelf: Array.from({ length: count }, (_, index) => ({ ...SOME_GAME, id: `old-${index}` })) });
}

describe('a game in which the player has moved', () => {
  it('can be chosen, however many others wait', () => {
    const { service } = openTab();
    const own = [1, 2, 3].map((pieces) => {
      drop(service, pieces);
      const { id, game } = service.current;
      service.start(CHALLENGE);
      lose(service);
      service.start();
      return { id, game };
    });
    expect(service.waiting).toMatchObject(own.toReversed());
    for (const match of own) {
      service.switchTo(match.id);
      expect([service.phase, service.current, service.waiting.length]).toMatchObject(['paused', match, 2]);
    }
  });

  it.each([
    ['an attempt, when another challenge is accepted', CHALLENGE, (service) => service.start(OTHER_CHALLENGE)],
    ['an attempt, when its challenge is accepted again', CHALLENGE, (service) => service.start(CHALLENGE)],
    ['an attempt, when the player leaves its round', CHALLENGE, (service) => service.leaveRound()],
    ['an own game, when a fresh one is started', undefined, (service) => service.start()],
  ])('waits after a single move: %s', (_, deal, displace) => {
    const { service, storage } = openTab();
    service.start(deal);
    service.command('left');
    const { id, game } = service.current;
    displace(service);
    wait(10_000);
    expect(openTab(storage).service.waiting).toMatchObject([{ id, game }]);
  });

  it.each([
    [4, true],
    [3, false],
    [1, false],
  ])('waits when an undo replaces it, unless it was only stray presses: %i pieces', (pieces, waits) => {
    const { service } = openTab();
    drop(service, 4);
    const restarted = service.current.id;
    service.restart();
    drop(service, pieces);
    const { id, game } = service.current;
    service.undoRestart();
    expect([service.current.id, service.waiting]).toMatchObject([restarted, waits ? [{ id, game }] : []]);
  });

  it('waits when another tab, which never saw it because storage refused it, takes over', () => {
    const { service, storage } = openTab();
    storage.quota = 0;
    drop(service, 2);
    const { id } = service.current;
    storage.quota = Number.POSITIVE_INFINITY;
    wait(100);
    drop(openTab(storage).service, 1);
    service.reload();
    expect([service.game.pieces, idsOf(service.waiting)]).toEqual([1, [id]]);
  });

  it('is not ended by a restart in a tab that still shows another game', () => {
    const { service, storage } = openTab();
    drop(service, 1);
    const other = openTab(storage).service;
    other.start(CHALLENGE);
    drop(other, 1);
    service.restart();
    expect([service.current.id, service.phase]).toEqual([other.current.id, 'paused']);
  });

  it('is there once, whichever write of a switch the page is killed after', () => {
    const { service, storage } = openTab(storageWithWaiting(1));
    drop(service, 2);
    const ids = [service.current.id, 'old-0'];
    const states = statesAfterEachWrite(storage, () => service.switchTo('old-0'));
    expect(states).toHaveLength(2);
    for (const state of states) {
      const later = openTab(state).service;
      expect(idsOf([later.current, ...later.waiting]).sort()).toEqual(ids);
      later.restart();
      expect(later.waiting).toHaveLength(1);
    }
  });
});

describe('an untouched game', () => {
  it('never waits, though its pieces have locked by themselves', () => {
    const { service } = openTab(storageWithWaiting(1));
    wait(12_000);
    expect(service.game.pieces).toBe(1);
    service.start(CHALLENGE);
    service.leaveRound();
    expect([service.current.id, service.waiting]).toEqual(['old-0', []]);
  });

  it('is not offered if an earlier release kept it', () => {
    const { service } = openTab();
    wait(12_000);
    expect(idsOf(openTab(storageWith({ shelf: [SOME_GAME, service.current] })).service.waiting)).toEqual([
      SOME_GAME.id,
    ]);
  });
});

describe.each([
  ['a challenge', (service) => service.start(OTHER_CHALLENGE), { round: OTHER_CHALLENGE }],
  ['an undo', (service) => service.undoRestart(), { game: { pieces: 3 } }],
])('with 20 games waiting, %s', (_, act, outcome) => {
  function asked() {
    const { service } = openTab(storageWithWaiting(MAX_WAITING));
    drop(service, 3);
    service.restart();
    drop(service, 4);
    const { id } = service.current;
    act(service);
    return { service, id };
  }

  it('is held back, and can be cancelled', () => {
    const { service, id } = asked();
    expect([service.needsRoom, service.phase, service.current.id]).toEqual([true, 'paused', id]);
    service.cancel();
    service.discard('old-0');
    expect([service.needsRoom, service.current.id, service.waiting.length]).toEqual([false, id, 19]);
  });

  it('goes ahead once a waiting game is thrown away', () => {
    const { service, id } = asked();
    service.discard('old-3');
    expect([service.needsRoom, service.current, service.waiting[0].id]).toMatchObject([false, outcome, id]);
    expect([service.waiting.length, idsOf(service.waiting).includes('old-3')]).toEqual([20, false]);
  });

  it('goes ahead once the current game is thrown away', () => {
    const { service, id } = asked();
    service.discard(id);
    expect([service.needsRoom, service.current]).toMatchObject([false, outcome]);
    expect([service.waiting.length, idsOf(service.waiting).includes(id)]).toEqual([20, false]);
  });
});

it('keeps all of a longer list from an earlier release, and switches games in it without asking', () => {
  const { service } = openTab(storageWithWaiting(365));
  drop(service, 1);
  service.switchTo('old-7');
  expect([service.needsRoom, service.current.id, service.waiting.length]).toEqual([false, 'old-7', 365]);
});

it('only the player ends a game, whatever the order of starts, challenges, replays, undos, relaunches and tabs', () => {
  const pick = (service, number) => service.waiting[number % service.waiting.length]?.id;
  /** Each gives the id of any game that the player has thereby ended. */
  const acts = {
    move: (service) => void [service.resume(), service.command('left') || service.command('right')],
    drop: (service) => void drop(service, 1),
    lose(service) {
      service.resume();
      // Time has to pass, or a piece that has just locked by itself blocks the hard drop for ever.
      while (service.phase === 'playing') if (!service.command('hardDrop')) wait(200);
    },
    idle: (service, number) => void [service.resume(), wait(number * 700)],
    pause: (service) => void service.pause(),
    refresh: (service) => void service.reload(),
    start: (service) => void service.start(),
    challenge: (service, number) => void service.start(number % 2 ? CHALLENGE : OTHER_CHALLENGE),
    replay(service, number) {
      service.show({ game: SOME_GAME.game, running: true, speed: 1 }, []);
      wait(1000);
      service.show(undefined, []);
      if (number % 2) service.start({ seed: SOME_GAME.log.seed, pace: 'original' });
    },
    leave: (service) => void service.leaveRound(),
    choose: (service, number) => void service.switchTo(pick(service, number)),
    undo(service) {
      const { id, game } = service.current;
      service.undoRestart();
      return game.pieces <= 3 ? id : undefined;
    },
    cancel: (service) => void service.cancel(),
    restart(service) {
      const { id } = service.current;
      service.restart();
      return id;
    },
    discard(service, number) {
      const id = service.needsRoom && number % 2 ? service.current.id : pick(service, number);
      service.discard(id);
      return id;
    },
  };
  const anyAct = fc.constantFrom(...Object.keys(acts), 'move', 'drop', 'drop', 'challenge', 'relaunch');
  const anyStory = fc.array(fc.tuple(fc.nat(1), anyAct, fc.nat(20)), { maxLength: 40, size: 'max' });
  const seen = { asked: 0, severalWaiting: 0 };

  fc.assert(
    fc.property(fc.constantFrom(0, 0, MAX_WAITING - 1), anyStory, (waitingAtFirst, story) => {
      vi.clearAllTimers();
      const storage = storageWithWaiting(waitingAtFirst);
      const tabs = [openTab(storage).service, openTab(storage).service];
      /** The pieces locked in each game that the player has moved in, and has not ended. */
      const owed = new Map(tabs[0].waiting.map(({ id, game }) => [id, game.pieces]));

      for (const [at, act, number] of story) {
        if (act === 'relaunch') {
          // Killed, with no chance to save.
          tabs[at].clock.stop();
          tabs[at] = openTab(storage).service;
        }
        const service = tabs[at];
        const ended = acts[act]?.(service, number);

        const { service: launched, history } = withData(openTab(storage.clone()));
        launched.clock.stop();
        const open = [launched.current, ...launched.waiting];
        const games = [...open.map(({ id, game }) => ({ id, ...game })), ...history.games];
        if (!idsOf(games).includes(ended)) owed.delete(ended);
        const hasMoved = /move|drop|lose|undo/.test(act) && service.current.log.count > 0;
        if (hasMoved) owed.set(service.current.id, Math.max(owed.get(service.current.id) ?? 0, service.game.pieces));

        const isKept = ([id, pieces]) => games.filter((game) => game.id === id && game.pieces >= pieces).length === 1;
        expect([...owed].filter((game) => !isKept(game))).toEqual([]);
        expect(idsOf(launched.waiting).filter((id) => !owed.has(id))).toEqual([]);
        expect(launched.waiting.length).toBeLessThanOrEqual(MAX_WAITING);

        const chosen = pick(launched, number);
        launched.switchTo(chosen);
        expect(launched.current.id).toBe(chosen ?? open[0].id);
        seen.asked += Number(service.needsRoom);
        seen.severalWaiting += Number(waitingAtFirst === 0 && open.length > 3);
      }
    }),
    { numRuns: 100 },
  );
  expect(Math.min(seen.asked, seen.severalWaiting)).toBeGreaterThan(10);
});
