// The editor: CodeMirror, with one line that the page can mark.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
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

export class Editor {
  /** The number of the draft that is shown. */
  draft = 0;

  /**
   * @param {Element} parent
   * @param {string} label
   * @param {string} text
   * @param {(text: string) => void} onType
   * @param {() => void} onRun
   */
  constructor(parent, label, text, onType, onRun) {
    const run = () => {
      onRun();
      return true;
    };
    this.extensions = [
      pythonLanguage,
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      history(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      mark,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of((update) => {
        const isRemote = update.transactions.some((change) =>
          change.annotation(Transaction.remote),
        );
        if (update.docChanged && !isRemote) onType(update.state.doc.toString());
      }),
    ];
    this.view = new EditorView({ parent, doc: text, extensions: this.extensions });
  }

  /**
   * Another draft starts another history. Another tab's change to this one can be undone.
   * @param {number} draft
   * @param {string} text
   */
  show(draft, text) {
    const { doc } = this.view.state;
    if (draft !== this.draft) {
      this.draft = draft;
      this.view.setState(EditorState.create({ doc: text, extensions: this.extensions }));
    } else if (text !== doc.toString()) {
      const changes = { from: 0, to: doc.length, insert: text };
      this.view.dispatch({ changes, annotations: Transaction.remote.of(true) });
    }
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
    const attributes = { "data-testid": className };
    const decoration = Decoration.line({ class: className, attributes }).range(from);
    this.view.dispatch({ effects: setMark.of(Decoration.set(decoration)) });
    // Only the editor scrolls, so that the page stays still under the player's buttons.
    const { top, bottom } = this.view.lineBlockAt(from);
    const scroller = this.view.scrollDOM;
    if (top < scroller.scrollTop || bottom > scroller.scrollTop + scroller.clientHeight) {
      scroller.scrollTop = top - scroller.clientHeight / 2;
    }
  }

  destroy() {
    this.view.destroy();
  }
}
