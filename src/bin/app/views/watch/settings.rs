//! Which program runs, on which pieces, and which panels show it.

use rookery::Square;
use rookery::state::link::View;
use rookery::state::{Action, Layout, Panel, Setup};
use rookery::teach::search::{Bug, Program, Rung, Shape};
use strum::IntoEnumIterator;
use yew::prelude::*;

use crate::context::{use_hides_answer, use_store, use_text};
use crate::panels::bug_options::BugOptions;
use crate::panels::editor::KStepper;
use crate::panels::reveal::RevealButton;
use crate::panels::save_board::SaveBoard;
use crate::text::Text;
use crate::ui::button::Button;
use crate::ui::fields::{CheckBox, Select};
use crate::ui::menu::{Menu, MenuItem};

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
    let climb = store.callback(move |name: String| {
        Action::SetProgram(program.on(name.parse().unwrap_or(Rung::Plain)))
    });
    let toggle_first = Program { stops_at_first: !program.stops_at_first, ..program };
    let choice_of_program = html! {
        <Select label={words.program} value={chosen} {on_change}>
            for shape in Shape::iter() {
                <option key={shape as usize} value={shape.to_string()}>{ (words.shape)(shape, program.piece) }</option>
            }
            if program.bug.is_some() {
                <optgroup label={words.broken_programs}><BugOptions /></optgroup>
            }
        </Select>
    };

    html! {
        <div class="row settings quiet">
            if let Some(bug) = program.bug {
                { choice_of_program.clone() }
                <Button class="broken" on_click={store.visit_callback(vec![Action::SetBug(bug), Action::Show(View::Bugs)])}>
                    { words.about_bug }
                </Button>
            } else {
                <span class="hint" aria-hidden="true">{ words.strategy }</span>
                <Select label={words.strategy} value={program.rung().to_string()} on_change={climb}>
                    for rung in program.rungs() {
                        <option key={rung as usize} value={rung.to_string()} title={(words.rung_hint)(rung)}>
                            { (words.rung)(rung) }
                        </option>
                    }
                </Select>
                <CheckBox
                    label={words.first.0}
                    title={words.first.1}
                    checked={program.stops_at_first}
                    on_change={store.callback(move |()| Action::SetProgram(toggle_first))}
                />
            }
            if hides_answer {
                <RevealButton />
            }
            <KStepper setup={props.setup.clone()} offers_queens=true />
            <Menu caption={words.more}>
                if program.bug.is_none() && !program.strategy.looks_ahead() {
                    { choice_of_program }
                }
                for panel in Panel::iter() {
                    <CheckBox
                        key={panel as usize}
                        label={panel_name(panel, text)}
                        checked={props.layout.shows(panel)}
                        on_change={store.callback(move |()| Action::TogglePanel(panel))}
                    />
                }
                if program.has_regions {
                    <MenuItem on_click={store.callback(|()| Action::RemoveRegions)}>{ words.remove_regions }</MenuItem>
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
