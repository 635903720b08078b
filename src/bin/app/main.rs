//! The page.

mod answers;
mod app;
mod browser;
mod callbacks;
mod components;
mod hooks;
mod markup;
mod numbers;
mod saving;
mod shell;
mod store;
mod task;
mod text;
mod views;

fn main() {
    browser::jobs::warm_up();
    // Mounting empties the body, which removes the loading message.
    yew::Renderer::<app::App>::new().render();
}
