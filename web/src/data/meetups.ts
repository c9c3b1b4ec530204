// A meetup's HTTP routes.
import { get, getFile, post } from '../base/net/http';
import type {
  Columns,
  MeetupSummary,
  NewMeetup,
  Opened,
  RosterReading,
  RosterRow,
} from '../base/protocol';
import { keepToken } from './memberships';
import { saveFile } from './sharing';
import { getAbout, privateLink, tokenHeader } from './tables';

const postTo = <T>(code: string, route: string, body: object) =>
  post<T>(`meetups/${code}/${route}`, body, tokenHeader(code));

export async function openMeetup(meetup: NewMeetup): Promise<string> {
  const { code, token } = await post<Opened>('meetups', meetup);
  keepToken(code, token);
  return code;
}

export const meetupSummary = (code: string) => getAbout<MeetupSummary>(code, `meetups/${code}`);

/** None, but for the server's owner. */
export const newestMeetups = () => get<MeetupSummary[]>('newest-meetups');

/** Only for the server's owner. */
export const recoverMeetup = (code: string) => postTo(code, 'recovery', {});

export const organiserLink = (code: string) => privateLink(code, `meetups/${code}/link`, {});

/** Who a list seems to have on it. With no `columns`, they are guessed. */
export const readRoster = (code: string, text: string, columns: Columns | null) =>
  postTo<RosterReading>(code, 'roster-reading', { text, columns });

export const addRoster = (code: string, rows: RosterRow[]) => postTo(code, 'roster', { rows });

export async function downloadResults(code: string, language: string): Promise<void> {
  const file = await getFile(`meetups/${code}/results?language=${language}`, tokenHeader(code));
  saveFile(file, `renao-${code}.csv`);
}

export const resultsTable = (code: string, language: string) =>
  get<(string | number)[][]>(
    `meetups/${code}/results-table?language=${language}`,
    tokenHeader(code),
  );
