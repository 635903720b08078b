//! The bar at the top, and the strip that replaces it inside someone else's page.

use std::rc::Rc;

use rookery::state::link::{Link, Locale};
use rookery::state::{Action, State};
use yew::prelude::*;

use super::help::use_help;
use super::my_boards::MyBoardsButton;
use super::share::ShareItems;
use super::tabs::Tabs;
use crate::browser::{address, preferences};
use crate::context::{use_locale, use_store, use_text};
use crate::text::text_in;
use crate::ui::button::{Button, IconButton};
use crate::ui::icon::{Icon, rook};
use crate::ui::menu::{Menu, MenuItem};

#[derive(Properties, PartialEq)]
pub struct HeaderProps {
    pub state: Rc<State>,
    pub choose_locale: Callback<Locale>,
}

#[component]
pub fn Header(HeaderProps { state, choose_locale }: &HeaderProps) -> Html {
    let text = use_text();
    let words = &text.page;
    let (open_help, help) = use_help(state.view);
    let stop_presenting = use_store().callback(|()| Action::Present(false));
    let other = if use_locale() == Locale::English { Locale::Chinese } else { Locale::English };
    let other_words = &text_in(other).page;
    html! {
        <header>
            <h1>{ rook() }<span>{ words.name }</span></h1>
            <Tabs {state} />
            if state.display.is_presenting {
                <div class="row quiet">
                    <Button on_click={stop_presenting}>{ words.stop_presenting }</Button>
                </div>
            } else {
                <div class="row">
                    <MyBoardsButton kept={state.kept.clone()} />
                    <Menu caption={words.menu} icon={Icon::MENU}>
                        <MenuItem on_click={open_help}>{ text.help.title }</MenuItem>
                        <MenuItem on_click={choose_locale.reform(move |()| other)}>
                            <span lang={other_words.tag}>{ other_words.language }</span>
                        </MenuItem>
                        <MenuItem on_click={|()| preferences::switch_theme()}>{ words.switch_theme }</MenuItem>
                        <ShareItems link={state.link()} />
                    </Menu>
                </div>
            }
            { help }
        </header>
    }
}

#[derive(Properties, PartialEq)]
pub struct EmbeddedHeaderProps {
    pub link: Link,
}

#[component]
pub fn EmbeddedHeader(EmbeddedHeaderProps { link }: &EmbeddedHeaderProps) -> Html {
    let text = use_text();
    let words = &text.page;
    let (open_help, help) = use_help(link.view);
    // With no tabs, the view that was embedded needs a way back to it.
    let home = *use_state(|| link.view);
    let go_home = use_store().callback(move |()| Action::Show(home));
    let mut full = link.clone();
    full.display.is_embedded = false;
    html! {
        <header class="strip quiet">
            if link.view != home {
                <Button on_click={go_home}>{ words.go_back }</Button>
            }
            <h1>
                <a href={address::with_fragment(&full.fragment())} target="_blank">
                    { rook() }{ words.open_full }
                </a>
            </h1>
            <IconButton icon={Icon::HELP} label={text.help.title} on_click={open_help} />
            { help }
        </header>
    }
}
