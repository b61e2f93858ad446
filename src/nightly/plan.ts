import { Problem } from '../shared/problem.ts';
import { addressAt, parseAddress } from '../sources/address.ts';
import { isMissing } from '../sources/failure.ts';
import { listVersions, type SourceOptions, type Version } from '../sources/open.ts';

export interface PlannedVersion extends Version {
  /** The version before it, of the same dataset and folder. */
  previous: PlannedVersion | undefined;
}

/** What one entry of `published` gave. */
export interface Listing {
  /** Fit to show. */
  label: string;
  versions: Version[];
  problem?: Problem;
  /** Whether the version at this address is one that the entry asks for. */
  covers(source: string): boolean;
}

/** `unknown` is for a service that didn't say, and `unplanned` for a version that `published` doesn't ask for. */
export type Standing = 'listed' | 'vanished' | 'unknown' | 'unplanned';

/** The versions that one night audits. An entry of `published` that starts with `!` leaves a version out. */
export class Plan {
  readonly versions: PlannedVersion[] = [];
  readonly listings: readonly Listing[];
  /** Versions that exist and are left out. */
  readonly leftOut: string[];
  readonly #excluded: ReadonlySet<string>;

  private constructor(listings: readonly Listing[], excluded: ReadonlySet<string>) {
    this.listings = listings;
    this.#excluded = excluded;
    const listed = new Map(listings.flatMap(({ versions }) => versions).map((version) => [version.source, version]));
    this.leftOut = [...excluded].filter((source) => listed.has(source));
    const latest = new Map<string, PlannedVersion>();
    for (const version of listed.values()) {
      if (excluded.has(version.source)) continue;
      const series = seriesOf(version.source);
      const planned = { ...version, previous: latest.get(series) };
      this.versions.push(planned);
      latest.set(series, planned);
    }
  }

  static async of(published: readonly string[], options: SourceOptions): Promise<Plan> {
    const excluded = new Set(published.filter(isExclusion).map((entry) => excludedVersion(entry.slice(1))));
    const listings: Listing[] = [];
    for (const [index, entry] of published.entries()) {
      if (!isExclusion(entry)) listings.push(await listingOf(entry, index, options));
    }
    return new Plan(listings, excluded);
  }

  /** The address of a version that the plan lists, leaves out, or could not ask about. */
  named(text: string): string {
    const source = versionNamedBy(text);
    const isKnown = (one: string): boolean => ['listed', 'unknown'].includes(this.standingOf(one));
    if (source !== undefined && (this.leftOut.includes(source) || isKnown(source))) return source;
    throw new Problem(
      'That is no version of the published sources.',
      'Give an address that `benchlint versions` lists.',
    );
  }

  standingOf(source: string): Standing {
    if (this.versions.some((version) => version.source === source)) return 'listed';
    const asked = this.listings.filter((listing) => listing.covers(source));
    if (asked.length === 0 || this.#excluded.has(source)) return 'unplanned';
    return asked.some(isConclusive) ? 'vanished' : 'unknown';
  }
}

function isExclusion(entry: string): boolean {
  return entry.startsWith('!');
}

function isConclusive({ problem }: Listing): boolean {
  return problem === undefined || isMissing(problem);
}

/** What all the versions of one dataset and folder have in common. */
function seriesOf(source: string): string {
  return JSON.stringify({ ...parseAddress(source), revision: undefined });
}

/** The address as a listing spells it, or undefined where it names no version. */
export function versionNamedBy(text: string): string | undefined {
  const address = parseAddress(text);
  return address.kind === 'local' || !address.revision ? undefined : addressAt(address, address.revision);
}

function excludedVersion(text: string): string {
  const source = versionNamedBy(text);
  if (source !== undefined) return source;
  throw new Problem('An entry of `published` starts with ! and names no version.', 'Write !ADDRESS@VERSION.');
}

async function listingOf(entry: string, index: number, options: SourceOptions): Promise<Listing> {
  // A malformed address is not repeated, since it may be a URL with a password in it.
  const listing: Listing = { label: `entry ${index + 1} of published`, versions: [], covers: () => false };
  try {
    const only = versionNamedBy(entry);
    listing.label = only ?? entry;
    listing.covers = (source) => (only ? source === only : seriesOf(source) === seriesOf(entry));
    options.progress?.(`Listing the versions of ${listing.label}`);
    return { ...listing, versions: await listVersions(entry, options) };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { ...listing, problem: error };
  }
}
