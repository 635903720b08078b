//! The kinds of crash, told by what the program or its checks said.

/// Why a program stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumIter)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "kebab-case")]
pub enum Crash {
    OutOfMemory,
    OutOfStack,
    OutOfBounds,
    DivisionByZero,
    BadAddress,
    NoReturn,
    Overflow,
    EndOfInput,
}

impl Crash {
    /// `None` for a complaint of any other kind, which must speak for itself.
    pub fn of(complaint: &str) -> Option<Self> {
        let complaint = complaint.to_ascii_lowercase();
        let fits = |crash: &Self| crash.phrases().iter().any(|words| complaint.contains(words));
        <Self as strum::IntoEnumIterator>::iter().find(fits)
    }

    /// How each language puts it, in lower case.
    fn phrases(self) -> &'static [&'static str] {
        match self {
            Self::OutOfMemory => &["mb of memory", "memoryerror", "bad_alloc", "out-of-memory"],
            Self::OutOfStack => {
                &["stack-overflow", "stack overflow", "stackoverflow", "recursionerror"]
            }
            Self::OutOfBounds => &[
                "out of bounds",
                "outofbounds",
                "index out of range",
                "out_of_range",
                "buffer-overflow",
                "buffer-underflow",
                "insufficient space for an object",
            ],
            Self::DivisionByZero => &["by zero", "sigfpe", "divisor of zero"],
            Self::BadAddress => &["segv", "null pointer", "use-after-"],
            Self::NoReturn => &["without returning a value"],
            Self::Overflow => &["integer overflow", "with overflow"],
            Self::EndOfInput => &["eoferror", "nosuchelementexception"],
        }
    }

    /// Whether it can spoil any variable, so that a wrong answer after it says nothing more.
    pub fn spoils_memory(self) -> bool {
        matches!(self, Self::OutOfStack | Self::OutOfBounds | Self::BadAddress)
    }
}
