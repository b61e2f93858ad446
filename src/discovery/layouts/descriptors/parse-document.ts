import { limitPassedBy, lineOfSyntaxError } from '../../../formats/tables/json-limits.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { messageOf, Problem } from '../../../shared/problem.ts';
import { printable } from '../../../shared/wording.ts';

/** A line that starts no key, list entry or comment, and so goes on with a quoted text or a list in brackets. */
const CONTINUATION = /^(?! *(?:[-#]|[^\s:"'][^:\n]*:(?: |$)|(["']).*\1:(?: |$)))(?=.)/gm;
const DEEP_INDENT = ' '.repeat(64);

async function jsonOfYaml(text: string): Promise<string> {
  const { parse } = await import('yaml');
  const options = { maxAliasCount: LIMITS.yamlAliases, merge: true, uniqueKeys: false, logLevel: 'error' } as const;
  // An alias may point at its own ancestor, which JSON can't hold.
  const jsonOf = (yaml: string): string => JSON.stringify(parse(yaml, options));
  try {
    return jsonOf(text);
  } catch (error) {
    // The standard wants such lines indented, and Python's parser doesn't.
    try {
      return jsonOf(text.replace(CONTINUATION, DEEP_INDENT));
    } catch {
      throw error;
    }
  }
}

/** The data in the JSON or YAML text of a file, or the `Problem` with it. */
export async function parseDocument(text: string, path: string): Promise<unknown> {
  const isYaml = /\.(md|ya?ml)$/.test(path);
  try {
    const json = isYaml ? await jsonOfYaml(text) : text;
    if (limitPassedBy(json)) throw new Error('it is too deeply nested or too large');
    return JSON.parse(json);
  } catch (error) {
    const [firstLine] = messageOf(error).split(/ at line \d|\n/);
    const reason = isYaml ? `: ${printable(firstLine!.replaceAll('`', 'ˋ').slice(0, 120))}` : '';
    const inYaml = (error as { linePos?: { line: number }[] }).linePos?.[0]?.line;
    // Front matter starts below a line of dashes.
    const line = isYaml ? inYaml && inYaml + Number(path.endsWith('.md')) : lineOfSyntaxError(error, text);
    const cause = `This descriptor is not valid ${isYaml ? 'YAML' : 'JSON'}, so what it says can't be checked${reason}.`;
    return new Problem(cause, 'Mend its syntax.', { path, line });
  }
}
