//! Elements and components, in a form that compiles small.
//!
//! Yew's `html!` writes out the making of every element in place, and its components each get a
//! copy of the life cycle. Here both are shared. `html!` is still the faster, so it draws the
//! board's cells, which come in thousands.

mod component;
mod tag;

pub use yew::functional::{
    hook, use_callback, use_effect_with, use_force_update, use_memo, use_mut_ref, use_node_ref,
    use_state, use_state_eq,
};
pub use yew::{AttrValue, Callback, Html, NodeRef, TargetCast, events::*};

pub(crate) use self::component::part;
pub use self::component::{Part, keyed};
pub use self::tag::{Child, Tag, Value, div, fragment, hint, list, section, span, table, tag};
