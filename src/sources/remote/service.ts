import type { Progress } from '../../model/source.ts';
import { Problem } from '../../shared/problem.ts';
import { printable } from '../../shared/wording.ts';
import { SourceFailure } from '../failure.ts';

const TRY_LATER = "Try again later. If it lasts, check the network, the proxy and the service's status.";

/** An answer that another attempt would get too. */
export interface Refusal {
  status: number;
  /** The Hub's name for it. */
  code: string | null;
  /** The service's words for it. */
  message: string;
}

export interface Service {
  /** As it stands inside a sentence. */
  name: string;
  /** With no slash at its end. */
  endpoint: string;
  token: string | undefined;
  /** What the service means by a refusal, where that is known. */
  explain(refusal: Refusal): SourceFailure | undefined;
  progress?: Progress;
  /** For all the attempts at one request. */
  longestWaitMs?: number;
}

/** A failure that another attempt may not meet. */
export class Setback extends SourceFailure {
  waitMs: number | undefined;
}

/** No message holds an address: that of a download is signed, and as good as a token. */
export function unreachable(service: Service, reason: string): SourceFailure {
  return new SourceFailure('unreachable', `A request to ${service.name} failed: ${reason}.`, TRY_LATER);
}

export function setback(service: Service, reason: string, waitMs?: number): Setback {
  const { kind, message, remedy } = unreachable(service, reason);
  return Object.assign(new Setback(kind, message, remedy), { waitMs });
}

/** Only the environment names a host, so nothing in a config can steer a token. */
export function endpointFrom(variable: string, fallback: string): string {
  const text = process.env[variable] || fallback;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) {
    return url.origin + url.pathname.replace(/\/+$/, '');
  }
  throw new Problem(
    `${variable} is not an http(s) address without a password.`,
    `Set it like ${fallback}, or unset it.`,
  );
}

/** fetch would quote a malformed token in its error. */
export function checkedToken(text: string | undefined, variable: string): string | undefined {
  const token = text?.trim() || undefined;
  if (token === undefined || /^[!-~]+$/.test(token)) return token;
  throw new Problem(`The token (${variable}) holds a space or a character that no token has.`, 'Copy it again.');
}

export function numberFrom(variable: string, unit: string, fallback: number): number {
  const text = process.env[variable];
  if (!text) return fallback;
  if (/^\d{1,7}$/.test(text)) return Number(text);
  throw new Problem(`${variable} is not a number of ${unit}.`, 'Set it to at most 7 digits, or unset it.');
}

export function refusalText({ status, message }: Refusal): string {
  return `${status}${message && ` (${printable(message)})`}`;
}
