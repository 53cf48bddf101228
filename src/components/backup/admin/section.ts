import { html, type TemplateResult } from 'lit';
import { msg } from '../../../language/say.ts';
import '../../ui/admin/uwo-page-header.ts';
import './uwo-automatic-backups.ts';
import './uwo-backup.ts';
import './uwo-storage-health.ts';

/** Backup, restore and wipe, and the state of the storage. */
export function page(): TemplateResult {
  return html`
    <uwo-page-header
      heading=${msg('Backup')}
      detail=${msg('A disk can fail. Keep a copy of the league somewhere else.')}
    ></uwo-page-header>
    <uwo-automatic-backups></uwo-automatic-backups>
    <uwo-backup></uwo-backup>
    <uwo-storage-health></uwo-storage-health>
  `;
}
