import { lacksPermission } from '../github/client.ts';
import { TrackingIssue } from '../github/tracking-issue.ts';
import { amended } from '../nightly/amend.ts';
import { auditPlan, mergeShares } from '../nightly/audit-plan.ts';
import { Plan } from '../nightly/plan.ts';
import { publishedOf, withCheckoutConfig } from '../nightly/settings.ts';
import { type Night, track } from '../nightly/track.ts';
import type { Obstacle, Report } from '../report/report.ts';
import { readSavedReport } from '../report/saved-report.ts';
import { Problem } from '../shared/problem.ts';
import { auditOptionsOf, checkoutOf } from './checkout.ts';
import { info, warn } from './log.ts';
import { publish } from './publish.ts';
import { connect, type Run, viewOf } from './run.ts';

/** The engine's word on each file would drown the log. */
function logProgress(activity: string): void {
  if (!activity.startsWith('Reading ')) info(activity);
}

/** A share that is absent or unreadable leaves its version uncovered, and the others still count. */
function sharesOf({ inputs, context }: Run): Report[] {
  return inputs.savedReports.flatMap((path) => {
    try {
      return readSavedReport(path, context.workspace);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      warn(error.message);
      return [];
    }
  });
}

function trackingObstacle(error: unknown, consequence: string): Obstacle {
  if (!(error instanceof Problem)) throw error;
  const permission =
    'Give the job the permission `issues: write`, and check that the repository has issues switched on.';
  return { message: `${consequence} ${error.message}`, remedy: lacksPermission(error) ? permission : error.remedy };
}

/** A night without its memory can't see a moved tag, and one that can't save it blinds the next. Neither is a pass. */
async function tracked(run: Run, key: string, night: Night): Promise<Report> {
  let { report } = night;
  let consequence = "The tracking issue can't be read, so a changed or vanished version would go unnoticed.";
  try {
    const tracking = await track(new TrackingIssue(await connect(run), key), night);
    report = tracking.report;
    consequence = "The tracking issue can't be written.";
    const issue = await tracking.save();
    const url = issue && `${run.context.repositoryUrl}/issues/${issue.number}`;
    if (issue)
      info(`The tracking issue is ${issue.open ? 'open' : 'closed'}${issue.written ? '' : ', and unchanged'}: ${url}`);
    return report;
  } catch (error) {
    return amended(report, { obstacles: [trackingObstacle(error, consequence)] });
  }
}

/** Audits every published version and keeps the tracking issue. False, with nothing done, where none is named. */
export async function nightly(run: Run): Promise<boolean> {
  const { inputs } = run;
  const checkout = checkoutOf(run);
  const folder = checkout?.path ?? '.';
  const options = await withCheckoutConfig(folder, { ...auditOptionsOf(run, checkout), progress: logProgress });
  const published = publishedOf(inputs.published, options);
  if (published.length === 0) return false;
  const plan = await Plan.of(published, options);
  const report = inputs.savedReports.length > 0 ? mergeShares(plan, sharesOf(run)) : await auditPlan(plan, options);
  const view = { ...viewOf(run), commit: undefined };
  await publish(
    await tracked(run, folder, { plan, report, failOn: inputs.failOn, view, config: options.checkout?.config }),
    view,
  );
  return true;
}
