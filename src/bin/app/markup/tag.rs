//! A builder for elements.

use std::rc::Rc;

use yew::prelude::*;
use yew::virtual_dom::{Key, Listener, VList, VTag, VText};

/// An element that is being built. It is one pointer, so passing it along a chain costs little.
pub struct Tag(Box<VTag>);

#[inline(never)]
pub fn tag(name: &'static str) -> Tag {
    Tag(Box::new(VTag::new(name)))
}

#[inline(never)]
pub fn div(class: &'static str) -> Tag {
    tag("div").class(class)
}

#[inline(never)]
pub fn span(class: &'static str) -> Tag {
    tag("span").class(class)
}

/// A region with a name for screen readers.
#[inline(never)]
pub fn section(class: &'static str, label: &'static str) -> Tag {
    tag("section").class(class).label(label)
}

/// A paragraph in small print.
pub fn hint(content: impl Child) -> Tag {
    tag("p").class("hint").child(content)
}

pub fn table(headings: &[&'static str], rows: Html) -> Tag {
    let headings = headings.iter().map(|&heading| tag("th").attr("scope", "col").child(heading));
    let head = tag("thead").child(tag("tr").children(headings));
    tag("table").child(head).child(tag("tbody").child(rows))
}

macro_rules! listeners {
    ($($name:ident: $event:ty),*) => {
        $(pub fn $name(self, handler: impl Into<Option<Callback<$event>>>) -> Self {
            self.listen(handler.into().map(|handler| Rc::new(yew::html::$name::Wrapper::new(handler)) as _))
        })*
    };
}

impl Tag {
    /// Sets an attribute, unless the value is `None`.
    #[inline(never)]
    pub fn attr(mut self, name: &'static str, value: impl Value) -> Self {
        if let Some(value) = value.into_value() {
            self.0.add_attribute(name, value);
        }
        self
    }

    #[inline(never)]
    pub fn class(self, class: &'static str) -> Self {
        self.class_if(!class.is_empty(), class)
    }

    #[inline(never)]
    pub fn class_if(self, condition: bool, class: &'static str) -> Self {
        let held = self.0.attributes.iter().find(|(name, _)| *name == "class");
        match held.map(|(_, held)| format!("{held} {class}")) {
            _ if !condition => self,
            Some(both) => self.attr("class", both),
            None => self.attr("class", class),
        }
    }

    /// The name for screen readers.
    #[inline(never)]
    pub fn label(self, label: impl Value) -> Self {
        self.attr("aria-label", label)
    }

    #[inline(never)]
    pub fn role(self, role: &'static str) -> Self {
        self.attr("role", role)
    }

    #[inline(never)]
    pub fn test_id(self, id: impl Value) -> Self {
        self.attr("data-testid", id)
    }

    /// What a field holds.
    #[inline(never)]
    pub fn value(mut self, value: impl Value) -> Self {
        self.0.set_value(value.into_value());
        self
    }

    pub fn checked(mut self, is_checked: bool) -> Self {
        self.0.set_checked(is_checked);
        self
    }

    #[inline(never)]
    pub fn node(mut self, node: &NodeRef) -> Self {
        self.0.node_ref = node.clone();
        self
    }

    /// Adds a child. One that is `None` keeps its place, so that its siblings keep their state.
    #[inline(never)]
    pub fn child(mut self, child: impl Child) -> Self {
        self.0.add_child(child.into_html());
        self
    }

    pub fn children(self, children: impl IntoIterator<Item = impl Child>) -> Self {
        self.child(list(children))
    }

    listeners! {
        onblur: FocusEvent, onchange: Event, onclick: MouseEvent, onclose: Event,
        onfocus: FocusEvent, onfocusin: FocusEvent, onfocusout: FocusEvent, oninput: InputEvent,
        onkeydown: KeyboardEvent, onpaste: Event, onpointercancel: PointerEvent, onpointerdown: PointerEvent,
        onpointerenter: PointerEvent, onpointerleave: PointerEvent, onpointermove: PointerEvent,
        onpointerup: PointerEvent, onsubmit: SubmitEvent
    }

    #[inline(never)]
    fn listen(mut self, listener: Option<Rc<dyn Listener>>) -> Self {
        listener.map(|listener| self.0.add_listener(listener));
        self
    }
}

/// Children with no element around them. They are keyed, because Yew pairs others from the end.
pub fn list(children: impl IntoIterator<Item = impl Child>) -> Html {
    let mut children = children.into_iter();
    numbered(&mut || children.next().map(Child::into_html))
}

#[inline(never)]
fn numbered(next: &mut dyn FnMut() -> Option<Html>) -> Html {
    let children = std::iter::from_fn(next).enumerate();
    group(children.map(|(index, child)| group(vec![child], Some(Key::from(index)))).collect(), None)
}

pub(super) fn group(children: Vec<Html>, key: Option<Key>) -> Html {
    Html::VList(Rc::new(VList::with_children(children, key)))
}

/// Two children of any kinds, with no element around them.
pub fn fragment(first: impl Child, second: impl Child) -> Html {
    list([first.into_html(), second.into_html()])
}

/// What can go inside an element.
pub trait Child {
    fn into_html(self) -> Html;
}

impl Child for Html {
    fn into_html(self) -> Html {
        self
    }
}

impl Child for Tag {
    #[inline(never)]
    fn into_html(self) -> Html {
        Html::VTag(self.0.into())
    }
}

impl<T: Child> Child for Option<T> {
    fn into_html(self) -> Html {
        self.map_or_else(Html::default, T::into_html)
    }
}

/// What an attribute can be set to.
pub trait Value {
    fn into_value(self) -> Option<AttrValue>;
}

impl<T: Value> Value for Option<T> {
    fn into_value(self) -> Option<AttrValue> {
        self?.into_value()
    }
}

macro_rules! written_as {
    ($($kind:ty => $write:expr),*) => {$(
        impl Value for $kind {
            #[inline(never)]
            fn into_value(self) -> Option<AttrValue> {
                Some($write(self))
            }
        }

        impl Child for $kind {
            #[inline(never)]
            fn into_html(self) -> Html {
                Html::VText(VText::new($write(self)))
            }
        }
    )*};
}

written_as! {
    &'static str => AttrValue::Static,
    String => AttrValue::from,
    AttrValue => AttrValue::from,
    bool => |is_true| AttrValue::Static(if is_true { "true" } else { "false" }),
    usize => |number: usize| AttrValue::from(number.to_string()),
    i32 => |number: i32| AttrValue::from(number.to_string()),
    u64 => |number: u64| AttrValue::from(number.to_string())
}
