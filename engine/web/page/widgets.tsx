import type {ComponentChildren} from 'preact';
import {useLayoutEffect, useRef} from 'preact/hooks';

import {Board, type BoardView} from '../../core/review/viewer/board.js';
import {preferences} from './state/preferences.ts';
import {closeDialog} from './state/route.ts';

export function emptyBoard(size: number): BoardView {
  return {size, black: [], white: []};
}

function Goban({view, onPick}: {view: BoardView; onPick: (point: string) => void}) {
  const holder = useRef<HTMLDivElement>(null);
  const board = useRef<Board | null>(null);
  const picker = useRef(onPick);
  picker.current = onPick;
  const drawn = JSON.stringify(view);
  useLayoutEffect(() => {
    if (holder.current) (board.current ??= new Board(holder.current, point => picker.current(point))).show(view);
  }, [drawn]);
  return <div class="goban" ref={holder}/>;
}

interface TableProps {
  board: BoardView;
  onPick: (point: string) => void;
  controls: ComponentChildren;
  /** What is said about the board. */
  words: ComponentChildren;
  children?: ComponentChildren;
}

/** A board, with its controls and its words always in view. All else scrolls below the words. */
export function Table({board, onPick, controls, words, children}: TableProps) {
  return <div class="table">
    <Goban view={{pick: 'point', ...board}} onPick={onPick}/>
    <div class="controls buttons">{controls}</div>
    <div class="panel" role="region" aria-label="Explanation and more" tabIndex={0}>
      <div class="words" role="status">{words}</div>
      {children}
    </div>
  </div>;
}

/** Scrolls the words back into view whenever `subject` changes. */
export function useWordsInView(subject: unknown): void {
  useLayoutEffect(() => document.querySelector('.panel')?.scrollTo(0, 0), [JSON.stringify(subject)]);
}

export function Lines({lines}: {lines: (string | undefined)[]}) {
  return <>{lines.filter(Boolean).map(line => <p>{line}</p>)}</>;
}

export function Aside({text}: {text: string}) {
  return text ? <p class="aside">{text}</p> : null;
}

export function Switch({name, children}: {name: keyof typeof preferences.value; children: string}) {
  return <label class="switch">
    <input type="checkbox" checked={preferences.value[name]}
      onChange={event => preferences.update({[name]: event.currentTarget.checked})}/>{children}
  </label>;
}

interface ChoiceProps {
  label: string;
  value: string | number;
  options: (readonly [value: string | number, text: string])[];
  onChoose: (value: string) => void;
}

export function Choice({label, value, options, onChoose}: ChoiceProps) {
  return <label class="choice"><span>{label}</span>
    <select value={value} onChange={event => onChoose(event.currentTarget.value)}>
      {options.map(([each, text]) => <option key={each} value={each}>{text}</option>)}
    </select>
  </label>;
}

export function FileButton({take, children}: {take: (file: File) => void; children: string}) {
  const input = useRef<HTMLInputElement>(null);
  return <>
    <button onClick={() => input.current?.click()}>{children}</button>
    <input type="file" hidden ref={input} onChange={({currentTarget}) => {
      const file = currentTarget.files?.[0];
      if (file) take(file);
      currentTarget.value = '';
    }}/>
  </>;
}

export function Dialog({title, children}: {title: string; children: ComponentChildren}) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it gives the focus back to what opened it.
    return () => element?.close();
  }, []);
  return <dialog ref={dialog} aria-label={title} onCancel={closeDialog}><h2>{title}</h2>{children}</dialog>;
}
