//! Chinese for the reader's errors and notices. The English is in the core, for the program.

use rookery::formats::reader::{Guess, Place, Problem, quoted};

pub fn problem(problem: &Problem) -> String {
    let fixed = str::to_owned;
    match problem {
        Problem::NoBoard => fixed("没有找到棋盘；请给出“n k”和 n 行 # 与 .，或只给出各行"),
        Problem::SeveralBoards => fixed("应只有一个棋盘，但这里又开始了一个"),
        Problem::LineTooLong => fixed("这一行超过了 8 MiB 的上限"),
        Problem::NotText => fixed("应为文本，却是二进制数据；请把棋盘存为纯文本或 CSV"),
        Problem::NotUtf8 => fixed(
            "文本用的是 GBK 之类的旧编码，其中的符号无法读取；请另存为 UTF-8，在 Excel 里选“CSV UTF-8”",
        ),
        Problem::WhichTile { marks, .. } => format!("棋盘似乎是用{}写的", quoted(marks, "和")),
        Problem::ThirdMark { tile, found } => {
            format!("应只有格子“{tile}”和另一种表示空洞的符号，却还有“{found}”")
        }
        Problem::NoSuchTile { tile } => format!("指定的格子是“{tile}”，但棋盘里没有这个符号"),
        Problem::Doubtful { strip, is_sums } => {
            let strip = match strip {
                Place::Row { name } => format!("“{name}”这一行"),
                Place::Column { number, name } => format!("第 {number} 列“{name}”"),
            };
            if *is_sums {
                format!(
                    "{strip}可能是棋盘的一部分，也可能是合计；是合计就请删除它，否则请把表里的格子都写成 x"
                )
            } else {
                format!(
                    "{strip}可能是棋盘的一部分，也可能是图例或备注；请删除它，或换个标题并去掉它前面的空行或空列"
                )
            }
        }
        Problem::BadHeader { found } => format!("应为两个数“n k”或结束标记“-1 -1”，却是“{found}”"),
        Problem::MissingK { found } => {
            format!("应为两个数“n k”，却只有“{found}”；缺少 k，或缺少空格")
        }
        Problem::SideTooSmall { found } => {
            format!("棋盘大小 n 应在 1 到 64 之间，却是 {found}；结束标记是“-1 -1”")
        }
        Problem::SideTooLarge { found } => format!("棋盘太大：n 是 {found}，上限是 64 × 64"),
        Problem::TooManyRows => fixed("棋盘太大：这已是第 65 行，上限是 64 × 64"),
        Problem::TooManyColumns => fixed("棋盘太大：这一行超过了 64 格，上限是 64 × 64"),
        Problem::NegativeK { found } => format!("车数 k 应不小于 0，却是负数 {found}"),
        Problem::MissingRows { expected, found, header } => format!(
            "缺少行：第 {header} 行声明棋盘有 {expected} 行，但这组数据只有 {found} 行；请补上或修改 n"
        ),
        Problem::ExtraRow => fixed("应为“n k”或结束标记“-1 -1”，却多出一行棋盘；请删除它或修改 n"),
        Problem::RowLength { expected, found } => format!(
            "这一行太{}：应有 {expected} 格，却有 {found} 格",
            if found < expected { "短" } else { "长" }
        ),
        Problem::Stray { found, binary } => format!(
            "应为 {}，却是字符“{found}”",
            if *binary {
                "1（格子）或 0（空洞）"
            } else {
                "#（格子）或 .（空洞）"
            }
        ),
        Problem::MixedAlphabets => fixed("棋盘混用了 # . 和 1 0 两种写法；请只用一种"),
        Problem::BadCell { found, column, tile, hole } => {
            format!(
                "应为 {tile}（格子）或 {hole}（空洞），第 {column} 列却是“{found}”；请改正它，如果它不属于棋盘，请删除它所在的行或列"
            )
        }
        Problem::WordsInGrid { found } => {
            format!("应为棋盘的一行，却是“{found}”；请删除它，如有多个棋盘，请在每个前面写“n k”")
        }
        Problem::MixedSeparators => {
            fixed("单元格之间出现了两种分隔符；请每行只写棋盘的一行，每格写 1 或 0")
        }
        Problem::SpacesForHoles => fixed("这里的空格可能表示空洞；请把空洞写成 .，或删去空格"),
        Problem::AmbiguousEllipsis => {
            fixed("省略号“…”可能代表两个或三个点，这一行有歧义；请把点逐个写出")
        }
        Problem::AfterGrid { found } => {
            format!("棋盘之后不应再有内容，却有“{found}”；如有多个棋盘，请在每个前面写“n k”")
        }
    }
}

pub fn guess(guess: &Guess) -> String {
    match guess {
        Guess::Ellipsis { width } => format!("已把“…”当作若干个点，使这一行恰有 {width} 格"),
        Guess::Skipped { text } => format!("已跳过“{text}”，它不属于棋盘"),
        Guess::JoinedAcrossBlankLine => "已把这一行和空行之前的各行当作同一个棋盘".to_owned(),
        Guess::RowsOnOneLine => "已把这里的每一段当作棋盘的一行".to_owned(),
        Guess::AboveSample { heading } => {
            format!("已跳过从这里到第 {heading} 行样例标题之间的文字")
        }
        Guess::ColumnLabels { text } => format!("已略去列标题“{text}”"),
        Guess::RowLabels { first } => format!("已略去以“{first}”开头的一列标题"),
        Guess::OtherColumn { name } => format!("已略去“{name}”这一列，它不属于棋盘"),
        Guess::EmptyRow => "已略去一个空行".to_owned(),
        Guess::EmptyColumn => "已略去一个空列".to_owned(),
        Guess::EmptyIsHole => "已把空单元格当作空洞".to_owned(),
        Guess::Cross { is_tile: true } => {
            "已把 x 当作可以放车的格子；书上的含义常常相反".to_owned()
        }
        Guess::Cross { is_tile: false } => "已把对勾当作格子，把 x 当作空洞".to_owned(),
        Guess::AfterEnd { end } => format!("输入已在第 {end} 行结束，从这里起的内容都被忽略"),
    }
}
