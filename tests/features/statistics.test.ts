// @vitest-environment happy-dom
import { expect, it } from 'vitest';
import { mount } from '../support/app.ts';
import { botMatch } from '../support/bot.ts';
import { openAppWithNavigation } from '../support/navigation.ts';
import { historyOf } from '../support/results.ts';
import { storageWith } from '../support/storage.ts';

function statistics(stored) {
  openAppWithNavigation(storageWith(stored));
  const dialog = mount('bb-statistics');
  return (selector) =>
    [...dialog.shadowRoot.querySelectorAll(selector)].map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim());
}

it.each([
  [101, 'Você está melhorando! +1 ponto por partida'],
  [100, 'Sua média está igual 0 pontos por partida'],
  [0, 'Sua média caiu -100 pontos por partida'],
])('open on the change from a mean of 100 to one of %i', (recent, words) => {
  const history = historyOf(Array.from({ length: 20 }, (_, game) => ({ score: game < 10 ? 100 : recent })));
  expect(statistics({ history })('.progress')).toEqual([
    `${words} Média das 10 anteriores 100 Média das últimas 10 ${recent}`,
  ]);
});

it('do not tell the player to choose a pace that is already chosen', () => {
  const [advice] = statistics({ history: historyOf([{}]), settings: { pace: 'calm' } })('.empty p');
  expect(advice).toBe('Jogue uma até o fim e volte aqui.');
});

it.each([
  [1, 'Partida'],
  [2, 'Partidas'],
])('name a total of %i as "%s"', (games, name) => {
  expect(statistics({ history: historyOf(Array(games).fill({})) })('dt')[0]).toBe(name);
});

it('say why a game has no replay', () => {
  const texts = statistics({ history: historyOf([{ score: 5 }]) });
  expect(texts('.ranked li > small')).toEqual(['Sem replay']);
  expect(texts('.ranked + small')[0]).toContain('Enquanto houver espaço');
});

it('show a record whose game was restarted, say so, and offer its replay', () => {
  const match = botMatch({ pieces: 2, finish: false });
  const { score } = match.game;
  const texts = statistics({ records: { original: score, calm: 0 }, 'unfinished-records': { original: match } });
  expect(texts('li b, li span:first-child, li button')).toEqual([`${score} pontos`, 'Partida não terminada', 'Rever']);
});
