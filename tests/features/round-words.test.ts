import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { messageOf } from '../../src/features/rounds/message.ts';
import { newsOf, standingOf, summaryOf, verdictOf } from '../../src/features/rounds/sentences.ts';
import { encodeLink } from '../../src/replay/round-link.ts';
import { KEY, Member, readLink, rowOf } from '../support/rounds.ts';

const IDS = ['Ana', 'Bia', 'Carla', 'Davi', 'Edu', 'Fê', 'Gil', ''];
const linkOf = (scores) => ({
  ...KEY,
  rows: Object.entries(scores).map(([name, score]) => rowOf(2 + IDS.indexOf(name), name, score)),
});
const playerWith = (own, others, nickname = '') => {
  const member = new Member(1, nickname).play(...own);
  return Object.keys(others).length > 0 ? member.open(linkOf(others)) : member;
};
const text = ({ headline, detail }) => `${headline} ${detail}`.trim();

it.each([
  [[300], { Ana: 200 }, 'Você venceu Ana por 100 pontos!'],
  [[300, 50], { Ana: 200 }, 'Você ainda vence Ana por 100 pontos! Vale a sua 1ª tentativa.'],
  [[199], { Ana: 200 }, 'Ana venceu por 1 ponto.'],
  [[10, 150, 20], { '': 200 }, 'Alguém venceu por 50 pontos. Vale a sua 2ª tentativa.'],
  [[200], { Ana: 200 }, 'Empate! Mesmas peças, mesmos pontos.'],
  [[1300, 5], { Ana: 200, Bia: 200 }, 'Você lidera! 1.100 pontos à frente de Ana e Bia.'],
  [[300], { Ana: 300, Bia: 200 }, 'Empate na liderança! Você tem os mesmos pontos que Ana.'],
  [[100], { Ana: 300, Bia: 200 }, 'Você está em 3º de 3. Faltam 100 pontos para alcançar Bia.'],
  [[299], { Ana: 300, Bia: 299 }, 'Você divide o 2º lugar. Falta 1 ponto para alcançar Ana.'],
  [[100, 300], {}, 'Você se superou! 200 pontos acima do seu melhor com estas peças.'],
  [[300, 100], {}, 'Vale a sua 1ª tentativa. Esta ficou 200 pontos abaixo.'],
  [[300, 300], {}, 'Empate! Mesmas peças, mesmos pontos.'],
  [[300], {}, 'Só você nesta rodada. Que tal desafiar alguém?'],
])('after scores of %j against %j, the result says "%s"', (own, others, expected) => {
  const { round, table, last } = playerWith(own, others);
  expect(text(verdictOf(round, table, last))).toBe(expected);
});

it('tells the player that they win or lead exactly when their best is above all others', () => {
  const scores = fc.array(fc.nat(5), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(scores, scores, (own, others) => {
      const { round, table, last } = playerWith(own, Object.fromEntries(others.map((score, at) => [IDS[at], score])));
      const lead = Math.max(...own) - Math.max(...others);
      for (const { headline } of [verdictOf(round, table, last), standingOf(table)]) {
        expect(/^Você (venceu|ainda vence|lidera)/.test(headline)).toBe(lead > 0);
        expect(headline.startsWith('Empate')).toBe(lead === 0);
      }
    }),
  );
});

it('does not tell a player in last place who opens an old link that they lead', () => {
  const member = playerWith([200], { Ana: 500, Bia: 300 }).open(linkOf({ Ana: 100 }));
  expect(standingOf(member.table).headline).toBe('Você está em 3º de 3.');
});

it.each([
  [{ Bia: 250 }, 'Bia passou você'],
  [{ Carla: 250, Davi: 10 }, 'Carla passou você'],
  [{ Bia: 250, Carla: 260, Davi: 270, Edu: 280 }, 'Edu, Davi e mais 2 passaram você'],
  [{ Bia: 200 }, 'Bia empatou com você'],
  [{ Carla: 50, '': 40 }, 'Carla e Alguém entraram na rodada'],
  [{ Ana: 900 }, 'Ana melhorou a pontuação'],
  [{ Ana: 250, Bia: 100 }, undefined],
])('between Ana at 300 and Bia at 100, a link with %j says "%s"', (scores, expected) => {
  const member = playerWith([200], { Ana: 300, Bia: 100 });
  expect(newsOf(member.table, member.open(linkOf(scores)).table)).toBe(expected);
});

it.each([
  [[], { Ana: 1200 }, 'Você ainda não jogou · Ana fez 1.200'],
  [[5], {}, 'Só você, com 5 pontos'],
  [[100], { Ana: 300, Bia: 300 }, 'Ana e Bia lideram · 3 na rodada'],
  [[300], { Ana: 300, Bia: 100 }, 'Empate na liderança · 3 na rodada'],
  [[400], { Ana: 300, Bia: 100 }, 'Você lidera · 3 na rodada'],
])('after scores of %j against %j, the list says "%s"', (own, others, expected) => {
  const { round, table } = playerWith(own, others);
  expect(summaryOf(round, table)).toBe(expected);
});

describe('the message', () => {
  const linesOf = ({ table }, heights) => messageOf(KEY.seed, table, heights).split('\n');

  it('has the score and how the stack rose, in a first challenge', () => {
    expect(linesOf(playerWith([2810], {}), [1, 2, 3, 3, 4, 7, 6, 4, 8, 9, 11, 13, 15, 17, 19, 20])).toEqual([
      'Blocos de Bolso · Estrela Veloz',
      'Fiz 2.810 pontos.',
      '🟩🟩🟨🟩🟨🟧🟥🟥',
      'Consegue fazer mais, com as mesmas peças?',
    ]);
  });

  it('has the table, with ties, retries and the sender marked', () => {
    expect(linesOf(playerWith([10, 1200], { Ana: 1200, '': 90 }))).toEqual([
      'Blocos de Bolso · Estrela Veloz',
      '🥇 Ana · 1.200',
      '🥇 Eu · 1.200 (2ª tentativa) 👈',
      '🥉 Alguém · 90',
      'Jogue as mesmas peças:',
    ]);
  });

  it("has five lines of a longer table, and the sender's among them", () => {
    const others = { Ana: 70, Bia: 60, Carla: 50, Davi: 40, Edu: 30, Fê: 20, Gil: 5 };
    expect(linesOf(playerWith([10], others, 'Ana')).slice(1)).toEqual([
      '🥇 Ana (2) · 70',
      '🥈 Bia · 60',
      '🥉 Carla · 50',
      '4º Davi · 40',
      '7º Ana · 10 👈',
      'Já somos 8 na rodada.',
      'Jogue as mesmas peças:',
    ]);
  });

  it('gets no line from a nickname, and no nickname hides its link', () => {
    const pieces = fc.constantFrom('\n', '\r', '\u2028', '\u0085', '\v', '\u202e', 'a', '#desafio=', '2.', '%0A');
    fc.assert(
      fc.property(fc.string({ unit: pieces }), (nickname) => {
        const rows = [2, 3, 4, 5].map((id) => rowOf(id, nickname, id));
        const member = new Member(1).play(1).open(readLink(encodeLink({ ...KEY, rows })));
        const message = messageOf(KEY.seed, member.table);
        expect(message.split(/[\n\r\v\f\u0085\u2028\u2029\u202e]/)).toHaveLength(7);
        expect(readLink(`${message} https://a.example/#${encodeLink(member.send())}`).rows).toHaveLength(5);
      }),
    );
  });
});
