import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lackText, newsOf } from '../../src/features/rounds/news.ts';
import { seasonStandingOf, standingOf, summaryOf, verdictOf } from '../../src/features/rounds/sentences.ts';
import { roundTitle } from '../../src/features/rounds/words.ts';
import { roundOf } from '../../src/model/season/view.ts';
import { linkOfScores, linkWith, NAMES, playerWith, rowOf } from '../support/rounds.ts';

const text = ({ headline, detail }) => `${headline} ${detail}`.trim();

it.each([
  [[300], { Ana: 200 }, 'Você lidera por 100 pontos!'],
  [[300, 50], { Ana: 200 }, 'Você ainda lidera por 100 pontos! Vale a sua 1ª tentativa.'],
  [[199], { Ana: 200 }, 'Ana lidera por 1 ponto.'],
  [[10, 150, 20], { '': 200 }, 'Alguém lidera por 50 pontos. Vale a sua 2ª tentativa.'],
  [[200], { Ana: 200 }, 'Empate! Mesmas peças, mesmos pontos.'],
  [[1300, 5], { Ana: 200, Bia: 200 }, 'Você lidera! 1.100 pontos à frente de Ana e Bia.'],
  [[300], { Ana: 300, Bia: 200 }, 'Empate na liderança! Você tem os mesmos pontos que Ana.'],
  [[100], { Ana: 300, Bia: 200 }, 'Você está em 3º de 3. Faltam 100 pontos para alcançar Bia.'],
  [[299], { Ana: 300, Bia: 299 }, 'Você divide o 2º lugar. Falta 1 ponto para alcançar Ana.'],
  [[100, 300], {}, 'Você se superou! 200 pontos acima do seu melhor com estas peças.'],
  [[300, 100], {}, 'Vale a sua 1ª tentativa. Esta ficou 200 pontos abaixo.'],
  [[300, 300], {}, 'Você igualou o seu melhor! Mesmas peças, mesmos pontos.'],
  [[300], {}, 'Só você jogou até agora. Que tal desafiar alguém?'],
])('after scores of %j against %j, the result says "%s"', (own, others, expected) => {
  const { round, last } = playerWith(own, others);
  expect(text(verdictOf(round, last))).toBe(expected);
});

it('does not say that nobody else played once the only rival is hidden', () => {
  const member = playerWith([100], { Ana: 200 });
  member.record = { ...member.record, players: member.record.players.map((row) => ({ ...row, hidden: 1 })) };
  expect(text(standingOf(member.round))).toBe('Só você está na tabela. Você ocultou Ana.');
});

describe('in the second round', () => {
  const second = (own) => playerWith(own, { Ana: [300, 900], Bia: [200, 800] });

  it.each([
    [[100], 2, [130], 'Seu melhor da temporada! 30 pontos acima das rodadas anteriores.'],
    [[100], 2, [130, 110], 'Você está em 3º de 3. Faltam 670 pontos para alcançar Bia.'],
    [[100], 1, [999], 'Esta rodada já fechou. Vale a sua 1ª tentativa.'],
    [[], 1, [250], 'Ana venceu a rodada 1. Você ficou em 2º de 3.'],
    [[], 1, [300], 'Você e Ana venceram a rodada 1!'],
  ])('after %j, and then in round %i %j, the result says "%s"', (own, round, scores, expected) => {
    const { season, last } = second(own).playIn(round, ...scores);
    expect(text(verdictOf(roundOf(season, round), last))).toBe(expected);
  });

  it("a latecomer's gain is not called the season's best, which a later round may be", () => {
    const { season, last } = second([100]).next().play(500).playIn(2, 130);
    expect(verdictOf(roundOf(season, 2), last).headline).toBe('Ana venceu a rodada 2.');
  });

  it('a latecomer is told that one attempt counts', () => {
    expect(standingOf(roundOf(second([]).season, 1)).detail).toContain('vale só a 1ª tentativa');
  });

  it('the season is led until it ends, and then won', () => {
    const member = second([100]);
    expect([member.season, member.next(6).season].map((season) => text(seasonStandingOf(season)))).toEqual([
      'Ana lidera a temporada Você está em 3º de 3, com 1 ponto.',
      'Ana venceu a temporada Você ficou em 3º de 3, com 1 ponto.',
    ]);
  });

  it.each([
    [[100, 150], 'A revelação foi você: subiu de 100 para 150!'],
    [[100, 90, 80, 70, 60], 'Você jogou todas as rodadas!'],
    [[100, 101], 'Você subiu de 100 para 101 pontos!'],
  ])('whoever ends last, after %j, hears "%s"', (scores, expected) => {
    const member = playerWith([], { Ana: [900, 900, 900, 900, 900], Bia: [500, 600, 500, 500, 500] }).next();
    for (const [at, score] of scores.entries()) member.playIn(at + 1, score);
    expect(seasonStandingOf(member.season).detail).toBe(expected);
  });

  it('a round has its number, which a lone one has not', () => {
    expect([playerWith([5], {}), second([])].map(({ round }) => roundTitle(round))).toEqual([
      'Rodada Estrela Veloz',
      'Estrela Veloz · rodada 2 de 5',
    ]);
  });
});

it('says that the player leads an open round, or won a closed one, exactly when their best is above all others', () => {
  const scores = fc.array(fc.nat(5), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(scores, scores, (own, others) => {
      const member = playerWith(own, Object.fromEntries(others.map((score, at) => [NAMES[at], score])));
      const lead = Math.max(...own) - Math.max(...others);
      for (const { headline } of [verdictOf(member.round, member.last), standingOf(member.round)]) {
        expect([/^Você (ainda )?lidera/.test(headline), headline.startsWith('Empate')]).toEqual([lead > 0, lead === 0]);
        expect(headline).not.toContain('venc');
      }
      const { headline } = standingOf(roundOf(member.next().season, 1));
      expect([headline.startsWith('Você venceu'), /^Você.* venceram/.test(headline)]).toEqual([lead > 0, lead === 0]);
    }),
  );
});

it('does not tell a player in last place who opens an old link that they lead', () => {
  const member = playerWith([200], { Ana: 500, Bia: 300 }).open(linkOfScores({ Ana: 100 }));
  expect(standingOf(member.round).headline).toBe('Você está em 3º de 3.');
});

it.each([
  [{ Bia: 250 }, 'Bia passou você'],
  [{ Carla: 250, Davi: 10 }, 'Carla passou você'],
  [{ Bia: 250, Carla: 260, Davi: 270, Edu: 280 }, 'Edu, Davi e mais 2 passaram você'],
  [{ Bia: 200 }, 'Bia empatou com você'],
  [{ Carla: 50, '': 40 }, 'Carla e Alguém entraram na rodada'],
  [{ Ana: 900 }, 'Ana melhorou a pontuação'],
  [{ Bia: [400, 5] }, 'Bia venceu a rodada 1'],
  [{ Ana: 250, Bia: 100 }, undefined],
])('between Ana at 300 and Bia at 100, a link with %j says "%s"', (scores, expected) => {
  const member = playerWith([200], { Ana: 300, Bia: 100 });
  expect(newsOf(member.season, member.open(linkOfScores(scores)).season).text).toBe(expected);
});

it.each([
  [linkOfScores({ Bia: [null, 20] }), 'Bia entrou na rodada'],
  [linkOfScores({ Bia: 20 }), 'Novidade na rodada 1: a pontuação de Bia'],
  [{ ...linkOfScores({ Ana: 1 }), stage: 6 }, undefined],
  [linkWith(rowOf(2, 'Aninha', 300, { revision: 2 })), 'Ana agora se chama Aninha'],
])('before the player has played the second round, a link says what it brought (%#)', (link, expected) => {
  const member = playerWith([200], { Ana: [300, 5] });
  expect(newsOf(member.season, member.open(link).season).text).toBe(expected);
});

it('says whose scores a link lacked', () => {
  const [ana, own, bia] = playerWith([200], { Ana: 300, Bia: 100 }).season.standings;
  expect([[own], [ana, bia], [ana, own]].map(lackText)).toEqual([
    'Neste link faltou a sua pontuação.',
    'Neste link faltou a pontuação de Ana e Bia.',
    'Neste link faltou a sua pontuação e a de Ana.',
  ]);
});

it.each([
  [[], { Ana: 1200 }, 'Você ainda não jogou · Ana fez 1.200'],
  [[5], {}, 'Só você, com 5 pontos'],
  [[100], { Ana: 300, Bia: 300 }, 'Ana e Bia lideram · 3 na rodada'],
  [[300], { Ana: 300, Bia: 100 }, 'Você e Ana lideram · 3 na rodada'],
  [[400], { Ana: 300, Bia: 100 }, 'Você lidera · 3 na rodada'],
  [[400], { Ana: [300, 5] }, 'Rodada 2 de 5 · Você e Ana lideram a temporada'],
])('after scores of %j against %j, the list says "%s"', (own, others, expected) => {
  expect(summaryOf(playerWith(own, others).season)).toBe(expected);
});
