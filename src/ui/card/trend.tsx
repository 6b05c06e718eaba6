import type { VNode } from 'preact';
import type { Meaning } from '../../platform/card.ts';
import { calendarDate, t } from '../shared/text.ts';

const MONTHS_SHOWN = 24;

const monthName = (month: string): string => calendarDate(month, { month: 'short', year: 'numeric' });

/** A small bar chart of a term's mentions in tech headlines. */
export function Trend({ months }: { months: Meaning['trend'] }): VNode {
  const shown = months.slice(-MONTHS_SHOWN);
  const peak = shown.reduce((best, month) => (month.count > best.count ? month : best));
  const bars = shown.map(
    ({ count }, index) => `M${index + 0.5} 1V${0.96 * (1 - count / Math.max(1, peak.count))}`,
  );
  return (
    <figure class="card-trend">
      <svg
        viewBox={`0 0 ${shown.length} 1`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t('trendPeak', peak.count, monthName(peak.month))}
      >
        <path d={bars.join('')} />
      </svg>
      <figcaption class="small">
        {t('trending')}
        <br />
        {monthName(shown[0].month)} – {monthName(shown[shown.length - 1].month)}
      </figcaption>
    </figure>
  );
}
