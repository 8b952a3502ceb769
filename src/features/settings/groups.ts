import './bb-theme-picker.ts';
import '../install/bb-install-help.ts';
import '../backup/bb-backup.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { TUNES } from '../../audio/tunes/index.ts';
import type { Pace } from '../../engine/rules.ts';
import { isSilent, soundSwitched } from '../../model/settings.ts';
import { canVibrate } from '../../platform/vibration.ts';
import { folded, group, note, switchRow } from '../../ui/fields.ts';
import { PACE_NAMES } from '../../ui/text.ts';
import type { SettingFields } from './setting-fields.ts';

const FOLK_CREDIT = '“Korobeiniki” é uma canção popular russa, em domínio público, com arranjo feito para este jogo.';

const PACE_HELP: Readonly<Record<Pace, string>> = {
  original: 'Fica mais rápido a cada 200 pontos.',
  calm: 'Começa devagar e fica mais rápido a cada 10 linhas.',
};

const milliseconds = (value: number): string => `${value} ms`;
const percent = (value: number): string => `${value}%`;
const volume = (value: number): string => (value === 0 ? 'desligado' : percent(value));
const times = (value: number): string => `${String(value / 100).replace('.', ',')}×`;

export function gameGroup(fields: SettingFields, paceInHand: Pace): TemplateResult {
  const { pace } = fields.preferences.value;
  const when = pace === paceInHand ? 'Cada ritmo tem seu recorde.' : 'Vale a partir da próxima partida.';
  return group(
    'Jogo',
    fields.choice('pace', 'Ritmo', PACE_NAMES, `${PACE_HELP[pace]} ${when}`),
    html`<bb-theme-picker></bb-theme-picker>`,
  );
}

export function soundGroup(fields: SettingFields): TemplateResult {
  const { preferences } = fields;
  // Only Apple's browsers have this property.
  const help = 'standalone' in navigator ? 'O modo silencioso do aparelho também tira o som.' : undefined;
  return group(
    'Música e efeitos',
    switchRow('Som', !isSilent(preferences.value), () => preferences.change(soundSwitched(preferences.value)), help),
    TUNES.korobeiniki ? fields.choice('tune', 'Música', { korobeiniki: 'Korobeiniki', baiao: 'Baião' }) : nothing,
    fields.slider('musicVolume', 'Volume da música', volume),
    fields.slider('effectsVolume', 'Volume dos efeitos', volume),
  );
}

export function touchGroup(fields: SettingFields): TemplateResult {
  return group(
    'Toque',
    fields.choice(
      'touch',
      'Jogar com',
      { both: 'Botões e gestos', buttons: 'Só botões', gestures: 'Só gestos' },
      'No tabuleiro, arraste para mover, toque para girar e deslize rápido para baixo para soltar.',
    ),
    fields.choice('buttonOrder', 'Posição dos botões', {
      standard: 'Padrão',
      thumbs: 'Dois polegares',
      mirrored: 'Canhoto',
    }),
    fields.toggle(
      'tapTurnsBothWays',
      'Girar para os dois lados',
      'Um toque na metade esquerda do tabuleiro gira no sentido anti-horário; na direita, no sentido horário.',
    ),
    fields.slider('sensitivity', 'Sensibilidade dos gestos', times),
    fields.choice(
      'vibration',
      'Vibração',
      { off: 'Desligada', light: 'Leve', strong: 'Forte' },
      canVibrate() ? undefined : 'Este navegador não faz o aparelho vibrar.',
    ),
    fields.slider('repeatDelay', 'Atraso ao segurar', milliseconds),
    fields.slider('repeatInterval', 'Intervalo ao segurar', milliseconds),
  );
}

export function screenGroup(fields: SettingFields): TemplateResult {
  return group(
    'Na tela',
    fields.toggle('ghost', 'Sombra da peça', 'Mostra onde a peça vai cair.'),
    fields.toggle('rival', 'Mostrar o rival', 'Ao lado do tabuleiro, compara você com o recorde ou com quem desafiou.'),
    fields.toggle('symbols', 'Símbolos nas peças', 'Um desenho para cada peça, para não depender das cores.'),
    fields.choice('motion', 'Animações', { system: 'Como no aparelho', reduced: 'Reduzidas', full: 'Completas' }),
  );
}

export function deadZoneField(fields: SettingFields): TemplateResult {
  return fields.slider('deadZone', 'Folga do analógico', percent);
}

export function aboutGroup(): TemplateResult {
  return group(
    'Mais',
    html`<bb-backup></bb-backup>`,
    // The single file cannot be installed.
    import.meta.env.MODE === 'single' ? nothing : folded('Como instalar', html`<bb-install-help></bb-install-help>`),
    html`<div><b translate="no">Blocos de Bolso ${APP_VERSION}</b>${note(TUNES.korobeiniki && FOLK_CREDIT)}</div>`,
  );
}
