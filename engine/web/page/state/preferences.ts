import {Stored} from './store.ts';

export const preferences = new Stored('page/preferences', {
  isWelcomed: false,
  hasCoach: false,
  hasSound: true,
  /** In a study. */
  answersMoves: true,
  showsCandidates: false,
  showsTerritory: false,
  hidesAnswers: false,
});
