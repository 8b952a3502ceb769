// @vitest-environment happy-dom
import { describe, expect, it } from 'vitest';
import { mount, textOf } from '../support/app.ts';
import { botGame } from '../support/bot.ts';
import { openAppWithNavigation } from '../support/navigation.ts';
import { storedHistory } from '../support/results.ts';
import { storageWith } from '../support/storage.ts';

function statistics(stored) {
  openAppWithNavigation(storageWith(stored));
  const dialog = mount('bb-statistics');
  return (selector) =>
    [...dialog.shadowRoot.querySelectorAll(selector)].map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim());
}

it.each([
  [150, 'Você está melhorando! +50 pontos por partida'],
  [102, 'Seu jogo está estável Sem mudança clara: a pontuação varia de uma partida para outra.'],
  [0, 'Sua média caiu -100 pontos por partida'],
])('open on the change from a mean of 100 to one of %i', (recent, words) => {
  const history = storedHistory(Array.from({ length: 20 }, (_, game) => ({ score: game < 10 ? 100 : recent })));
  expect(statistics({ history })('.progress')).toEqual([
    `${words} Média das 10 anteriores 100 Média das últimas 10 ${recent}`,
  ]);
});

it('do not tell the player to choose a pace that is already chosen', () => {
  const [advice] = statistics({ history: storedHistory([{}]), settings: { pace: 'calm' } })('.empty p');
  expect(advice).toBe('Jogue uma até o fim e volte aqui.');
});

it.each([
  [1, 'Partida'],
  [2, 'Partidas'],
])('name a total of %i as "%s"', (games, name) => {
  expect(statistics({ history: storedHistory(Array(games).fill({})) })('dt')[0]).toBe(name);
});

it('say that a game has no replay', () => {
  const texts = statistics({ history: storedHistory([{ score: 5 }]) });
  expect(texts('.ranked li > small')).toEqual(['Sem replay']);
});

it('show a record whose game was restarted, say so, and offer its replay', () => {
  const saved = botGame({ pieces: 2, finish: false });
  const { score } = saved.game;
  const texts = statistics({ records: { original: score, calm: 0 }, 'unfinished-records': { original: saved } });
  expect(texts('li b, li span:first-child, li button')).toEqual([`${score} pontos`, 'Partida não terminada', 'Rever']);
});

describe('the habit', () => {
  function opened(games, causes, settings = {}) {
    const { games: listed, ...rest } = storedHistory(Array(games).fill({}));
    const review = { accuracy: 75, pieces: 50, causes };
    const app = openAppWithNavigation(
      storageWith({ settings, history: { ...rest, games: listed.map((game) => ({ ...game, review })) } }),
    );
    const dialog = mount('bb-statistics');
    return { ...app, dialog, card: dialog.shadowRoot.querySelector('.body > :first-child.habit') };
  }

  it('comes first after five games, with how often and what to do', () => {
    const causes = { tower: { count: 6, cost: 70 } };
    expect(opened(4, causes).card).toBeNull();
    expect(textOf(opened(5, causes).card)).toBe(
      'O que mais atrapalha Torres no meio A peça fez subir o meio da pilha cerca de 6 vezes por partida, nas últimas 5 partidas. ' +
        'Deixe o meio baixo: na dúvida, leve a peça para perto da parede. Tente você',
    );
    expect(textOf(opened(20, causes).card)).toContain('nas últimas 10 partidas. Está parecido com as 10 anteriores.');
  });

  it('gives the total of what happens less than once a game', () => {
    const { games, ...rest } = storedHistory(Array(5).fill({}));
    const reviewOf = (index) => ({
      accuracy: 75,
      pieces: 15,
      causes: index < 2 ? { tower: { count: 1, cost: 25 } } : {},
    });
    openAppWithNavigation(
      storageWith({ history: { ...rest, games: games.map((game, index) => ({ ...game, review: reviewOf(index) })) } }),
    );
    expect(textOf(mount('bb-statistics').shadowRoot.querySelector('.habit'))).toContain(
      'o meio da pilha 2 vezes nas últimas 5 partidas.',
    );
  });

  it.each([
    ['time', {}, { pace: 'calm' }],
    ['hole', { ghost: false }, { ghost: true }],
  ])('of %s is one tap from the setting that helps', async (cause, settings, changed) => {
    const { card, dialog, preferences } = opened(5, { [cause]: { count: 6, cost: 70 } }, settings);
    card.querySelector('.primary + button').click();
    await dialog.updateComplete;
    expect(preferences.value).toMatchObject(changed);
    expect(textOf(card.querySelector('.primary + button'))).toMatch(/^Pronto/);
  });

  it('offers no setting that the player already has', () => {
    expect(
      opened(5, { time: { count: 6, cost: 70 } }, { pace: 'calm' }).card.querySelector('.primary + button'),
    ).toBeNull();
  });
});

it('list five games, and the rest on request', async () => {
  openAppWithNavigation(storageWith({ history: storedHistory(Array(8).fill({})) }));
  const dialog = mount('bb-statistics');
  const ranked = () => dialog.shadowRoot.querySelectorAll('.ranked li');
  const more = dialog.shadowRoot.querySelector('.ranked + button');
  expect([ranked().length, textOf(more)]).toEqual([5, 'Mostrar mais 3']);
  more.click();
  await dialog.updateComplete;
  expect(ranked()).toHaveLength(8);
});

it('mark a game with repeated pieces, and leave it out of the progress', () => {
  const { service, rounds } = openAppWithNavigation(storageWith());
  for (const _ of [1, 2]) {
    rounds.play({ seed: 9, pace: 'original' });
    while (service.phase === 'playing') service.command('hardDrop');
  }
  const { shadowRoot } = mount('bb-statistics');
  expect(
    [...shadowRoot.querySelectorAll('.ranked li')].map((item) => textOf(item).includes('Peças repetidas')),
  ).toEqual([false, true]);
  expect(textOf(shadowRoot.querySelector('.progress'))).toContain('Faltam 19 partidas');
});
