//! What can be seen of a program's behaviour, with no knowledge of its code.

/// One property of a program's output. `english.rs` says what each means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumIter)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "kebab-case")]
pub enum Sign {
    // In its numbers.
    CountsOrders,
    TooManyWithoutClash,
    SharesColumn,
    SharesRow,
    TooManyWithClash,
    TooHigh,
    MissesLastRow,
    MissesLastColumn,
    MissesFirstRow,
    MissesFirstColumn,
    MissesEmptyRows,
    TooFewWithClash,
    TooLow,
    HighAndLow,
    Overflows,
    OnlyLargeBoards,
    DependsOnOtherCases,
    NeedsManyCases,
    // In the form of its output.
    NoAnswer,
    IgnoresInput,
    StrayText,
    PrintsNone,
    NotPlainDigits,
    OnOneLine,
    ExtraNumbers,
    AnswersEndMarker,
    OnlyFirstCase,
    SkipsAnswers,
    OutOfStep,
    StopsEarly,
    // In how it ends.
    Floods,
    Crashes,
    Hangs,
    TooSlow,
}
