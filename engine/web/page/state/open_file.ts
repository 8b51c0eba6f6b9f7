import {readBytes} from '../files.ts';
import {counted} from '../words.ts';
import {announce, track, withdraw} from './changes.ts';
import {clerk} from './engines.ts';
import {BOOK, book, chooseSource} from './practice.ts';
import {go, route} from './route.ts';
import {studyProblem, studyRecord} from './study.ts';

const LARGEST_MEGABYTES = 16;

async function open(file: File): Promise<void> {
  const opened = await clerk().ask('open_file', {name: file.name}, await readBytes(file, LARGEST_MEGABYTES));
  withdraw('file');
  if ('sgf' in opened) {
    if (opened.has_more) announce('file', `${file.name} has more games; this is its first.`);
    return studyRecord(file.name, opened.sgf, opened.has_moves);
  }
  const {exercises, faults} = opened;
  if (faults.length > 0) {
    announce('file', `${file.name} has ${counted(faults.length, 'problem')} that cannot be read: ${faults[0]}.`);
  }
  book.update({name: file.name, exercises});
  if (route().screen === 'study') return studyProblem(0);
  chooseSource(BOOK, 0);
  go('practise');
}

/** A game is reviewed. A book is for practice, unless it is opened in the study. A bad file changes nothing. */
export function openFile(file: File): void {
  track(open(file).catch((error: Error) =>
    announce('file', `${file.name} cannot be opened: ${error.message.replace(/\.$/, '')}.`)));
}
