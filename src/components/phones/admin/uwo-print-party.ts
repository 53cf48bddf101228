import { StoreController } from '@nanostores/lit';
import printer from '@phosphor-icons/core/bold/printer-bold.svg?raw';
import { css, LitElement, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../../../language/say.ts';
import { gamesOfParty, partyGames } from '../../../league/phones/party.ts';
import type { Visit } from '../../../league/visits/visit.ts';
import type { Registry } from '../../../plugins/registry.ts';
import { $lanes, $sheets } from '../../../storage/visits/index.ts';
import { pictureButton } from '../../ui/buttons.ts';
import { printPage } from '../../ui/print/printing.ts';
import { baseStyles } from '../../ui/styles.ts';
import { printedParty } from '../printed-party.ts';

/** The desk's button that prints a party's sheets. It shows only while the visit has any. */
@customElement('uwo-print-party')
export class UwoPrintParty extends LitElement {
  @property({ attribute: false }) visit?: Pick<Visit, 'id' | 'stays'>;
  @property({ attribute: false }) plugins!: Registry;

  private readonly lanes = new StoreController(this, $lanes);
  private readonly sheets = new StoreController(this, $sheets);

  static override styles = [
    baseStyles,
    css`
      :host {
        display: contents;
      }
    `,
  ];

  override render(): unknown {
    const { visit, plugins } = this;
    const lanes = this.lanes.value.value ?? [];
    const onLanes = lanes.flatMap(({ login, games }) =>
      games.map((game) => ({ ...game, lane: login })),
    );
    const sent = visit && gamesOfParty(visit, this.sheets.value.value ?? [], onLanes);
    if (!sent?.size) return nothing;
    const name = lanes.find((lane) => lane.visit?.id === visit?.id)?.party;
    return pictureButton(msg('Print sheets'), printer, () => {
      const games = partyGames([...sent.values()], (kind) => plugins.find('pins', kind));
      printPage(printedParty(name, games));
    });
  }
}
