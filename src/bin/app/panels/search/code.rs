//! A program's code, with the line that is running and the lines that a bug changes.

use std::rc::Rc;

use rookery::teach::search::listing::{self, Change, Language, Line, Style};
use rookery::teach::search::{Moment, Program};
use strum::IntoEnumIterator;
use yew::prelude::*;

use crate::context::{Clip, ListingChoice, use_copy, use_listing, use_text};
use crate::ui::button::{Button, IconButton};
use crate::ui::fields::CheckBox;
use crate::ui::icon::Icon;

#[derive(Properties, PartialEq)]
pub struct CodeProps {
    pub program: Program,
    pub is_square: bool,
    #[prop_or_default]
    pub moment: Option<Rc<Moment>>,
}

#[component]
pub fn Code(props: &CodeProps) -> Html {
    let text = use_text();
    let words = &text.watch;
    let &CodeProps { program, is_square, .. } = props;
    let choice = use_listing();
    let listing = choice.listing;
    let other_style = if listing.style == Style::Return { Style::Counter } else { Style::Return };
    let lines =
        use_memo((listing, program, is_square), |_| listing::function(listing, program, is_square));
    html! {
        <section class="card code" aria-label={words.code}>
            <Heading {program} />
            <div class="listing">
                for (index, line) in lines.iter().enumerate() {
                    { view_line(index, line, props.moment.as_deref()) }
                }
            </div>
            <div class="row quiet spread">
                if let Some(set_style) = &choice.set_style {
                    <CheckBox
                        label={words.counter_style}
                        checked={listing.style.of(program) == Style::Counter}
                        disabled={Style::Counter.of(program) != Style::Counter}
                        on_change={set_style.reform(move |()| other_style)}
                    />
                }
                // The checker knows of no regions, and wants every placement counted.
                if listing.language == Language::Python && !program.has_regions && !program.stops_at_first {
                    <Button test_id="edit-listing" on_click={choice.edit.reform(move |()| (program, listing.style))}>
                        { text.code.open_listing }
                    </Button>
                }
            </div>
            if listing.style != listing.style.of(program) {
                <p class="hint">{ if program.memo { words.memo_needs_return } else { words.first_needs_return } }</p>
            }
            if program.bug.is_some() {
                <p class="hint">{ words.diff_note }</p>
            }
            <p class="hint">{ if is_square { words.code_note } else { words.code_note_rectangle } }</p>
        </section>
    }
}

fn view_line(index: usize, line: &Line, moment: Option<&Moment>) -> Html {
    let runs = moment.is_some_and(|moment| line.runs(moment));
    let waits = moment.is_some_and(|moment| line.waits(moment));
    // The indent is a margin, so that a wrapped line keeps it.
    let code = line.code.trim_start();
    let indent = (line.code.len() - code.len()) / 4;
    let content = match line.change {
        None => html! { <span>{ code }</span> },
        Some(Change::Removed) => html! { <del>{ code }</del> },
        Some(Change::Added) => html! { <ins>{ code }</ins> },
    };
    html! {
        <code
            key={index}
            class={waits.then_some("waits")}
            style={format!("--indent:{indent}")}
            aria-current={runs.then_some("step")}
        >
            { content }
        </code>
    }
}

#[derive(Properties, PartialEq)]
struct HeadingProps {
    program: Program,
}

#[component]
fn Heading(&HeadingProps { program }: &HeadingProps) -> Html {
    let words = &use_text().watch;
    let ListingChoice { listing, set_language, .. } = use_listing();
    let copy = use_copy().reform(move |()| Clip::Text(listing::source(listing, program)));
    html! {
        <div class="row quiet">
            <h2>{ words.code }</h2>
            <span class="gap" />
            <div class="row" role="group" aria-label={words.language}>
                for choice in Language::iter() {
                    <Button
                        key={choice as usize}
                        pressed={choice == listing.language}
                        on_click={set_language.reform(move |()| choice)}
                    >
                        { choice.to_string() }
                    </Button>
                }
            </div>
            <IconButton icon={Icon::COPY} label={words.copy_program} on_click={copy} />
        </div>
    }
}
