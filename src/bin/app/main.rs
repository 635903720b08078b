//! The page.

mod answers;
mod app;
mod browser;
mod callbacks;
mod components;
mod hooks;
mod markup;
mod numbers;
mod preferences;
mod saving;
mod shell;
mod store;
mod task;
mod text;
mod views;

fn main() {
    preferences::restore_theme();
    // Mounting empties the element, which removes the loading message.
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
