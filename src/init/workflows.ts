import { parseDocument, visit } from 'yaml';
import nightly from '../../examples/workflows/nightly.yml';
import pullRequest from '../../examples/workflows/pull-request.yml';

const TEMPLATES = { 'benchlint.yml': pullRequest, 'benchlint-nightly.yml': nightly };

function auditing(template: string, folder: string): string {
  if (folder === '.') return template;
  const document = parseDocument(template);
  visit(document, {
    Map(_, step) {
      if (String(step.get('uses')).includes('/benchlint@')) step.setIn(['with', 'path'], folder);
    },
  });
  return document.toString({ lineWidth: 0 });
}

/** The example workflows by file name, pointed at a folder of the repository. */
export function workflowsFor(folder: string): [name: string, text: string][] {
  return Object.entries(TEMPLATES).map(([name, template]) => [name, auditing(template, folder)]);
}
