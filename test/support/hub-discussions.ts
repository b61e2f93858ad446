export const HUB_BOT = 'audit-bot';
const ROLES = { 'Bearer hf_secret': 'write', 'Bearer hf_reader': 'read' };
const PAGE = 50;

const refusal = (status, error) => ({ status, json: { error } });

/** The pull requests and comments of the mock Hub's dataset. Both of its tokens belong to `HUB_BOT`. */
export class Discussions {
  all = [];
  lastId = 0xa0;

  constructor(dataset) {
    this.dataset = dataset;
  }

  /** Without `changes`, it has no commit of its own. */
  openPull(changes, fields = {}) {
    const num = this.all.length + 1;
    const pull = { num, title: 'Update', status: 'open', isPullRequest: true, locked: false, ...fields };
    this.all.push(Object.assign(pull, { changes: { base: 'refs/heads/main' }, events: [{ type: 'status-change' }] }));
    this.dataset.pulls.set(`refs/pr/${num}`, this.dataset.commitOf('main'));
    if (changes) this.dataset.push(num, changes);
    return pull;
  }

  /** A deleted account has no name. */
  comment(pull, raw, name) {
    const author = name && { name };
    const data = { edited: false, hidden: false, latest: { raw, author }, history: [{ raw, author }] };
    pull.events.push({ id: (++this.lastId).toString(16), type: 'comment', author, data });
    return pull.events.at(-1);
  }

  edit({ data }, raw, name) {
    Object.assign(data, { edited: true, latest: { raw, author: { name } } });
    data.history.push(data.latest);
  }

  whoami({ headers }) {
    const role = ROLES[headers.authorization];
    return role ? { json: { name: HUB_BOT, auth: { accessToken: { role } } } } : refusal(401, 'Invalid credentials');
  }

  answer(request, num, resource) {
    if (!num) return this.list(request.query);
    const pull = this.all[num - 1];
    if (!pull) return refusal(404, 'No such discussion');
    return request.method === 'GET' ? { json: pull } : this.write(pull, resource, request);
  }

  list({ type, status, p }) {
    const chosen = this.all.filter((one) => one.isPullRequest === (type === 'pull_request') && one.status === status);
    const page = chosen.toReversed().slice(p * PAGE, p * PAGE + PAGE);
    return {
      json: { count: chosen.length, start: p * PAGE, discussions: page.map(({ num, title }) => ({ num, title })) },
    };
  }

  write(pull, resource, { headers, body }) {
    if (ROLES[headers.authorization] !== 'write') return refusal(403, 'Forbidden');
    if ((body.comment ?? body.content).length > 65_536) return refusal(400, 'Too long');
    if (resource === 'comment') {
      if (pull.locked) return refusal(403, 'Forbidden');
      return { status: 201, json: { newMessage: this.comment(pull, body.comment, HUB_BOT) } };
    }
    const comment = pull.events.find(({ id }) => resource === `comment/${id}/edit`);
    if (!comment) return refusal(404, 'No such comment');
    if (comment.data.hidden || comment.author?.name !== HUB_BOT) return refusal(403, 'Forbidden');
    this.edit(comment, body.content, HUB_BOT);
    return { json: { updatedComment: comment } };
  }
}
