import type messages from '../../../public/_locales/en/messages.json';
import { browser } from '../../platform/browser.ts';

export type MessageName = keyof typeof messages;

/** The interface text called `name`, with `values` in place of $1, $2 and so on. */
export function t(name: MessageName, ...values: (string | number)[]): string {
  return browser.i18n.getMessage(
    name,
    values.map((value) => value.toLocaleString()),
  );
}

/** A model loaded from a file may have domains that have no name here. */
export const domainName = (domain: string): string => t(`domain_${domain}` as MessageName) || domain;

/** A calendar date such as 2026-08 or 2026-08-31, which is the same in every time zone. */
export const calendarDate = (date: string, format: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString(undefined, { ...format, timeZone: 'UTC' });
