//! The tree as an SVG file that stands alone.

use wasm_bindgen::JsCast;
use web_sys::{Element, XmlSerializer};

use super::layout::Layout;

/// Slide and drawing programs know attributes, but not the page's style sheet.
const PAINT: [&str; 11] = [
    "paint-order",
    "fill",
    "stroke",
    "stroke-width",
    "stroke-dasharray",
    "fill-opacity",
    "stroke-opacity",
    "font-family",
    "font-size",
    "font-weight",
    "text-anchor",
];
const SHAPES: &str = "path, rect, text";

/// All of the tree that is drawn in `picture`, whatever part is in view.
pub fn standalone(picture: &Element, layout: &Layout) -> Option<String> {
    let body =
        XmlSerializer::new().ok()?.serialize_to_string(&painted_copy(picture)?.into()).ok()?;
    let card = picture.closest(".card").ok().flatten()?;
    let background = computed(&card, "background-color")?;
    let left = -layout.half_width;
    let width = 2 * layout.half_width;
    let height = layout.height;
    Some(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"{left} 0 {width} {height}\">\
         <rect x=\"{left}\" width=\"{width}\" height=\"{height}\" fill=\"{background}\"/>{body}</svg>\n"
    ))
}

/// A copy of `picture` with its styles written into each shape.
fn painted_copy(picture: &Element) -> Option<Element> {
    let copy: Element = picture.clone_node_with_deep(true).ok()?.unchecked_into();
    copy.remove_attribute("style").ok()?;
    let originals = picture.query_selector_all(SHAPES).ok()?;
    let copies = copy.query_selector_all(SHAPES).ok()?;
    for index in 0..originals.length() {
        let original: Element = originals.get(index)?.unchecked_into();
        let shape: Element = copies.get(index)?.unchecked_into();
        for property in PAINT {
            shape.set_attribute(property, &computed(&original, property)?).ok()?;
        }
    }
    Some(copy)
}

fn computed(element: &Element, property: &str) -> Option<String> {
    let style = gloo::utils::window().get_computed_style(element).ok().flatten()?;
    style.get_property_value(property).ok()
}
