import type {CoursePlace, CourseView} from '../protocol.ts';
import {playStoneSound} from '../sound.ts';
import {Queue, changed, report} from './changes.ts';
import {clerk} from './engines.ts';
import {FIRST_SIZE, startGame} from './play.ts';
import {preferences} from './preferences.ts';
import {go} from './route.ts';
import {Stored} from './store.ts';

export const course = new Stored<CoursePlace>('page/course', {lesson: 0, step: 0, answers: []});
export const lesson: {view?: CourseView; aside: string} = {aside: ''};

const queue = new Queue(report);

/** The view follows from the place, also when another tab has moved on. */
export function showLesson(): void {
  queue.run(async () => {
    lesson.view = await clerk().ask('lesson', course.value);
    changed();
  });
}

export function goToPlace(place: CoursePlace): void {
  lesson.aside = '';
  course.update(place);
  showLesson();
}

export function answer(text: string): void {
  queue.run(async () => {
    const {view} = lesson;
    const isPoint = !view?.choices.includes(text);
    lesson.aside = view?.is_done ? 'That is done. Press Next to go on.'
      : isPoint && view?.choices.length ? 'Answer this one with a button.' : '';
    if (lesson.aside) return changed();
    course.update({answers: [...course.value.answers, text]});
    lesson.view = await clerk().ask('lesson', course.value);
    if (lesson.view.board.last && lesson.view.board.last !== view?.board.last) playStoneSound();
  });
}

/** After the last lesson comes a coached game. */
export function goOn(): void {
  queue.run(() => {
    if (lesson.view?.next) return goToPlace(lesson.view.next);
    preferences.update({hasCoach: true});
    startGame({size: FIRST_SIZE, rules: 'japanese', rank: '30k', color: 'black', stones: 0});
    go('play');
  });
}
