import manifest from '../../package.json' with { type: 'json' };

export const TOOL = { name: 'benchlint', version: manifest.version } as const;
