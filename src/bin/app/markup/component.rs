//! One Yew component that stands in for all of ours.

use std::any::{Any, type_name};

use rookery::state::link::Locale;
use yew::prelude::*;
use yew::virtual_dom::{Key, VChild};

use super::tag::{Child, group};
use crate::text::locale;

/// A component. The value is its props. It is drawn again only when they, its state or the page's
/// language change.
pub trait Part: Any {
    fn draw(&self, hooks: &mut HookContext) -> Html;
    fn equals(&self, other: &dyn Any) -> bool;
}

/// Makes a struct a [`Part`] that is drawn by the given hook.
macro_rules! part {
    ($props:ty, $hook:ident) => {
        impl $crate::markup::Part for $props {
            fn draw(&self, hooks: &mut ::yew::HookContext) -> ::yew::Html {
                $crate::markup::Child::into_html(::yew::Hook::run($hook(self), hooks))
            }

            fn equals(&self, other: &dyn ::std::any::Any) -> bool {
                other.downcast_ref() == Some(self)
            }
        }
    };
}
pub(crate) use part;

#[derive(Properties)]
struct Props {
    part: Box<dyn Part>,
    locale: Locale,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.locale == other.locale && self.part.equals(&*other.part)
    }
}

fn use_part(part: &dyn Part) -> impl Hook<Output = Html> {
    struct Drawing<'a>(&'a dyn Part);

    impl Hook for Drawing<'_> {
        type Output = Html;

        fn run(self, hooks: &mut HookContext) -> Html {
            self.0.draw(hooks)
        }
    }
    Drawing(part)
}

#[component]
fn Host(props: &Props) -> Html {
    use_part(&*props.part)
}

impl<T: Part> Child for T {
    fn into_html(self) -> Html {
        mount(Box::new(self), type_name::<T>())
    }
}

/// The key keeps one kind of part from taking over the state of another.
fn mount(part: Box<dyn Part>, kind: &str) -> Html {
    keyed(kind, VChild::<Host>::new(Props { part, locale: locale() }, None).into())
}

/// `content`, made afresh whenever `key` changes.
pub fn keyed(key: &str, content: Html) -> Html {
    group(vec![group(vec![content], Some(Key::from(key)))], None)
}
