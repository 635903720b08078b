//! A program's code, with the line that is running and the lines that a bug changes.

use std::rc::Rc;

use rookery::teach::search::listing::{self, Change, Language, Line, Style};
use rookery::teach::search::syntax::{Token, tokens};
use rookery::teach::search::{Moment, Program};
use strum::IntoEnumIterator;
use yew::prelude::*;

use crate::context::{Clip, ListingChoice, use_copy, use_listing, use_text};
use crate::ui::button::Button;
use crate::ui::fields::{CheckBox, Select};
use crate::ui::icon::Icon;
use crate::ui::menu::{Menu, MenuItem};

#[derive(Properties, PartialEq)]
pub struct CodeProps {
    pub program: Program,
    pub is_square: bool,
    #[prop_or_default]
    pub moment: Option<Rc<Moment>>,
}

#[component]
pub fn Code(props: &CodeProps) -> Html {
    let words = &use_text().watch;
    let &CodeProps { program, is_square, .. } = props;
    let listing = use_listing().listing;
    let lines = use_lines(props);
    let running = running_index(&lines, props);
    html! {
        <section class="card code" aria-label={words.code}>
            <Heading {program} />
            <div class="listing">
                for (index, line) in lines.iter().enumerate() {
                    { view_line(index, line, listing.language, props.moment.as_deref(), running == Some(index)) }
                }
            </div>
            if listing.style != listing.style.of(program) {
                <p class="hint">{ if program.memo { words.memo_needs_return } else { words.first_needs_return } }</p>
            }
            if program.bug.is_some() {
                <p class="hint">{ words.diff_note }</p>
            }
            if !is_square {
                <p class="hint">{ words.rectangle_note }</p>
            }
        </section>
    }
}

/// Just the line that is running, for where the rest is out of view.
#[component]
pub fn RunningLine(props: &CodeProps) -> Html {
    let language = use_listing().listing.language;
    let lines = use_lines(props);
    html! {
        <code class="lone-line" data-testid="running-line">
            if let Some(index) = running_index(&lines, props) {
                { view_code(&lines[index], language) }
            }
        </code>
    }
}

/// A step may take several lines. This is the first.
fn running_index(lines: &[Line], props: &CodeProps) -> Option<usize> {
    let moment = props.moment.as_ref()?;
    lines.iter().position(|line| line.runs(moment))
}

#[hook]
fn use_lines(props: &CodeProps) -> Rc<Vec<Line>> {
    let inputs = (use_listing().listing, props.program, props.is_square);
    use_memo(inputs, |&(listing, program, is_square)| {
        listing::function(listing, program, is_square)
    })
}

fn view_line(
    index: usize,
    line: &Line,
    language: Language,
    moment: Option<&Moment>,
    is_first_to_run: bool,
) -> Html {
    let runs = moment.is_some_and(|moment| line.runs(moment));
    let waits = moment.is_some_and(|moment| line.waits(moment));
    // The indent is a margin, so that a wrapped line keeps it.
    let indent = (line.code.len() - line.code.trim_start().len()) / 4;
    html! {
        <code
            key={index}
            class={waits.then_some("waits")}
            style={format!("--indent:{indent}")}
            aria-current={runs.then_some("step")}
            data-testid={is_first_to_run.then_some("running-line")}
        >
            { view_code(line, language) }
        </code>
    }
}

/// The classes are those of the editor, so that the two have the same colours.
pub fn coloured(code: &str, language: Language) -> Html {
    let pieces = tokens(code, language).map(|(token, piece)| {
        let class = match token {
            Token::Keyword => "tok-keyword",
            Token::Function => "tok-definition",
            Token::Literal => "tok-literal",
            Token::Comment => "tok-comment",
            Token::Other => return Html::from(piece),
        };
        html! { <span {class}>{ piece }</span> }
    });
    pieces.collect()
}

fn view_code(line: &Line, language: Language) -> Html {
    let code = coloured(line.code.trim_start(), language);
    match line.change {
        None => html! { <span>{ code }</span> },
        Some(Change::Removed) => html! { <del>{ code }</del> },
        Some(Change::Added) => html! { <ins>{ code }</ins> },
    }
}

#[derive(Properties, PartialEq)]
struct HeadingProps {
    program: Program,
}

#[component]
fn Heading(&HeadingProps { program }: &HeadingProps) -> Html {
    let text = use_text();
    let words = &text.watch;
    let ListingChoice { listing, set_language, set_style, edit } = use_listing();
    let copy = use_copy().reform(move |()| Clip::Text(listing::source(listing, program)));
    let on_change = set_language.reform(|name: String| name.parse().unwrap_or_default());
    let other_style = if listing.style == Style::Return { Style::Counter } else { Style::Return };
    // The checker knows of no regions, and wants every placement counted.
    let can_be_run =
        listing.language != Language::Rust && !program.has_regions && !program.stops_at_first;
    html! {
        <div class="row quiet">
            <h2>{ words.code }</h2>
            <Select label={words.language} value={listing.language.to_string()} {on_change}>
                for language in Language::iter() {
                    <option key={language as usize}>{ language.to_string() }</option>
                }
            </Select>
            <span class="gap" />
            if can_be_run {
                <Button test_id="edit-listing" on_click={edit.reform(move |()| (program, listing))}>
                    { text.code.open_listing }
                </Button>
            }
            <Menu caption={words.code_menu} icon={Icon::DOTS}>
                <CheckBox
                    label={words.counter_style}
                    checked={listing.style.of(program) == Style::Counter}
                    disabled={Style::Counter.of(program) != Style::Counter}
                    on_change={set_style.reform(move |()| other_style)}
                />
                <MenuItem on_click={copy}>{ words.copy_program }</MenuItem>
            </Menu>
        </div>
    }
}
