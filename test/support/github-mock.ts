import { pageOf, startServer } from './mock-server.ts';

export const REPOSITORY = 'acme/bench';
export const TOKEN = 'ghs_mockToken';
export const BOT = 'github-actions[bot]';

const refusal = (status, message) => ({ status, json: { message } });

/**
 * GitHub's API for one repository, as its documentation describes it, with the limits that it enforces.
 * Tests read and change `pulls`, `issues`, `comments`, `compared`, `login`, `isPerson` and `readOnly` directly.
 * `fallback` answers whatever else a test needs, such as releases.
 */
export async function startGitHub(fallback = () => undefined) {
  let lastId = 1000;
  const server = await startServer((request) => answer(request) ?? fallback(request));
  const github = Object.assign(server, {
    login: BOT,
    isPerson: false,
    readOnly: false,
    pulls: [],
    issues: [],
    comments: [],
    compared: [],
    env: { GITHUB_API_URL: server.url, GITHUB_GRAPHQL_URL: `${server.url}/graphql`, HF_ENDPOINT: server.url },
    /** `files` holds paths, or entries as the API gives them. */
    addPull({ number = 1, headSha = 'a'.repeat(40), from = REPOSITORY, branch = 'topic', files = [] } = {}) {
      const head = { sha: headSha, ref: branch, label: `${from.split('/')[0]}:${branch}`, repo: { full_name: from } };
      const pull = { number, state: 'open', head, files };
      github.pulls.push(pull);
      return pull;
    },
    addComment(issue, body, login = github.login) {
      const comment = { id: ++lastId, issue, body, user: { login } };
      github.comments.push(comment);
      return comment;
    },
    addIssue(fields, login = github.login) {
      const number = ++lastId;
      const html_url = `https://github.example/${REPOSITORY}/issues/${number}`;
      const issue = { id: number, number, html_url, state: 'open', body: null, ...fields, user: { login } };
      github.issues.push(issue);
      return issue;
    },
    /** The requests that changed something, or tried to. */
    writes: () => server.requests.filter(({ method, path }) => method !== 'GET' && path !== '/graphql'),
  });

  const withNumber = (items, number) => items.find((item) => item.number === Number(number));
  const entries = (files) => files.map((file) => (file.filename ? file : { filename: file, status: 'modified' }));
  const edited = (item, fields) => item && { json: Object.assign(item, fields) };
  const inState = (items, { state = 'open' }) => items.filter((item) => state === 'all' || item.state === state);

  function listIssues(request) {
    const { creator, direction } = request.query;
    const issues = inState(github.issues, request.query).filter(({ user }) => !creator || user.login === creator);
    return pageOf(direction === 'asc' ? issues : issues.toReversed(), request);
  }

  function listPulls(request) {
    const { head } = request.query;
    return pageOf(
      inState(github.pulls, request.query).filter((pull) => !head || pull.head.label === head),
      request,
    );
  }

  function listFiles(request, number) {
    const pull = withNumber(github.pulls, number);
    return pull && pageOf(entries(pull.files).slice(0, 3000), request);
  }

  const routes = {
    'GET /pulls': listPulls,
    'GET /pulls/(\\d+)': (_, number) => edited(withNumber(github.pulls, number), {}),
    'GET /pulls/(\\d+)/files': listFiles,
    'GET /compare/.+': () => ({ json: { files: entries(github.compared).slice(0, 300) } }),
    'GET /issues': listIssues,
    'POST /issues': ({ body }) => ({ status: 201, json: github.addIssue(body) }),
    'GET /issues/(\\d+)': (_, number) => edited(withNumber(github.issues, number), {}),
    'PATCH /issues/(\\d+)': ({ body }, number) => edited(withNumber(github.issues, number), body),
    'GET /issues/(\\d+)/comments': (request, number) =>
      pageOf(
        github.comments.filter(({ issue }) => issue === Number(number)),
        request,
      ),
    'POST /issues/(\\d+)/comments': ({ body }, number) => ({
      status: 201,
      json: github.addComment(Number(number), body.body),
    }),
    'PATCH /issues/comments/(\\d+)': ({ body }, id) =>
      edited(
        github.comments.find((comment) => comment.id === Number(id)),
        body,
      ),
  };

  function refusalOf({ method, path, headers, body }) {
    if (!headers.authorization?.endsWith(` ${TOKEN}`)) return refusal(401, 'Bad credentials');
    if (method === 'GET' || path === '/graphql') return undefined;
    if (github.readOnly) return refusal(403, 'Resource not accessible by integration');
    return body.body?.length > 65_536 ? refusal(422, 'Body is too long (maximum is 65536 characters)') : undefined;
  }

  function answer(request) {
    if (request.path === '/user')
      return github.isPerson
        ? { json: { login: github.login } }
        : refusal(403, 'Resource not accessible by integration');
    if (request.path === '/graphql')
      return refusalOf(request) ?? { json: { data: { viewer: { login: github.login } } } };
    const line = `${request.method} ${request.path.replace(`/repos/${REPOSITORY}/`, '/')}`;
    for (const [pattern, route] of Object.entries(routes)) {
      const match = request.path.startsWith(`/repos/${REPOSITORY}/`) && new RegExp(`^${pattern}$`).exec(line);
      if (match) return refusalOf(request) ?? route(request, match[1]);
    }
    return undefined;
  }

  return github;
}
