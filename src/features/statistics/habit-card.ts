import { html, nothing } from 'lit';
import type { Habit } from '../../model/habit.ts';
import type { CauseName } from '../../model/review-summary.ts';
import type { Settings } from '../../model/settings.ts';
import type { Trend } from '../../model/trend.ts';
import type { Preferences } from '../../service/preferences.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { formatNumber } from '../../ui/text.ts';

const WORDS: Record<CauseName, { name: string; what: string; advice: string }> = {
  slip: {
    name: 'Um toque a mais ou a menos',
    what: 'A peça ficou a uma coluna ou a um giro de um bom encaixe',
    advice: 'Antes de soltar, confira onde a peça vai cair.',
  },
  time: {
    name: 'Falta de tempo',
    what: 'A peça caiu rápido demais para chegar a um bom lugar',
    advice: 'Escolha o lugar da peça enquanto ela ainda é a próxima.',
  },
  hole: {
    name: 'Buracos',
    what: 'A peça deixou um buraco que dava para evitar',
    advice: 'Gire a peça até achar onde ela fica toda apoiada.',
  },
  cover: {
    name: 'Vãos cobertos',
    what: 'A peça ficou em cima de um vão',
    advice: 'Quando houver um vão, empilhe ao lado dele, e não em cima.',
  },
  tower: {
    name: 'Torres no meio',
    what: 'A peça fez subir o meio da pilha',
    advice: 'Deixe o meio baixo: na dúvida, leve a peça para perto da parede.',
  },
  unturned: {
    name: 'Peças sem girar',
    what: 'A peça desceu sem o giro de que precisava',
    advice: 'Gire a peça e veja qual lado dela combina com a pilha.',
  },
};

const TRENDS: Record<Trend, string> = {
  better: 'Diminuiu em relação às 10 anteriores. Continue assim!',
  level: 'Está parecido com as 10 anteriores.',
  worse: 'Apareceu mais do que nas 10 anteriores.',
};

interface Remedy {
  readonly label: string;
  readonly done: string;
  readonly change: Partial<Settings>;
}

const CALM: Remedy = {
  label: 'Mudar para o ritmo Tranquilo',
  done: 'Pronto: a próxima partida é no ritmo Tranquilo.',
  change: { pace: 'calm' },
};
const GHOST: Remedy = {
  label: 'Mostrar a sombra da peça',
  done: 'Pronto: a sombra está ligada.',
  change: { ghost: true },
};

/** The setting that would help with a habit, if the player does not have it yet. */
export function remedyFor({ cause }: Habit, { pace, ghost }: Settings): Remedy | undefined {
  if (cause === 'time') return pace === 'calm' ? undefined : CALM;
  return cause === 'tower' || ghost ? undefined : GHOST;
}

interface HabitNeeds {
  readonly preferences: Preferences;
  readonly navigation: Navigation;
  /** What `remedyFor` gave when the screen opened, so that its button stays to say that it worked. */
  readonly remedy: Remedy | undefined;
}

function renderRemedy(habit: Habit, { preferences, navigation, remedy }: HabitNeeds): unknown {
  if (remedy) {
    const isDone = !remedyFor(habit, preferences.value);
    return html`<button aria-disabled=${isDone} aria-live="polite" @click=${() => preferences.change(remedy.change)} .textContent=${isDone ? remedy.done : remedy.label}></button>`;
  }
  return habit.cause === 'slip'
    ? html`<button @click=${() => navigation.openSettings('controls')}>Ajustar os controles</button>`
    : nothing;
}

/** What happens less than once a game is told as a total. */
function renderFrequency({ count, games }: Habit): unknown {
  const times = (number: number): string => `${formatNumber(number)} ${number === 1 ? 'vez' : 'vezes'}`;
  return count < games
    ? html`<b>${times(count)}</b>`
    : html`cerca de <b>${times(Math.round(count / games))} por partida</b>,`;
}

/** The cause that cost most in the last games: how often, whether it is shrinking, and what to do about it. */
export function habitCard(habit: Habit, needs: HabitNeeds): unknown {
  const { name, what, advice } = WORDS[habit.cause];
  return html`
    <section class="progress habit stitched" data-testid="habit">
      <h3><small>O que mais atrapalha</small> ${name}</h3>
      <p>${what} ${renderFrequency(habit)} nas últimas ${habit.games} partidas. ${habit.trend ? html`<span class=${habit.trend}>${TRENDS[habit.trend]}</span>` : nothing}</p>
      <p class="advice">${advice}</p>
      <button class="primary" @click=${() => needs.navigation.openHabitReview(habit.cause)}>Tente você</button>
      ${renderRemedy(habit, needs)}
    </section>
  `;
}
