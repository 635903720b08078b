//! Which program runs, on which pieces, and which panels show it.

use rookery::state::link::View;
use rookery::state::{Action, Layout, Panel, Setup};
use rookery::teach::search::{Bug, Program, Shape};
use rookery::{Piece, Square};
use strum::IntoEnumIterator;
use yew::prelude::*;

use crate::context::{use_hides_answer, use_store, use_text};
use crate::panels::bugs::BugOptions;
use crate::panels::editor::KStepper;
use crate::panels::reveal::RevealButton;
use crate::panels::save_board::SaveBoard;
use crate::text::Text;
use crate::ui::button::Button;
use crate::ui::fields::{CheckBox, Select};
use crate::ui::menu::Menu;

#[derive(Properties, PartialEq)]
pub struct SettingsProps {
    pub setup: Setup,
    pub program: Program,
    pub layout: Layout,
    /// Those that are on the board.
    pub pieces: Vec<Square>,
}

#[component]
pub fn Settings(props: &SettingsProps) -> Html {
    let text = use_text();
    let words = &text.watch;
    let store = use_store();
    let hides_answer = use_hides_answer();
    let program = props.program;

    let chosen = program.bug.map_or(program.shape.to_string(), |bug| bug.to_string());
    let on_change = store.callback(move |name: String| Action::SetProgram(named(&name, program)));
    let switch_to = |program: Program| store.callback(move |()| Action::SetProgram(program));
    let (prune_label, prune_title) = words.prune;
    let (memo_label, memo_title) = words.memo;
    let has_memo = program.piece == Piece::Rook;

    html! {
        <div class="row settings quiet">
            <Select label={words.program} value={chosen} {on_change}>
                for shape in Shape::iter() {
                    <option key={shape as usize} value={shape.to_string()}>{ (words.shape)(shape, program.piece) }</option>
                }
                if program.bug.is_some() {
                    <optgroup label={words.broken_programs}><BugOptions /></optgroup>
                }
            </Select>
            if let Some(bug) = program.bug {
                <Button class="broken" on_click={store.visit_callback(vec![Action::SetBug(bug), Action::Show(View::Bugs)])}>
                    { words.about_bug }
                </Button>
            } else {
                <CheckBox
                    label={prune_label}
                    title={prune_title}
                    checked={program.prune}
                    on_change={switch_to(Program { prune: !program.prune, ..program })}
                />
                <CheckBox
                    label={memo_label}
                    title={if has_memo { memo_title } else { words.no_memo_for_queens }}
                    disabled={!has_memo}
                    checked={program.memo}
                    on_change={switch_to(Program { memo: !program.memo, ..program })}
                />
            }
            if hides_answer {
                <RevealButton />
            }
            <span class="gap" />
            <KStepper setup={props.setup.clone()} offers_queens=true />
            <Menu caption={words.panels} class="checks">
                for panel in Panel::iter() {
                    <CheckBox
                        key={panel as usize}
                        label={panel_name(panel, text)}
                        checked={props.layout.shows(panel)}
                        on_change={store.callback(move |()| Action::TogglePanel(panel))}
                    />
                }
                <SaveBoard board={&props.setup.board} pieces={props.pieces.clone()} />
            </Menu>
        </div>
    }
}

/// The program for the `name` of a bug or a shape. A shape keeps the switches of the `present` one.
fn named(name: &str, present: Program) -> Program {
    match name.parse::<Bug>() {
        Ok(bug) => bug.program(),
        Err(_) => Program { shape: name.parse().unwrap_or_default(), ..present.without_bug() },
    }
}

fn panel_name(panel: Panel, text: &Text) -> &'static str {
    match panel {
        Panel::Tree => text.tree.title,
        Panel::Code => text.watch.code,
        Panel::Stack => text.watch.stack,
        Panel::Found => text.watch.found,
        Panel::Comparison => text.watch.comparison,
    }
}
