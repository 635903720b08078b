//! The two buttons that take a text away.

use yew::prelude::*;

use crate::browser::files;
use crate::context::{Clip, use_copy};
use crate::ui::button::IconButton;
use crate::ui::icon::Icon;

#[derive(Properties, PartialEq)]
pub struct CopyAndSaveProps {
    /// Gives the text, which may be long, when it is wanted.
    pub contents: Callback<(), String>,
    pub file_name: &'static str,
    pub copy_label: &'static str,
    pub save_label: &'static str,
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub fn CopyAndSave(props: &CopyAndSaveProps) -> Html {
    let &CopyAndSaveProps { file_name, disabled, .. } = props;
    let contents = props.contents.clone();
    let copy = use_copy().reform(move |()| Clip::Text(contents.emit(())));
    let contents = props.contents.clone();
    let save = move |()| files::download(file_name, "text/plain", &contents.emit(()));
    html! {
        <>
            <IconButton icon={Icon::COPY} label={props.copy_label} {disabled} on_click={copy} />
            <IconButton icon={Icon::SAVE} label={props.save_label} {disabled} on_click={save} />
        </>
    }
}
