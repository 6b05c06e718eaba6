import type { Database } from '../database.ts';

const IDLE_SECONDS = 30 * 60;
const HOST = `regexp_extract(lower(url), '^(?:[a-z]+://)?(?:[^/?#@]*@)?(?:www\\.)?([\\pL\\pN][\\pL\\pN._-]*)', 1)`;
export const NONE = -1;

/** Makes `queries`, the distinct texts of `input.log`. Sorted, so that a scan meets the same words many times in a row. */
export async function groupQueries(db: Database): Promise<void> {
  await db.run(`CREATE TABLE queries AS
    SELECT query, count(*)::INTEGER AS clicks FROM input.log GROUP BY ALL ORDER BY query`);
}

/**
 * Turns `input.log` into `hosts` and `clicks`, which is all integers and sorted as the queries are.
 * The log's own sessions stand; otherwise a user's ends after 30 idle minutes.
 */
export async function groupClicks(db: Database): Promise<void> {
  await db.run(`
    CREATE TABLE input.urls AS
    SELECT url, ${HOST} AS host FROM (SELECT DISTINCT url FROM input.log WHERE url IS NOT NULL);

    CREATE TABLE hosts AS
    SELECT host, (row_number() OVER (ORDER BY host) - 1)::INTEGER AS id
    FROM (SELECT DISTINCT host FROM input.urls WHERE host <> '');

    CREATE TABLE visits AS
    SELECT place, coalesce(id, ${NONE}) AS host, "user", session, seconds, count
    FROM input.log LEFT JOIN (SELECT url, id FROM input.urls JOIN hosts USING (host)) USING (url)
    JOIN (SELECT query, rowid::INTEGER AS place FROM queries) USING (query)
    ORDER BY "user", session, seconds;
    DROP SCHEMA input CASCADE;

    CREATE TABLE clicks AS
    WITH marked AS (
      SELECT *, "user" IS DISTINCT FROM lag("user") OVER () OR session IS DISTINCT FROM lag(session) OVER ()
        OR (session IS NULL AND seconds::BIGINT - lag(seconds) OVER () > ${IDLE_SECONDS}) AS opens
      FROM visits
    ), numbered AS (
      SELECT *, sum(coalesce(opens, false)::INTEGER) OVER (ROWS UNBOUNDED PRECEDING)::INTEGER AS number FROM marked
    )
    SELECT CASE WHEN session IS NOT NULL OR "user" IS NOT NULL AND seconds IS NOT NULL
        THEN number ELSE ${NONE} END AS session,
      host,
      coalesce((seconds // 86400)::INTEGER, ${NONE}) AS day,
      count::INTEGER AS count,
      coalesce((coalesce("user", numbered.session) >> 33)::INTEGER, ${NONE}) AS "user"
    FROM numbered ORDER BY place, 1, 2, 3, 4;
    DROP TABLE visits`);
}
