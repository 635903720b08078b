// The editor: CodeMirror, with one line that the page can mark.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const setMark = StateEffect.define();

const mark = StateField.define({
  create: () => Decoration.none,
  update(marks, transaction) {
    const effect = transaction.effects.find((effect) => effect.is(setMark));
    return effect ? effect.value : marks.map(transaction.changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** A deeper indent would leave a phone no room. */
const MAX_HANG = 16;

/** A line that wraps keeps its indent, so that it does not seem to leave its block. */
const hangingIndents = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const indents = [];
  for (let number = 1; number <= doc.lines; number++) {
    const { from, text } = doc.line(number);
    const spaces = Math.min(text.search(/[^ ]|$/), MAX_HANG);
    const attributes = { style: `--hang: ${spaces}ch` };
    if (spaces > 0) indents.push(Decoration.line({ attributes }).range(from));
  }
  return Decoration.set(indents);
});

/** What follows the page's language, and the program's. */
const words = new Compartment();
const grammar = new Compartment();

/** There is one for the whole visit, so that each program keeps its history of edits. */
class Editor {
  /** @type {(text: string) => void} */
  onType = () => {};
  onRun = () => {};
  /** The program that is shown. */
  key = "";
  /** @type {Map<string, EditorState>} Those of the others. */
  states = new Map();
  /** @type {import("@codemirror/state").Extension} */
  words = [];

  constructor() {
    const run = () => {
      this.onRun();
      return true;
    };
    this.extensions = [
      grammar.of([]),
      words.of([]),
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      history(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      mark,
      EditorView.lineWrapping,
      hangingIndents,
      EditorView.updateListener.of((update) => {
        const isRemote = update.transactions.some((change) =>
          change.annotation(Transaction.remote),
        );
        if (update.docChanged && !isRemote) this.onType(update.state.doc.toString());
      }),
      // The page opens a dropped file, in any encoding and without replacing this program.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    ];
    this.view = new EditorView({ extensions: this.extensions });
  }

  /**
   * @param {Element} parent
   * @param {string} label
   * @param {string} invitation It stands in an empty editor.
   * @param {(text: string) => void} onType
   * @param {() => void} onRun
   */
  attach(parent, label, invitation, onType, onRun) {
    this.onType = onType;
    this.onRun = onRun;
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    this.words = [attributes, placeholder(invitation)];
    parent.append(this.view.dom);
  }

  detach() {
    this.onType = this.onRun = () => {};
    this.view.dom.remove();
  }

  /**
   * A change that was made elsewhere, such as in another tab, can be undone here.
   * @param {string} key
   * @param {string} text
   * @param {boolean} isPython
   */
  show(key, text, isPython) {
    if (key !== this.key) {
      this.states.set(this.key, this.view.state);
      this.key = key;
      const kept = this.states.get(key);
      const isSame = kept?.doc.toString() === text;
      const fresh = { doc: text, extensions: this.extensions };
      this.view.setState(kept && isSame ? kept : EditorState.create(fresh));
    } else if (text !== this.view.state.doc.toString()) {
      const changes = { from: 0, to: this.view.state.doc.length, insert: text };
      this.view.dispatch({ changes, annotations: Transaction.remote.of(true) });
    }
    this.configure(words, this.words);
    this.configure(grammar, isPython ? pythonLanguage : cppLanguage);
  }

  /**
   * @param {Compartment} compartment
   * @param {import("@codemirror/state").Extension} extension
   */
  configure(compartment, extension) {
    if (compartment.get(this.view.state) === extension) return;
    this.view.dispatch({ effects: compartment.reconfigure(extension) });
  }

  /**
   * @param {number} number From 1. A line that does not exist clears the mark.
   * @param {string} className
   */
  markLine(number, className) {
    const { doc } = this.view.state;
    if (number < 1 || number > doc.lines) {
      this.view.dispatch({ effects: setMark.of(Decoration.none) });
      return;
    }
    const { from } = doc.line(number);
    const attributes = { "data-testid": className, "data-line": `${number}` };
    const decoration = Decoration.line({ class: className, attributes }).range(from);
    this.view.dispatch({ effects: setMark.of(Decoration.set(decoration)) });
    // Only the editor scrolls, so that the page stays still under the player's buttons.
    const { top, bottom } = this.view.lineBlockAt(from);
    const scroller = this.view.scrollDOM;
    if (top < scroller.scrollTop || bottom > scroller.scrollTop + scroller.clientHeight) {
      scroller.scrollTop = top - scroller.clientHeight / 2;
    }
  }
}

const theEditor = new Editor();

/** @returns {Editor} */
export const editor = () => theEditor;
