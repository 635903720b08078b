//! The box in which the program is written.

use rookery::teach::source::Language;
use wasm_bindgen::closure::Closure;
use web_sys::Element;
use yew::prelude::*;

use super::program::Program;
use super::session::use_session;
use crate::browser::workbench::editor;
use crate::context::use_text;
use crate::hooks::use_latest;

/// A line to pick out, counting from 1.
#[derive(Clone, Copy, PartialEq)]
pub enum Marked {
    Running(usize),
    Failed(usize),
    Suspect(usize),
}

impl Marked {
    pub fn line(self) -> usize {
        let (Self::Running(line) | Self::Failed(line) | Self::Suspect(line)) = self;
        line
    }
}

#[derive(Properties, PartialEq)]
pub struct CodeEditorProps {
    pub program: Program,
    pub marked: Option<Marked>,
    /// Hears Ctrl+Enter.
    pub on_run: Callback<()>,
}

#[component]
pub fn CodeEditor(props: &CodeEditorProps) -> Html {
    let words = &use_text().code;
    let session = use_session();
    let node = use_node_ref();
    let on_run = use_latest(props.on_run.clone());

    use_effect_with((words.editor, words.invitation), {
        let (node, session) = (node.clone(), session.clone());
        move |&(label, invitation)| {
            let on_type = Closure::new(move |code: String| session.type_code(code.into()));
            let on_run = Closure::new(move || on_run.borrow().emit(()));
            if let Some(parent) = node.cast::<Element>() {
                editor().attach(&parent, label, invitation, &on_type, &on_run);
            }
            move || {
                editor().detach();
                drop((on_type, on_run));
            }
        }
    });
    use_effect_with((props.program.clone(), props.marked, words.editor), move |(_, marked, _)| {
        // The props can be a keystroke behind, and would then take that keystroke back.
        let Program { key, language, code } = session.program();
        editor().show(&format!("{key:?}"), &code, language == Language::Python);
        match *marked {
            Some(Marked::Running(line)) => editor().mark_line(line, "running-line"),
            Some(Marked::Failed(line)) => editor().mark_line(line, "failed-line"),
            Some(Marked::Suspect(line)) => editor().mark_line(line, "suspect-line"),
            None => editor().mark_line(0, ""),
        }
    });
    html! { <div ref={node} class="code-editor" data-testid="code-editor" /> }
}
