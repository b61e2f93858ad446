/** A test holds the version equal to that of package.json. */
export const TOOL: { name: 'benchlint'; version: string } = { name: 'benchlint', version: '2.0.0' };
