//! All that a check found, for the ways of printing it.

use rookery::state::link::Link;
use rookery::teach::blame::{Mend, Miscount};
use rookery::teach::judge::{Failure, Report, Warning};

use super::options::Options;
use super::source::Source;

const LOCAL_SITE: &str = "http://127.0.0.1:8080/";

pub struct Summary {
    pub report: Report,
    pub warnings: Vec<Warning>,
    pub runs: u32,
    /// These two are found after the verdict.
    pub miscounts: Vec<Miscount>,
    pub mend: Option<Mend>,
    /// `None` for a command.
    pub source: Option<Source>,
    pub options: Options,
}

impl Summary {
    /// The address that opens the failing case in the page.
    pub fn link(&self, failure: &Failure) -> String {
        let (board, k) = failure.question().clone();
        let link = Link { board: Some(board), k: Some(k), ..Link::default() };
        let site = self.options.site.as_deref().unwrap_or(LOCAL_SITE);
        let page = site.split('#').next().unwrap_or_default();
        format!("{page}#{}", link.fragment())
    }
}
