import { auditSource } from '../engine/audit.ts';
import type { Source } from '../model/source.ts';
import type { Report } from '../report/report.ts';
import { addressAt, type HubAddress } from '../sources/address.ts';
import { sourceOf, watched } from '../sources/entries.ts';
import type { SourceFailure } from '../sources/failure.ts';
import type { SourceOptions } from '../sources/options.ts';
import { openHub } from '../sources/remote/hub.ts';
import { AbsentFolder } from '../sources/remote/published.ts';
import { refOf } from './dataset.ts';

export interface Proposal {
  /** Of the dataset, or of the folder in it that is audited. */
  address: HubAddress;
  number: number;
  head: string;
  /** The commit that it branched from. */
  base: string;
}

/** As `benchlint check` takes it. */
export function addressOfPull(address: HubAddress, number: number): string {
  return addressAt(address, refOf(number)).replace(encodeURIComponent(refOf(number)), refOf(number));
}

/** Audits the head against the base. `onFailure` hears of each download that fails, though the audit goes on. */
export async function auditPull(
  { address, number, head, base }: Proposal,
  options: SourceOptions,
  onFailure: (failure: SourceFailure) => void,
): Promise<Report> {
  const opened: Source[] = [];
  async function open(revision: string, label: string): Promise<Source> {
    const toleratesDamage = revision !== head;
    // A pull request may add the folder, or delete it.
    const source = await openHub({ ...address, revision }, label, { ...options, toleratesDamage }).catch((error) => {
      if (error instanceof AbsentFolder) return sourceOf([], { label, revision });
      throw error;
    });
    opened.push(source);
    return watched(source, onFailure);
  }
  try {
    const now = await open(head, addressOfPull(address, number));
    return await auditSource(now, { ...options, base: await open(base, addressAt(address, base)) });
  } finally {
    for (const source of opened) await source.close();
  }
}
