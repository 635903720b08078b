//! The page. Each module below imports only from those in the lines above it:
//!
//! 1. `browser` and `text`: the platform's services, and every word in each language
//! 2. `context` and `hooks`: what any component may ask for
//! 3. `ui`: the board, buttons, fields and menus
//! 4. `panels`: larger parts that several views share
//! 5. `views`: one folder a view
//! 6. `page`: the root component, and what surrounds the views

mod browser;
mod context;
mod hooks;
mod page;
mod panels;
mod text;
mod ui;
mod views;

fn main() {
    browser::preferences::restore_theme();
    // Mounting empties the element, which removes the loading message.
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<page::App>::with_root(root).render();
    }
}
