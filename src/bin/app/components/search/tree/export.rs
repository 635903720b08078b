//! The tree as an SVG file that stands alone.

use wasm_bindgen::JsCast;
use web_sys::{Element, XmlSerializer};

use super::layout::Layout;

/// Slide and drawing programs know attributes, but not the page's style sheet.
const PAINT: [&str; 10] = [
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

/// All of the tree that is drawn in `picture`, whatever part is in view.
pub fn standalone(picture: &Element, layout: &Layout) -> Option<String> {
    let style =
        |element: &Element| gloo::utils::window().get_computed_style(element).ok().flatten();
    let copy: Element = picture.clone_node_with_deep(true).ok()?.dyn_into().ok()?;
    copy.remove_attribute("style").ok()?;
    let shapes = |root: &Element| root.query_selector_all("path, rect, text").ok();
    let (originals, copies) = (shapes(picture)?, shapes(&copy)?);
    for index in 0..originals.length() {
        let computed = style(originals.get(index)?.dyn_ref()?)?;
        let shape: Element = copies.get(index)?.dyn_into().ok()?;
        for name in PAINT {
            shape.set_attribute(name, &computed.get_property_value(name).ok()?).ok()?;
        }
    }
    let background =
        style(&picture.closest(".card").ok()??)?.get_property_value("background-color").ok()?;
    let body = XmlSerializer::new().ok()?.serialize_to_string(&copy).ok()?;
    let (left, width, height) = (-layout.half_width, 2 * layout.half_width, layout.height);
    Some(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"{left} 0 {width} {height}\">\
         <rect x=\"{left}\" width=\"{width}\" height=\"{height}\" fill=\"{background}\"/>{body}</svg>\n"
    ))
}
