import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { messageOf } from '../../src/features/rounds/message.ts';
import { linkFor } from '../../src/model/season/outgoing.ts';
import { newSeason } from '../../src/model/season/season.ts';
import { encodeLink } from '../../src/replay/round-link.ts';
import { resultIn } from '../../src/replay/row.ts';
import { familyChat } from '../support/family.ts';
import { fifthRound } from '../support/fifth-round.ts';
import { linkWith, Member, playerWith, readLink, rowOf } from '../support/rounds.ts';

const linesOf = ({ season }, occasion) => messageOf(season, occasion).split('\n');

it('has the score and how the stack rose, by shape, in a first challenge', () => {
  const heights = [1, 2, 3, 3, 4, 7, 6, 4, 8, 9, 11, 13, 15, 17, 19, 20];
  expect(linesOf(playerWith([2810], {}), { heights })).toEqual([
    'Fiz 2.810 pontos.',
    'Blocos de Bolso · Estrela Veloz',
    'Minha pilha: ▁▂▃▂▄▅▇█',
    'Consegue fazer mais, com as mesmas peças?',
  ]);
});

it('has the table, with ties, retries, the sender marked, and no medal for last place', () => {
  expect(linesOf(playerWith([10, 1200], { Ana: 1200, Bia: 90 }))).toEqual([
    'Empatei com Ana na liderança: 1.200 pontos!',
    'Blocos de Bolso · Estrela Veloz',
    '🥇 Zé · 1.200 (2ª tentativa) 👈',
    '🥇 Ana · 1.200',
    '3º Bia · 90',
    'Jogue as mesmas peças:',
  ]);
});

it("has five lines of a longer table, and the sender's among them", () => {
  const others = { Ana: 70, Bia: 60, Carla: 50, Davi: 40, Edu: 30, Fê: 20, Gil: 5 };
  expect(linesOf(playerWith([10], others, 'Ana')).slice(2, -1)).toEqual([
    '🥇 Ana · 70',
    '🥈 Bia · 60',
    '🥉 Carla · 50',
    '4º Davi · 40',
    '7º Ana (2) · 10 👈',
    'Já somos 8 na rodada.',
  ]);
});

it('calls two people with one nickname the same, whichever of them sends it', () => {
  const [first, second] = [new Member(9, 'Ana').play(400), new Member(2, 'Ana')];
  second.open(first.send()).play(200);
  first.open(second.send());
  const tables = [first, second].map((member) => linesOf(member).slice(2, 4).join().replace(' 👈', ''));
  expect(tables).toEqual(Array(2).fill('🥇 Ana · 400,2º Ana (2) · 200'));
  expect([first.table(), second.table()]).toEqual(['1 Você 400, 2 Ana (2) 200', '1 Ana 400, 2 Você 200']);
});

it('has the season, and who is awaited, from the second round', () => {
  expect(linesOf(playerWith([100], { Ana: [300, 900], Bia: 200 }).play(150))).toEqual([
    'Meu melhor da temporada: subi de 100 para 150 pontos!',
    'Blocos de Bolso · Estrela Veloz · rodada 2 de 5',
    '🥇 Ana · 900',
    '2º Zé · 150 👈',
    'Temporada: Ana 5 · Zé 2 · Bia 2',
    'Ainda sem Bia na tabela.',
    'Jogue as mesmas peças:',
  ]);
});

it('has the champion and the honours, at the end', () => {
  const member = playerWith([], { Ana: [300, 900, 900, 900, 900], Bia: [200, null, 500, 1, 1] });
  for (const [at, score] of [100, 90, 150, 80, 70].entries()) member.playIn(at + 1, score);
  expect(linesOf(member.next())).toEqual([
    '🏆 Ana venceu a temporada!',
    'Blocos de Bolso · Estrela Veloz · classificação final',
    '🥇 Ana · 14 pontos',
    '🥈 Zé · 7 pontos 👈',
    '3º Bia · 6 pontos',
    '📈 Revelação: Bia, que subiu de 200 para 500',
    'Meu maior salto: de 100 para 150',
    '✅ Em todas as rodadas: Zé e Ana',
    'Veja como foi e comece a próxima:',
  ]);
});

describe('the first line', () => {
  const three = { Ana: 900, Bia: 500, Carla: 100 };
  const sent = (member) => member.send() && member;

  it.each([
    ['Passei Ana e assumi a liderança, com 950 pontos!', playerWith([950], three)],
    ['Passei Bia e estou em 2º, com 600 pontos!', playerWith([600], three)],
    ['Estou em 3º, com 200 pontos!', playerWith([200], three)],
    ['Passei Carla e estou em 3º, com 200 pontos!', sent(playerWith([50], three)).play(200)],
    ['Melhorei de 950 para 990 pontos!', sent(playerWith([950], three)).play(990)],
    ['Recorde pessoal: 50 pontos!', playerWith([50], three), { record: 50 }],
    ['Fiz 90 pontos, só 10 atrás de Carla!', playerWith([90], three)],
    ['Entrei na rodada, com 50 pontos!', playerWith([50], three), { record: 60 }],
    ['Ana venceu a rodada 1! Já abri a 2ª, com 7 pontos.', playerWith([50], three).next().play(7)],
    ['Ana e eu vencemos a rodada 1! Já abri a 2ª, com 7 pontos.', playerWith([900], three).next().play(7)],
    ['Faltava eu na rodada 1: fiz 7 pontos!', playerWith([], { Ana: [5, 5] }).playIn(1, 7)],
    ['Ana lidera, com 900 pontos. Quem alcança?', sent(playerWith([50], three))],
    ['Tabela atualizada, agora com a pontuação de Bia.', sent(playerWith([50], three)), { lacked: [{ name: 'Bia' }] }],
    ['Temporada nova! Fiz 50 pontos, meu recorde!', playerWith([50], {}), { followsSeason: true, record: 50 }],
    ['🏆 Venci a temporada!', playerWith([950], three).next(6)],
  ])('can be "%s"', (expected, member, occasion) => expect(linesOf(member, occasion)[0]).toBe(expected));

  it("is true of its own link, in every message of a modelled family's seasons", () => {
    const checked = new Set();
    for (const { nickname, text, link, record } of [1, 2, 3, 4].flatMap(familyChat)) {
      const [news] = text.split('\n');
      const round = Math.min(5, link.stage);
      const scoreOf = (name, at = round) =>
        resultIn(
          link.rows.find((row) => row.nickname === name),
          at,
        )?.score;
      const above = (name, at) => link.rows.filter((row) => scoreOf(row.nickname, at) > scoreOf(name, at)).length;
      const number = (figure) => Number(figure.replaceAll('.', ''));
      const own = scoreOf(nickname);
      const claims = [
        [/^Passei (\S+)/, (name) => scoreOf(name) < own],
        [/assumi a liderança/, () => above(nickname) === 0],
        [/[Ee]stou em (\d)º/, (place) => above(nickname) === place - 1],
        [/[Rr]ecorde/, () => own === record],
        [/^(\S+) venceu a rodada (\d)/, (name, at) => above(name, Number(at)) === 0 && at < link.stage],
        [/^Venci a rodada (\d)/, (at) => above(nickname, Number(at)) === 0 && at < link.stage],
        [/^Melhorei de (\S+) para (\S+)/, (from, to) => number(from) < own && number(to) === own],
        [/só (\S+) atrás de (\S+)!/, (gap, name) => scoreOf(name) - own === number(gap)],
        [/(\S+) a mais que na rodada passada/, (gain) => own - scoreOf(nickname, round - 1) === number(gain)],
        [/^(\d) rodadas/, (count) => link.rows[0].results.length === Number(count)],
        [/^🏆/, () => link.stage === 6],
      ];
      for (const [pattern, isTrue] of claims) {
        const found = pattern.exec(news);
        if (found) checked.add(pattern.source);
        expect(!found || isTrue(...found.slice(1)), news).toBe(true);
      }
      expect(text).not.toMatch(/Alguém|\bEu\b|Você|undefined|NaN/);
    }
    expect(checked.size).toBe(11);
  });
});

it('stays under 2,000 characters with its link, for 30 players in the fifth round and a game of 100 pieces', () => {
  const { link, saved } = fifthRound(30);
  // The longest that the promise covers: eight letters each, two of them accented, and scores of three bytes.
  const rows = link.rows.map(({ id }, at) =>
    rowOf(Number.parseInt(id, 16), `Conceiçã`, Array(5).fill(100_000 + at), { attempt: 12 }),
  );
  const member = Object.assign(new Member(5, 'Conceiçã'), { record: newSeason(link) }).open({ ...link, rows });
  const code = encodeLink(linkFor(member.season, link.placements));
  expect([saved.game.pieces > 95, readLink(code).rows.length, !!readLink(code).placements]).toEqual([true, 30, true]);
  expect(`${messageOf(member.season)} https://exemplo.github.io/blocos-de-bolso/#${code}`.length).toBeLessThan(2000);
});

it('gets no line from a nickname, and no nickname hides its link', () => {
  const pieces = fc.constantFrom('\n', '\r', '\u2028', '\u0085', '\v', '\u202e', 'a', '#desafio=', '3.', '%0A');
  fc.assert(
    fc.property(fc.string({ unit: pieces }), (nickname) => {
      const rows = [2, 3, 4, 5].map((id) => rowOf(id, nickname, id));
      const member = new Member(1, 'Zé').play(1).open(readLink(encodeLink(linkWith(...rows))));
      const message = messageOf(member.season);
      expect(message.split(/[\n\r\v\f\u0085\u2028\u2029\u202e]/)).toHaveLength(8);
      expect(readLink(`${message} https://a.example/#${encodeLink(member.send())}`).rows).toHaveLength(5);
    }),
  );
});
