import { nothing, type ReactiveControllerHost } from 'lit';
import { msg } from '../../../language/say.ts';
import type { BackupFile } from '../../../league/backup/automatic.ts';
import {
  $automatic,
  beginCentreRestore,
  fetchBackup,
} from '../../../storage/automatic-backups/index.ts';
import { previewRestore, type RestorePreview } from '../../../storage/backup/index.ts';
import { tell } from '../../ui/admin/tell.ts';
import { Work } from '../../ui/work.ts';
import { restoreDialog } from './restore-dialog.ts';

/** An element's restore: checks a backup, shows what it holds, and asks. */
export class Restoring extends Work {
  private preview?: RestorePreview;

  constructor(private readonly element: ReactiveControllerHost) {
    super(element);
    element.addController(this);
  }

  /** Nobody is left to ask, so what was read is dropped. A restore that was agreed to goes on. */
  hostDisconnected(): void {
    this.cancel();
    void this.answer(false);
  }

  /** On a host, this only hands the backup over, and `uwo-centre-restore` shows the rest. */
  async begin(backup: BackupFile | Blob): Promise<void> {
    if ($automatic.get()?.hosting) {
      return void (await this.run(msg('Opening'), () => beginCentreRestore(backup)));
    }
    await this.runCancellable(msg('Checking'), async (progress) => {
      const file = backup instanceof Blob ? backup : await fetchBackup(backup);
      this.preview = await previewRestore(file, progress);
    });
  }

  /** The question, while it is open. */
  dialog(): unknown {
    return this.preview ? restoreDialog(this.preview, (sure) => this.answer(sure)) : nothing;
  }

  private async answer(sure: boolean): Promise<void> {
    const { preview } = this;
    this.preview = undefined;
    this.element.requestUpdate();
    if (!sure || !preview) return preview?.discard();
    if (await this.run(msg('Restoring'), preview.restore)) tell(msg('Restored the backup.'));
  }
}
