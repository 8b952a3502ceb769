import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { TUNES } from '../../audio/tunes/index.ts';
import type { Pace } from '../../engine/rules.ts';
import { addKey } from '../../input/remap.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../model/settings.ts';
import type { App } from '../../ui/app.ts';
import { MenuDialog } from '../../ui/dialog.ts';
import { folded, group, note, switchRow } from '../../ui/fields.ts';
import { PACE_NAMES } from '../../ui/pace-names.ts';
import { select } from '../../ui/selection.ts';
import { BbKeyList } from './bb-key-list.ts';
import { BbPadList } from './bb-pad-list.ts';
import { BbThemePicker } from './bb-theme-picker.ts';
import { SettingFields } from './setting-fields.ts';

const FOLK_CREDIT = '“Korobeiniki” é uma canção popular russa, em domínio público, em arranjo feito para este jogo.';

const milliseconds = (value: number): string => `${value} ms`;
const percent = (value: number): string => `${value}%`;
const volume = (value: number): string => (value === 0 ? 'desligado' : percent(value));
const times = (value: number): string => `${String(value / 100).replace('.', ',')}×`;

function gameGroup(fields: SettingFields, paceInHand: Pace): TemplateResult {
  const { pace } = fields.preferences.value;
  const speed = pace === 'original' ? 'Acelera depressa, com os pontos.' : 'Acelera aos poucos, a cada nível.';
  const when = pace === paceInHand ? 'Cada ritmo tem seu recorde.' : 'Vale a partir da próxima partida.';
  return group(
    'Jogo',
    fields.choice('pace', 'Ritmo', PACE_NAMES, `${speed} ${when}`),
    fields.toggle('ghost', 'Sombra da peça'),
  );
}

function soundGroup(fields: SettingFields): TemplateResult {
  return group(
    'Som',
    TUNES.korobeiniki ? fields.choice('tune', 'Música', { korobeiniki: 'Korobeiniki', baiao: 'Baião' }) : nothing,
    fields.slider('musicVolume', 'Volume da música', volume),
    fields.slider('effectsVolume', 'Volume dos efeitos', volume),
    fields.toggle(
      'muted',
      'Sem som',
      'O som só toca durante a partida. No iPhone, o modo silencioso também o desliga.',
    ),
  );
}

function touchGroup(fields: SettingFields): TemplateResult {
  return group(
    'Toque',
    fields.choice(
      'touch',
      'Jogar com',
      { both: 'Botões e gestos', buttons: 'Só botões', gestures: 'Só gestos' },
      'No tabuleiro: arraste para mover ou descer, toque para girar e deslize rápido para baixo para soltar.',
    ),
    fields.choice('buttonOrder', 'Ordem dos botões', {
      standard: 'Padrão',
      thumbs: 'Dois polegares',
      mirrored: 'Espelhada',
    }),
    fields.slider('sensitivity', 'Sensibilidade dos gestos', times),
    fields.choice(
      'vibration',
      'Vibração',
      { off: 'Desligada', light: 'Leve', strong: 'Forte' },
      'vibrate' in navigator ? undefined : 'Este navegador não vibra.',
    ),
  );
}

function keysGroup(fields: SettingFields, keyList: BbKeyList, padList: BbPadList): TemplateResult {
  const { preferences } = fields;
  const { keys } = preferences.value;
  const zTurnsBack = keys.turnBack.includes('KeyZ');
  const swapZ = (): void =>
    preferences.change({ keys: addKey(keys, zTurnsBack ? 'turn' : 'turnBack', 'KeyZ').bindings });
  return group(
    'Teclado e controle',
    folded('Teclas', keyList),
    switchRow('Z gira ao contrário', zTurnsBack, swapZ),
    folded('Botões do controle', padList),
    fields.slider('repeatDelay', 'Espera para repetir', milliseconds),
    fields.slider('repeatInterval', 'Intervalo da repetição', milliseconds),
    fields.slider('deadZone', 'Zona morta do analógico', percent),
  );
}

function accessGroup(fields: SettingFields): TemplateResult {
  return group(
    'Acessibilidade',
    fields.toggle('symbols', 'Símbolos nas peças', 'Um desenho para cada peça, para não depender das cores.'),
    fields.choice('motion', 'Animações', { system: 'Como no sistema', reduced: 'Reduzidas', full: 'Completas' }),
  );
}

function aboutGroup(sections: readonly unknown[]): TemplateResult {
  return group(
    'Sobre',
    sections,
    html`<div><b>Blocos de Bolso ${APP_VERSION}</b>${note(TUNES.korobeiniki && FOLK_CREDIT)}</div>`,
  );
}

@customElement('bb-settings')
export class BbSettings extends MenuDialog {
  protected readonly heading = 'Ajustes';
  private readonly settings = select(this, this.app.preferences, () => this.app.preferences.value);
  private readonly fields = new SettingFields(this.app.preferences);
  private readonly themePicker = new BbThemePicker(this.app.preferences);
  private readonly keyList = new BbKeyList(this.app);
  private readonly padList = new BbPadList(this.app);
  /** What a reset replaced, until the next change: one stray tap must not cost a whole remapping. */
  @state() private reset: { from: Settings; to: Settings } | undefined;

  /** `sections` come from other features. */
  constructor(
    app: App,
    private readonly sections: readonly unknown[],
  ) {
    super(app);
  }

  protected renderBody(): unknown {
    const { fields } = this;
    const undo = this.reset?.to === this.settings() ? this.reset.from : undefined;
    // Two buttons in turn, so that a double tap cannot press the second.
    const button = html`<button id="restore" @click=${() => this.restore(undo)}>${undo ? 'Desfazer a restauração' : 'Restaurar padrões'}</button>`;
    return [
      gameGroup(fields, this.app.service.match.game.pace),
      group('Visual', this.themePicker),
      soundGroup(fields),
      touchGroup(fields),
      keysGroup(fields, this.keyList, this.padList),
      accessGroup(fields),
      aboutGroup(this.sections),
      html`
        <div>
          <div class="buttons">${keyed(!undo, button)}</div>
          <p class="status" role="status" .textContent=${undo ? 'Os ajustes voltaram ao padrão.' : ''}></p>
        </div>
      `,
    ];
  }

  /** Restores the defaults or, given what they replaced, that. */
  private restore(undo: Settings | undefined): void {
    const from = this.settings();
    const { gestureHintSeen, calmOffered } = from;
    this.app.preferences.change(undo ?? { ...DEFAULT_SETTINGS, gestureHintSeen, calmOffered });
    this.reset = undo ? undefined : { from, to: this.settings() };
    this.performUpdate();
    this.renderRoot.querySelector<HTMLElement>('#restore')?.focus();
  }
}
