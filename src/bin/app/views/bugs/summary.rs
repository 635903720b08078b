//! What a bug is, how it fares on the judge's sample, and the least board that shows it.

use rookery::state::{Edit, Setup};
use rookery::teach::lab::Profile;
use rookery::teach::search::Bug;
use yew::prelude::*;

use crate::browser::clock::in_slices;
use crate::context::{Store, use_store, use_text};
use crate::hooks::use_task;
use crate::text::Text;
use crate::ui::button::Button;
use crate::ui::thumbnail::Thumbnail;

#[derive(Properties, PartialEq)]
pub struct BugSummaryProps {
    pub bug: Bug,
    /// Whether what it prints is kept back.
    pub is_secret: bool,
}

#[component]
pub fn BugSummary(&BugSummaryProps { bug, is_secret }: &BugSummaryProps) -> Html {
    let text = use_text();
    let store = use_store();
    let (name, explanation) = (text.lab.bug)(bug);
    let profile = use_task(bug, |bug| in_slices(async move |pace| Profile::of(bug, pace).await));
    let smallest = profile.as_ref().and_then(|profile| profile.smallest.clone());
    html! {
        <section class="card bug-summary" aria-label={name}>
            <h2 class="title">{ name }</h2>
            <p>{ explanation }</p>
            if let Some(profile) = &profile {
                { view_sample(profile, is_secret, text) }
            }
            <div class="row">
                if let Some(smallest) = smallest {
                    { view_smallest(smallest.into(), &store, text) }
                }
            </div>
        </section>
    }
}

fn view_sample(profile: &Profile, is_secret: bool, text: &Text) -> Html {
    let (verdict, detail) = (text.lab.sample)(profile);
    let class = classes!("badge", profile.passes_sample().then_some("sly"));
    html! {
        <p>
            <strong {class}>{ verdict }</strong>
            // The board on screen may be one of the sample's.
            if !is_secret {
                { " " }{ detail }
            }
        </p>
    }
}

fn view_smallest(setup: Setup, store: &Store, text: &Text) -> Html {
    let size = format!("{0} × {0}, k = {1}", setup.board.rows(), setup.k);
    let board = setup.board.clone();
    html! {
        <Button class="pictured" on_click={store.callback(move |()| Edit::Load(setup.clone()))}>
            <Thumbnail {board} />
            <span>{ text.lab.smallest }<small>{ size }</small></span>
        </Button>
    }
}
