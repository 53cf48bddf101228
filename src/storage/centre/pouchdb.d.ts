// The part of PouchDB that is used here. Its published types redefine Node's Buffer for everyone.
declare module 'pouchdb-browser' {
  class PouchDB<Doc> {
    constructor(name: string, options?: PouchDB.Options);
    static replicate<Doc>(
      source: PouchDB<Doc>,
      target: PouchDB<Doc>,
      options: PouchDB.ReplicationOptions<Doc>,
    ): PouchDB.Replication;

    get<Other>(id: string): Promise<Other>;
    get(id: string, options: { open_revs: 'all' }): Promise<{ ok?: Doc }[]>;
    put(doc: object): Promise<unknown>;
    bulkDocs(docs: readonly Doc[], options?: { new_edits: false }): Promise<PouchDB.Outcome[]>;
    bulkDocs(batch: { docs: Doc[] }): Promise<PouchDB.Outcome[]>;
    allDocs(
      options: object,
    ): Promise<{ rows: { id: string; key: string; value?: object; doc?: Doc | null }[] }>;
    changes(options: object): Promise<{ results: { id: string; doc?: Doc }[]; last_seq: number }>;
    info(): Promise<{ doc_count: number; update_seq: number }>;
    destroy(): Promise<void>;
  }

  namespace PouchDB {
    interface Options {
      auto_compaction?: boolean;
      deterministic_revs?: boolean;
      skip_setup?: boolean;
      fetch?: (url: string, init?: RequestInit) => Promise<Response>;
    }
    interface ReplicationOptions<Doc> {
      retry: boolean;
      checkpoint: 'source' | 'target' | false;
      live?: boolean;
      since?: number | string;
      heartbeat?: false;
      timeout?: number;
      batch_size?: number;
      doc_ids?: string[];
      filter?: (doc: Doc) => boolean;
    }
    interface Replication extends Promise<unknown> {
      on(event: 'paused', listener: () => void): unknown;
      cancel(): void;
    }
    interface Outcome {
      id: string;
      error?: string | true;
      reason?: string;
    }
  }

  export default PouchDB;
}
